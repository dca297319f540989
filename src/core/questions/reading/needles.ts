// Tests, hits and counts on folded text, before anything is weighed.
import { countNeedle, findNeedles, holdsNeedle, literalPattern, type Needle } from '../../text/match.ts'
import type { TextRange } from '../../text/range.ts'
import { splitsLetters } from '../../text/words.ts'
import type { Query, Term } from '../query.ts'
import { isInsideNumber, isNumber } from '../words/numerals.ts'
import { isMeasurement, isSurelyVersion } from '../words/references.ts'
import { foldedOf, type Text } from './folded.ts'

export function holdsAny(folded: string, needles: readonly Needle[]): boolean {
  return needles.some((needle) => holdsNeedle(folded, needle))
}

export function holdsExcluded({ without }: Query, text: Text): boolean {
  return holdsAny(foldedOf(text), without)
}

/** The fewest of the needles' texts that all the others start with, as `retry` stands for `retrying`. */
export function beginningsOf(needles: readonly Needle[]): string[] {
  const texts = [...new Set(needles.map(({ text }) => text))]
  return texts.filter((text) => !texts.some((other) => other !== text && text.startsWith(other)))
}

/** A quick first test: it passes whatever holds one of the needles, and a little more. */
export function prefilterFor(needles: readonly Needle[]): RegExp {
  return new RegExp(beginningsOf(needles).map(literalPattern).join('|'))
}

/** A longer one may be the start of a timestamp or an id. */
const ENDS_IN_SHORT_NUMBER = /(?<!\d)\d{1,5}$/
/** `gpt-4` may be meant by `gpt-4o`, but PROJ-12 is not PROJ-123. */
const goesOnInDigits = (folded: string, { end }: TextRange): boolean => /\d/.test(folded.charAt(end))

/** The index counts the 2.4 of "2.4 GB" for `v2.4`, and the 5k of 1.5k for 5000. Only the text can tell them apart. */
function lookalikeTest({ text, isSoughtInside }: Term): ((folded: string, hit: TextRange) => boolean) | undefined {
  const test = isSurelyVersion(text) ? isMeasurement : isNumber(text) ? isInsideNumber : undefined
  return isSoughtInside && ENDS_IN_SHORT_NUMBER.test(text)
    ? (folded, hit) => goesOnInDigits(folded, hit) || Boolean(test?.(folded, hit))
    : test
}

export function withoutLookalikes(folded: string, term: Term, hits: TextRange[]): TextRange[] {
  const isLookalike = hits.length > 0 && lookalikeTest(term)
  return isLookalike ? hits.filter((hit) => !isLookalike(folded, hit)) : hits
}

export function findTerm(folded: string, term: Term): TextRange[] {
  return withoutLookalikes(folded, term, findNeedles(folded, term.needles))
}

export function countTerms(query: Query, folded: string): number[] {
  return query.terms.map((term) =>
    lookalikeTest(term)
      ? findTerm(folded, term).length
      : term.needles.reduce((count, needle) => count + countNeedle(folded, needle), 0),
  )
}

/** A stem marks only the start of its word. */
export function wholeWord(text: string, { start, end }: TextRange): TextRange {
  let last = end
  while (splitsLetters(text, last)) last++
  return { start, end: last }
}
