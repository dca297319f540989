import type { SessionEvent, SessionHeader, SessionLog } from '../events/event.ts'

/** A session in DSH's memory. It is ahead of its stored log by up to a fifth of a second. */
export interface LiveSession {
  readonly id: string
  readonly header: SessionHeader
  readonly inheritedEventCount?: number
  /** In DSH 0.1.0. Later releases have `snapshotEvents`, which they mean to retire too. */
  readonly events?: readonly SessionEvent[]
  snapshotEvents?(): readonly SessionEvent[]
}

export interface SessionStore {
  get(id: string): LiveSession | undefined
  list(): LiveSession[]
  flush(session: LiveSession): Promise<unknown>
}

/** Undefined on a release that lets nobody read a session's memory. */
export function liveLogOf(session: LiveSession): SessionLog | undefined {
  const events = session.snapshotEvents?.() ?? session.events
  return events && { header: session.header, inheritedEventCount: session.inheritedEventCount, events }
}
