// A name that a Chinese question leaves in Latin letters is remembered as it was written, while the rest is retold.
import { hasUnspacedScript } from '../../text/words.ts'
import { canName, isLoanWord } from '../words/generic-words.ts'

const STRESS = 2.5
/** More, as in a pasted error, outweigh the Chinese words already. */
const MOST_STRESSED = 3

const isLatin = (text: string): boolean => /[a-z]{2}/.test(text) && !hasUnspacedScript(text)

/** Gives the factor for each term of a question with these folded keywords. */
export function latinStress(keywords: readonly string[]): (term: string) => number {
  const latin = keywords.filter(isLatin).length
  const applies = latin <= MOST_STRESSED && keywords.filter(hasUnspacedScript).join('').length > latin
  return (term) => (applies && isLatin(term) && canName(term) && !isLoanWord(term) ? STRESS : 1)
}
