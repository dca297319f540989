import type { SessionTasks } from '../../../core/history/corpus.ts'
import { foldersOf, type SessionInfo } from '../../../core/history/session.ts'
import { noteReplacement } from '../../../core/topics/catalog.ts'
import { decodeJson, verified } from './codec.ts'
import type { Database } from './database.ts'
import type { SessionRecord, StoreChanges } from './records.ts'
import { hasSamePlace, VisibleSessions } from './visible-sessions.ts'

/** The stored sessions, in memory. A session keeps its object, and the list its array, until it changes. */
export class Catalog {
  readonly #database: Database
  readonly #infos = new Map<number, SessionInfo>()
  readonly #keys = new Map<string, number>()
  readonly #tasks = new Map<number, SessionTasks>()
  #lastChange = 0
  #lastTaskChange = 0
  #unreported: StoreChanges = []
  #visible: { readonly exclusions: string; readonly sessions: VisibleSessions } | undefined
  /** By key, the sessions that have changed since `#visible` was made, in ways that leave all rows in place. */
  readonly #updated = new Map<number, SessionInfo>()
  #lastList: readonly SessionInfo[] = []
  /** `rows` says which sessions were visible: it is replaced whenever one comes or goes. */
  #visibleTasks: { readonly rows: Int32Array; readonly list: readonly SessionTasks[] } | undefined

  constructor(database: Database) {
    this.#database = database
  }

  /** Catches up with the file, reading only the rows that changed. */
  refresh(): void {
    const rows = this.#database.all<{ key: number; change: number; record: string; checksum: number }>(
      'SELECT key, change, record, checksum FROM sessions WHERE change > ? ORDER BY change',
      this.#lastChange,
    )
    for (const { key, change, record, checksum } of rows) {
      this.#put(key, JSON.parse(verified(record, checksum)) as SessionRecord)
      this.#lastChange = change
    }
    if (this.#database.one<{ count: number }>('SELECT count(*) AS count FROM sessions').count === this.#infos.size)
      return
    const remaining = new Set(this.#database.all<{ key: number }>('SELECT key FROM sessions').map(({ key }) => key))
    for (const [key, { id }] of this.#infos) if (!remaining.has(key)) this.#remove(key, id)
  }

  keyOf(sessionId: string): number | undefined {
    return this.#keys.get(sessionId)
  }

  /** They are read when first asked for. The list stays the same until one of its sessions is stored again. */
  tasks(sessions: VisibleSessions): readonly SessionTasks[] {
    const rows = this.#database.all<{ key: number; data: Uint8Array }>(
      'SELECT key, data FROM sessions INDEXED BY sessions_by_change CROSS JOIN tasks ON session = key WHERE change > ?',
      this.#lastTaskChange,
    )
    for (const { key, data } of rows) {
      const session = this.#infos.get(key)
      if (session) this.#tasks.set(key, { session, tasks: decodeJson(data) })
    }
    this.#lastTaskChange = this.#lastChange
    if (rows.length > 0 || this.#visibleTasks?.rows !== sessions.rows) {
      const list: SessionTasks[] = []
      for (const [key, entry] of this.#tasks) if (sessions.at(key)) list.push(entry)
      this.#visibleTasks = { rows: sessions.rows, list }
    }
    return this.#visibleTasks.list
  }

  /** The changes since the last call. */
  takeChanges(): StoreChanges {
    return this.#unreported.splice(0)
  }

  /** An excluded workspace is hidden at once, though purging it takes a moment. */
  visible(excludedWorkspaces: readonly string[]): VisibleSessions {
    const exclusions = JSON.stringify(excludedWorkspaces)
    const known = this.#visible?.exclusions === exclusions ? this.#visible.sessions : undefined
    if (known && this.#updated.size === 0) return known
    const sessions = known?.updated(this.#updated) ?? VisibleSessions.of(this.#infos, excludedWorkspaces)
    this.#updated.clear()
    noteReplacement(this.#lastList, sessions.list)
    this.#lastList = sessions.list
    this.#visible = { exclusions, sessions }
    return sessions
  }

  #put(key: number, { info, ...stored }: SessionRecord): void {
    const before = this.#infos.get(key)
    this.#unreported.push([info.id, { ...stored, folders: foldersOf(info) }])
    if (this.#tasks.delete(key)) this.#visibleTasks = undefined
    if (JSON.stringify(before) === JSON.stringify(info)) return
    this.#infos.set(key, info)
    this.#keys.set(info.id, key)
    if (before && hasSamePlace(before, info)) this.#updated.set(key, info)
    else this.#visible = undefined
  }

  #remove(key: number, id: string): void {
    this.#infos.delete(key)
    this.#tasks.delete(key)
    this.#updated.delete(key)
    this.#visible = undefined
    // A session that was removed and stored again has a new key by now.
    if (this.#keys.get(id) !== key) return
    this.#keys.delete(id)
    this.#unreported.push([id])
  }
}
