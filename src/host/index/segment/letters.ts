// Half of all words hold an "e", so a search for one letter, which is how each search in the panel begins, would read
// most of a segment. Instead each letter has a list of its running count at the end of each entry.
import { Cursor, listBits, writeList } from './positions.ts'
import { withRoom } from './token-table.ts'

const FIRST = 'a'.charCodeAt(0)
const LETTERS = 26

/** From 0 to 25, or undefined for anything but one of those letters. */
export function letterOf(text: string): number | undefined {
  return /^[a-z]$/.test(text) ? text.charCodeAt(0) - FIRST : undefined
}

export class LetterCounter {
  readonly totals = new Int32Array(LETTERS)
  /** The totals after each entry, entry by entry. */
  #history = new Int32Array(0)
  #entries = 0

  count(folded: string): void {
    for (let at = 0; at < folded.length; at++) {
      const letter = folded.charCodeAt(at) - FIRST
      if (letter >= 0 && letter < LETTERS) this.totals[letter] = (this.totals[letter] ?? 0) + 1
    }
  }

  endEntry(): void {
    this.#history = withRoom(this.#history, LETTERS * (this.#entries + 1))
    this.#history.set(this.totals, LETTERS * this.#entries++)
  }

  /** One for each letter. */
  pages(): Int32Array[] {
    return Array.from(this.totals, (total, letter) => {
      const running = new Int32Array(this.#entries).map((_, entry) => this.#history[LETTERS * entry + letter] ?? 0)
      const words = new Int32Array((listBits(this.#entries, total + 1) >>> 5) + 2)
      writeList(words, 0, running, total + 1)
      return words
    })
  }
}

/** A letter's count in each entry. */
export function readLetter(page: Int32Array, entries: number, total: number): Int32Array {
  const counts = new Int32Array(entries)
  new Cursor(page, 0, entries, total + 1).read(counts)
  for (let entry = entries - 1; entry > 0; entry--) counts[entry] = (counts[entry] ?? 0) - (counts[entry - 1] ?? 0)
  return counts
}
