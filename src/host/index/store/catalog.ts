import type { SessionInfo, Task } from '../../../core/history/session.ts'
import { isExcluded } from '../../../core/history/workspace.ts'
import { noteReplacement } from '../../../core/topics/catalog.ts'
import { decodeJson, verified } from './codec.ts'
import type { Database } from './database.ts'
import type { SessionRecord, StoreChanges } from './records.ts'

/** The sessions that a search may see. */
export interface VisibleSessions {
  readonly list: readonly SessionInfo[]
  readonly byKey: readonly (SessionInfo | undefined)[]
  /** By key, each session's place in `list`, or -1. */
  readonly rows: Int32Array
  /** In the order of `list`, each session's `inheritedBefore`, which every hit is compared with. */
  readonly firstOwnSeqs: Float64Array
  keyOf(sessionId: string): number | undefined
}

/** The stored sessions, in memory. A session keeps its object, and the list its array, until it changes. */
export class Catalog {
  readonly #database: Database
  readonly #infos = new Map<number, SessionInfo>()
  readonly #keys = new Map<string, number>()
  readonly #tasks = new Map<number, readonly Task[]>()
  #lastChange = 0
  #lastTaskChange = 0
  #unreported: StoreChanges = []
  #visible: { readonly exclusions: string; readonly sessions: VisibleSessions } | undefined
  #lastList: readonly SessionInfo[] = []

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

  /** By session key. They are read when first asked for, and keep their array until their session is stored again. */
  tasks(): ReadonlyMap<number, readonly Task[]> {
    const rows = this.#database.all<{ key: number; data: Uint8Array }>(
      'SELECT key, data FROM sessions INDEXED BY sessions_by_change CROSS JOIN tasks ON session = key WHERE change > ?',
      this.#lastTaskChange,
    )
    for (const { key, data } of rows) this.#tasks.set(key, decodeJson(data))
    this.#lastTaskChange = this.#lastChange
    return this.#tasks
  }

  /** The changes since the last call. */
  takeChanges(): StoreChanges {
    return this.#unreported.splice(0)
  }

  /** An excluded workspace is hidden at once, though purging it takes a moment. */
  visible(excludedWorkspaces: readonly string[]): VisibleSessions {
    const exclusions = JSON.stringify(excludedWorkspaces)
    if (this.#visible?.exclusions === exclusions) return this.#visible.sessions
    const byKey: (SessionInfo | undefined)[] = []
    const list: SessionInfo[] = []
    const keys: number[] = []
    for (const [key, info] of this.#infos) {
      if (isExcluded(info.cwd, excludedWorkspaces)) continue
      while (byKey.length < key) byKey.push(undefined)
      list.push((byKey[key] = info))
      keys.push(key)
    }
    const keyOf = (sessionId: string): number | undefined => {
      const key = this.#keys.get(sessionId)
      return key !== undefined && byKey[key] ? key : undefined
    }
    const rows = new Int32Array(byKey.length).fill(-1)
    const firstOwnSeqs = new Float64Array(list.length)
    keys.forEach((key, row) => {
      rows[key] = row
      firstOwnSeqs[row] = list[row]?.inheritedBefore ?? 0
    })
    noteReplacement(this.#lastList, list)
    this.#lastList = list
    this.#visible = { exclusions, sessions: { list, byKey, rows, firstOwnSeqs, keyOf } }
    return this.#visible.sessions
  }

  #put(key: number, { info, ...stored }: SessionRecord): void {
    this.#unreported.push([info.id, { ...stored, cwd: info.cwd }])
    this.#tasks.delete(key)
    if (JSON.stringify(this.#infos.get(key)) === JSON.stringify(info)) return
    this.#infos.set(key, info)
    this.#keys.set(info.id, key)
    this.#visible = undefined
  }

  #remove(key: number, id: string): void {
    this.#infos.delete(key)
    this.#tasks.delete(key)
    this.#visible = undefined
    // A session that was removed and stored again has a new key by now.
    if (this.#keys.get(id) !== key) return
    this.#keys.delete(id)
    this.#unreported.push([id])
  }
}
