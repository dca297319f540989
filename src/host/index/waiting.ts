/** Stops waiting for `work` when the signal aborts. The work goes on, since others may share it. */
export function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason)
    if (signal.aborted) abort()
    signal.addEventListener('abort', abort, { once: true })
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort))
  })
}

/** Waits for `work`, but no longer than until `deadline`, a time by `performance.now()`. */
export function until(deadline: number, work: Promise<unknown>): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, Math.max(0, deadline - performance.now()))
    work.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}

/** Acts a while after it is started, however often that is done meanwhile. It never keeps the process alive. */
export class Delay {
  readonly #ms: number
  readonly #signal: AbortSignal
  readonly #action: () => void
  #timer: NodeJS.Timeout | undefined

  constructor(ms: number, signal: AbortSignal, action: () => void) {
    this.#ms = ms
    this.#signal = signal
    this.#action = action
    signal.addEventListener('abort', () => clearTimeout(this.#timer))
  }

  get isRunning(): boolean {
    return this.#timer !== undefined
  }

  start(): void {
    if (this.#signal.aborted) return
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined
      this.#action()
    }, this.#ms).unref()
  }
}
