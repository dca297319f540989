import { readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { benchSessions } from '../../bench/support/corpus.ts'
import { Random } from '../../bench/support/random.ts'
import type { SessionPage } from '../../src/core/sessions/protocol.ts'
import { SMALL_HISTORY } from '../../src/host/index/listing.ts'
import {
  callTool,
  callTools,
  daysAgo,
  inOrder,
  runHeadless,
  sessionId,
  startWeb,
  testHome,
  writeSession,
  type Home,
  type SessionSpec,
  type Web,
} from '../support/e2e.ts'
import { filesHold } from '../support/history.ts'
import { logDigests } from '../support/log-files.ts'
import { callWeb } from '../support/web-api.ts'

const saying = (label: string, ...said: string[]): SessionSpec => ({
  label,
  at: daysAgo(1),
  turns: said.map((user) => ({ user })),
})

const find = (query: string, more: object = {}) => ({ name: 'find_sessions', args: { query, ...more } })
const listedIds = (answer = '') => Array.from(answer.matchAll(/^\d+\. (\S+)/gm), ([, id]) => id)

async function runningWeb(home: Home): Promise<Web> {
  const web = await startWeb(home, { model: undefined })
  onTestFinished(() => web.stop())
  return web
}

const progress = (web: Web) =>
  callWeb<{ sessions: number; gaps: { pending: number } }>(web, 'dsh-seek/sessions.progress')

test('a one-shot run answers from the index on its first call, and ends without a word of its own', async () => {
  const home = await testHome({ sessions: [saying('found', 'a kumquat'), saying('other', 'a fig')] })
  const { requests, stdout, stderr } = await runHeadless(home, inOrder({ toolCalls: [find('kumquat')] }))
  const [answer] = requests.at(-1)!.toolResults
  expect(listedIds(answer)).toEqual([sessionId('found')])
  expect(answer).toContain('2 sessions searched')
  expect(answer).not.toMatch(/index/i)
  expect({ stdout: stdout.trim(), stderr }).toEqual({ stdout: 'Done.', stderr: '' })
  expect(filesHold(join(home.dir, 'dsh-seek'), 'kumquat')).toBe(true)
})

test('huge payloads are searched to their end, and neither an image nor a flood comes back', async () => {
  const image = Buffer.from(new Random(1).hex(64)).toString('base64').replaceAll('=', '').repeat(60_000)
  const content = [
    { type: 'image', mimeType: 'image/png', data: image },
    { type: 'text', text: 'see chart' },
  ]
  const withImage = {
    type: 'user/message',
    surfaceOp: 'append',
    data: { role: 'user', source: { kind: 'user' }, content },
  } as const
  const result = `${'compiling module 42 of many\n'.repeat(75_000)}E_TAIL_77`
  const turns = [{ user: 'build it', tools: [{ name: 'bash', args: {}, result }], events: [withImage] }]
  const home = await testHome({ sessions: [{ label: 'huge', at: daysAgo(1), turns }] })

  const everywhere = { sources: ['all'] }
  const answers = await callTools(home, [
    find('chart'),
    find('E_TAIL_77', everywhere),
    find(image.slice(5, 30), everywhere),
  ])
  expect(answers.map(listedIds)).toEqual([[sessionId('huge')], [sessionId('huge')], []])
  for (const answer of answers) expect(answer.length).toBeLessThan(3_000)
  expect(filesHold(join(home.dir, 'dsh-seek'), image.slice(5, 30))).toBe(false)
})

test('damaged logs give what they can, are named, and stay as they are', async () => {
  const home = await testHome()
  const [, cut, ruined] = ['sound', 'cut', 'ruined'].map((label) =>
    writeSession(home, saying(label, 'a heron', new Random(1).hex(400_000))),
  )
  truncateSync(cut!, statSync(cut!).size - 1_000)
  writeFileSync(ruined!, readFileSync(ruined!).fill(0xff, 0, 64))
  const before = logDigests(home.dir)

  const answer = await callTool(home, 'find_sessions', { query: 'heron' })
  expect(listedIds(answer).sort()).toEqual([sessionId('sound'), sessionId('cut')].sort())
  const unreadable = /^Unreadable.*/m.exec(answer)?.[0]
  for (const label of ['cut', 'ruined']) expect(unreadable).toContain(sessionId(label))
  expect(logDigests(home.dir)).toMatchObject(before)
})

test('of two hosts on one cold index, one is killed and the other finishes', async () => {
  const home = await testHome({ sessions: [saying('ibis', 'an ibis'), ...benchSessions(399, Date.now())] })
  const before = logDigests(home.dir)
  const [doomed, survivor] = await Promise.all([runningWeb(home), runningWeb(home)])
  await Promise.all([progress(doomed), progress(survivor)])
  await expect.poll(async () => (await progress(doomed)).sessions, { interval: 10 }).toBeGreaterThan(0)
  await doomed.stop('SIGKILL')

  await expect
    .poll(() => progress(survivor), { timeout: 120_000 })
    .toMatchObject({ sessions: 400, gaps: { pending: 0 } })
  const payload = { text: '"an ibis"', timeZone: 'UTC', sort: 'relevance', offset: 0, limit: 10 }
  const { page } = await callWeb<{ page: { gaps: object } }>(survivor, 'dsh-seek/sessions.search', payload)
  expect(page).toMatchObject({ searched: 400, rows: [{ head: { session: { id: sessionId('ibis') }, counts: [1] } }] })
  expect(page.gaps).not.toHaveProperty('notice')
  expect(survivor.output()).not.toMatch(/lock|dsh-seek/i)
  expect(logDigests(home.dir)).toEqual(before)
})

test('a running host finds what another process has just been told', async () => {
  const home = await testHome({ sessions: [saying('old', 'a fig')] })
  const web = await runningWeb(home)
  await expect.poll(() => progress(web)).toMatchObject({ sessions: 1 })
  await runHeadless(home, inOrder({ text: 'A quokka.' }))
  const payload = { text: 'quokka', timeZone: 'UTC', sort: 'relevance', offset: 0, limit: 10 }
  await expect
    .poll(() => callWeb(web, 'dsh-seek/sessions.search', payload))
    .toMatchObject({ page: { total: 1, searched: 2 } })
})

test('in a large history, the first keystroke after another process has written knows of it', async () => {
  const old = Array.from({ length: SMALL_HISTORY + 1 }, (_, index) => saying(`old ${index}`, 'a fig'))
  const home = await testHome({ sessions: old })
  const web = await runningWeb(home)
  await expect
    .poll(() => progress(web), { timeout: 120_000 })
    .toMatchObject({ sessions: old.length, gaps: { pending: 0 } })
  await runHeadless(home, inOrder({ text: 'A quokka.' }))
  writeSession(home, saying('old 7', 'a fig', 'a quokka'))

  const payload = { text: 'quokka', timeZone: 'UTC', sort: 'relevance', offset: 0, limit: 10 }
  const search = () => callWeb<{ page: SessionPage }>(web, 'dsh-seek/sessions.search', payload)
  const { page } = await search()
  expect(page.total + page.gaps.pending).toBeGreaterThanOrEqual(2)
  expect(page.gaps).not.toHaveProperty('listedSecondsAgo')
  await expect.poll(search).toMatchObject({ page: { total: 2, gaps: { pending: 0 } } })
})
