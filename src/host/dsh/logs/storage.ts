// Stored sessions, through each generation of DSH's `sessionPersistence`. Nothing here calls `load`, which repairs a
// log on disk, or `inspect`, which pushes the user's own sessions out of DSH's cache.
import { dirname } from 'node:path'
import { messageOf } from '../../../core/errors.ts'
import type { Blindness, LogEntry } from '../../ports.ts'
import type { SessionEvent, SessionHeader, SessionLog } from '../events/event.ts'
import { fieldsOf } from '../values.ts'
import { damageAtEnd, readLogFile } from './log-file.ts'
import { LogFolder, type ListedLog, type LogFile } from './log-folder.ts'

export interface Storage {
  /** Which way was detected. */
  readonly variant: string
  list(signal?: AbortSignal): Promise<LogEntry[]>
  read(id: string, signal?: AbortSignal): Promise<SessionLog | undefined>
  /** The sessions that were written or deleted since the last call, but for those that are open in this process. */
  changed(isOpen: (id: string) => boolean): Promise<readonly string[] | Blindness>
  close(): void
}

interface Snapshot {
  readonly header: SessionHeader
  readonly revision: string
  readonly sizeBytes?: number
  readonly eventCount?: number
}

/** Up to DSH 0.1.2. */
interface SnapshotPersistence {
  locate(header: { id: string }): { readonly kind: string; readonly path: string } | undefined
  listSnapshots(signal?: AbortSignal): Promise<readonly Snapshot[]>
  readFrom(id: string, seq: number, signal?: AbortSignal): Promise<{ meta: SessionHeader; events: SessionEvent[] }>
}

/** From DSH 0.1.3. */
interface HandlePersistence {
  readonly config?: { readonly root?: string }
  list(options: { signal?: AbortSignal | undefined }): Promise<readonly Snapshot[]>
  open(id: string, access: 'read', options: { signal?: AbortSignal | undefined }): Promise<Handle>
}

interface Handle {
  readonly header: SessionHeader
  readonly inheritedEventCount: number
  read(
    offset: number,
    length: undefined,
    options: { signal?: AbortSignal | undefined },
  ): Promise<{ events: readonly SessionEvent[] }>
  close(): Promise<void>
}

export type Persistence = SnapshotPersistence | HandlePersistence

export function detectStorage(persistence: Persistence, defaultRoot: string): Storage {
  if ('open' in persistence) {
    return handleStorage(persistence, new LogFolder(persistence.config?.root ?? defaultRoot, Infinity))
  }
  if (!('listSnapshots' in persistence)) throw new Error('sessionPersistence has neither open nor listSnapshots')
  const location = persistence.locate({ id: 'any' })
  if (location?.kind !== 'jsonl') return snapshotStorage(persistence)
  return fileStorage(new LogFolder(dirname(dirname(dirname(location.path))), 0))
}

function entryOf({ id, file, cwd }: ListedLog): LogEntry {
  return { id, cwd, revision: file?.revision ?? 'unreadable', modifiedAt: file?.modifiedAt }
}

function isNotFound(error: unknown, id: string): boolean {
  return messageOf(error) === `session "${id}" not found` || fieldsOf(error).name === 'SessionPersistenceNotFoundError'
}

/** Format 0 is frozen and needs no migration, so its files are read as they are. */
function fileStorage(folder: LogFolder): Storage {
  return {
    variant: 'JSONL files of format 0',
    list: async (signal) => (await folder.list(signal)).map(entryOf),
    changed: (isOpen) => folder.changed(isOpen),
    close: () => folder.close(),
    async read(id, signal) {
      const file = await folder.find(id)
      return file && readLogFile(file.path, signal)
    },
  }
}

function snapshotStorage(persistence: SnapshotPersistence): Storage {
  return {
    variant: 'listSnapshots and readFrom',
    changed: async () => 'unwatched',
    close() {},
    async list(signal) {
      const snapshots = await persistence.listSnapshots(signal)
      return snapshots.map(({ header, revision }) => ({ id: header.id, cwd: header.cwd, revision }))
    },
    async read(id, signal) {
      try {
        const { meta, events } = await persistence.readFrom(id, 0, signal)
        return { header: meta, events }
      } catch (error) {
        if (isNotFound(error, id)) return undefined
        throw error
      }
    },
  }
}

/** DSH migrates an older log as it reads, which renumbers events, so it must do the reading. Files tell the rest. */
function handleStorage(persistence: HandlePersistence, folder: LogFolder): Storage {
  /** Sessions whose file is not what DSH reads: its SQLite store leaves behind the files that it imported. */
  let storedElsewhere = new Set<string>()
  /** Whether the folder is DSH's store, so that watching it shows every write. */
  let isInFiles = false

  async function readThroughHandle(id: string, signal?: AbortSignal): Promise<SessionLog> {
    const handle = await persistence.open(id, 'read', { signal })
    try {
      const { events } = await handle.read(0, undefined, { signal })
      return { header: handle.header, inheritedEventCount: handle.inheritedEventCount, events }
    } finally {
      await handle.close()
    }
  }

  return {
    variant: 'list and open',
    changed: async (isOpen) => (isInFiles ? folder.changed(isOpen) : 'unwatched'),
    close: () => folder.close(),
    async list(signal) {
      const [snapshots, listed] = await Promise.all([persistence.list({ signal }), folder.list(signal)])
      const files = new Map(listed.map(({ id, file }) => [id, file]))
      // DSH leaves out a log whose header it cannot read; from the folder it is at least named.
      const entries = new Map(listed.map((log) => [log.id, entryOf(log)]))
      isInFiles = snapshots.some(({ header, sizeBytes }) => sizeBytes !== undefined && files.has(header.id))
      storedElsewhere = new Set()
      for (const snapshot of snapshots) {
        const { id } = snapshot.header
        const file = files.get(id)
        const isStale = file !== undefined && snapshot.sizeBytes === undefined
        if (isStale) storedElsewhere.add(id)
        entries.set(id, stableEntryOf(snapshot, file?.size === snapshot.sizeBytes ? file : undefined))
      }
      if (!isInFiles && storedElsewhere.size > 0) folder.close()
      return [...entries.values()]
    },
    async read(id, signal) {
      const file = storedElsewhere.has(id) ? undefined : await folder.find(id)
      try {
        const log = await readThroughHandle(id, signal)
        return { ...log, damage: file && (await damageAtEnd(file.path, signal)) }
      } catch (error) {
        signal?.throwIfAborted()
        const salvaged = file && (await readLogFile(file.path, signal))
        if (isNotFound(error, id)) return undefined
        if (!salvaged) throw error
        return { ...salvaged, damage: salvaged.damage ?? `DSH cannot open the log: ${messageOf(error)}` }
      }
    },
  }
}

/** DSH's own revision holds for one run only, and for an older log changes whenever any session does. */
function stableEntryOf({ header, revision, sizeBytes, eventCount }: Snapshot, file: LogFile | undefined): LogEntry {
  const content = file?.revision ?? `${header.createdAt}:${eventCount ?? sizeBytes ?? revision}`
  // A new running format renumbers the events of a file that has not changed.
  return { id: header.id, cwd: header.cwd, revision: `${header.version}/${content}`, modifiedAt: file?.modifiedAt }
}
