import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts'
import { AS_USUAL, cacheFiles, history, KEY, start } from '../support/embeddings-rig.ts'
import { chat, questionRig } from '../support/question-rig.ts'

it('neither sends nor finds the turn that asks, or the one that sent a subagent to ask', async () => {
  const { rig, endpoint } = await start([
    ...history(),
    chat('parent', 0, ['look into the latency']),
    chat('caller', 0, ['find out about latency'], { kind: 'subagent', parentId: 'parent' }),
  ])
  expect((await rig.ask('why so sluggish?')).places).toEqual(['slow'])
  expect(endpoint.sent().join()).not.toMatch(/look into|find out/)
})

it('sends the key of the named variable, no secret, and nothing out of scope', async () => {
  const { rig, endpoint } = await start()
  rig.changeSettings({ embeddings: { ...endpoint.embeddings, apiKeyEnv: 'SEEK_TEST_KEY' } })
  expect((await rig.ask('sluggish')).text).toContain('the environment variable SEEK_TEST_KEY is not set')
  vi.stubEnv('SEEK_TEST_KEY', 'invented')
  onTestFinished(() => void vi.unstubAllEnvs())
  await rig.ask('sluggish', { scope: 'workspace' }, { cwd: '/projects/shop' })
  expect(endpoint.sent().join()).not.toContain('invoice')
  await rig.endpoint.serve(
    { question: `sluggish ${KEY}?`, removedChips: [], timeZone: 'UTC', limit: 5 },
    new AbortController().signal,
  )
  expect(endpoint.requests[0]).toMatchObject({ path: '/v1/embeddings', model: 'toy', authorization: 'Bearer invented' })
  expect(endpoint.sent().join()).toContain('token [redacted]')
  expect(endpoint.sent().join()).not.toContain('a1B2')
})

it('stores no text, for its owner alone, and purges when a workspace is excluded', async () => {
  const { rig } = await start()
  await rig.ask('sluggish')
  const files = cacheFiles(rig)
  expect(files).toHaveLength(2)
  for (const file of files) {
    expect(file).toMatch(/embeddings.v1-/)
    expect(readFileSync(file, 'utf8')).not.toMatch(/checkout|invoice|slow|bills/)
    if (process.platform !== 'win32')
      expect([file, join(file, '..')].map((path) => statSync(path).mode & 0o077)).toEqual([0, 0])
  }
  rig.changeSettings({ excludedWorkspaces: ['/projects/blog'] })
  await expect.poll(() => cacheFiles(rig)).toEqual([])
})

it.each([
  ['the URL is cleared', { embeddings: DEFAULT_SETTINGS.embeddings }],
  ['a workspace is excluded', { excludedWorkspaces: ['/projects/shop'] }],
])('sends and stores no more once %s during a question', async (_, change) => {
  const { rig, endpoint } = await start(Array.from({ length: 30 }, (_, at) => chat(`s${at}`, 1, [`words ${at}`])))
  endpoint.respond = () => {
    if (endpoint.requests.length === 3) rig.changeSettings(change)
    return AS_USUAL
  }
  expect((await rig.ask('sluggish')).text).toContain('embeddings failed (the settings changed during the question)')
  expect(endpoint.requests).toHaveLength(3)
  await expect.poll(() => cacheFiles(rig)).toEqual([])
})

it("removes an excluded session's vectors while it is off, and keeps the rest for a profile that has it on", async () => {
  const { rig, endpoint } = await start()
  await rig.ask('sluggish')
  const { dataDirectory } = rig
  await questionRig(history(), { dataDirectory, settings: { excludedWorkspaces: ['/projects/blog'] } }).ask('hello')
  await expect.poll(() => cacheFiles(rig)).toHaveLength(1)
  endpoint.requests.length = 0
  await questionRig(history(), { dataDirectory, settings: { embeddings: endpoint.embeddings } }).ask('sluggish')
  expect(endpoint.sent()).toEqual(['sluggish', 'the invoice app is wrong\nFixed the rounding.'])
})

it('removes the vectors while it is off though every session is excluded', async () => {
  const { rig } = await start()
  await rig.ask('sluggish')
  const settings = { excludedWorkspaces: ['/projects'] }
  await questionRig(history(), { dataDirectory: rig.dataDirectory, settings, gaps: { excluded: 2 } }).ask('hello')
  await expect.poll(() => cacheFiles(rig)).toEqual([])
})

it('sends no question of a session that is or was in an excluded workspace', async () => {
  const { rig, endpoint } = await start([...history(), chat('moved', 1, ['hi'], { movedTo: ['/projects/blog'] })])
  rig.changeSettings({ excludedWorkspaces: ['/projects/blog'] })
  const askInPanel = (sessionId) =>
    rig.endpoint.serve(
      { question: 'sluggish?', removedChips: [], timeZone: 'UTC', limit: 5, sessionId },
      new AbortController().signal,
    )
  const answers = [
    (await rig.ask('sluggish', {}, { cwd: '/projects/blog/drafts' })).value,
    (await rig.ask('sluggish', {}, { sessionId: 'moved' })).value,
    await askInPanel('bills'),
  ]
  for (const { sources } of answers)
    expect(sources.at(-1).skipped).toEqual(['all, as the user excluded this workspace'])
  expect(endpoint.requests).toEqual([])
  expect((await askInPanel('new')).results).toMatchObject([{ semantic: true }])
})
