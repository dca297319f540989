import type { EarlierHistory } from '../../core/find/protocol.ts'
import { InputError } from '../../core/limits.ts'
import type { SessionLogs } from '../ports.ts'
import { StoredConversation } from './conversation.ts'

export const IDLE_MS = 120_000
/** Enough for a person who works in two windows. */
const CAPACITY = 2

interface Entry {
  readonly conversation: Promise<StoredConversation>
  /** The highest `beforeSeq` that this reading can serve. */
  completeBefore: number
  /** The same, once the session has gone on. */
  lastSeq: number
  users: number
  idleTimer?: NodeJS.Timeout
}

/** Keeps the conversations that are being searched, so that a keystroke does not read a log. */
export class ConversationCache {
  readonly #logs: Pick<SessionLogs, 'read'>
  /** The least recently used comes first. */
  readonly #entries = new Map<string, Entry>()

  constructor(logs: Pick<SessionLogs, 'read'>) {
    this.#logs = logs
  }

  async use<Value>(
    { sessionId, beforeSeq }: EarlierHistory,
    work: (conversation: StoredConversation) => Value | Promise<Value>,
  ): Promise<Value> {
    const known = this.#entries.get(sessionId)
    const entry = known && known.completeBefore >= beforeSeq ? known : this.#read(sessionId, beforeSeq)
    entry.users++
    clearTimeout(entry.idleTimer)
    this.#drop(sessionId)
    this.#entries.set(sessionId, entry)
    for (const id of [...this.#entries.keys()].slice(0, -CAPACITY)) this.#drop(id)
    try {
      return await work(await entry.conversation)
    } finally {
      if (--entry.users === 0) {
        if (this.#entries.get(sessionId) !== entry) close(entry)
        else entry.idleTimer = setTimeout(() => this.#drop(sessionId), IDLE_MS).unref()
      }
    }
  }

  noteChange(sessionId: string): void {
    const entry = this.#entries.get(sessionId)
    if (entry) entry.completeBefore = entry.lastSeq
  }

  clear(): void {
    for (const entry of this.#entries.values()) close(entry)
    this.#entries.clear()
  }

  #read(sessionId: string, beforeSeq: number): Entry {
    // Keystrokes share the reading, so none of their signals may end it.
    const conversation = this.#logs.read(sessionId).then((transcript) => {
      if (!transcript) throw new InputError(`There is no session ${sessionId}.`)
      entry.lastSeq = transcript.fragments.at(-1)?.seq ?? 0
      entry.completeBefore = Math.max(entry.completeBefore, entry.lastSeq)
      return new StoredConversation(transcript)
    })
    const entry: Entry = { conversation, completeBefore: beforeSeq, lastSeq: 0, users: 0 }
    conversation.catch(() => this.#entries.get(sessionId) === entry && this.#drop(sessionId))
    return entry
  }

  /** An entry that is in use is closed by its last user. */
  #drop(sessionId: string): void {
    const entry = this.#entries.get(sessionId)
    this.#entries.delete(sessionId)
    if (entry?.users === 0) close(entry)
  }
}

function close({ conversation, idleTimer }: Entry): void {
  clearTimeout(idleTimer)
  conversation.then(
    (stored) => stored.close(),
    () => undefined,
  )
}
