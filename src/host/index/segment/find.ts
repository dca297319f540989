import type { Pattern } from './pattern.ts'
import { END, hasBit, setBits } from './positions.ts'
import type { Segment } from './segment.ts'
import { gallop } from './sorted.ts'

/** The entries that hold a needle, ascending, and how often each does. */
export interface Hits {
  readonly entries: Int32Array
  readonly counts: Int32Array
}

const NONE = new Int32Array(0)

/** The terms that may stand `offset` tokens into a hit, and how many positions they have in all. */
interface Slot {
  readonly terms: readonly number[]
  readonly offset: number
  readonly size: number
}

/** Counts as `countNeedle` would in each entry's text, from positions alone. */
export function findHits(segment: Segment, pattern: Pattern): Hits {
  const counter = new Counter(segment.entryParts.length)
  const letterCounts = pattern.letter === undefined ? undefined : segment.letterCounts(pattern.letter)
  const [piece] = pattern.pieces
  if (letterCounts) {
    letterCounts.forEach((count, entry) => count > 0 && counter.add(entry, count))
  } else if (piece && pattern.pieces.length === 1 && !pattern.spaces.includes(true)) {
    segment.forEachList(segment.vocabulary.find(piece), (positions, times) => {
      for (let at = positions.next(); at !== END; at = positions.next()) counter.add(segment.entryAt(at), times)
    })
  } else {
    const starts = findRows(segment, pattern)
    for (let at = 0; at < starts.length; at++) counter.add(segment.entryAt(starts[at] ?? 0), 1)
  }
  return counter.finish()
}

/** Where a pattern of several tokens starts: the places of its rarest piece, narrowed by each of the others. */
function findRows(segment: Segment, pattern: Pattern): Int32Array {
  const slots: Slot[] = []
  // From the end, since only the first piece can need a scan of the vocabulary, which a missing term spares.
  for (const [offset, piece] of [...pattern.pieces.entries()].reverse()) {
    const terms = segment.vocabulary.find(piece)
    if (terms.length === 0) return NONE
    slots.unshift({ terms, offset, size: segment.occurrences(terms) })
  }
  const [rarest, ...others] = slots.toSorted((a, b) => a.size - b.size)
  if (!rarest) return NONE
  let starts = startsFrom(segment, rarest, pattern.spaces)
  for (const { terms, offset } of others) starts = keepFollowedBy(segment, starts, terms, offset)
  return mayOverlap(pattern) ? withoutOverlaps(segment, pattern, slots[0]?.terms ?? [], starts) : starts
}

/** The ascending starts that one slot and the spaces allow. */
function startsFrom(segment: Segment, { terms, offset, size }: Slot, spaces: readonly boolean[]): Int32Array {
  const firstChecked = spaces[0] ? 0 : 1
  const lastChecked = spaces.length - (spaces.at(-1) ? 1 : 2)
  const found = new Int32Array(size)
  let length = 0
  segment.forEachList(terms, (positions) => {
    for (let at = positions.next(); at !== END; at = positions.next()) {
      const start = at - offset
      let gap = firstChecked
      while (gap <= lastChecked && segment.hasSpaceBefore(start + gap) === spaces[gap]) gap++
      if (start >= 0 && gap > lastChecked) found[length++] = start
    }
  })
  const starts = found.subarray(0, length)
  return terms.length > 1 ? starts.sort() : starts
}

/** A bit for each position, all clear between uses. */
let marks = new Int32Array(0)

/** Those of the ascending starts that have one of the terms `offset` positions on. */
function keepFollowedBy(segment: Segment, starts: Int32Array, terms: readonly number[], offset: number): Int32Array {
  if (starts.length === 0) return starts
  if (marks.length < segment.head.spaces.length) marks = new Int32Array(segment.head.spaces.length)
  // A short list is read whole, and a long one only where a start points.
  segment.forEachList(terms, (positions) => {
    if (positions.count < 2 * starts.length) {
      for (let at = positions.next(); at !== END; at = positions.next()) setBits(marks, at, 1)
      return
    }
    for (let index = 0, at = -1; index < starts.length; index++) {
      const wanted = (starts[index] ?? 0) + offset
      if (at < wanted) at = positions.seek(wanted)
      if (at === wanted) setBits(marks, at, 1)
    }
  })

  const followed = new Int32Array(starts.length)
  let length = 0
  for (let index = 0; index < starts.length; index++) {
    const start = starts[index] ?? 0
    if (hasBit(marks, start + offset)) followed[length++] = start
  }
  marks.fill(0)
  return followed.subarray(0, length)
}

/** False for most Chinese words: whole tokens, of which the first does not come again. */
function mayOverlap({ pieces, spaces }: Pattern): boolean {
  const [first, ...others] = pieces
  return (
    spaces[0] === true ||
    first?.openStart === true ||
    others.some(({ term, openEnd }) => openEnd || term === first?.term)
  )
}

/** Hits are taken from the left and share no character: `哈哈` is in `哈哈哈` once, and `a-a` in `a-aa-a` twice. */
function withoutOverlaps(
  segment: Segment,
  pattern: Pattern,
  firstTerms: readonly number[],
  starts: Int32Array,
): Int32Array {
  const { pieces, spaces } = pattern
  const [first = '', last = ''] = [pieces[0]?.term, pieces.at(-1)?.term]
  const sharesSpace = spaces[0] === true && spaces.at(-1) === true
  let cramped: Int32Array | undefined
  /** Whether the token at `start` is too short to end one hit and begin another. */
  const isCramped = (start: number): boolean => {
    const isShort = (term: number): boolean => segment.vocabulary.spelling(term).length < first.length + last.length
    cramped ??= keepFollowedBy(segment, starts, firstTerms.filter(isShort), 0)
    return cramped[gallop(cramped, start)] === start
  }

  let lastToken = -Infinity
  return starts.filter((start) => {
    const overlaps =
      start < lastToken || (start === lastToken && isCramped(start)) || (start === lastToken + 1 && sharesSpace)
    if (!overlaps) lastToken = start + pieces.length - 1
    return !overlaps
  })
}

let sums = new Int32Array(0)
let touched = new Int32Array(0)

/** Sums hits by entry. Counters take turns with one pair of arrays, so that a rare word costs next to nothing. */
class Counter {
  readonly #entries: number
  #length = 0

  constructor(entries: number) {
    this.#entries = entries
    if (sums.length < entries) [sums, touched] = [new Int32Array(entries), new Int32Array(entries)]
  }

  add(entry: number, count: number): void {
    const sum = sums[entry] ?? 0
    if (sum === 0) touched[this.#length++] = entry
    sums[entry] = sum + count
  }

  finish(): Hits {
    const entries = touched.slice(0, this.#length)
    // Once many entries have a hit, walking all of them is cheaper than sorting.
    if (this.#length < this.#entries / 32) entries.sort()
    else for (let entry = 0, at = 0; at < entries.length; entry++) if (sums[entry] !== 0) entries[at++] = entry

    const counts = new Int32Array(entries.length)
    for (let at = 0; at < entries.length; at++) {
      const entry = entries[at] ?? 0
      counts[at] = sums[entry] ?? 0
      sums[entry] = 0
    }
    return { entries, counts }
  }
}
