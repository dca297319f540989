import type { FragmentId } from '../fragment.ts'
import type { TextRange } from '../text/range.ts'
import { type ExcerptRequest, NARROW_ROW } from './excerpt.ts'
import { addCount, type Found, hitCount, keyOf, likenessAt, rangeAt, type SourceCounts } from './found.ts'

export interface ResultHit {
  readonly fragment: Found
  readonly range: TextRange
  /** Its index among the hits of its fragment. */
  readonly index: number
  readonly inLink: boolean
}

/** The first of `length` indexes at which a test that never turns false again is true, or `length`. */
function firstWhere(length: number, test: (index: number) => boolean): number {
  let [low, high] = [0, length]
  while (low < high) {
    const middle = (low + high) >>> 1
    if (test(middle)) high = middle
    else low = middle + 1
  }
  return low
}

/**
 * The hits of a search, numbered in the order of the conversation, and the rows that list them.
 * It is rebuilt at each keystroke, so it makes no object for a hit or a row until one is asked for.
 */
export class Results {
  readonly found: readonly Found[]
  readonly count: number
  readonly counts: SourceCounts = {}
  readonly rowCount: number
  /** Snippets that were merged into an earlier, identical row. */
  readonly duplicates: number
  readonly #firstHitOfFound: Int32Array
  readonly #rowOfHit: Int32Array
  readonly #firstHitOfRow: Int32Array
  readonly #copiesOfRow: Int32Array
  readonly #headingsBeforeRow: Int32Array

  /** `found` is in the order of `keyOf`, and each has a hit. */
  constructor(found: readonly Found[]) {
    this.found = found
    this.#firstHitOfFound = new Int32Array(found.length)
    let count = 0
    let snippets = 0
    found.forEach((fragment, index) => {
      this.#firstHitOfFound[index] = count
      const hits = hitCount(fragment)
      count += hits
      addCount(this.counts, fragment.source, hits)
      for (let hit = 0; hit < hits; hit++) if (likenessAt(fragment, hit) !== 0) snippets++
    })
    this.count = count
    this.#rowOfHit = new Int32Array(count)
    this.#firstHitOfRow = new Int32Array(snippets)
    this.#copiesOfRow = new Int32Array(snippets)
    this.#headingsBeforeRow = new Int32Array(snippets + 1)
    this.rowCount = this.#assignRows(snippets)
    this.duplicates = snippets - this.rowCount
  }

  #assignRows(snippets: number): number {
    // An open-addressed table, since a Map would box every 48-bit key.
    const mask = 2 ** Math.ceil(Math.log2(snippets * 2 + 1)) - 1
    const likenesses = new Float64Array(mask + 1)
    const rowOfSlot = new Int32Array(mask + 1)
    let [hit, row, rows, headings, turn] = [0, 0, 0, 0, NaN]
    for (const fragment of this.found) {
      for (let index = 0, hits = hitCount(fragment); index < hits; index++, hit++) {
        const likeness = likenessAt(fragment, index)
        if (likeness !== 0) {
          let slot = likeness & mask
          while (likenesses[slot] !== 0 && likenesses[slot] !== likeness) slot = (slot + 1) & mask
          if (likenesses[slot] === 0) {
            likenesses[slot] = likeness
            rowOfSlot[slot] = rows
            this.#firstHitOfRow[rows] = hit
            if (fragment.turn !== turn) headings++
            turn = fragment.turn
            this.#headingsBeforeRow[++rows] = headings
          }
          row = rowOfSlot[slot] ?? 0
          this.#copiesOfRow[row] = this.copiesOf(row) + 1
        }
        this.#rowOfHit[hit] = row
      }
    }
    return rows
  }

  hit(number: number): ResultHit {
    const at = firstWhere(this.found.length, (index) => (this.#firstHitOfFound[index] ?? 0) > number) - 1
    const fragment = this.found[at]
    if (!fragment || number >= this.count) throw new RangeError(`There is no hit ${number} among ${this.count}.`)
    const index = number - (this.#firstHitOfFound[at] ?? 0)
    const range = rangeAt(fragment, index)
    return { fragment, range, index, inLink: range.start >= (fragment.linksAt ?? Infinity) }
  }

  /** The first hit that ends after an offset of a fragment, there or later on; `count` when there is none. */
  hitFrom(fragment: FragmentId, offset: number): number {
    return firstWhere(this.count, (number) => {
      const hit = this.hit(number)
      return (keyOf(hit.fragment) - keyOf(fragment) || hit.range.end - offset) > 0
    })
  }

  rowOf(hit: number): number {
    return this.#rowOfHit[hit] ?? -1
  }

  firstHitOf(row: number): number {
    return this.#firstHitOfRow[row] ?? -1
  }

  /** How many identical snippets the row stands for. */
  copiesOf(row: number): number {
    return this.#copiesOfRow[row] ?? 0
  }

  startsTurn(row: number): boolean {
    return this.headingsBefore(row + 1) > this.headingsBefore(row)
  }

  /** Each row that starts a turn has a heading. */
  headingsBefore(row: number): number {
    return this.#headingsBeforeRow[row] ?? 0
  }

  /** The next or previous hit of the same row, in whichever copy; it wraps. */
  nextInRow(hit: number, direction: 1 | -1): number {
    const rows = this.#rowOfHit
    const row = this.rowOf(hit)
    const next = direction > 0 ? rows.indexOf(row, hit + 1) : rows.subarray(0, hit).lastIndexOf(row)
    if (next >= 0) return next
    return direction > 0 ? this.firstHitOf(row) : rows.lastIndexOf(row)
  }

  /** The snippet in which a hit lies: its hash, how to ask for its text, and how many of its marks follow that hit. */
  snippetOf(hit: number): { likeness: number; request: ExcerptRequest; marksAfter: number } {
    const { fragment, index } = this.hit(hit)
    let [first, last] = [index, index]
    while (likenessAt(fragment, first) === 0 && first > 0) first--
    while (last + 1 < hitCount(fragment) && likenessAt(fragment, last + 1) === 0) last++
    const focus = rangeAt(fragment, first).start
    let from = first
    while (from > 0 && rangeAt(fragment, from - 1).end > focus - NARROW_ROW.before) from--
    const marks = Array.from({ length: last - from + 1 }, (_, step) => rangeAt(fragment, from + step))
    return {
      likeness: likenessAt(fragment, first),
      request: { kind: 'row', seq: fragment.seq, source: fragment.source, focus, marks },
      marksAfter: last - index,
    }
  }
}
