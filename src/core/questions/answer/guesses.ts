// A guess at the words that were used may be wrong. So it has a search of its own, and changes nothing of the answer.
import type { Candidate } from '../candidate.ts'
import { needlesForAll } from '../plan/terms.ts'
import type { QuestionResult, Quote } from '../protocol.ts'
import { hasSubject, type Query, type Wording } from '../query.ts'
import { holdsTerm } from '../reading/places.ts'
import { createScorer, pool } from '../relevance.ts'
import { NO_NEIGHBOURS } from '../words/neighbours.ts'
import { rootOf } from '../words/word-forms.ts'
import { isKeyword, type Word } from '../words/word.ts'
import { explain } from './explain.ts'
import type { RunQuery } from './inside-words.ts'
import { mergeDuplicates } from './merge.ts'
import { withoutShown } from './unshown.ts'
import { rankFindings, type Workspace } from './workspace.ts'

/** Of each guess. More would only add time. */
const MOST_WORDS = 12
const MOST_SHOWN = 2

/** With a further wording for each guess. `guessed` has their terms. */
function withGuesses(query: Query, guesses: readonly (readonly Word[])[]): { query: Query; guessed: number[][] } {
  const terms = [...query.terms]
  function termFor({ text, spellings = [], otherForms }: Word): number {
    const at = terms.findIndex((term) => rootOf(term.text) === rootOf(text))
    if (at >= 0) return at
    const forms = [text, ...spellings]
    const needles = needlesForAll(forms, otherForms)
    return terms.push({ text, needles, spellings: forms, standsAlone: true, neighbours: NO_NEIGHBOURS }) - 1
  }
  const guessed = guesses
    .map((words) => [...new Set(words.filter(isKeyword).slice(0, MOST_WORDS).map(termFor))])
    .filter((keywords) => keywords.length > 0)
  const wordings = guessed.map((keywords): Wording => ({
    keywords,
    phrases: [],
    intents: [],
    shares: terms.map((_, term) => Number(keywords.includes(term))),
  }))
  return { query: { ...query, terms, wordings: [...query.wordings, ...wordings] }, guessed }
}

/** Two words of a guess, or its only one. */
function holdsGuess(guessed: readonly (readonly number[])[], { counts }: Candidate): boolean {
  return guessed.some((guess) => guess.filter((term) => counts[term]).length >= Math.min(2, guess.length))
}

interface Answered {
  /** As it was when it gave the results. */
  readonly query: Query
  readonly results: readonly QuestionResult[]
  readonly workspace: Workspace
}

/** The best passages with the words of a guess that the results lack. A question without a subject gets none. */
export async function findByGuesses(
  { query: asked, results, workspace }: Answered,
  guesses: readonly (readonly Word[])[],
  search: RunQuery,
): Promise<QuestionResult[]> {
  const { query, guessed } = withGuesses(asked, hasSubject(asked) ? guesses : [])
  if (guessed.length === 0) return []
  const findings = await search(query)
  const ranked = rankFindings(query, createScorer(query, pool(query, findings)), findings, workspace)
  const shown = results.map(({ evidence }) => evidence)
  const isGuessed = (quote: Quote): boolean => guessed.flat().some((term) => holdsTerm(query, quote.snippet, term))
  return mergeDuplicates(ranked)
    .filter((found) => !found.isEarlierAsking && holdsGuess(guessed, found))
    .flatMap((found) => withoutShown(found, shown, isGuessed) ?? [])
    .slice(0, MOST_SHOWN)
    .map((found) => explain(query, found))
}
