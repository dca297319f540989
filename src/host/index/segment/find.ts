import { HitCounter, hitsFromCounts, type Hits } from './hit-counter.ts'
import type { Pattern } from './pattern.ts'
import { clearBit, hasBit, setBits, type Cursor } from './positions.ts'
import type { Segment } from './segment.ts'
import { gallop } from './sorted.ts'

const NONE = new Int32Array(0)
/** Lists are decoded in batches that stay in the processor's cache. */
const batch = new Int32Array(1_024)

/** The terms that may stand `offset` tokens into a hit, and how many positions they have in all. */
interface Slot {
  readonly terms: readonly number[]
  readonly offset: number
  readonly size: number
}

/** Counts as `countNeedle` would in each entry's text, from positions alone. */
export function findHits(segment: Segment, pattern: Pattern): Hits {
  const letterCounts = pattern.letter === undefined ? undefined : segment.letterCounts(pattern.letter)
  if (letterCounts) return hitsFromCounts(letterCounts)
  const counter = new HitCounter(segment.entryParts.length)
  const [piece] = pattern.pieces
  if (piece && pattern.pieces.length === 1 && !pattern.spaces.includes(true)) {
    segment.forEachList(segment.vocabulary.find(piece), (positions, times) => {
      for (let length; (length = positions.read(batch)) > 0;) {
        segment.toEntries(batch, length)
        counter.add(batch, length, times)
      }
    })
  } else {
    const starts = findRows(segment, pattern)
    segment.toEntries(starts, starts.length)
    counter.add(starts, starts.length, 1)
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
  // A look at the spaces costs a cache miss, so it comes last unless it can shorten a sort.
  const needsSort = rarest.terms.length > 1
  let starts = startsFrom(segment, rarest)
  if (needsSort) starts = keepSpaced(segment, starts, pattern.spaces).sort()
  for (const { terms, offset } of others) starts = keepFollowedBy(segment, starts, terms, offset)
  if (!needsSort) starts = keepSpaced(segment, starts, pattern.spaces)
  return mayOverlap(pattern) ? withoutOverlaps(segment, pattern, slots[0]?.terms ?? [], starts) : starts
}

/** The starts that one slot allows, ascending within each of its terms. */
function startsFrom(segment: Segment, { terms, offset, size }: Slot): Int32Array {
  const starts = new Int32Array(size)
  let filled = 0
  segment.forEachList(terms, (positions) => (filled += positions.read(starts.subarray(filled))))
  let length = 0
  for (let at = 0; at < filled; at++) {
    const start = (starts[at] ?? 0) - offset
    if (start >= 0) starts[length++] = start
  }
  return starts.subarray(0, length)
}

/** Narrows the starts, in place, to those that have spaces just where the pattern does. */
function keepSpaced(segment: Segment, starts: Int32Array, spaces: readonly boolean[]): Int32Array {
  const firstChecked = spaces[0] ? 0 : 1
  const lastChecked = spaces.length - (spaces.at(-1) ? 1 : 2)
  let length = 0
  for (let at = 0; at < starts.length; at++) {
    const start = starts[at] ?? 0
    let gap = firstChecked
    while (gap <= lastChecked && segment.hasSpaceBefore(start + gap) === spaces[gap]) gap++
    if (gap > lastChecked) starts[length++] = start
  }
  return starts.subarray(0, length)
}

/** A short list is read whole, and a long one only where a start points. */
function isShortBeside(starts: Int32Array, listLength: number): boolean {
  return listLength < 4 * starts.length
}

/** Narrows the ascending starts, in place, to those that have one of the terms `offset` positions on. */
function keepFollowedBy(segment: Segment, starts: Int32Array, terms: readonly number[], offset: number): Int32Array {
  if (starts.length === 0) return starts
  if (terms.length !== 1 || isShortBeside(starts, segment.occurrences(terms)))
    return keepFollowedByAny(segment, starts, terms, offset)
  let length = 0
  segment.forEachList(terms, (positions) => (length = keepInList(starts, positions, offset)))
  return starts.subarray(0, length)
}

/** Moves the starts that point into the list to the front, and gives their number. */
function keepInList(starts: Int32Array, positions: Cursor, offset: number): number {
  let length = 0
  for (let index = 0, at = -1; index < starts.length; index++) {
    const wanted = (starts[index] ?? 0) + offset
    if (at < wanted) at = positions.seek(wanted)
    if (at === wanted) starts[length++] = wanted - offset
  }
  return length
}

/** A bit for each start that no list has confirmed yet. Other bits are never read, so earlier uses may leave them set. */
let unconfirmed = new Int32Array(0)

function keepFollowedByAny(segment: Segment, starts: Int32Array, terms: readonly number[], offset: number): Int32Array {
  if (unconfirmed.length < segment.head.spaces.length) unconfirmed = new Int32Array(segment.head.spaces.length)
  const marks = unconfirmed
  for (let index = 0; index < starts.length; index++) setBits(marks, starts[index] ?? 0, 1)
  segment.forEachList(terms, (positions) => {
    if (isShortBeside(starts, positions.count)) {
      for (let count; (count = positions.read(batch)) > 0;)
        for (let at = 0; at < count; at++) if ((batch[at] ?? 0) >= offset) clearBit(marks, (batch[at] ?? 0) - offset)
      return
    }
    for (let index = 0, at = -1; index < starts.length; index++) {
      const wanted = (starts[index] ?? 0) + offset
      if (at < wanted) at = positions.seek(wanted)
      if (at === wanted) clearBit(marks, at - offset)
    }
  })

  let length = 0
  for (let index = 0; index < starts.length; index++) {
    const start = (starts[length] = starts[index] ?? 0)
    length += Number(!hasBit(marks, start))
  }
  return starts.subarray(0, length)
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
    cramped ??= keepFollowedBy(segment, starts.slice(), firstTerms.filter(isShort), 0)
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
