import { setImmediate } from 'node:timers/promises'
import type { LogEntry, SessionLogs } from '../ports.ts'
import { until } from './waiting.ts'

// The cost of a listing grows with the history, and so does the time between two. In between, the logs' watch tells
// what other processes wrote; where it cannot, the answer says how old the listing is.

/** Up to this many sessions, a tool call always lists anew and a keystroke waits for a listing that is due. */
export const SMALL_HISTORY = 500
const WHILE_SEARCHING = { leastMs: 1_000, msPerSession: 3 }
const WHILE_IDLE = { leastMs: 30_000, msPerSession: 30 }

export interface ListingListener {
  onListed(entries: readonly LogEntry[]): Promise<void>
  onChangedElsewhere(sessionId: string): void
  /** A listing that nobody waits for has failed. */
  onFailure(error: unknown): void
}

/** Lists the logs as often as is affordable, and follows other processes' writes in between. */
export class Listing {
  readonly #logs: SessionLogs
  readonly #signal: AbortSignal
  readonly #listener: ListingListener
  #last: { readonly startedAt: number; readonly size: number } | undefined
  #running: Promise<void> | undefined
  #timer: NodeJS.Timeout | undefined
  /** When it was last found that writes may have gone unnoticed. Only a listing that started later has them. */
  #blindAt = 0
  /** When the watch last lost track. Unlike having no watch, that calls for a listing at once. */
  #lostAt = 0
  #following: Promise<void> = Promise.resolve()

  constructor(logs: SessionLogs, signal: AbortSignal, listener: ListingListener) {
    this.#logs = logs
    this.#signal = signal
    this.#listener = listener
    signal.addEventListener('abort', () => clearTimeout(this.#timer))
  }

  /**
   * Makes the listing as fresh as a search needs. Only a tool call has a `deadline`, until which it can wait.
   * If the search may still miss other processes' writes, gives the time up to which it has them.
   */
  async freshen(deadline: number | undefined): Promise<number | undefined> {
    const askedAt = performance.now()
    if (!this.#last) await this.#list()
    const isSmall = (this.#last?.size ?? 0) <= SMALL_HISTORY
    const startedAt = (): number => this.#last?.startedAt ?? 0
    const listSince = async (time: number): Promise<void> => {
      while (startedAt() < time) await this.#list()
    }
    if (isSmall && deadline !== undefined) return listSince(askedAt).then(() => undefined)

    // The news of a write may still be queued. Two turns of the event loop have a poll between them.
    if (deadline !== undefined) await setImmediate().then(() => setImmediate())
    await this.#follow()
    const due = Math.max(askedAt - this.#interval(WHILE_SEARCHING), Math.min(askedAt, this.#lostAt))
    if (isSmall) await listSince(due)
    else if (deadline === undefined) listSince(due).catch(this.#listener.onFailure)
    else await until(deadline, listSince(due))
    return !isSmall && startedAt() < Math.min(askedAt, this.#blindAt) ? startedAt() : undefined
  }

  listInBackground(): void {
    this.#list().catch(this.#listener.onFailure)
  }

  #interval({ leastMs, msPerSession }: typeof WHILE_IDLE): number {
    return Math.max(leastMs, msPerSession * (this.#last?.size ?? 0))
  }

  /** Calls take turns, so that none returns while an earlier one still holds a change. */
  #follow(): Promise<void> {
    const follow = async (): Promise<void> => {
      const changes = (await this.#logs.changedElsewhere?.()) ?? 'unwatched'
      if (typeof changes !== 'string') return changes.forEach((id) => this.#listener.onChangedElsewhere(id))
      this.#blindAt = performance.now()
      if (changes === 'lost') this.#lostAt = this.#blindAt
    }
    return (this.#following = this.#following.then(follow, follow))
  }

  #list(): Promise<void> {
    const list = async (): Promise<void> => {
      // What this listing will show anyway must not be read again at the next search.
      await this.#follow()
      const startedAt = performance.now()
      const entries = await this.#logs.list(this.#signal)
      await this.#listener.onListed(entries)
      this.#last = { startedAt, size: entries.length }
    }
    return (this.#running ??= list().finally(() => {
      this.#running = undefined
      clearTimeout(this.#timer)
      if (this.#signal.aborted) return
      this.#timer = setTimeout(() => this.listInBackground(), this.#interval(WHILE_IDLE)).unref()
    }))
  }
}
