// A guess at the words that were used may be wrong, so it is no wording of the question. It only finds and ranks.
import type { Query, Term } from '../query.ts'
import { NO_NEIGHBOURS } from '../words/neighbours.ts'
import { rootOf } from '../words/word-forms.ts'
import { isKeyword, type Word } from '../words/word.ts'
import { needlesForAll } from './terms.ts'

/** Of each guess. More would only add time. */
const MOST_WORDS = 12

/** Adds a term for each keyword of the guesses that the wordings lack. */
export function withGuesses(
  known: readonly Term[],
  guessed: readonly (readonly Word[])[],
): Pick<Query, 'terms' | 'guesses'> {
  const terms = [...known]
  function termFor({ text, spellings = [], otherForms }: Word): number {
    const at = terms.findIndex((term) => rootOf(term.text) === rootOf(text))
    if (at >= 0) return at
    const forms = [text, ...spellings]
    const needles = needlesForAll(forms, otherForms)
    return terms.push({ text, needles, spellings: forms, standsAlone: false, neighbours: NO_NEIGHBOURS }) - 1
  }
  const guesses = guessed
    .map((words) => [...new Set(words.filter(isKeyword).slice(0, MOST_WORDS).map(termFor))])
    .filter((guess) => guess.length > 0)
  return { terms, guesses }
}
