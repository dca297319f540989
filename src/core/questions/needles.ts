// Tests and counts on folded text, for when the places of the hits do not matter.
import { countNeedle, literalPattern, type Needle } from '../text/match.ts'
import type { Query } from './query.ts'
import { sum } from './relevance.ts'

export function holdsAny(folded: string, needles: readonly Needle[]): boolean {
  return needles.some((needle) => countNeedle(folded, needle) > 0)
}

/** A quick first test: it passes whatever holds one of the needles, and a little more. */
export function anyOf(needles: readonly Needle[]): RegExp {
  return new RegExp(needles.map(({ text }) => literalPattern(text)).join('|'))
}

export function countTerms(query: Query, folded: string): number[] {
  return query.terms.map(({ needles }) => sum(needles.map((needle) => countNeedle(folded, needle))))
}
