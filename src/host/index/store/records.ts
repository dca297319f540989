// What the index's threads tell each other about sessions.
import type { SessionInfo, Transcript } from '../../../core/history/session.ts'
import type { Flaws } from '../read-session.ts'

/** The revision of a running session. It may be ahead of its log, so the next start reads it again. */
export const FROM_MEMORY = ''

export interface SessionRecord extends Flaws {
  readonly info: SessionInfo
  /** That of the log when it was read. */
  readonly revision: string
}

export type SessionUpdate =
  | { readonly id: string; readonly record: SessionRecord; readonly content: Pick<Transcript, 'fragments' | 'tasks'> }
  /** Takes the session out of the index. */
  | { readonly id: string; readonly record?: undefined }

export interface StoredSession extends Flaws {
  readonly revision: string
  readonly folders: readonly string[]
}

/** How the stored sessions have changed, by any host's hand. A session that was removed has no value. */
export type StoreChanges = (readonly [sessionId: string, stored?: StoredSession])[]
