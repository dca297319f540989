// The real history, with its workers and SQLite, over sessions that a test holds in memory.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { zstdDecompressSync } from 'node:zlib'
import { onTestFinished, vi } from 'vitest'
import { makeTempDir, removeTempDir } from '../../scripts/sandbox/temp-dir.ts'
import type { Transcript } from '../../src/core/history/session.ts'
import { DEFAULT_SETTINGS, type Settings } from '../../src/core/settings.ts'
import type { History } from '../../src/host/history.ts'
import { openHistory } from '../../src/host/index/open-history.ts'
import type { HistoryHost } from '../../src/host/index/read-session.ts'
import type { SessionLogs } from '../../src/host/ports.ts'

/** A folder that lasts until the current test ends. */
export function testFolder(): string {
  const folder = makeTempDir('index')
  onTestFinished(() => removeTempDir(folder))
  return folder
}

/** Until the current test ends, no listing comes due. Events keep their order. */
export function stopClock(): void {
  const now = performance.now.bind(performance)
  const stoppedAt = now()
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => stoppedAt + (now() - stoppedAt) / 1e4)
  onTestFinished(() => clock.mockRestore())
}

export class MemoryHost implements HistoryHost {
  readonly dataDirectory = join(testFolder(), 'dsh-seek')
  readonly warnings: string[] = []
  /** The id of each session that was read, in order. */
  readonly reads: string[] = []
  /** Each read waits for this. */
  beforeRead: (id: string) => Promise<void> | void = () => {}
  readonly #logs = new Map<string, { content: Transcript | Error; revision: string }>()
  readonly #watchers = new Set<(id: string) => void>()
  readonly #followers = new Set<() => void>()
  #settings = DEFAULT_SETTINGS
  #revisions = 0

  constructor(sessions: readonly Transcript[] = []) {
    for (const session of sessions) this.write(session)
  }

  readonly logs: SessionLogs = {
    list: async () =>
      Array.from(this.#logs, ([id, { content, revision }]) =>
        content instanceof Error
          ? { id, revision }
          : { id, revision, cwd: content.info.cwd, modifiedAt: content.info.updatedAt },
      ),
    read: async (id) => {
      this.reads.push(id)
      await this.beforeRead(id)
      const content = this.#logs.get(id)?.content
      if (content instanceof Error) throw content
      return content
    },
    watch: (listener) => subscribe(this.#watchers, listener),
  }

  get listeners(): number {
    return this.#watchers.size + this.#followers.size
  }

  settings = (): Settings => this.#settings
  onSettingsChange = (listener: () => void): (() => void) => subscribe(this.#followers, listener)
  warn = (message: string): void => void this.warnings.push(message)

  /** It is closed when the test ends, at the latest. */
  open(): History {
    const history = openHistory(this)
    onTestFinished(() => history.close())
    return history
  }

  /** As another process would: nobody is told. */
  write(session: Transcript): void {
    this.#logs.set(session.info.id, { content: session, revision: String(++this.#revisions) })
  }

  /** As a session that runs in this process would. */
  emit(session: Transcript): void {
    this.write(session)
    for (const watcher of this.#watchers) watcher(session.info.id)
  }

  ruin(id: string, cause: string): void {
    this.#logs.set(id, { content: new Error(cause), revision: String(++this.#revisions) })
  }

  delete(id: string): void {
    this.#logs.delete(id)
  }

  exclude(...excludedWorkspaces: string[]): void {
    this.#settings = { ...this.#settings, excludedWorkspaces }
    for (const follower of this.#followers) follower()
  }
}

function subscribe<Listener>(listeners: Set<Listener>, listener: Listener): () => void {
  listeners.add(listener)
  return () => void listeners.delete(listener)
}

const ZSTD_MAGIC = Buffer.from([0x28, 0xb5, 0x2f, 0xfd])

/**
 * Whether anything in a folder's files holds a word, as it is or in a compressed value, live or left over.
 * Use a short value: one that spans pages is not put back together.
 */
export function filesHold(folder: string, word: string): boolean {
  // A checkpoint moves pages from the log into the file, so only reading the log first cannot miss them.
  const logFirst = readdirSync(folder).sort().reverse()
  return logFirst.some((name) => {
    const bytes = readFileSync(join(folder, name))
    for (let at = bytes.indexOf(ZSTD_MAGIC); at >= 0; at = bytes.indexOf(ZSTD_MAGIC, at + 1)) {
      if (unpack(bytes.subarray(at)).includes(word)) return true
    }
    return bytes.includes(word)
  })
}

function unpack(bytes: Buffer): Buffer {
  try {
    return zstdDecompressSync(bytes)
  } catch {
    return Buffer.alloc(0)
  }
}
