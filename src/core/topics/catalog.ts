import type { Audience } from '../history/corpus.ts'
import type { SessionInfo } from '../history/session.ts'
import { Titles } from './titles.ts'

/** What every query needs of the list of sessions. A session's place in the list is its row. */
export class Catalog {
  readonly sessions: readonly SessionInfo[]
  readonly #rows: ReadonlyMap<string, number>
  readonly #titles: Partial<Record<Audience, Titles>>
  #updatedAts: Float64Array | undefined

  /** The session that asks has always just changed, but seldom in its id or title, so `earlier` mostly still serves. */
  constructor(sessions: readonly SessionInfo[], earlier?: Catalog) {
    this.sessions = sessions
    const isAlike = earlier !== undefined && haveSameNames(sessions, earlier.sessions)
    this.#rows = isAlike ? earlier.#rows : rowsById(sessions)
    this.#titles = isAlike ? earlier.#titles : {}
  }

  /** By row. NaN for a session without a message: DSH keeps an empty one ready, which nobody would count. */
  get updatedAts(): Float64Array {
    if (!this.#updatedAts) {
      const times = (this.#updatedAts = new Float64Array(this.sessions.length))
      this.sessions.forEach(({ messageCount, updatedAt }, row) => (times[row] = messageCount > 0 ? updatedAt : NaN))
    }
    return this.#updatedAts
  }

  rowOf(sessionId: string | undefined): number | undefined {
    return sessionId === undefined ? undefined : this.#rows.get(sessionId)
  }

  find(sessionId: string | undefined): SessionInfo | undefined {
    const row = this.rowOf(sessionId)
    return row === undefined ? undefined : this.sessions[row]
  }

  titles(audience: Audience): Titles {
    return (this.#titles[audience] ??= new Titles(this.sessions, audience))
  }
}

function haveSameNames(sessions: readonly SessionInfo[], others: readonly SessionInfo[]): boolean {
  return (
    sessions.length === others.length &&
    sessions.every((session, row) => {
      const other = others[row]
      return session === other || (session.id === other?.id && session.title === other.title)
    })
  )
}

function rowsById(sessions: readonly SessionInfo[]): Map<string, number> {
  const rows = new Map<string, number>()
  sessions.forEach(({ id }, row) => rows.set(id, row))
  return rows
}

const catalogs = new WeakMap<readonly SessionInfo[], Catalog>()
let latest: Catalog | undefined

/** It is worked out once for as long as the list stays the same. */
export function catalogOf(sessions: readonly SessionInfo[]): Catalog {
  let catalog = catalogs.get(sessions)
  if (!catalog) catalogs.set(sessions, (latest = catalog = new Catalog(sessions, latest)))
  return catalog
}
