// The calls by which the panel searches the part of a conversation that the browser has not loaded.
import type { ReadableText, Source } from '../fragment.ts'
import type { Snippet } from '../text/snippet.ts'
import type { ExcerptRequest } from './excerpt.ts'
import type { Found, SourceCounts } from './found.ts'
import type { FindQuery } from './query.ts'

export const FIND_ENDPOINTS = { hits: 'find.hits', counts: 'find.counts', excerpts: 'find.excerpts' } as const

/** What bounds one answer. */
export const FIND_LIMITS = { hitsPerPage: 25_000, excerpts: 256, marksPerExcerpt: 256 } as const

const QUICK_CHARACTERS = 500_000

/** Whether counting in these texts takes so little time that the count can go with the hits instead of after them. */
export function isQuickToCount(texts: readonly ReadableText[], query: FindQuery): boolean {
  return !query.regex && texts.reduce((sum, { text }) => sum + text.length, 0) <= QUICK_CHARACTERS
}

export interface EarlierHistory {
  readonly sessionId: string
  /** Only fragments with a lower `seq`. They never change, so the pages of a search fit together. */
  readonly beforeSeq: number
}

export interface CountsRequest extends EarlierHistory {
  readonly query: FindQuery
  readonly sources: readonly Source[]
}

export interface HitsRequest extends CountsRequest {
  /** The number of hits on earlier pages. */
  readonly skip: number
}

export interface ExcerptsRequest extends EarlierHistory {
  readonly excerpts: readonly ExcerptRequest[]
}

export interface HitsPage {
  readonly total: number
  /** On the first page, every fragment that has hits, in order. */
  readonly found: readonly (Omit<Found, 'hits'> & { readonly count: number })[]
  /** This page's part of their `hits`, as the bytes of a Float64Array in base64, which is quicker than JSON numbers. */
  readonly hits: string
  /** On the first page, the text of the rows that are likely to be drawn first, by their likeness. */
  readonly snippets: readonly (readonly [likeness: number, snippet: Snippet])[]
  /** On the first page, the hits in the other sources, if they were quick to count. */
  readonly otherCounts?: SourceCounts
  /** Why the log could be read only in part, if so. */
  readonly damage?: string
}

export interface TimedOut {
  readonly timedOut: true
}

export type HitsAnswer = HitsPage | TimedOut
export type CountsAnswer = { readonly counts: SourceCounts } | TimedOut
export interface ExcerptsAnswer {
  readonly snippets: readonly Snippet[]
}
