// A term's positions, in the Elias-Fano code: the low bits of each side by side, then the rises of the high bits in
// unary. It takes about two bits a position more than log2 of their mean distance, and a reader can skip through it.

export const END = 0x7fffffff

function lowWidth(count: number, universe: number): number {
  return 31 - Math.clz32(Math.max(1, Math.floor(universe / count)))
}

/** The size of a list follows from its length, so only lengths need to be stored. */
export function listBits(count: number, universe: number): number {
  const width = lowWidth(count, universe)
  return count * (width + 1) + (universe >>> width)
}

/** Writes ascending positions, all below `universe`, into zeroed words from bit `start` on. */
export function writeList(words: Int32Array, start: number, positions: Int32Array, universe: number): void {
  const width = lowWidth(positions.length, universe)
  const highStart = start + positions.length * width
  for (let index = 0; index < positions.length; index++) {
    const position = positions[index] ?? 0
    setBits(words, start + index * width, position & ((1 << width) - 1))
    setBits(words, highStart + (position >>> width) + index, 1)
  }
}

export function setBits(words: Int32Array, at: number, bits: number): void {
  const word = at >>> 5
  const shift = at & 31
  words[word] = (words[word] ?? 0) | (bits << shift)
  const overflow = (bits >>> 1) >>> (31 - shift)
  if (overflow !== 0) words[word + 1] = (words[word + 1] ?? 0) | overflow
}

export function hasBit(words: Int32Array, at: number): boolean {
  return (((words[at >>> 5] ?? 0) >>> (at & 31)) & 1) === 1
}

function countOnes(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555)
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}

/** Reads a list from the front. A spare word must follow the list. */
export class Cursor {
  readonly count: number
  readonly #words: Int32Array
  readonly #width: number
  readonly #lowStart: number
  readonly #highStart: number
  #index = 0
  #wordAt: number
  /** The bits of the current word that are still to be read. */
  #word: number

  constructor(words: Int32Array, start: number, count: number, universe: number) {
    this.#words = words
    this.count = count
    this.#width = lowWidth(count, universe)
    this.#lowStart = start
    this.#highStart = start + count * this.#width
    this.#wordAt = this.#highStart >>> 5
    this.#word = (words[this.#wordAt] ?? 0) & (-1 << (this.#highStart & 31))
  }

  /** The next position, or END. */
  next(): number {
    const index = this.#index
    if (index >= this.count) return END
    const words = this.#words
    let word = this.#word
    while (word === 0) word = words[++this.#wordAt] ?? 1
    const high = this.#wordAt * 32 + 31 - Math.clz32(word & -word) - this.#highStart - index
    this.#word = word & (word - 1)
    this.#index = index + 1

    const at = this.#lowStart + index * this.#width
    const shift = at & 31
    const low = ((words[at >>> 5] ?? 0) >>> shift) | (((words[(at >>> 5) + 1] ?? 0) << 1) << (31 - shift))
    return (high << this.#width) | (low & ((1 << this.#width) - 1))
  }

  /** The next position that is at least `target`, or END. Whole words are skipped without being decoded. */
  seek(target: number): number {
    const high = target >>> this.#width
    for (;;) {
      const passed = this.#index + countOnes(this.#word)
      const zeros = (this.#wordAt + 1) * 32 - this.#highStart - passed
      if (zeros >= high || passed >= this.count) break
      this.#index = passed
      this.#word = this.#words[++this.#wordAt] ?? 0
    }
    let position = this.next()
    while (position < target) position = this.next()
    return position
  }
}
