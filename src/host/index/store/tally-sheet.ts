import type { HitTable, Tally, TallyRequest } from '../../../core/history/corpus.ts'
import type { VisibleSessions } from './catalog.ts'

/**
 * Adds hits up by session, as they come in from segments and loose parts. A common word has tens of thousands, so
 * they go into one flat table, and a session gets its objects only at the end.
 */
export class TallySheet {
  readonly #sessions: VisibleSessions
  readonly #request: TallyRequest
  readonly #width: number
  /** By needle. */
  readonly columns: readonly number[]
  /** A row for each session key. */
  readonly #counts: Int32Array
  /** By key. */
  readonly #hasHit: Uint8Array
  readonly #keys: number[] = []
  readonly #inherited = new Map<number, number[]>()
  readonly #times: (number[] | undefined)[] | undefined

  constructor(sessions: VisibleSessions, request: TallyRequest, groupSizes: readonly number[]) {
    const keys = sessions.byKey.length
    this.#sessions = sessions
    this.#request = request
    this.#width = groupSizes.length
    this.columns = groupSizes.flatMap((size, column) => Array.from({ length: size }, () => column))
    this.#counts = new Int32Array(keys * this.#width)
    this.#hasHit = new Uint8Array(keys)
    this.#times = request.withTimes ? new Array<undefined>(keys) : undefined
  }

  /** `time` is given with only one of the needles that a fragment holds. */
  add(key: number, seq: number, column: number, count: number, time: number | undefined): void {
    const firstOwnSeq = this.#sessions.firstOwnSeqs[key]
    if (firstOwnSeq === undefined) return
    if (this.#hasHit[key] === 0) this.#keys.push(key)
    this.#hasHit[key] = 1
    if (seq < firstOwnSeq) return this.#addInherited(key, column, count)
    const cell = key * this.#width + column
    this.#counts[cell] = (this.#counts[cell] ?? 0) + count
    if (this.#times && time !== undefined) (this.#times[key] ??= []).push(time)
  }

  tallies(): Tally[] {
    const { accepts } = this.#request
    const zeros = Array.from({ length: this.#width }, () => 0)
    const tallies: Tally[] = []
    for (const key of this.#keys) {
      const session = this.#sessions.byKey[key]
      if (!session || accepts?.(session) === false) continue
      const counts = zeros.slice()
      for (let column = 0; column < counts.length; column++)
        counts[column] = this.#counts[key * this.#width + column] ?? 0
      const tally = this.#times ? { session, counts, times: this.#times[key] ?? [] } : { session, counts }
      const inherited = session.inheritedBefore > 0 && this.#inherited.get(key)
      tallies.push(inherited ? { ...tally, inherited } : tally)
    }
    return tallies
  }

  table(): HitTable {
    const { list, keys } = this.#sessions
    const width = this.#width
    const counts = new Int32Array(list.length * width)
    const inherited = new Map<number, number[]>()
    const { accepts } = this.#request
    keys.forEach((key, row) => {
      if (this.#hasHit[key] === 0 || (accepts && list[row] && !accepts(list[row]))) return
      for (let at = 0; at < width; at++) counts[row * width + at] = this.#counts[key * width + at] ?? 0
      const copied = this.#inherited.size > 0 && this.#inherited.get(key)
      if (copied) inherited.set(row, copied)
    })
    return { counts, inherited }
  }

  #addInherited(key: number, column: number, count: number): void {
    const sums = this.#inherited.get(key) ?? Array.from({ length: this.#width }, () => 0)
    sums[column] = (sums[column] ?? 0) + count
    this.#inherited.set(key, sums)
  }
}
