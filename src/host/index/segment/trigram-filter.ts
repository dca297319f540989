import { hasBit, setBits } from './positions.ts'

export const BLOCK_LENGTH = 256
const BUCKET_BITS = 10
const GRAM = 3

function bucketOf(trigram: number): number {
  return Math.imul(trigram & 0xffffff, 0x9e3779b1) >>> (32 - BUCKET_BITS)
}

/**
 * Rules out most blocks of a long string of bytes as places for a substring. For each hash of three bytes it has
 * a bit by block, which makes it half as large as the string. It may offer too much, and never too little.
 */
export class TrigramFilter {
  readonly #rows: Int32Array
  readonly #rowWords: number

  constructor(bytes: Uint8Array) {
    this.#rowWords = Math.ceil(bytes.length / BLOCK_LENGTH / 32) + 1
    this.#rows = new Int32Array(this.#rowWords << BUCKET_BITS)
    for (let at = 0, trigram = 0; at < bytes.length; at++) {
      trigram = (trigram << 8) | (bytes[at] ?? 0)
      const block = Math.floor(Math.max(0, at + 1 - GRAM) / BLOCK_LENGTH)
      setBits(this.#rows, 32 * this.#rowWords * bucketOf(trigram) + block, 1)
    }
  }

  /** The blocks in which `wanted` may start, ascending. Undefined when it is too short to tell. */
  blocksFor(wanted: string): number[] | undefined {
    if (wanted.length < GRAM) return undefined
    const possible = new Int32Array(this.#rowWords - 1).fill(-1)
    for (let at = 0, trigram = 0; at < Math.min(wanted.length, BLOCK_LENGTH); at++) {
      trigram = (trigram << 8) | wanted.charCodeAt(at)
      if (at < GRAM - 1) continue
      const row = this.#rowWords * bucketOf(trigram)
      for (let word = 0; word < possible.length; word++) {
        const here = this.#rows[row + word] ?? 0
        // Any trigram but the first may lie in the next block.
        const next = at < GRAM ? 0 : (here >>> 1) | ((this.#rows[row + word + 1] ?? 0) << 31)
        possible[word] = (possible[word] ?? 0) & (here | next)
      }
    }
    const blocks = []
    for (let block = 0; block < 32 * possible.length; block++) if (hasBit(possible, block)) blocks.push(block)
    return blocks
  }
}
