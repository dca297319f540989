import { workerData } from 'node:worker_threads'
import { serve } from '../../src/host/index/thread.ts'

const stage = workerData as Int32Array

serve({
  /** One step that goes from stage 1 to 3, and that only the test, by setting stage 2, lets go on. */
  async step(): Promise<void> {
    Atomics.store(stage, 0, 1)
    Atomics.wait(stage, 0, 1)
    Atomics.store(stage, 0, 3)
  },
})
