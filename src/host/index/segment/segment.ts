import { planPages, type PagePlan, type SegmentHead } from './layout.ts'
import { readLetter } from './letters.ts'
import { Cursor, END, hasBit } from './positions.ts'
import { gallop, startsOf } from './sorted.ts'
import { Vocabulary } from './vocabulary.ts'

/** The entry of every 64th position is noted, so that any other is a step or two away. */
const SIGNPOST_SHIFT = 6

function signpostsOf(entryStarts: Int32Array): Int32Array {
  const signposts = new Int32Array(((entryStarts.at(-1) ?? 0) >>> SIGNPOST_SHIFT) + 1)
  for (let post = 0, entry = 0; post < signposts.length; post++) {
    while ((entryStarts[entry + 1] ?? END) <= post << SIGNPOST_SHIFT) entry++
    signposts[post] = entry
  }
  return signposts
}

/** The index of some parts. It never changes. Its head stays in memory, and its pages are fetched as needed. */
export class Segment {
  readonly vocabulary: Vocabulary
  readonly head: Omit<SegmentHead, 'terms' | 'lengths'>
  /** By part: its first entry. Then the number of entries. */
  readonly partStarts: Int32Array
  /** By entry. */
  readonly entryParts: Int32Array
  readonly #entryStarts: Int32Array
  readonly #signposts: Int32Array
  readonly #universe: number
  readonly #plan: PagePlan
  readonly #fetchPage: (page: number) => Int32Array

  constructor({ terms, lengths, ...head }: SegmentHead, fetchPage: (page: number) => Int32Array) {
    this.head = head
    this.vocabulary = new Vocabulary(terms, head.counts.length)
    this.partStarts = startsOf(head.partEntries)
    this.entryParts = new Int32Array(lengths.length)
    head.partEntries.forEach((_, part) => this.entryParts.fill(part, this.partStarts[part], this.partStarts[part + 1]))
    this.#entryStarts = startsOf(lengths)
    this.#universe = this.#entryStarts.at(-1) ?? 0
    this.#signposts = signpostsOf(this.#entryStarts)
    this.#plan = planPages(head.counts, this.#universe)
    this.#fetchPage = fetchPage
  }

  /** Replaces each of the first `length` positions by the entry that it lies in. */
  toEntries(positions: Int32Array, length: number): void {
    const signposts = this.#signposts
    const starts = this.#entryStarts
    for (let at = 0; at < length; at++) {
      const position = positions[at] ?? 0
      let entry = signposts[position >>> SIGNPOST_SHIFT] ?? 0
      // The first step is taken without a branch, which the processor could not predict.
      entry += Number((starts[entry + 1] ?? END) <= position)
      while ((starts[entry + 1] ?? END) <= position) entry++
      positions[at] = entry
    }
  }

  hasSpaceBefore(position: number): boolean {
    return hasBit(this.head.spaces, position)
  }

  /** By entry; undefined if the segment has not counted it. */
  letterCounts(letter: number): Int32Array | undefined {
    const total = this.head.letters[letter]
    if (total === undefined) return undefined
    return readLetter(this.#fetchPage(this.#plan.firstTerms.length + letter), this.entryParts.length, total)
  }

  occurrences(terms: readonly number[]): number {
    return terms.reduce((sum, term) => sum + (this.head.counts[term] ?? 0), 0)
  }

  /** Visits the list of each of the ascending terms once, with the number of times that the term is named. */
  forEachList(terms: readonly number[], visit: (positions: Cursor, times: number) => void): void {
    const { offsets, firstTerms } = this.#plan
    let page = -1
    let words: Int32Array | undefined
    for (let index = 0; index < terms.length;) {
      const term = terms[index] ?? 0
      let times = 0
      for (; index < terms.length && terms[index] === term; index++) times++
      const needed = gallop(firstTerms, term + 1, Math.max(page, 0)) - 1
      if (!words || needed !== page) words = this.#fetchPage((page = needed))
      visit(new Cursor(words, offsets[term] ?? 0, this.head.counts[term] ?? 0, this.#universe), times)
    }
  }
}
