// What the first pass needs of every session, side by side. Fetching it from thousands of scattered objects takes
// longer than the search does.
import type { SessionInfo } from '../history/session.ts'

/** By row. */
export interface SessionColumns {
  readonly rows: readonly number[]
  readonly createdAts: Float64Array
  readonly updatedAts: Float64Array
  readonly proseLengths: Float64Array
  /** The first row of the session's family. */
  readonly families: Int32Array
}

const known = new WeakMap<readonly SessionInfo[], SessionColumns>()

/** A subagent's run belongs to the session that started it. */
export function familyOf({ id, kind, parentId }: SessionInfo): string {
  return kind === 'subagent' ? (parentId ?? id) : id
}

export function columnsOf(sessions: readonly SessionInfo[]): SessionColumns {
  let columns = known.get(sessions)
  if (!columns) {
    const { length } = sessions
    const createdAts = new Float64Array(length)
    const updatedAts = new Float64Array(length)
    const proseLengths = new Float64Array(length)
    const families = new Int32Array(length)
    const firstRows = new Map<string, number>()
    const rows = sessions.map((session, row) => {
      createdAts[row] = session.createdAt
      updatedAts[row] = session.updatedAt
      proseLengths[row] = session.proseLength
      firstRows.set(familyOf(session), (families[row] = firstRows.get(familyOf(session)) ?? row))
      return row
    })
    known.set(sessions, (columns = { rows, createdAts, updatedAts, proseLengths, families }))
  }
  return columns
}
