import { setImmediate } from 'node:timers/promises'

const SLICE_MS = 8

/** Cuts long work on DSH's own thread into slices: `if (pace.isDue()) await pace.rest()`. */
export class Pace {
  private readonly signal: AbortSignal | undefined
  private sliceEnd = performance.now() + SLICE_MS

  constructor(signal: AbortSignal | undefined) {
    this.signal = signal
  }

  isDue(): boolean {
    return performance.now() > this.sliceEnd
  }

  async rest(): Promise<void> {
    await setImmediate()
    this.signal?.throwIfAborted()
    this.sliceEnd = performance.now() + SLICE_MS
  }
}
