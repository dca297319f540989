// Tests and counts on folded text, for when the places of the hits do not matter.
import { countNeedle, holdsNeedle, literalPattern, type Needle } from '../../text/match.ts'
import type { Query } from '../query.ts'

export function holdsAny(folded: string, needles: readonly Needle[]): boolean {
  return needles.some((needle) => holdsNeedle(folded, needle))
}

/** The fewest of the needles' texts that all the others start with, as `retry` stands for `retrying`. */
export function beginningsOf(needles: readonly Needle[]): string[] {
  const texts = [...new Set(needles.map(({ text }) => text))]
  return texts.filter((text) => !texts.some((other) => other !== text && text.startsWith(other)))
}

/** A quick first test: it passes whatever holds one of the needles, and a little more. */
export function anyOf(needles: readonly Needle[]): RegExp {
  return new RegExp(beginningsOf(needles).map(literalPattern).join('|'))
}

export function countTerms(query: Query, folded: string): number[] {
  return query.terms.map(({ needles }) => needles.reduce((count, needle) => count + countNeedle(folded, needle), 0))
}
