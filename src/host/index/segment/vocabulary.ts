import { gallop } from './sorted.ts'
import { BLOCK_LENGTH, TrigramFilter } from './trigram-filter.ts'

const BREAK = 0x0a

/** A token of a needle. Where it is open, the text's token may go on. */
export interface Piece {
  readonly term: string
  readonly openStart: boolean
  readonly openEnd: boolean
}

/** A segment's terms as one string, so that those that hold a piece are found by a scan of it. */
export class Vocabulary {
  readonly #text: string
  /** Where each term starts, and then the end of the text. */
  readonly #starts: Int32Array
  /** Made when first needed. Questions match from the start of a word, and mostly do without it. */
  #filter: TrigramFilter | undefined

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
    if (openStart && !openEnd && term.length === 1) return this.#endingIn(term.charCodeAt(0))
    if (openStart) return this.#scan(openEnd ? term : `${term}\n`)
    // No UTF-8 sequence holds the byte FF, and no word the byte 00.
    const [first, end] = [this.#rank(term), this.#rank(term + (openEnd ? '\xFF' : '\0'))]
    const found = []
    for (let rank = first; rank < end; rank++) found.push(rank)
    return found
  }

  /** Too short for the filter, and so common that a scan would stop at every few bytes. */
  #endingIn(byte: number): number[] {
    const found = []
    for (let next = 1; next < this.#starts.length; next++) {
      if (this.#text.charCodeAt((this.#starts[next] ?? 0) - 2) === byte) found.push(next - 1)
    }
    return found
  }

  #scan(wanted: string): number[] {
    const found: number[] = []
    let term = 0
    let resumeAt = 0
    const scanStretch = (start: number, end: number): void => {
      const stretch = this.#text.slice(start, end + wanted.length - 1)
      for (let at; (at = stretch.indexOf(wanted, resumeAt - start)) >= 0; resumeAt = start + at + wanted.length) {
        term = gallop(this.#starts, start + at + 1, term) - 1
        found.push(term)
      }
    }
    this.#filter ??= new TrigramFilter(Buffer.from(this.#text, 'latin1'))
    const blocks = this.#filter.blocksFor(wanted)
    if (blocks) for (const block of blocks) scanStretch(block * BLOCK_LENGTH, (block + 1) * BLOCK_LENGTH)
    else scanStretch(0, this.#text.length)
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
