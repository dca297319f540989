import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite'
import { setTimeout as sleep } from 'node:timers/promises'
import { damaged, IndexFault, SQLITE, sqliteCode } from '../fault.ts'
import { freeBytes, isInPlace, type IndexFile } from '../files.ts'
import { FORMAT, SCHEMA, TEXT_RULES } from './schema.ts'

/** How long another host may hold the lock before this one gives up and scans. */
const LOCK_PATIENCE_MS = 20_000
const LOCK_RETRY_MS = 20
/** The last room on the disk is left to DSH, whose logs, unlike the index, cannot be made again. */
const DISK_RESERVE_BYTES = 64 * 2 ** 20

type Version = 'empty' | 'older' | 'current'

/** A connection to the index file. Every transaction first checks that the file is still ours to use. */
export class Database {
  readonly #file: IndexFile
  readonly #sqlite: DatabaseSync
  readonly #statements = new Map<string, StatementSync>()

  constructor(file: IndexFile, access: 'read' | 'write') {
    this.#file = file
    this.#sqlite = new DatabaseSync(file.path, { readOnly: access === 'read' })
    // Short, because a thread cannot be ended while SQLite waits. `whenFree` does the long waiting.
    this.#sqlite.exec('PRAGMA busy_timeout = 100')
  }

  /** Opens the file for writing. One that is new, or from an earlier release, gets empty tables. */
  static async prepare(file: IndexFile): Promise<Database> {
    // Only looked at first: a writing connection could alter a file of a later release, even by closing.
    const visitor = new Database(file, 'read')
    try {
      await whenFree(() => visitor.#version())
    } catch (error) {
      // A host that died while creating the file left a journal, which only a writer can roll back.
      if (sqliteCode(error) !== SQLITE.readOnly) throw error
    } finally {
      visitor.close()
    }

    const database = new Database(file, 'write')
    await whenFree(() =>
      database.exec(`
        PRAGMA page_size = 32768; PRAGMA auto_vacuum = FULL; PRAGMA journal_mode = WAL;
        PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;
        PRAGMA wal_autocheckpoint = 125; PRAGMA journal_size_limit = 4000000`),
    )
    await database.#transact((version) => {
      if (version !== 'current') database.#createTables(version)
    })
    return database
  }

  all<Row>(sql: string, ...parameters: SQLInputValue[]): Row[] {
    return this.#statement(sql).all(...parameters) as Row[]
  }

  get<Row>(sql: string, ...parameters: SQLInputValue[]): Row | undefined {
    return this.#statement(sql).get(...parameters) as Row | undefined
  }

  /** For a row that a sound index always has. */
  one<Row>(sql: string, ...parameters: SQLInputValue[]): Row {
    const row = this.get<Row>(sql, ...parameters)
    if (!row) throw damaged('a row is missing')
    return row
  }

  /** Gives the id of the row that was inserted last. */
  run(sql: string, ...parameters: SQLInputValue[]): number {
    return Number(this.#statement(sql).run(...parameters).lastInsertRowid)
  }

  exec(sql: string): void {
    this.#sqlite.exec(sql)
  }

  /** All of `work` sees one state of the file. Nothing else may use the connection until it ends. */
  async read<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    try {
      requireCurrent(await whenFree(() => this.#begin('BEGIN')))
      return await work()
    } finally {
      this.#rollBack()
    }
  }

  write<Result>(work: () => Result): Promise<Result> {
    return this.#transact((version) => {
      requireCurrent(version)
      if (freeBytes(this.#file) < DISK_RESERVE_BYTES) {
        throw new IndexFault('unusable', 'the index cannot be stored (the disk is nearly full)')
      }
      return work()
    })
  }

  close(): void {
    this.#sqlite.close()
  }

  #transact<Result>(work: (version: Version) => Result): Promise<Result> {
    return whenFree(() => {
      try {
        const result = work(this.#begin('BEGIN IMMEDIATE'))
        this.run('COMMIT')
        return result
      } finally {
        this.#rollBack()
      }
    })
  }

  #begin(begin: string): Version {
    if (!isInPlace(this.#file)) throw new IndexFault('interrupted', 'the index file was removed or replaced')
    this.#rollBack()
    this.run(begin)
    return this.#version()
  }

  #rollBack(): void {
    if (this.#sqlite.isTransaction) this.run('ROLLBACK')
  }

  #version(): Version {
    const format = this.one<{ user_version: number }>('PRAGMA user_version').user_version
    if (format === 0) return this.get('SELECT 1 FROM sqlite_schema') ? 'older' : 'empty'
    const rules = format === FORMAT ? this.one<{ text_rules: number }>('SELECT text_rules FROM state').text_rules : 0
    if (format > FORMAT || rules > TEXT_RULES) {
      throw new IndexFault('newer', 'the index was written by a newer release of dsh-seek, and is left as it is')
    }
    return rules === TEXT_RULES ? 'current' : 'older'
  }

  #createTables(version: Version): void {
    const tables = this.all<{ name: string }>(
      "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
    )
    for (const { name } of tables) this.exec(`DROP TABLE "${name.replaceAll('"', '""')}"`)
    this.exec(`${SCHEMA} PRAGMA user_version = ${FORMAT}`)
    if (version === 'older') this.run('UPDATE state SET needs_scrub = 1')
  }

  #statement(sql: string): StatementSync {
    let statement = this.#statements.get(sql)
    if (!statement) this.#statements.set(sql, (statement = this.#sqlite.prepare(sql)))
    return statement
  }
}

function requireCurrent(version: Version): void {
  if (version !== 'current') throw new IndexFault('interrupted', 'an earlier release of dsh-seek rewrote the index')
}

/** Tries `attempt` again for as long as another connection is in its way. */
export async function whenFree<Result>(attempt: () => Result): Promise<Result> {
  const deadline = performance.now() + LOCK_PATIENCE_MS
  for (;;) {
    try {
      return attempt()
    } catch (error) {
      if (sqliteCode(error) !== SQLITE.busy || performance.now() > deadline) throw error
      await sleep(LOCK_RETRY_MS)
    }
  }
}
