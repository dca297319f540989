import type { Fragment } from '../fragment.ts'
import { type Found, foundIn, HIT_SIZE, keyOf } from './found.ts'
import type { FindQuery } from './query.ts'
import type { ScanAnswer, ScanRequest, ScanText } from './scan-thread.ts'

/** A worker that runs `createScanThread`. It is asked one thing at a time. */
export interface ScanThread {
  ask(request: ScanRequest): Promise<ScanAnswer>
  /** Ends it, even in the middle of a match. */
  stop(): void
}

export interface ScanPlatform {
  startThread(): ScanThread
  /** Calls `tick` at that interval until the result is called. */
  every(milliseconds: number, tick: () => void): () => void
}

export interface Cancellation {
  readonly aborted: boolean
  throwIfAborted(): void
}

/** The fragment's hits are left out when only counts were asked for. */
export type Receiver = (fragment: Fragment, count: number, found: Found | undefined) => void

export class PatternTimeout extends Error {
  override readonly name = 'PatternTimeout'
}

/** A regular expression may take `stuckMs` over one fragment and `totalMs` over all. */
const PATTERN_LIMITS = { stuckMs: 2_000, totalMs: 10_000 } as const
const STOPPED = 'The search was stopped.'
const WATCH_INTERVAL_MS = 100
const BATCH = { fragments: 8_192, characters: 1_000_000 } as const

interface Running {
  readonly thread: ScanThread
  readonly sent: Map<number, Fragment>
  /** Rejects the request that the thread is working on. */
  interrupt?: (reason: Error) => void
}

/** Searches fragments in a worker, which keeps their text between searches and is replaced when it has to be stopped. */
export class Scanner {
  readonly #platform: ScanPlatform
  #worker: Running | undefined
  #queue: Promise<unknown> = Promise.resolve()
  #closed = false

  constructor(platform: ScanPlatform) {
    this.#platform = platform
  }

  /** Reports every fragment, in order. Searches that run at once take turns, a slice each. */
  async scan(
    fragments: readonly Fragment[],
    query: FindQuery,
    { countOnly, signal }: { countOnly: boolean; signal: Cancellation },
    receive: Receiver,
  ): Promise<void> {
    const budget = { leftMs: PATTERN_LIMITS.totalMs }
    let size: number = BATCH.fragments
    for (let next = 0; next < fragments.length;) {
      const batch = fragments.slice(next, next + size)
      const slice = this.#queue.then(() => this.#scanSlice(batch, { query, countOnly }, signal, budget))
      this.#queue = slice.catch(() => undefined)
      const { counts, hits } = await slice
      let offset = 0
      batch.slice(0, counts.length).forEach((fragment, index) => {
        const count = counts[index] ?? 0
        const listed = count > 0 && !countOnly
        receive(
          fragment,
          count,
          listed ? foundIn(fragment, hits.subarray(offset, (offset += count * HIT_SIZE))) : undefined,
        )
      })
      next += counts.length
      // Naming far more fragments than a slice gets through would only keep this thread busy.
      size = Math.min(BATCH.fragments, 2 * counts.length + 64)
      signal.throwIfAborted()
    }
  }

  /** Lets go of the worker and its text, once it is idle. A later search starts another. */
  release(): void {
    this.#queue = this.#queue.then(() => this.#stop(new Error(STOPPED)))
  }

  /** Ends every search, now and to come. */
  close(): void {
    this.#closed = true
    this.#stop(new Error(STOPPED))
  }

  #stop(reason: Error): void {
    this.#worker?.interrupt?.(reason)
    this.#worker?.thread.stop()
    this.#worker = undefined
  }

  async #scanSlice(
    batch: readonly Fragment[],
    task: Pick<ScanRequest, 'query' | 'countOnly'>,
    signal: Cancellation,
    budget: { leftMs: number },
  ): Promise<ScanAnswer> {
    signal.throwIfAborted()
    if (this.#closed) throw new Error(STOPPED)
    const worker: Running = (this.#worker ??= {
      thread: this.#platform.startThread(),
      sent: new Map<number, Fragment>(),
    })
    const ask = (request: ScanRequest): Promise<ScanAnswer> =>
      new Promise((resolve, reject) => {
        worker.interrupt = reject
        if (this.#worker !== worker) reject(new Error(STOPPED))
        worker.thread.ask(request).then(resolve, (error: Error) => this.#worker === worker && this.#stop(error))
      })

    const { texts, keys } = takeBatch(batch, worker.sent)
    if (!task.query.regex) return ask({ ...task, texts, keys })

    if (budget.leftMs <= 0) throw new PatternTimeout()
    // Starting the worker and handing it the text is not held against the pattern.
    if (texts.length > 0) await ask({ ...task, texts, keys: new Float64Array() })
    signal.throwIfAborted()
    const startedAt = Date.now()
    let waitedMs = 0
    const unwatch = this.#platform.every(WATCH_INTERVAL_MS, () => {
      waitedMs += WATCH_INTERVAL_MS
      if (signal.aborted || waitedMs >= PATTERN_LIMITS.stuckMs) this.#stop(new PatternTimeout())
    })
    try {
      return await ask({ ...task, texts: [], keys })
    } finally {
      unwatch()
      budget.leftMs -= Date.now() - startedAt
    }
  }
}

/** As much of the batch as can be sent without holding up this thread. */
function takeBatch(batch: readonly Fragment[], sent: Map<number, Fragment>): Pick<ScanRequest, 'texts' | 'keys'> {
  const texts: ScanText[] = []
  const keys: number[] = []
  let characters = 0
  for (const fragment of batch) {
    const key = keyOf(fragment)
    if (sent.get(key) !== fragment) {
      if (characters > BATCH.characters) break
      sent.set(key, fragment)
      texts.push(fragment)
      characters += fragment.text.length
    }
    keys.push(key)
  }
  return { texts, keys: new Float64Array(keys) }
}
