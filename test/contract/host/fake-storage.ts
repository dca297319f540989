// `sessionPersistence` of each release, over log files in a temporary home. It has no way to write.
import { randomUUID } from 'node:crypto'
import { appendFileSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { zstdCompressSync } from 'node:zlib'
import { onTestFinished } from 'vitest'
import { sessionId, sessionLog, writeSession, type SessionSpec } from '../../../scripts/sandbox/session-log.ts'
import { migrate, type Log, type Release } from './releases.ts'

interface Stored extends Log {
  readonly path: string
  fault?: 'header' | 'body'
}

/** What outlasts a restart. */
export class Disk {
  readonly dir = mkdtempSync(join(tmpdir(), 'dsh-seek-contract-'))
  readonly logs = new Map<string, Stored>()
  /** The plugin's section of `settings.yaml`. */
  settings: object = {}

  constructor() {
    onTestFinished(() => rmSync(this.dir, { recursive: true, force: true }))
  }

  workspace(name = 'project'): string {
    return resolve(this.dir, name)
  }

  add(spec: SessionSpec): string {
    const id = sessionId(spec.label)
    const { header, events } = sessionLog(spec, this.workspace(spec.workspace))
    // A fork copies its parent's very events, with the ids of their messages.
    const copied = this.logs.get(String(header.parentSession))?.events.slice(0, Number(header.seedLength ?? 0)) ?? []
    this.logs.set(id, { header, events: [...copied, ...events.slice(copied.length)], path: writeSession(this, spec) })
    return id
  }

  /** As a crash in the middle of a write leaves it. */
  cutEnd(id: string): void {
    appendFileSync(this.logs.get(id)!.path, zstdCompressSync('{"type":"lost"}\n').subarray(0, -6))
  }

  ruin(id: string, part: 'header' | 'body'): void {
    const log = this.logs.get(id)!
    log.fault = part
    if (part === 'header') writeFileSync(log.path, readFileSync(log.path).fill(0xff, 0, 24))
    else appendFileSync(log.path, 'not a frame')
  }
}

function read(disk: Disk, id: string): Stored {
  const log = disk.logs.get(id)
  if (!log) throw Object.assign(new Error(`session "${id}" not found`), { name: 'SessionPersistenceNotFoundError' })
  if (log.fault) throw new Error('corrupt Zstandard session log')
  return log
}

/** session/session-persistence/src/index.ts and session-persistence-jsonl/src/index.ts at 0.1.0-rc.8. */
function snapshotPersistence(disk: Disk, { store }: Release): object {
  const root = join(disk.dir, 'sessions')
  return {
    locate: ({ id }: { id: string }) =>
      store === 'jsonl' ? { kind: 'jsonl', path: join(root, '_no-cwd', id, 'session.jsonl.zstd') } : undefined,
    listSnapshots: async () =>
      [...disk.logs.keys()].map((id) => ({
        header: read(disk, id).header,
        revision: `${read(disk, id).events.length}`,
      })),
    readFrom: async (id: string) => ({ meta: read(disk, id).header, events: read(disk, id).events }),
  }
}

/**
 * session/session-persistence/src/index.ts and handle.ts at 0.1.3-alpha.2; the READMEs of session-persistence-jsonl
 * and session-persistence-sqlite at 0.2.x.
 */
function handlePersistence(disk: Disk, release: Release, openHandles: Set<object>): object {
  const snapshotOf = (log: Stored): object => ({
    header: migrate(release, log).header,
    // Unequal revisions promise nothing.
    revision: randomUUID(),
    ...(release.store === 'jsonl' ? { sizeBytes: statSync(log.path).size } : { eventCount: log.events.length }),
  })
  return {
    config: { root: join(disk.dir, 'sessions') },
    list: async () => [...disk.logs.values()].filter(({ fault }) => fault !== 'header').map(snapshotOf),
    async open(id: string, access: string) {
      if (access !== 'read') throw new Error('a search must not take a log for writing')
      const { header, events, inheritedEventCount } = migrate(release, read(disk, id))
      const handle = {
        header,
        inheritedEventCount,
        read: async () => ({ eventState: 'shared-frozen', events: Object.freeze(events) }),
        close: async () => void openHandles.delete(handle),
      }
      openHandles.add(handle)
      return handle
    },
  }
}

export function fakePersistence(disk: Disk, release: Release, openHandles: Set<object>): object {
  return release.format === 0 ? snapshotPersistence(disk, release) : handlePersistence(disk, release, openHandles)
}
