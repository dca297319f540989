/** Work that yields wherever it may pause. */
export type Steps<Result = void> = Generator<void, Result, void>

const SLICE_MS = 8

/** Runs `steps` a few milliseconds at a time, the first of them at once. */
export async function runInSlices<Result>(steps: Steps<Result>, signal: AbortSignal): Promise<Result> {
  for (;;) {
    signal.throwIfAborted()
    const deadline = performance.now() + SLICE_MS
    do {
      const step = steps.next()
      if (step.done) return step.value
    } while (performance.now() < deadline)
    await new Promise((resolve) => setTimeout(resolve))
  }
}

/** Lets several runs share one piece of work: each goes on where the last one stopped. */
export function shared<Result>(steps: Steps<Result>): () => Steps<Result> {
  let step: IteratorResult<void, Result> | undefined
  return function* () {
    while (!step?.done) {
      step = steps.next()
      yield
    }
    return step.value
  }
}

const HIDDEN_TAB_FRAME_MS = 100

/** Resolves after the page has been drawn, or soon if the tab is hidden and draws nothing. */
export function nextFrame(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve))
    setTimeout(resolve, HIDDEN_TAB_FRAME_MS)
  })
}

/** What `look` finds, as soon as it finds something; undefined after `frames` frames. */
export async function waitFor<Found>(
  look: () => Found,
  signal: AbortSignal,
  frames = Infinity,
): Promise<Found | undefined> {
  for (let frame = 0; frame < frames; frame++) {
    signal.throwIfAborted()
    const found = look()
    if (found) return found
    await nextFrame()
  }
  return undefined
}
