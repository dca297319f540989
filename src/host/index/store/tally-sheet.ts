import type { Tally, TallyRequest } from '../../../core/history/corpus.ts'
import type { SessionInfo } from '../../../core/history/session.ts'

interface OpenTally {
  readonly session: SessionInfo
  readonly counts: number[]
  inherited?: number[]
  times?: number[]
}

/** Adds hits up by session, as they come in from segments and loose parts. */
export class TallySheet {
  readonly tallies: Tally[] = []
  readonly #sessions: readonly (SessionInfo | undefined)[]
  readonly #request: TallyRequest
  readonly #zeros: readonly number[]
  /** By session key; null for a session that the request does not want. */
  readonly #open: (OpenTally | null | undefined)[]

  constructor(sessions: readonly (SessionInfo | undefined)[], request: TallyRequest) {
    this.#sessions = sessions
    this.#request = request
    this.#zeros = request.needles.map(() => 0)
    this.#open = new Array<undefined>(sessions.length)
  }

  /** `time` is given with only one of the needles that a fragment holds. */
  add(key: number, seq: number, needle: number, count: number, time: number | undefined): void {
    let tally = this.#open[key]
    if (tally === undefined) tally = this.#open[key] = this.#start(key)
    if (tally === null) return
    const isInherited = seq < tally.session.inheritedBefore
    const sums = isInherited ? (tally.inherited ??= this.#zeros.slice()) : tally.counts
    sums[needle] = (sums[needle] ?? 0) + count
    if (time !== undefined && !isInherited) tally.times?.push(time)
  }

  #start(key: number): OpenTally | null {
    const session = this.#sessions[key]
    if (!session || this.#request.accepts?.(session) === false) return null
    const counts = this.#zeros.slice()
    const tally = this.#request.withTimes ? { session, counts, times: [] } : { session, counts }
    this.tallies.push(tally)
    return tally
  }
}
