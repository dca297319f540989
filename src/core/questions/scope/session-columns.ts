// What the first pass needs of every session, side by side. Fetching it from thousands of scattered objects takes
// longer than the search does.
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

function kinshipOf(catalog: Catalog): Kinship {
  const families = new Int32Array(catalog.sessions.length)
  /** For the runs whose session is gone: the row of the first. */
  const firstRuns = new Map<string, number>()
  const rows = catalog.sessions.map((_, row) => {
    const root = catalog.rootOf(row, true)
    if (typeof root === 'string' && !firstRuns.has(root)) firstRuns.set(root, row)
    families[row] = typeof root === 'string' ? (firstRuns.get(root) ?? row) : root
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
