// Fetching a number from each of thousands of scattered objects takes longer than a search does.
import type { SessionInfo } from '../history/session.ts'

/** The dates and sizes of a list of sessions, by row. */
export interface Measures {
  readonly createdAts: Float64Array
  readonly updatedAts: Float64Array
  readonly proseLengths: Float64Array
  /** 1 or 0. DSH keeps an empty session ready, which nobody would count. */
  readonly hasMessages: Uint8Array
}

/** All rows but the `changed` ones are copied from `earlier`. */
export function measuresOf(sessions: readonly SessionInfo[], changed: readonly number[], earlier?: Measures): Measures {
  const { length } = sessions
  const measures = {
    createdAts: new Float64Array(length),
    updatedAts: new Float64Array(length),
    proseLengths: new Float64Array(length),
    hasMessages: new Uint8Array(length),
  }
  for (const name of Object.keys(measures) as (keyof Measures)[])
    measures[name].set(earlier?.[name].subarray(0, length) ?? [])
  for (const row of changed) {
    const session = sessions[row]
    if (!session) continue
    measures.createdAts[row] = session.createdAt
    measures.updatedAts[row] = session.updatedAt
    measures.proseLengths[row] = session.proseLength
    measures.hasMessages[row] = Number(session.messageCount > 0)
  }
  return measures
}
