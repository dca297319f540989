// How much a source reads before it answers.
import type { Candidate } from './candidate.ts'
import { SlotCounter } from './duplicates.ts'
import { holdsAll } from './matching.ts'
import type { Query } from './query.ts'

/** Reading more than this adds time and no measurable accuracy. */
const FEWEST_READ = 16
/** So many of the best with every keyword and an intent word are read in any case, or short mentions would hide them. */
export const READ_FOR_INTENT = 2

/**
 * The likeliest texts are read until it is met, and then those with every keyword until it has enough of them. Length
 * weighs against these, and unread they would be missing from an answer that looks complete.
 */
export class Quota {
  /** Of any kind. */
  readonly wanted: number
  /** One beyond the limit shows that there are more. */
  readonly #fullWanted: number
  readonly #query: Query
  readonly #slots = new SlotCounter()
  readonly #fullSlots = new SlotCounter()

  constructor(query: Query, limit: number) {
    this.#query = query
    this.#fullWanted = limit + 1
    this.wanted = Math.max(FEWEST_READ, this.#fullWanted)
  }

  get taken(): number {
    return this.#slots.taken
  }

  get isMet(): boolean {
    return this.taken >= this.wanted
  }

  get hasEnoughFull(): boolean {
    return this.#fullSlots.taken >= this.#fullWanted
  }

  add(candidate: Candidate): void {
    this.#slots.add(candidate)
    if (holdsAll(this.#query, candidate.counts)) this.#fullSlots.add(candidate)
  }
}
