import type { HitTable, TableRequest } from '../../../core/history/corpus.ts'
import { isWithin } from '../../../core/history/scan.ts'
import type { Hits } from '../segment/hit-counter.ts'
import { SEEN_BY, sourceBits } from '../segment/layout.ts'
import type { Segment } from '../segment/segment.ts'
import type { VisibleSessions } from './visible-sessions.ts'

/** Adds hits up by session, as they come in from segments and loose parts. */
export class TallySheet {
  readonly #sessions: VisibleSessions
  readonly #request: TableRequest
  readonly #width: number
  /** A row for each session in the list. */
  readonly #counts: Int32Array
  /** These three are by row. */
  readonly #hasHit: Uint8Array
  readonly #inherited = new Map<number, number[]>()
  readonly #times: (number[] | undefined)[] | undefined

  constructor(sessions: VisibleSessions, request: TableRequest) {
    const { length } = sessions.list
    this.#sessions = sessions
    this.#request = request
    this.#width = request.groups.length
    this.#counts = new Int32Array(length * this.#width)
    this.#hasHit = new Uint8Array(length)
    this.#times = request.withTimes ? new Array<undefined>(length) : undefined
  }

  /** Adds the hits, by column, in one selected fragment of the session with this key. */
  addFragment(key: number, { seq, time }: { seq: number; time: number }, counts: readonly number[]): void {
    const row = this.#sessions.rows[key] ?? -1
    if (row < 0 || !counts.some(Boolean)) return
    const isInherited = seq < (this.#sessions.firstOwnSeqs[row] ?? 0)
    this.#hasHit[row] = 1
    counts.forEach((count, column) => {
      const cell = row * this.#width + column
      if (isInherited) this.#addInherited(row, column, count)
      else this.#counts[cell] = (this.#counts[cell] ?? 0) + count
    })
    if (this.#times && !isInherited) (this.#times[row] ??= []).push(time)
  }

  /** Adds the hits, by column and needle, in a segment. `partSessions` has the key of each part's session. */
  addSegment(segment: Segment, partSessions: Int32Array, hits: readonly (readonly Hits[])[]): void {
    const timed = this.#times && new Uint8Array(segment.entryParts.length)
    hits.forEach((group, column) => group.forEach((one) => this.#addHits(segment, partSessions, one, column, timed)))
  }

  /** The sheet is of no further use afterwards. */
  table(): HitTable {
    const { accepts } = this.#request
    const { list } = this.#sessions
    const hasHit = this.#hasHit
    for (let row = 0; accepts && row < hasHit.length; row++) {
      const session = hasHit[row] === 1 ? list[row] : undefined
      if (!session || accepts(session)) continue
      this.#counts.fill(0, row * this.#width, (row + 1) * this.#width)
      this.#inherited.delete(row)
      if (this.#times) this.#times[row] = undefined
    }
    return { counts: this.#counts, inherited: this.#inherited, times: this.#times }
  }

  /** `timed` marks the entries whose time is noted already. */
  #addHits(
    segment: Segment,
    partSessions: Int32Array,
    hits: Hits,
    column: number,
    timed: Uint8Array | undefined,
  ): void {
    const { entryParts } = segment
    const { kinds, seqs, times } = segment.head
    const { entries, counts } = hits
    const { rows, firstOwnSeqs } = this.#sessions
    const { period } = this.#request
    const sources = sourceBits(this.#request.sources)
    const audience = SEEN_BY[this.#request.audience]
    const sums = this.#counts
    const hasHit = this.#hasHit
    const width = this.#width
    for (let at = 0; at < entries.length; at++) {
      const entry = entries[at] ?? 0
      const kind = kinds[entry] ?? 0
      const row = rows[partSessions[entryParts[entry] ?? 0] ?? 0] ?? -1
      if (!(kind & sources) || !(kind & audience) || row < 0) continue
      if (period && !isWithin(times[entry] ?? 0, period)) continue
      hasHit[row] = 1
      const firstOwnSeq = firstOwnSeqs[row] ?? 0
      // Few sessions inherit anything, and a look at an entry's `seq` is a cache miss.
      if (firstOwnSeq > 0 && (seqs[entry] ?? 0) < firstOwnSeq) {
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
