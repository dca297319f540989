import { gallop } from './sorted.ts'

const BREAK = 0x0a

/** A token of a needle. Where it is open, the text's token may go on. */
export interface Piece {
  readonly term: string
  readonly openStart: boolean
  readonly openEnd: boolean
}

/** A segment's terms as one string, so that those that hold a piece are found by one fast scan. */
export class Vocabulary {
  readonly #text: string
  /** Where each term starts, and then the end of the text. */
  readonly #starts: Int32Array

  constructor(terms: Uint8Array, size: number) {
    this.#text = Buffer.from(terms.buffer, terms.byteOffset, terms.length).toString('latin1')
    this.#starts = new Int32Array(size + 1)
    for (let at = 0, term = 0; at < terms.length; at++) if (terms[at] === BREAK) this.#starts[term++] = at + 1
  }

  spelling(term: number): string {
    return this.#text.slice(this.#starts[term], (this.#starts[term + 1] ?? 0) - 1)
  }

  /** The terms that fit a piece, in order. A term is named once for each time that the piece occurs in it. */
  find({ term, openStart, openEnd }: Piece): number[] {
    if (openStart) return this.#scan(openEnd ? term : `${term}\n`)
    // No UTF-8 sequence holds the byte FF, and no word the byte 00.
    const [first, end] = [this.#rank(term), this.#rank(term + (openEnd ? '\xFF' : '\0'))]
    const found = []
    for (let rank = first; rank < end; rank++) found.push(rank)
    return found
  }

  #scan(wanted: string): number[] {
    const found = []
    let term = 0
    for (let at = this.#text.indexOf(wanted); at >= 0; at = this.#text.indexOf(wanted, at + wanted.length)) {
      term = gallop(this.#starts, at + 1, term) - 1
      found.push(term)
    }
    return found
  }

  /** How many terms sort before this one. */
  #rank(term: string): number {
    let low = 0
    let high = this.#starts.length - 1
    while (low < high) {
      const middle = (low + high) >>> 1
      if (this.spelling(middle) < term) low = middle + 1
      else high = middle
    }
    return low
  }
}
