import { SECRET_RULES_VERSION } from '../../../core/secrets/rules.ts'
import type { ToolNames } from '../../../core/settings.ts'
import type { Dispose, LogEntry, SessionLogs } from '../../ports.ts'
import type { Capabilities } from '../capabilities.ts'
import { pluginsLoaded, type HostContext } from '../context.ts'
import type { SessionEvent, SessionLog } from '../events/event.ts'
import { isSearchable, READING, transcriptOf } from '../events/transcript.ts'
import { liveLogOf, type LiveSession, type SessionStore } from './live.ts'
import { detectStorage, type Persistence, type Storage } from './storage.ts'

export interface LogOptions {
  readonly capabilities: Capabilities
  /** Where DSH keeps logs unless its profile says otherwise. */
  readonly defaultRoot: string
  toolNames(): ToolNames
}

/** DSH writes a session's last events after closing it, so for this long it is still read from memory. */
const LAST_WRITE_MS = 3_000

/** Stored sessions, brought up to date with those in DSH's memory. */
export function connectLogs(ctx: HostContext, { capabilities, defaultRoot, toolNames }: LogOptions): SessionLogs {
  const lastChanges = new WeakMap<LiveSession, SessionEvent>()
  const justClosed = new Map<string, LiveSession>()
  const liveSessions = (): SessionStore | undefined => ctx.get('sessions') as SessionStore | undefined
  // Until DSH has booted its storage may be missing, and the settings that exclude workspaces unread.
  const booted = pluginsLoaded(ctx)
  let detected: Storage | undefined

  capabilities.use<Persistence>(ctx, {
    feature: 'session logs',
    service: 'sessionPersistence',
    without: 'past sessions cannot be searched',
    start(persistence, scope, feature) {
      const found = (detected = detectStorage(persistence, defaultRoot))
      scope.effect(() => () => {
        detected = undefined
        found.close()
      })
      feature.on(found.variant)
    },
  })

  const onChange = (listener: (session: LiveSession, event: SessionEvent) => void): Dispose =>
    ctx.on('session/event', (session: LiveSession, event: SessionEvent) => {
      if (isSearchable(event)) listener(session, event)
    })
  onChange((session, event) => lastChanges.set(session, event))
  ctx.on('session/disposed', (session: LiveSession) => {
    if (!lastChanges.has(session)) return
    justClosed.set(session.id, session)
    setTimeout(() => justClosed.delete(session.id), LAST_WRITE_MS).unref()
  })

  /** Rejects rather than pass for an empty history, which would be searched in silence and purged from the index. */
  function storage(): Storage {
    if (detected) return detected
    throw new Error("DSH's session storage is not available")
  }

  async function readLog(id: string, signal?: AbortSignal): Promise<SessionLog | undefined> {
    const session = liveSessions()?.get(id)
    const inMemory = session ?? justClosed.get(id)
    const log = inMemory && liveLogOf(inMemory)
    if (log) return log
    // A flush only hastens what DSH is about to write.
    if (session) await liveSessions()?.flush(session)
    return storage().read(id, signal)
  }

  return {
    watch: (listener) => onChange((session) => listener(session.id)),
    // An open session is read from memory, and `watch` reports its changes.
    changedElsewhere: async () => detected?.changed((id) => liveSessions()?.get(id) !== undefined) ?? 'unwatched',
    async list(signal) {
      await booted
      signal?.throwIfAborted()
      const entries = new Map((await storage().list(signal)).map((entry) => [entry.id, entry]))
      for (const session of liveSessions()?.list() ?? []) {
        const change = lastChanges.get(session)
        if (change) entries.set(session.id, withChange(entries.get(session.id), session, change))
      }
      return Array.from(entries.values(), (entry) => ({
        ...entry,
        revision: `r${READING}.${SECRET_RULES_VERSION}/${entry.revision}`,
      }))
    },
    async read(id, signal) {
      await booted
      signal?.throwIfAborted()
      const log = await readLog(id, signal)
      // A copied folder keeps the header of its original.
      return log && transcriptOf({ ...log, header: { ...log.header, id } }, toolNames(), signal)
    },
  }
}

/** Once the change is stored, the entry is the one that another process, or the next run, would list. */
function withChange(stored: LogEntry | undefined, session: LiveSession, change: SessionEvent): LogEntry {
  if (stored?.modifiedAt !== undefined && stored.modifiedAt > change.time) return stored
  const revision = `${stored?.revision ?? 'new'}+${change.seq}`
  return { id: session.id, cwd: session.header.cwd, revision, modifiedAt: change.time }
}
