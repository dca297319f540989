import { expect, it } from 'vitest'
import { Thread } from '../../src/host/index/thread.ts'

// Node aborts the whole process when a thread is terminated while it sets up a zstd stream.
it('a thread that is stopped finishes the step that it is in', async () => {
  const stage = new Int32Array(new SharedArrayBuffer(4))
  const failures = []
  const url = new URL('../support/stepping.worker.ts', import.meta.url)
  const thread = new Thread(url, stage, (error) => failures.push(error))
  const call = thread.call('step')
  await expect.poll(() => Atomics.load(stage, 0), { timeout: 20_000 }).toBe(1)

  const stopped = thread.stop(new Error('unloaded'))
  await expect(call).rejects.toThrow('unloaded')
  Atomics.store(stage, 0, 2)
  Atomics.notify(stage, 0)
  await stopped
  expect([Atomics.load(stage, 0), failures]).toEqual([3, []])
})
