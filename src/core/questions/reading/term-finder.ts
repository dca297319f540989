// A question has dozens of needles, so they are all sought in one pass over a long text.
import { remembered } from '../../memo.ts'
import { keepsEdges, type Needle } from '../../text/match.ts'
import { mergeRanges, type TextRange } from '../../text/range.ts'
import type { Term } from '../query.ts'
import { findTerm, prefilterFor, withoutLookalikes } from './needles.ts'

interface Sought {
  readonly term: number
  readonly needle: Needle
}

type Finder = (folded: string) => TextRange[][]

/** In a shorter text, a pass for each needle costs less than making the pattern. */
export const LONG_TEXT = 4_000

function createFinder(terms: readonly Term[]): Finder {
  const sought = terms.flatMap(({ needles }, term) =>
    needles.flatMap((needle) => (needle.text ? { term, needle } : [])),
  )
  const byInitial = Map.groupBy(sought, ({ needle }) => needle.text.charCodeAt(0))
  const starts = new RegExp(prefilterFor(sought.map(({ needle }) => needle)), 'g')
  return (folded) => {
    const found = terms.map((): TextRange[] => [])
    const lastEnds = new Map<Sought, number>()
    for (let match = sought.length > 0 && starts.exec(folded); match; match = starts.exec(folded)) {
      const start = match.index
      // The hits of two needles may overlap, but not two of one needle.
      starts.lastIndex = start + 1
      for (const one of byInitial.get(folded.charCodeAt(start)) ?? []) {
        const { term, needle } = one
        const isHit = folded.startsWith(needle.text, start) && keepsEdges(folded, needle, start)
        if (!isHit || start < (lastEnds.get(one) ?? 0)) continue
        const end = start + needle.text.length
        lastEnds.set(one, end)
        found[term]?.push({ start, end })
      }
    }
    return terms.map((term, at) => withoutLookalikes(folded, term, mergeRanges(found[at] ?? [])))
  }
}

const finderOf = remembered(createFinder)

/** By term, what `findTerm` gives. */
export function findTerms(folded: string, terms: readonly Term[]): TextRange[][] {
  if (folded.length < LONG_TEXT) return terms.map((term) => findTerm(folded, term))
  return finderOf(terms)(folded)
}
