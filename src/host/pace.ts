// Cuts long work on DSH's own thread into slices: `while (isSliceOver()) await nextSlice(signal)`.
// All work shares one slice, so that many reads at once hold the event loop no longer than one does.
import { setImmediate } from 'node:timers/promises'
import type { Pause } from '../core/questions/items.ts'

const SLICE_MS = 5

let sliceEnd = 0
let resting: Promise<void> | undefined

export function isSliceOver(): boolean {
  return performance.now() > sliceEnd
}

export async function nextSlice(signal: AbortSignal | undefined): Promise<void> {
  resting ??= setImmediate().then(() => {
    resting = undefined
    sliceEnd = performance.now() + SLICE_MS
  })
  await resting
  signal?.throwIfAborted()
}

/** For code that calls it between its steps, and waits if it gives something to wait for. */
export function pauseFor(signal: AbortSignal): Pause {
  return () => (isSliceOver() ? nextSlice(signal) : undefined)
}
