/** Gives signals of which only the newest is live. */
export function createLatest(): { next(): AbortSignal; cancel(): void } {
  let controller = new AbortController()
  return {
    next() {
      controller.abort()
      controller = new AbortController()
      return controller.signal
    },
    cancel: () => controller.abort(),
  }
}

/** Runs an action later, unless the signal is aborted first. */
export function after(milliseconds: number, signal: AbortSignal, action: () => void): void {
  const timer = setTimeout(() => signal.aborted || action(), milliseconds)
  signal.addEventListener('abort', () => clearTimeout(timer), { once: true })
}

export function pause(milliseconds = 0): Promise<undefined> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds))
}
