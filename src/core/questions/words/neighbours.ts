// The words on either side of a term. "Get into" and "after basketball" say more than their keywords alone.
import type { TextRange } from '../../text/range.ts'
import { rootOf } from './word-forms.ts'

/** As roots, stop words included. Chinese has none: its pairs of characters do the same job. */
export interface Neighbours {
  readonly before: readonly string[]
  readonly after: readonly string[]
}

export const NO_NEIGHBOURS: Neighbours = { before: [], after: [] }

const WORD_BEFORE = /(?<=([a-z\d']{1,30})[ -])/y
/** A stem's hit ends inside its word. */
const WORD_AFTER = /[a-z]{0,30}[ -]([a-z\d']{1,30})/y

function rootBeside(pattern: RegExp, folded: string, at: number): string | undefined {
  pattern.lastIndex = at
  const word = pattern.exec(folded)?.[1]
  return word && rootOf(word)
}

export function neighboursOf(folded: string, hits: readonly TextRange[]): Neighbours {
  return {
    before: hits.flatMap(({ start }) => rootBeside(WORD_BEFORE, folded, start) ?? []),
    after: hits.flatMap(({ end }) => rootBeside(WORD_AFTER, folded, end) ?? []),
  }
}

/** On how many of its two sides a hit has one of those neighbours. */
export function sharedNeighbours({ before, after }: Neighbours, folded: string, { start, end }: TextRange): number {
  const has = (roots: readonly string[], pattern: RegExp, at: number): number =>
    Number(roots.length > 0 && roots.includes(rootBeside(pattern, folded, at) ?? ''))
  return has(before, WORD_BEFORE, start) + has(after, WORD_AFTER, end)
}
