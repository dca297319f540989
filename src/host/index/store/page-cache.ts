const CAPACITY_BYTES = 64_000_000

/**
 * Pages of positions, side by side in one block of memory. Only the part in use takes room, and all of it goes back
 * to the system at once, which thousands of small blocks would not. When it is full it starts over.
 */
export class PageCache {
  readonly #pages = new Map<string, Int32Array>()
  #block: ArrayBuffer | undefined
  #used = 0

  /** The page is valid until the next call. */
  get(key: string, fetch: () => Uint8Array): Int32Array {
    const cached = this.#pages.get(key)
    if (cached) return cached
    const bytes = fetch()
    if (this.#used + bytes.length > CAPACITY_BYTES) this.release()
    this.#block ??= new ArrayBuffer(CAPACITY_BYTES)
    new Uint8Array(this.#block).set(bytes, this.#used)
    const words = new Int32Array(this.#block, this.#used, bytes.length / Int32Array.BYTES_PER_ELEMENT)
    this.#used += bytes.length
    this.#pages.set(key, words)
    return words
  }

  release(): void {
    // An idle thread collects no garbage, so the block is freed by hand.
    this.#block?.transfer(0)
    this.#block = undefined
    this.#used = 0
    this.#pages.clear()
  }
}
