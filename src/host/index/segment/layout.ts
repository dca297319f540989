// What a segment consists of, for the code that writes one and the code that reads it.
import { SOURCES, type Source } from '../../../core/fragment.ts'
import type { Audience } from '../../../core/history/corpus.ts'
import { listBits } from './positions.ts'

/**
 * An entry is a fragment as some audience sees it. A fragment with a secret has two, the agent's without the secret;
 * any other has one for both. Entries follow each other in one row of token positions, with a gap after each.
 */
export interface SegmentHead {
  /** By part: its id, its session's key, and how many entries it has. */
  readonly partIds: Float64Array
  readonly partSessions: Int32Array
  readonly partEntries: Int32Array
  /** By entry. */
  readonly kinds: Uint8Array
  readonly seqs: Float64Array
  readonly times: Float64Array
  readonly lengths: Int32Array
  /** A bit for each position: whether a space comes before it. */
  readonly spaces: Int32Array
  /** The sorted terms, each between two line breaks. */
  readonly terms: Uint8Array
  /** By term: how often it occurs. */
  readonly counts: Int32Array
  /** How often each letter from a to z occurs, if they were counted. Their pages follow those of the terms. */
  readonly letters: Int32Array
}

export interface SegmentData {
  readonly head: SegmentHead
  readonly pages: readonly Int32Array[]
}

export const SEEN_BY: Readonly<Record<Audience, number>> = { person: 0x40, agent: 0x80 }

/** An entry's kind is its source's bit and those of its audiences. */
export function sourceBit(source: Source): number {
  return 1 << SOURCES.indexOf(source)
}

export function sourceBits(sources: readonly Source[]): number {
  return sources.reduce((bits, source) => bits | sourceBit(source), 0)
}

/** Lists are read a page at a time. A list that does not fit starts a new page, however long it is. */
const PAGE_BITS = 8 * 8_000

export interface PagePlan {
  /** By term: the bit of its page at which its list starts. */
  readonly offsets: Int32Array
  /** By page. */
  readonly firstTerms: Int32Array
  readonly bits: readonly number[]
}

export function planPages(counts: Int32Array, universe: number): PagePlan {
  const offsets = new Int32Array(counts.length)
  const firstTerms = [0]
  const bits = []
  let used = 0
  for (let term = 0; term < counts.length; term++) {
    const size = listBits(counts[term] ?? 0, universe)
    if (used > 0 && used + size > PAGE_BITS) {
      firstTerms.push(term)
      bits.push(used)
      used = 0
    }
    offsets[term] = used
    used += size
  }
  return { offsets, firstTerms: Int32Array.from(firstTerms), bits: [...bits, used] }
}
