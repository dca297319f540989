/** The entries that hold a needle, ascending, and how often each does. */
export interface Hits {
  readonly entries: Int32Array
  readonly counts: Int32Array
}

/** By entry. A counter that finishes leaves them all 0. */
let sharedSums = new Int32Array(0)
let sharedTouched = new Int32Array(0)
/** Still set when the next counter starts if an error cut the last one short. */
let isUnfinished = false

/** Sums hits by entry. Counters take turns with one pair of arrays, so that a rare word costs next to nothing. */
export class HitCounter {
  readonly #entries: number
  readonly #sums: Int32Array
  /** The entries with a hit, in the order of their first. A slot is spare, since one is written before it is kept. */
  readonly #touched: Int32Array
  #length = 0
  #isAscending = true

  constructor(entries: number) {
    if (isUnfinished) sharedSums.fill(0)
    isUnfinished = true
    if (sharedSums.length < entries)
      [sharedSums, sharedTouched] = [new Int32Array(entries), new Int32Array(entries + 1)]
    this.#entries = entries
    this.#sums = sharedSums
    this.#touched = sharedTouched
  }

  /** Adds `times` hits to each of the first `count` entries, which must not descend. */
  add(entries: Int32Array, count: number, times: number): void {
    const sums = this.#sums
    const touched = this.#touched
    let length = this.#length
    if (count > 0 && length > 0 && (entries[0] ?? 0) < (touched[length - 1] ?? 0)) this.#isAscending = false
    for (let at = 0; at < count; at++) {
      const entry = entries[at] ?? 0
      const sum = sums[entry] ?? 0
      sums[entry] = sum + times
      touched[length] = entry
      length += Number(sum === 0)
    }
    this.#length = length
  }

  finish(): Hits {
    const sums = this.#sums
    const entries = this.#ascending()
    const counts = new Int32Array(entries.length)
    for (let at = 0; at < entries.length; at++) {
      const entry = entries[at] ?? 0
      counts[at] = sums[entry] ?? 0
      sums[entry] = 0
    }
    isUnfinished = false
    return { entries, counts }
  }

  #ascending(): Int32Array {
    const entries = this.#touched.slice(0, this.#length)
    if (this.#isAscending) return entries
    // Once many entries have a hit, walking all of them is cheaper than sorting.
    return entries.length < this.#entries / 32 ? entries.sort() : listNonZero(this.#sums, entries)
  }
}

/** Fills `places`, which must be of just the right length, with the indexes of the counts that are not 0. */
function listNonZero(counts: Int32Array, places: Int32Array): Int32Array {
  for (let index = 0, at = 0; at < places.length; index++) {
    places[at] = index
    at += Number(counts[index] !== 0)
  }
  return places
}

/** From a count for every entry. */
export function hitsFromCounts(byEntry: Int32Array): Hits {
  const entries = new Int32Array(byEntry.length)
  const counts = new Int32Array(byEntry.length)
  let length = 0
  for (let entry = 0; entry < byEntry.length; entry++) {
    entries[length] = entry
    length += Number((counts[length] = byEntry[entry] ?? 0) !== 0)
  }
  return { entries: entries.subarray(0, length), counts: counts.subarray(0, length) }
}
