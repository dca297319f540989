// What the first pass needs of every session, side by side. Fetching it from thousands of scattered objects takes
// longer than the search does.
import type { SessionInfo } from '../../history/session.ts'
import { NO_PARENT, type Catalog } from '../../topics/catalog.ts'

/** By row. */
export interface SessionColumns {
  readonly rows: readonly number[]
  readonly createdAts: Float64Array
  readonly updatedAts: Float64Array
  readonly proseLengths: Float64Array
  /** The row that stands for the session's family. */
  readonly families: Int32Array
}

const known = new WeakMap<Catalog, SessionColumns>()

/** A subagent's run belongs to the session that started it. */
export function familyOf({ id, kind, parentId }: SessionInfo): string {
  return kind === 'subagent' ? (parentId ?? id) : id
}

function toColumns(catalog: Catalog): SessionColumns {
  const { length } = catalog.sessions
  const createdAts = new Float64Array(length)
  const updatedAts = new Float64Array(length)
  const proseLengths = new Float64Array(length)
  const families = new Int32Array(length)
  /** For the runs whose parent is gone, or is itself a run: the row of the first. */
  const firstRuns = new Map<string, number>()
  const familyRow = (family: string, row: number): number => {
    const parentRow = catalog.parentRows[row] ?? NO_PARENT
    const parent = parentRow >= 0 ? catalog.sessions[parentRow] : undefined
    if (parent && familyOf(parent) === parent.id) return parentRow
    if (!firstRuns.has(family)) firstRuns.set(family, row)
    return firstRuns.get(family) ?? row
  }
  const rows = catalog.sessions.map((session, row) => {
    createdAts[row] = session.createdAt
    updatedAts[row] = session.updatedAt
    proseLengths[row] = session.proseLength
    families[row] = familyOf(session) === session.id ? row : familyRow(familyOf(session), row)
    return row
  })
  return { rows, createdAts, updatedAts, proseLengths, families }
}

export function columnsOf(catalog: Catalog): SessionColumns {
  let columns = known.get(catalog)
  if (!columns) known.set(catalog, (columns = toColumns(catalog)))
  return columns
}
