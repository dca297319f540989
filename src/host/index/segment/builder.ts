import type { Fragment } from '../../../core/fragment.ts'
import { textsBetweenSecrets } from '../../../core/secrets/mask.ts'
import { fold } from '../../../core/text/fold.ts'
import { planPages, SEEN_BY, sourceBit, type SegmentData } from './layout.ts'
import { LetterCounter } from './letters.ts'
import { setBits, writeList } from './positions.ts'
import { startsOf } from './sorted.ts'
import { TokenTable, withRoom } from './token-table.ts'
import { forEachToken } from './tokens.ts'

/** Some fragments of one session, in order. */
export interface PartText {
  readonly fragments: readonly Fragment[]
  /** The indexes of those that hold a secret. */
  readonly withSecrets: readonly number[]
}

/** The token of a position that holds none. No phrase can match across it. */
const GAP = 0

/** Turns parts into a segment. It takes them one at a time, so that the caller can pause in between. */
export class SegmentBuilder {
  readonly #parts: { id: number; session: number; entries: number }[] = []
  readonly #entries: { kind: number; seq: number; time: number; length: number }[] = []
  readonly #tokens = new TokenTable()
  /** By position: twice the token's id, plus one if a space comes before it. */
  #row = new Int32Array(1 << 12)
  #length = 0
  readonly #letters: LetterCounter | undefined

  constructor({ countLetters }: { countLetters: boolean }) {
    this.#letters = countLetters ? new LetterCounter() : undefined
  }

  add(id: number, session: number, { fragments, withSecrets }: PartText): void {
    fragments.forEach((fragment, index) => {
      if (withSecrets.includes(index)) {
        this.#addEntry(fragment, SEEN_BY.person, [fragment.text])
        this.#addEntry(fragment, SEEN_BY.agent, textsBetweenSecrets(fragment))
      } else {
        this.#addEntry(fragment, SEEN_BY.person | SEEN_BY.agent, [fragment.text])
      }
    })
    this.#parts.push({ id, session, entries: fragments.length + withSecrets.length })
  }

  /** The builder is of no further use afterwards. */
  finish(): SegmentData {
    const row = this.#row.subarray(0, this.#length)
    const { terms, ranks } = this.#tokens.sort()
    const counts = new Int32Array(terms.length)
    const spaces = new Int32Array((row.length >>> 5) + 1)
    for (let position = 0; position < row.length; position++) {
      const cell = row[position] ?? 0
      if (cell & 1) setBits(spaces, position, 1)
      const term = (row[position] = ranks[cell >>> 1] ?? -1)
      if (term >= 0) counts[term] = (counts[term] ?? 0) + 1
    }
    const head = {
      partIds: Float64Array.from(this.#parts.map(({ id }) => id)),
      partSessions: Int32Array.from(this.#parts.map(({ session }) => session)),
      partEntries: Int32Array.from(this.#parts.map(({ entries }) => entries)),
      kinds: Uint8Array.from(this.#entries.map(({ kind }) => kind)),
      seqs: Float64Array.from(this.#entries.map(({ seq }) => seq)),
      times: Float64Array.from(this.#entries.map(({ time }) => time)),
      lengths: Int32Array.from(this.#entries.map(({ length }) => length)),
      spaces,
      terms: Buffer.from(['', ...terms, ''].join('\n'), 'latin1'),
      counts,
      letters: this.#letters?.totals ?? new Int32Array(0),
    }
    const pages = [...invert(row, counts), ...(this.#letters?.pages() ?? [])]
    free(row)
    return { head, pages }
  }

  #addEntry({ source, seq, time }: Fragment, audiences: number, texts: readonly string[]): void {
    const first = this.#length
    for (const text of texts) {
      const folded = fold(text)
      let previousEnd = 0
      forEachToken(folded, (start, end) => {
        this.#push(this.#idOf(folded, start, end), start > previousEnd)
        previousEnd = end
      })
      this.#push(GAP, folded.length > previousEnd)
      this.#letters?.count(folded)
    }
    this.#letters?.endEntry()
    this.#entries.push({ kind: sourceBit(source) | audiences, seq, time, length: this.#length - first })
  }

  #push(id: number, afterSpace: boolean): void {
    if (this.#length === this.#row.length) this.#row = withRoom(this.#row, this.#length + 1)
    this.#row[this.#length++] = 2 * id + (afterSpace ? 1 : 0)
  }

  #idOf(folded: string, start: number, end: number): number {
    const unit = folded.charCodeAt(start)
    // Half a surrogate pair has no UTF-8 spelling.
    const isHalfPair = end - start === 1 && unit >= 0xd800 && unit <= 0xdfff
    return isHalfPair ? GAP : this.#tokens.idOf(folded, start, end)
  }
}

/** From the term at each position to the positions of each term. */
function invert(row: Int32Array, counts: Int32Array): Int32Array[] {
  const starts = startsOf(counts)
  const filled = starts.slice()
  const positions = new Int32Array(row.length)
  for (let position = 0; position < row.length; position++) {
    const term = row[position] ?? -1
    if (term < 0) continue
    const slot = filled[term] ?? 0
    positions[slot] = position
    filled[term] = slot + 1
  }

  const { offsets, firstTerms, bits } = planPages(counts, row.length)
  const pages = bits.map((size, page) => {
    const words = new Int32Array((size >>> 5) + 2)
    for (let term = firstTerms[page] ?? 0; term < (firstTerms[page + 1] ?? counts.length); term++) {
      writeList(words, offsets[term] ?? 0, positions.subarray(starts[term], starts[term + 1]), row.length)
    }
    return words
  })
  free(positions)
  return pages
}

/** Left to the collector, the large arrays of several segments would pile up. */
function free(items: Int32Array<ArrayBuffer>): void {
  items.buffer.transfer(0)
}
