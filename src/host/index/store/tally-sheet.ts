import type { HitTable, Tally, TallyRequest } from '../../../core/history/corpus.ts'
import type { Hits } from '../segment/hit-counter.ts'
import { SEEN_BY, sourceBit } from '../segment/layout.ts'
import type { Segment } from '../segment/segment.ts'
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
  readonly #columns: readonly number[]
  /** A row for each of the sessions' list. */
  readonly #counts: Int32Array
  /** These three are by row. */
  readonly #hasHit: Uint8Array
  readonly #inherited = new Map<number, number[]>()
  readonly #times: (number[] | undefined)[] | undefined

  constructor(sessions: VisibleSessions, request: TallyRequest, groupSizes: readonly number[]) {
    const { length } = sessions.list
    this.#sessions = sessions
    this.#request = request
    this.#width = groupSizes.length
    this.#columns = groupSizes.flatMap((size, column) => Array.from({ length: size }, () => column))
    this.#counts = new Int32Array(length * this.#width)
    this.#hasHit = new Uint8Array(length)
    this.#times = request.withTimes ? new Array<undefined>(length) : undefined
  }

  /** Adds the hits, by needle, in one selected fragment of the session with this key. */
  addFragment(key: number, { seq, time }: { seq: number; time: number }, counts: readonly number[]): void {
    const row = this.#sessions.rows[key] ?? -1
    if (row < 0 || !counts.some(Boolean)) return
    const isInherited = seq < (this.#sessions.firstOwnSeqs[row] ?? 0)
    this.#hasHit[row] = 1
    counts.forEach((count, needle) => {
      const column = this.#columns[needle] ?? 0
      const cell = row * this.#width + column
      if (isInherited) this.#addInherited(row, column, count)
      else this.#counts[cell] = (this.#counts[cell] ?? 0) + count
    })
    if (this.#times && !isInherited) (this.#times[row] ??= []).push(time)
  }

  /** Adds the hits, by needle, in a segment. `partRows` has the row of each of its parts, or -1 for one to pass over. */
  addSegment(segment: Segment, partRows: Int32Array, hits: readonly Hits[]): void {
    const timed = this.#times && new Uint8Array(segment.entryParts.length)
    hits.forEach((ofNeedle, needle) => this.#addHits(segment, partRows, ofNeedle, this.#columns[needle] ?? 0, timed))
  }

  tallies(): Tally[] {
    const zeros = Array.from({ length: this.#width }, () => 0)
    const { list } = this.#sessions
    const { accepts } = this.#request
    const tallies: Tally[] = []
    for (let row = this.#hasHit.indexOf(1); row >= 0; row = this.#hasHit.indexOf(1, row + 1)) {
      const session = list[row]
      if (!session || accepts?.(session) === false) continue
      const counts = zeros.slice()
      for (let column = 0; column < counts.length; column++)
        counts[column] = this.#counts[row * this.#width + column] ?? 0
      const tally = this.#times ? { session, counts, times: this.#times[row] ?? [] } : { session, counts }
      const inherited = session.inheritedBefore > 0 && this.#inherited.get(row)
      tallies.push(inherited ? { ...tally, inherited } : tally)
    }
    return tallies
  }

  /** The sheet is of no further use afterwards. */
  table(): HitTable {
    const { accepts } = this.#request
    if (accepts) {
      this.#sessions.list.forEach((session, row) => {
        if (this.#hasHit[row] === 0 || accepts(session)) return
        this.#counts.fill(0, row * this.#width, (row + 1) * this.#width)
        this.#inherited.delete(row)
      })
    }
    return { counts: this.#counts, inherited: this.#inherited }
  }

  /** `timed` marks the entries whose time is noted already. */
  #addHits(segment: Segment, partRows: Int32Array, hits: Hits, column: number, timed: Uint8Array | undefined): void {
    const { entryParts } = segment
    const { kinds, seqs, times } = segment.head
    const { entries, counts } = hits
    const { firstOwnSeqs } = this.#sessions
    const { period } = this.#request
    const { since = -Infinity, until = Infinity } = period ?? {}
    const sources = this.#request.sources.reduce((bits, source) => bits | sourceBit(source), 0)
    const audience = SEEN_BY[this.#request.audience]
    const sums = this.#counts
    const hasHit = this.#hasHit
    const width = this.#width
    for (let at = 0; at < entries.length; at++) {
      const entry = entries[at] ?? 0
      const kind = kinds[entry] ?? 0
      const row = partRows[entryParts[entry] ?? 0] ?? -1
      if (!(kind & sources) || !(kind & audience) || row < 0) continue
      if (period && ((times[entry] ?? 0) < since || (times[entry] ?? 0) >= until)) continue
      hasHit[row] = 1
      if ((seqs[entry] ?? 0) < (firstOwnSeqs[row] ?? 0)) {
        this.#addInherited(row, column, counts[at] ?? 0)
        continue
      }
      const cell = row * width + column
      sums[cell] = (sums[cell] ?? 0) + (counts[at] ?? 0)
      if (this.#times && timed?.[entry] === 0) {
        timed[entry] = 1
        ;(this.#times[row] ??= []).push(times[entry] ?? 0)
      }
    }
  }

  #addInherited(row: number, column: number, count: number): void {
    let sums = this.#inherited.get(row)
    if (!sums) this.#inherited.set(row, (sums = new Array<number>(this.#width).fill(0)))
    sums[column] = (sums[column] ?? 0) + count
  }
}
