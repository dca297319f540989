// What the first pass needs of every session, side by side. Fetching it from thousands of scattered objects takes
// longer than the search does.
import type { SessionInfo } from '../../history/session.ts'
import { NO_PARENT, type Catalog, type Directory } from '../../topics/catalog.ts'
import type { Measures } from '../../topics/measures.ts'

/** By row. */
interface Kinship {
  readonly rows: readonly number[]
  /** The row that stands for the session's family. */
  readonly families: Int32Array
  /** By a session's id, the rows of its forks and its subagent runs. */
  readonly children: ReadonlyMap<string | undefined, readonly number[]>
  /** By a folder, the rows of its sessions. */
  readonly byFolder: ReadonlyMap<string, readonly number[]>
}

export type SessionColumns = Kinship & Measures

const known = new WeakMap<Directory, Kinship>()

/** A subagent's run belongs to the session that started it. */
export function familyOf({ id, kind, parentId }: SessionInfo): string {
  return kind === 'subagent' ? (parentId ?? id) : id
}

function kinshipOf(catalog: Catalog): Kinship {
  const families = new Int32Array(catalog.sessions.length)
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
    families[row] = familyOf(session) === session.id ? row : familyRow(familyOf(session), row)
    return row
  })
  const childRows = rows.filter((row) => catalog.parentRows[row] !== NO_PARENT)
  const children = Map.groupBy(childRows, (row) => catalog.sessions[row]?.parentId)
  return {
    rows,
    families,
    children,
    byFolder: Map.groupBy(rows, (row) => catalog.sessions[row]?.cwd ?? ''),
  }
}

export function columnsOf(catalog: Catalog): SessionColumns {
  let kinship = known.get(catalog.directory)
  if (!kinship) known.set(catalog.directory, (kinship = kinshipOf(catalog)))
  return { ...kinship, ...catalog.measures }
}
