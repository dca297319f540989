// The words by which other talk may be known to be of the same things as a result: its rare ones.
import { PROSE } from '../../fragment.ts'
import type { Counts } from '../matching.ts'
import { keywordsOf, type Query, type Term } from '../query.ts'
import { holdsAny } from '../reading/needles.ts'
import { rarity } from '../relevance.ts'
import type { SessionScope } from '../scope/session-scope.ts'
import { canName } from '../words/generic-words.ts'
import { NO_NEIGHBOURS } from '../words/neighbours.ts'
import { rootOf } from '../words/word-forms.ts'
import { isKeyword } from '../words/word.ts'
import { needlesFor, readWords } from '../words/words.ts'
import type { Earlier } from './follow-ups.ts'

/** Each word is counted in every session, and more of them found no more. */
const MOST_WORDS = 16
const CHARACTERS_READ = 600
/** A word is as rare as a shared one can be when two texts have it. */
const RAREST = 2

export interface Traces {
  /** The question, as if it had been these words. */
  readonly query: Query
  /** By term, from 0 to 1: how unlikely it is to come again by chance. */
  readonly weights: readonly number[]
  /** By term, how many of the project's sessions have it. */
  readonly holding: readonly number[]
  /** A session's hits, by term. */
  countsOf(row: number): Int32Array
  /** Its hits of the keywords, by term of the question itself. */
  askedCountsOf(row: number): number[]
}

/** The first words of a text that the question lacks, names before others. */
function termsIn(text: string, asked: readonly Term[]): Term[] {
  const words = readWords(text.slice(0, CHARACTERS_READ))
    .filter((word) => isKeyword(word) && word.text.length > 1 && canName(word.text))
    .filter((word) => !asked.some(({ needles }) => holdsAny(word.text, needles)))
    .sort((a, b) => Number(b.kind === 'name') - Number(a.kind === 'name'))
    .map((word) => word.text)
  return [...Map.groupBy(words, rootOf).values()].slice(0, MOST_WORDS).map(([word = '']) => ({
    text: word,
    needles: needlesFor(word),
    spellings: [word],
    standsAlone: true,
    neighbours: NO_NEIGHBOURS,
  }))
}

/** A subagent run adds nothing where the session that sent it has the word too. */
function holdingIn(rows: readonly number[], families: Int32Array, hits: Int32Array, width: number): number[] {
  const holding = new Array<number>(width).fill(0)
  for (const row of rows) {
    const sender = families[row] ?? row
    for (let term = 0; term < width; term++)
      if (hits[row * width + term] && (sender === row || !hits[sender * width + term]))
        holding[term] = (holding[term] ?? 0) + 1
  }
  return holding
}

/** Squared, since several fairly rare words stand together by chance more often than two very rare ones. */
function weightOf(holding: number, searched: number): number {
  return Math.min(1, rarity(holding, searched) / rarity(RAREST, searched)) ** 2
}

/** The keywords that the result has, and words of its own. Each must be rare in all sessions too, since a `project` may have few. */
export async function tracesOf(
  scope: SessionScope,
  query: Query,
  { text, counts }: Pick<Earlier, 'text' | 'counts'>,
  project: readonly number[],
): Promise<Traces> {
  const keywords = keywordsOf(query)
  const asked = keywords.flatMap((term) => query.terms[term] ?? [])
  const terms = [...asked, ...termsIn(text, asked)]
  const width = terms.length
  const hits = await scope.count(
    terms.map(({ needles }) => needles),
    PROSE,
  )
  const { families } = scope.columns
  const holding = holdingIn(project, families, hits, width)
  const inAll = project.length === scope.rows.length ? holding : holdingIn(scope.rows, families, hits, width)
  // A keyword that the result lacks, as most of a variant's are, is counted but is no trace of it.
  const shares = terms.map((_, at) => (at < keywords.length && !counts[keywords[at] ?? 0] ? 0 : 1))
  const wording = { keywords: [...terms.keys()].filter((term) => shares[term]), phrases: [], intents: [], shares }
  const countsOf = (row: number): Int32Array => hits.subarray(row * width, (row + 1) * width)
  return {
    query: { ...query, terms, wordings: [wording], projects: [] },
    weights: holding.map((count, term) =>
      Math.min(shares[term] ?? 0, weightOf(count, project.length), weightOf(inAll[term] ?? 0, scope.rows.length)),
    ),
    holding,
    countsOf,
    askedCountsOf: (row) => query.terms.map((_, term) => countsOf(row)[keywords.indexOf(term)] ?? 0),
  }
}

/** Within the result's own session, a word that runs through it is no sign. `byTurn` has the terms that each turn holds. */
export function amongTurns(traces: Traces, byTurn: readonly ReadonlySet<number>[], turns: number): Traces {
  const turnsWith = (term: number): number => byTurn.filter((terms) => terms.has(term)).length
  return {
    ...traces,
    weights: traces.weights.map((weight, term) => Math.min(weight, weightOf(turnsWith(term), turns))),
  }
}

/** The weight of the words that a text holds. */
export function weigh({ weights }: Traces, counts: Counts): number {
  let total = 0
  for (let term = 0; term < weights.length; term++) if (counts[term]) total += weights[term] ?? 0
  return total
}
