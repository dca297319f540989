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

export function clearBit(words: Int32Array, at: number): void {
  words[at >>> 5] = (words[at >>> 5] ?? 0) & ~(1 << (at & 31))
}

export function hasBit(words: Int32Array, at: number): boolean {
  return (((words[at >>> 5] ?? 0) >>> (at & 31)) & 1) === 1
}

function countOnes(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555)
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}

function lowestOne(word: number): number {
  return 31 - Math.clz32(word & -word)
}

/** The 32 bits from bit `at` on. */
function bitsAt(words: Int32Array, at: number): number {
  const shift = at & 31
  return ((words[at >>> 5] ?? 0) >>> shift) | (((words[(at >>> 5) + 1] ?? 0) << 1) << (31 - shift))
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
  /** The bits of the current word that are still to be read. Loops take it with `| 0`, or V8 makes it a float. */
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

  /** Reads as many of the next positions as fit, and gives their number. */
  read(into: Int32Array): number {
    const words = this.#words
    const width = this.#width
    const mask = (1 << width) - 1
    const length = Math.min(into.length, this.count - this.#index)
    let word = this.#word | 0
    let wordAt = this.#wordAt
    let lowAt = this.#lowStart + this.#index * width
    // The high bits of a position are the number of zeros before its one.
    let zeros = wordAt * 32 - this.#highStart - this.#index
    for (let at = 0; at < length; at++, zeros--, lowAt += width) {
      for (; word === 0; zeros += 32) word = words[++wordAt] ?? 1
      into[at] = ((zeros + lowestOne(word)) << width) | (bitsAt(words, lowAt) & mask)
      word &= word - 1
    }
    this.#word = word
    this.#wordAt = wordAt
    this.#index += length
    return length
  }

  /** The next position that is at least `target`, or END. Those far below it are passed without being decoded. */
  seek(target: number): number {
    const { count } = this
    const words = this.#words
    const width = this.#width
    const wantedHigh = target >>> width
    let index = this.#index
    let word = this.#word | 0
    let wordAt = this.#wordAt
    for (;;) {
      const passed = index + countOnes(word)
      if ((wordAt + 1) * 32 - this.#highStart - passed >= wantedHigh || passed >= count) break
      index = passed
      word = words[++wordAt] ?? 0
    }
    let position = -1
    for (; position < target && index < count; index++, word &= word - 1) {
      while (word === 0) word = words[++wordAt] ?? 1
      const high = wordAt * 32 + lowestOne(word) - this.#highStart - index
      if (high >= wantedHigh)
        position = (high << width) | (bitsAt(words, this.#lowStart + index * width) & ((1 << width) - 1))
    }
    this.#index = index
    this.#word = word
    this.#wordAt = wordAt
    return position < target ? END : position
  }
}
