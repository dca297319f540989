// Documents are searched on DSH's own thread.
import { expect, it, onTestFinished, vi } from 'vitest'
import { questionRig } from '../support/question-rig.ts'

const counted = vi.hoisted(() => ({ inTurn: 0 }))
vi.mock('../../src/core/questions/projects.ts', async (original) => {
  const projects = await original()
  // It is called once for each file that is counted.
  return { ...projects, countsWithFolder: (...args) => (counted.inTurn++, projects.countsWithFolder(...args)) }
})

it('lets the event loop turn between files once its slice is over', async () => {
  const files = Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`${at}.md`, `heron ${at}`]))
  const rig = questionRig([], { files })
  // Each look at the clock takes a whole slice.
  let now = performance.now()
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 10))
  const turns = []
  let next = setImmediate(function note() {
    turns.push(counted.inTurn)
    counted.inTurn = 0
    next = setImmediate(note)
  })
  onTestFinished(() => {
    clearImmediate(next)
    clock.mockRestore()
  })
  await rig.ask('heron')
  expect(turns.filter(Boolean)).toEqual(Array(20).fill(1))
})
