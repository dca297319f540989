import type { Counts } from '../matching.ts'

/** What a hit counts for in a command, its output or the name of the session's folder. */
const WEAK_HIT = 0.3

function hasHit(table: Int32Array, from: number, to: number): boolean {
  let hits = 0
  for (let cell = from; cell < to; cell++) hits |= table[cell] ?? 0
  return hits !== 0
}

/** Every session's hits by term, from tables with one row after another. */
export class HitSums {
  readonly #width: number
  readonly #said: Int32Array
  readonly #ran: Int32Array | undefined
  readonly #counts: Float64Array
  readonly #implied = new Map<number, Counts>()

  /** `said` has the hits in prose and titles, and `ran` those in tool calls and their output, if they were counted. */
  constructor(width: number, said: Int32Array, ran?: Int32Array) {
    this.#width = width
    this.#said = said
    this.#ran = ran
    this.#counts = new Float64Array(width)
  }

  /** The array is used again for the next row, since there may be thousands. */
  countsOf(row: number): Counts {
    const said = this.#said
    const ran = this.#ran
    const counts = this.#counts
    for (let term = 0, cell = row * this.#width; term < counts.length; term++, cell++)
      counts[term] = (said[cell] ?? 0) + (ran ? WEAK_HIT * (ran[cell] ?? 0) : 0)
    const implied = this.#implied.size > 0 ? this.#implied.get(row) : undefined
    for (let term = 0; implied && term < counts.length; term++) counts[term] ||= WEAK_HIT * (implied[term] ?? 0)
    return counts
  }

  /** Gives a session the terms that its folder stands for. */
  imply(row: number, counts: Counts): void {
    this.#implied.set(row, counts)
  }

  hasHit(row: number): boolean {
    const from = row * this.#width
    const to = from + this.#width
    return (
      hasHit(this.#said, from, to) || this.#implied.has(row) || (this.#ran !== undefined && hasHit(this.#ran, from, to))
    )
  }

  /** Every path in a session has the name of its folder, which is no reason to read them. */
  isOnlyInTools(row: number, term: number): boolean {
    const cell = row * this.#width + term
    return this.isInTools(row, term) && !this.#said[cell] && !this.#implied.get(row)?.[term]
  }

  isInTools(row: number, term: number): boolean {
    return Boolean(this.#ran?.[row * this.#width + term])
  }

  /** Whether some session has a term both in its prose and in its tool text. */
  isAnyInBoth(): boolean {
    return this.#ran?.some((hits, cell) => hits > 0 && this.#said[cell] !== 0) ?? false
  }
}
