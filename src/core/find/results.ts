import { firstWhere } from '../bisect.ts'
import type { FragmentId } from '../fragment.ts'
import type { TextRange } from '../text/range.ts'
import { type ExcerptRequest, NARROW_ROW } from './excerpt.ts'
import { addCount, type Found, hitCount, keyOf, likenessAt, rangeAt, type SourceCounts } from './found.ts'
import { type Pause, RowTable } from './rows.ts'

export interface ResultHit {
  readonly fragment: Found
  readonly range: TextRange
  /** Its index among the hits of its fragment. */
  readonly index: number
  readonly inLink: boolean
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
  readonly duplicates: number
  readonly #firstHitOfFound: Int32Array
  readonly #rows: RowTable

  /** `found` is in the order of `keyOf`, and each has a hit. */
  static async of(found: readonly Found[], pause: Pause): Promise<Results> {
    return new Results(found, await RowTable.of(found, pause))
  }

  private constructor(found: readonly Found[], rows: RowTable) {
    this.found = found
    this.count = rows.rowOfHit.length
    this.rowCount = rows.rowCount
    this.duplicates = rows.duplicates
    this.#rows = rows
    this.#firstHitOfFound = new Int32Array(found.length)
    let hit = 0
    found.forEach((fragment, index) => {
      this.#firstHitOfFound[index] = hit
      hit += hitCount(fragment)
      addCount(this.counts, fragment.source, hitCount(fragment))
    })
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
    return this.#rows.rowOfHit[hit] ?? -1
  }

  firstHitOf(row: number): number {
    return this.#rows.firstHitOfRow[row] ?? -1
  }

  /** How many identical snippets the row stands for. */
  copiesOf(row: number): number {
    return this.#rows.copiesOfRow[row] ?? 0
  }

  startsTurn(row: number): boolean {
    return this.headingsBefore(row + 1) > this.headingsBefore(row)
  }

  headingsBefore(row: number): number {
    return this.#rows.headingsBeforeRow[row] ?? 0
  }

  /** The next or previous hit of the same row, in whichever copy; it wraps. */
  nextInRow(hit: number, direction: 1 | -1): number {
    const rows = this.#rows.rowOfHit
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
