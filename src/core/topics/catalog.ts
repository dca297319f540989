import type { Audience } from '../history/corpus.ts'
import type { SessionInfo } from '../history/session.ts'
import { Titles } from './titles.ts'

export const NO_PARENT = -1
export const PARENT_GONE = -2

/** What follows from the sessions' ids, parents and titles alone. */
interface Directory {
  readonly rows: ReadonlyMap<string, number>
  readonly parentRows: Int32Array
  readonly titles: Partial<Record<Audience, Titles>>
}

interface Activity {
  readonly updatedAts: Float64Array
  readonly hasMessages: Uint8Array
}

/** What every query needs of the list of sessions. A session's place in the list is its row. */
export class Catalog {
  readonly sessions: readonly SessionInfo[]
  readonly #directory: Directory
  #activity: Activity | undefined

  /** The session that asks has always just changed, but seldom in its title, so much of `earlier` still serves. */
  constructor(sessions: readonly SessionInfo[], earlier?: Catalog) {
    this.sessions = sessions
    this.#directory = earlier && haveSameNames(sessions, earlier.sessions) ? earlier.#directory : directoryOf(sessions)
  }

  /** By row: the parent's, or `NO_PARENT` or `PARENT_GONE`. */
  get parentRows(): Int32Array {
    return this.#directory.parentRows
  }

  /** By row. */
  get updatedAts(): Float64Array {
    return (this.#activity ??= activityOf(this.sessions)).updatedAts
  }

  /** By row, 1 or 0. DSH keeps an empty session ready, which nobody would count. */
  get hasMessages(): Uint8Array {
    return (this.#activity ??= activityOf(this.sessions)).hasMessages
  }

  rowOf(sessionId: string | undefined): number | undefined {
    return sessionId === undefined ? undefined : this.#directory.rows.get(sessionId)
  }

  find(sessionId: string | undefined): SessionInfo | undefined {
    const row = this.rowOf(sessionId)
    return row === undefined ? undefined : this.sessions[row]
  }

  titles(audience: Audience): Titles {
    return (this.#directory.titles[audience] ??= new Titles(this.sessions, audience))
  }
}

function haveSameNames(sessions: readonly SessionInfo[], others: readonly SessionInfo[]): boolean {
  return (
    sessions.length === others.length &&
    sessions.every((session, row) => {
      const other = others[row]
      return (
        session === other ||
        (session.id === other?.id && session.parentId === other.parentId && session.title === other.title)
      )
    })
  )
}

function activityOf(sessions: readonly SessionInfo[]): Activity {
  const updatedAts = new Float64Array(sessions.length)
  const hasMessages = new Uint8Array(sessions.length)
  sessions.forEach(({ updatedAt, messageCount }, row) => {
    updatedAts[row] = updatedAt
    hasMessages[row] = Number(messageCount > 0)
  })
  return { updatedAts, hasMessages }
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
