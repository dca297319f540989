import { type Fragment, type FragmentId, type ReadableText, type Source, SOURCES } from '../fragment.ts'
import type { TextRange } from '../text/range.ts'
import { rowWindow } from './excerpt.ts'

/** Numbers for each hit: its start, its length and its row's likeness. */
export const HIT_SIZE = 3

/** The hits in one fragment. They are flat numbers because there may be millions, which cross threads and the wire. */
export interface Found extends FragmentId {
  readonly turn: number
  readonly linksAt?: number
  /**
   * Hits that fit one snippet share a row. The likeness of a row's first hit is a hash of that snippet, by which
   * identical rows merge without their text; that of the others is 0.
   */
  readonly hits: Float64Array
}

export type SourceCounts = Partial<Record<Source, number>>

/** Unique within a session, and ordered as the conversation is. */
export function keyOf({ seq, source }: FragmentId): number {
  // The browser puts some fragments between two events, by a fraction that is far greater than this.
  return seq + ORDER_IN_EVENT[source] / 2 ** 20
}

const ORDER_IN_EVENT: Readonly<Record<Source, number>> = {
  system: 0,
  user: 1,
  reasoning: 2,
  assistant: 3,
  'tool-call': 4,
  'tool-result': 5,
}

export function foundIn({ seq, source, turn, linksAt }: Fragment, hits: Float64Array): Found {
  return linksAt === undefined ? { seq, source, turn, hits } : { seq, source, turn, linksAt, hits }
}

export function hitCount({ hits }: Found): number {
  return hits.length / HIT_SIZE
}

export function rangeAt({ hits }: Found, index: number): TextRange {
  const start = hits[index * HIT_SIZE] ?? 0
  return { start, end: start + (hits[index * HIT_SIZE + 1] ?? 0) }
}

export function likenessAt({ hits }: Found, index: number): number {
  return hits[index * HIT_SIZE + 2] ?? 0
}

export function rangesOf(found: Found): TextRange[] {
  return Array.from({ length: hitCount(found) }, (_, index) => rangeAt(found, index))
}

/** 48 bits and never 0: among 100,000 different rows, two are taken for the same once in 50,000 searches. */
function hashOf(text: string, { start, end }: TextRange, seed: number): number {
  let low = seed
  let high = ~seed
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at)
    low = Math.imul(low ^ code, 0x9e3779b1)
    low ^= low >>> 15
    high = Math.imul(high ^ code, 0x5f356495)
    high ^= high >>> 13
  }
  return (high >>> 16) * 2 ** 32 + (low >>> 0) || 1
}

/** Appends the hits of one fragment to `packed`, in the form of `Found.hits`. */
export function packHits(fragment: ReadableText & FragmentId, ranges: readonly TextRange[], packed: number[]): void {
  let rowEnd = -1
  for (const { start, end } of ranges) {
    let likeness = 0
    if (end > rowEnd) {
      const window = rowWindow(fragment, start)
      const isLink = start >= (fragment.linksAt ?? Infinity)
      const seed = ((start - window.start) * 2 + Number(isLink)) * SOURCES.length + ORDER_IN_EVENT[fragment.source]
      likeness = hashOf(fragment.text, window, Math.imul(seed + 1, 0x85ebca6b))
      rowEnd = window.end
    }
    packed.push(start, end - start, likeness)
  }
}

export function otherSources(sources: readonly Source[]): Source[] {
  return SOURCES.filter((source) => !sources.includes(source))
}

export function totalOf(counts: SourceCounts): number {
  return SOURCES.reduce((total, source) => total + (counts[source] ?? 0), 0)
}

export function addCount(counts: SourceCounts, source: Source, count: number): void {
  counts[source] = (counts[source] ?? 0) + count
}
