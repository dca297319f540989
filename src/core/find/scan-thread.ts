// The part of a scan that runs in a worker, on either side. Its owner is a `Scanner`.
import type { FragmentId, ReadableText } from '../fragment.ts'
import { fold, unfolder } from '../text/fold.ts'
import { findNeedles, patternMatcher, toNeedles } from '../text/match.ts'
import type { TextRange } from '../text/range.ts'
import { keyOf, packHits } from './found.ts'
import type { FindQuery } from './query.ts'

export type ScanText = FragmentId & ReadableText

export interface ScanRequest {
  /** To keep, in place of any earlier text of the same fragments. */
  readonly texts: readonly ScanText[]
  /** The kept fragments to search, by `keyOf`. */
  readonly keys: Float64Array
  readonly query: FindQuery
  readonly countOnly: boolean
}

export interface ScanAnswer {
  /** For the first of the keys, as many as were searched in one slice of time. */
  readonly counts: Int32Array
  /** Their hits, one fragment after another. */
  readonly hits: Float64Array
}

interface Form {
  readonly folded: string
  readonly unfold: (ranges: TextRange[]) => TextRange[]
}

interface Kept extends ScanText {
  /** Without and with its case. */
  readonly forms: [Form?, Form?]
}

/** A newer search waits about this long for an older one. */
const SLICE_MS = 6

function finderFor(query: FindQuery, countOnly: boolean): (kept: Kept) => TextRange[] {
  const { terms, matchCase, wholeWord } = query
  if (query.regex) {
    const match = patternMatcher(terms[0] ?? '', query)
    return ({ text }) => match(text)
  }
  const needles = terms.flatMap((term) => toNeedles(term, matchCase))
  return ({ text, forms }) => {
    const form = (forms[Number(matchCase)] ??= { folded: fold(text, matchCase), unfold: unfolder(text, matchCase) })
    const ranges = findNeedles(form.folded, needles, wholeWord)
    return countOnly ? ranges : form.unfold(ranges)
  }
}

export function createScanThread(): (request: ScanRequest) => ScanAnswer {
  const kept = new Map<number, Kept>()
  return ({ texts, keys, query, countOnly }) => {
    for (const text of texts) kept.set(keyOf(text), { ...text, forms: [] })
    const find = finderFor(query, countOnly)
    const counts: number[] = []
    const hits: number[] = []
    const deadline = Date.now() + SLICE_MS
    for (const key of keys) {
      const fragment = kept.get(key)
      if (!fragment) throw new Error(`Fragment ${key} was never sent.`)
      const ranges = find(fragment)
      counts.push(ranges.length)
      if (!countOnly) packHits(fragment, ranges, hits)
      if (Date.now() > deadline) break
    }
    return { counts: new Int32Array(counts), hits: new Float64Array(hits) }
  }
}
