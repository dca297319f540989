import type { LogEntry, SessionLogs } from '../ports.ts'
import { until } from './waiting.ts'

// Only a listing shows what other processes wrote, and its cost grows with the history. So does the time between two.

/** Up to this many sessions, a tool call always lists anew and a keystroke waits for a listing that is due. */
export const SMALL_HISTORY = 500
const WHILE_SEARCHING = { leastMs: 1_000, msPerSession: 3 }
const WHILE_IDLE = { leastMs: 30_000, msPerSession: 30 }

export interface ListingListener {
  onListed(entries: readonly LogEntry[]): Promise<void>
  /** A listing that nobody waits for has failed. */
  onFailure(error: unknown): void
}

/** Lists the logs as often as is affordable. */
export class Listing {
  readonly #logs: SessionLogs
  readonly #signal: AbortSignal
  readonly #listener: ListingListener
  #last: { readonly startedAt: number; readonly size: number } | undefined
  #running: Promise<void> | undefined
  #timer: NodeJS.Timeout | undefined

  constructor(logs: SessionLogs, signal: AbortSignal, listener: ListingListener) {
    this.#logs = logs
    this.#signal = signal
    this.#listener = listener
    signal.addEventListener('abort', () => clearTimeout(this.#timer))
  }

  /** Makes the listing as fresh as a search needs. Only a tool call has a `deadline`, until which it can wait. */
  async freshen(deadline: number | undefined): Promise<void> {
    const askedAt = performance.now()
    if (!this.#last) await this.#list()
    const isSmall = (this.#last?.size ?? 0) <= SMALL_HISTORY
    const startedAt = (): number => this.#last?.startedAt ?? 0
    if (isSmall && deadline !== undefined) {
      while (startedAt() < askedAt) await this.#list()
    } else if (askedAt - startedAt() > this.#interval(WHILE_SEARCHING)) {
      if (isSmall) await this.#list()
      else if (deadline === undefined) this.listInBackground()
      else await until(deadline, this.#list())
    }
  }

  listInBackground(): void {
    this.#list().catch(this.#listener.onFailure)
  }

  #interval({ leastMs, msPerSession }: typeof WHILE_IDLE): number {
    return Math.max(leastMs, msPerSession * (this.#last?.size ?? 0))
  }

  #list(): Promise<void> {
    const list = async (): Promise<void> => {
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
