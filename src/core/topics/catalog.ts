import type { Audience } from '../history/corpus.ts'
import type { SessionInfo } from '../history/session.ts'
import { measuresOf, type Measures } from './measures.ts'
import { Titles } from './titles.ts'

export const NO_PARENT = -1
export const PARENT_GONE = -2

/** Ends the climb in logs whose parents form a loop. */
const MAX_DEPTH = 100

/** The row of the session at the top of a family, or its id if it no longer exists. */
export type Root = number | string

const NAMES = ['id', 'kind', 'parentId', 'cwd', 'title'] as const

/** What follows from the sessions' ids, kinds, parents, folders and titles alone. Catalogs share it while those last. */
export interface Directory {
  readonly rows: ReadonlyMap<string, number>
  readonly parentRows: Int32Array
  readonly titles: Partial<Record<Audience, Titles>>
}

/** What every query needs of the list of sessions. A session's place in the list is its row. */
export class Catalog {
  readonly sessions: readonly SessionInfo[]
  readonly directory: Directory
  readonly measures: Measures

  /** The session that asks has always just changed, but seldom in its title, so most of `earlier` still serves. */
  constructor(sessions: readonly SessionInfo[], earlier?: Catalog) {
    const changed = changedRows(sessions, earlier?.sessions ?? [])
    const keepsNames =
      earlier?.sessions.length === sessions.length &&
      changed.every((row) => hasSameNames(sessions[row], earlier.sessions[row]))
    this.sessions = sessions
    this.directory = keepsNames ? earlier.directory : directoryOf(sessions)
    this.measures = measuresOf(sessions, changed, earlier?.measures)
  }

  /** By row: the parent's, or `NO_PARENT` or `PARENT_GONE`. */
  get parentRows(): Int32Array {
    return this.directory.parentRows
  }

  rowOf(sessionId: string | undefined): number | undefined {
    return sessionId === undefined ? undefined : this.directory.rows.get(sessionId)
  }

  find(sessionId: string | undefined): SessionInfo | undefined {
    const row = this.rowOf(sessionId)
    return row === undefined ? undefined : this.sessions[row]
  }

  /** With `forksApart` a fork heads a family of its own, and only subagent runs belong to their parent's. */
  rootOf(row: number, forksApart = false): Root {
    const { sessions, parentRows } = this
    let root = row
    for (let depth = 0; depth < MAX_DEPTH; depth++) {
      const parent = parentRows[root] ?? NO_PARENT
      if (parent === NO_PARENT || (forksApart && sessions[root]?.kind !== 'subagent')) break
      if (parent === PARENT_GONE) return sessions[root]?.parentId ?? ''
      root = parent
    }
    return root
  }

  titles(audience: Audience): Titles {
    return (this.directory.titles[audience] ??= new Titles(this.sessions, audience))
  }
}

/** A session keeps its object until it changes, so no object has to be looked into. */
function changedRows(sessions: readonly SessionInfo[], earlier: readonly SessionInfo[]): number[] {
  const rows = []
  for (let row = 0; row < sessions.length; row++) if (sessions[row] !== earlier[row]) rows.push(row)
  return rows
}

function hasSameNames(a: SessionInfo | undefined, b: SessionInfo | undefined): boolean {
  return NAMES.every((name) => a?.[name] === b?.[name])
}

function directoryOf(sessions: readonly SessionInfo[]): Directory {
  const rows = new Map<string, number>()
  sessions.forEach(({ id }, row) => rows.set(id, row))
  const parentRows = new Int32Array(sessions.length).fill(NO_PARENT)
  sessions.forEach(({ parentId }, row) => {
    if (parentId !== undefined) parentRows[row] = rows.get(parentId) ?? PARENT_GONE
  })
  return { rows, parentRows, titles: {} }
}

const catalogs = new WeakMap<readonly SessionInfo[], Catalog>()
/** For a list that has no catalog yet, that of a list which it replaced. */
const forerunners = new WeakMap<readonly SessionInfo[], Catalog>()

/** Lets the catalog of `later` keep what it can of that of `earlier`. It only saves time. */
export function noteReplacement(earlier: readonly SessionInfo[], later: readonly SessionInfo[]): void {
  const forerunner = catalogs.get(earlier) ?? forerunners.get(earlier)
  if (forerunner) forerunners.set(later, forerunner)
}

/** It is worked out once for as long as the list stays the same. */
export function catalogOf(sessions: readonly SessionInfo[]): Catalog {
  let catalog = catalogs.get(sessions)
  if (!catalog) {
    catalogs.set(sessions, (catalog = new Catalog(sessions, forerunners.get(sessions))))
    forerunners.delete(sessions)
  }
  return catalog
}
