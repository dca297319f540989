import { toTerm } from './tokens.ts'

const BREAK = 0x0a
/** So many bytes of a term fit in a number, which sorts far faster than a string. */
const SORT_KEY_BYTES = 6

/** The items with room for at least `length`. If that takes a larger array, the old one is freed and must not be used. */
export function withRoom<Items extends Int32Array<ArrayBuffer> | Uint16Array<ArrayBuffer>>(
  items: Items,
  length: number,
): Items {
  if (length <= items.length) return items
  const bytes = Math.max(length, Math.ceil(1.5 * items.length)) * items.BYTES_PER_ELEMENT
  return new (items.constructor as new (buffer: ArrayBuffer) => Items)(items.buffer.transfer(bytes))
}

/**
 * Numbers distinct tokens from 1. A `Map` would need a string for each occurrence, and each string that it kept
 * would keep the whole text that it was cut from; this hash table copies a token once and allocates nothing else.
 */
export class TokenTable {
  /** The tokens in the order of their ids, each followed by a line break. */
  #units = new Uint16Array(1 << 12)
  /** By id: where the next token starts. */
  #ends = new Int32Array(1 << 8)
  /** Pairs of a hash and an id, with linear probing. At most half are in use. */
  #slots = new Int32Array(1 << 10)
  #size = 0

  idOf(text: string, start: number, end: number): number {
    let hash = 0x811c9dc5 | 0
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193)
    for (let slot = this.#firstSlot(hash); ; slot = (slot + 2) & (this.#slots.length - 1)) {
      const id = this.#slots[slot + 1] ?? 0
      if (id === 0) return this.#add(text, start, end, hash)
      if (this.#slots[slot] === hash && this.#spells(id, text, start, end)) return id
    }
  }

  /** The terms in order, and by id each token's place among them. Id 0 has the place -1. */
  sort(): { terms: string[]; ranks: Int32Array } {
    const tokens = Buffer.from(this.#units.buffer, 0, 2 * (this.#ends[this.#size] ?? 0)).toString('utf16le')
    const terms = toTerm(tokens).split('\n', this.#size)
    const keys = new Float64Array(terms.map(sortKeyOf))
    const order = terms.map((_, index) => index)
    order.sort((a, b) => (keys[a] ?? 0) - (keys[b] ?? 0) || ((terms[a] ?? '') < (terms[b] ?? '') ? -1 : 1))
    const ranks = new Int32Array(this.#size + 1).fill(-1)
    order.forEach((index, rank) => (ranks[index + 1] = rank))
    return { terms: order.map((index) => terms[index] ?? ''), ranks }
  }

  #firstSlot(hash: number): number {
    return (2 * (hash ^ (hash >>> 15))) & (this.#slots.length - 1)
  }

  #spells(id: number, text: string, start: number, end: number): boolean {
    let unit = this.#ends[id - 1] ?? 0
    for (let at = start; at < end; at++) if (this.#units[unit++] !== text.charCodeAt(at)) return false
    return this.#units[unit] === BREAK
  }

  #add(text: string, start: number, end: number, hash: number): number {
    let unit = this.#ends[this.#size] ?? 0
    const id = ++this.#size
    this.#units = withRoom(this.#units, unit + end - start + 1)
    for (let at = start; at < end; at++) this.#units[unit++] = text.charCodeAt(at)
    this.#units[unit++] = BREAK
    this.#ends = withRoom(this.#ends, id + 1)
    this.#ends[id] = unit

    this.#place(hash, id)
    if (4 * id > this.#slots.length) {
      const old = this.#slots
      this.#slots = new Int32Array(2 * old.length)
      for (let slot = 0; slot < old.length; slot += 2)
        if (old[slot + 1]) this.#place(old[slot] ?? 0, old[slot + 1] ?? 0)
    }
    return id
  }

  #place(hash: number, id: number): void {
    let slot = this.#firstSlot(hash)
    while (this.#slots[slot + 1] !== 0) slot = (slot + 2) & (this.#slots.length - 1)
    this.#slots[slot] = hash
    this.#slots[slot + 1] = id
  }
}

function sortKeyOf(term: string): number {
  let key = 0
  for (let at = 0; at < SORT_KEY_BYTES; at++) key = key * 256 + (at < term.length ? term.charCodeAt(at) : 0)
  return key
}
