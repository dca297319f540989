import { readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { callTool, daysAgo, inOrder, runHeadless, sendMessage, sessionId, writeSession } from '../support/e2e.ts'
import { sharedHome, sharedWeb, testHome, type SessionSpec } from '../support/e2e.ts'
import { isServing, patchProfiles } from '../support/web-api.ts'

const RIVAL = new URL('../support/rival-plugin.ts', import.meta.url).href
const rivalRow = (delayMs: number) => ({ insert: [{ id: 'rival', name: RIVAL, config: { delayMs } }] })
const heron = (label: string): SessionSpec => ({ label, at: daysAgo(1), turns: [{ user: 'I saw a heron.' }] })

test('damaged logs give all that can be read, the rest is named, and none is changed', async () => {
  const home = await testHome()
  const paths = ['sound', 'cut', 'ruined'].map((label) => writeSession(home, heron(label)))
  const [, cut, ruined] = paths as [string, string, string]
  truncateSync(cut, readFileSync(cut).length - 2)
  writeFileSync(ruined, readFileSync(ruined).fill(0xff, 0, 24))
  const before = paths.map((path) => readFileSync(path))

  const lines = (await callTool(home, 'find_sessions', { query: 'heron' })).split('\n')
  const results = lines.filter((line) => /^\d+\. /.test(line)).join('\n')
  const notes = lines.filter((line) => !/^\d+\. /.test(line)).join('\n')
  expect(results.match(/session-[\w-]+/g)!.sort()).toEqual([sessionId('sound'), sessionId('cut')].sort())
  expect(notes).toContain(sessionId('cut'))
  expect(notes).toContain(sessionId('ruined'))
  expect(notes).not.toContain(sessionId('sound'))
  expect(paths.map((path) => readFileSync(path))).toEqual(before)
})

test('a wrong setting is named, and costs only itself', async () => {
  const home = await testHome({
    sessions: [heron('open'), { ...heron('private'), workspace: 'private' }],
    config: { toolNames: { find_sessions: 'two words' } },
  })
  const section = { defaultDays: 'soon', excludedWorkspaces: [home.workspace('private')] }
  writeFileSync(join(home.dir, 'settings.yaml'), JSON.stringify({ 'dsh-seek': section }))

  const calls = [{ name: 'find_sessions', args: { query: 'heron' } }]
  const { requests, stderr } = await runHeadless(home, inOrder({ toolCalls: calls }))
  const [answer] = requests[1]!.toolResults
  expect(stderr).toMatch(/defaultDays must be a whole number .* got "soon"/)
  expect(stderr).toMatch(/toolNames\.find_sessions must be .* got "two words"/)
  expect(answer).toContain('last 30 days')
  expect(answer).toContain(sessionId('open'))
  expect(answer).not.toContain(sessionId('private'))
})

test.each([
  ['before', 0],
  ['after', 1_500],
])('a rival that takes session_summary %s we load keeps it, and ours gets a prefix', async (_, delayMs) => {
  const home = await testHome({ sessions: [heron('seen')] })
  patchProfiles(home, rivalRow(delayMs))

  const toolCalls = ['session_summary', 'seek_session_summary'].map((name) => ({ name, args: {} }))
  const { requests, stderr } = await runHeadless(home, inOrder({ toolCalls }))
  expect(requests[1]!.toolResults).toEqual(['The rival answered.', expect.stringContaining('I saw a heron.')])
  const { description } = requests[0]!.tools.find(({ name }) => name === 'find_sessions')!
  expect(description).toContain('seek_session_summary')
  expect(description).not.toMatch(/\bsession_summary/)
  expect(stderr).toContain('the tool name session_summary is taken, so ours is seek_session_summary')
})

test('a program gets the value of a tool, and its search is not found later', async () => {
  const home = await testHome({ sessions: [heron('seen')] })
  const code = `const { sessions } = await tools.session_summary({}); return 'egret ' + sessions.map((s) => s.excerpt)`
  const toolCalls = [{ name: 'run_code', args: { code, description: 'Sum up' } }]
  const { requests } = await runHeadless(home, inOrder({ toolCalls }), { env: { DSH_TOOLS_MODE: 'code' } })
  expect(requests[1]!.toolResults[0]).toMatch(/egret .*I saw a heron\./)

  const answer = await callTool(home, 'find_sessions', { query: 'egret', sources: ['tool-call', 'tool-result'] })
  expect(answer).toMatch(/^No session/)
})

describe('in a running DSH', async () => {
  const lateOnTheNinth = Date.UTC(new Date().getUTCFullYear() - 1, 2, 9, 16, 30)
  const home = await sharedHome({ sessions: [{ ...heron('spring'), at: lateOnTheNinth }, heron('chat')] })
  const dsh = await sharedWeb(home)

  async function offeredNames(): Promise<string[]> {
    const { page, close } = await dsh.open({ session: sessionId('chat') })
    const asked = dsh.model.requests.length
    await sendMessage(page, 'Which tools?')
    await expect.poll(() => dsh.model.requests.length).toBeGreaterThan(asked)
    await close()
    return dsh.model.requests[asked]!.tools.map(({ name }) => name)
  }

  test("a tool gives dates in the browser's zone", async () => {
    dsh.model.script = inOrder({ toolCalls: [{ name: 'find_sessions', args: { query: 'heron', days: 0 } }] })
    const { page } = await dsh.open({ session: sessionId('chat'), timeZone: 'Asia/Shanghai' })
    await sendMessage(page, 'Look it up.')
    await expect
      .poll(() => dsh.model.requests.at(-1)?.toolResults[0])
      .toMatch(`${new Date(lateOnTheNinth).getUTCFullYear()}-03-10`)
  })

  test('a rival that is added later gets the name too', async () => {
    patchProfiles(home, rivalRow(0))
    await expect.poll(() => dsh.web.output()).toContain('ours is seek_session_summary')
    expect(await offeredNames()).toEqual(expect.arrayContaining(['session_summary', 'seek_session_summary']))
  })

  test('unloading removes the tools and the routes, and loading again brings them back', async () => {
    expect(await isServing(dsh.web)).toBe(true)
    patchProfiles(home, { id: 'dsh-seek', disabled: true })
    await expect.poll(() => isServing(dsh.web)).toBe(false)
    expect((await offeredNames()).filter((name) => /find_sessions|session_summary|search_history/.test(name))).toEqual(
      [],
    )

    patchProfiles(home)
    await expect.poll(() => isServing(dsh.web)).toBe(true)
    expect(await offeredNames()).toEqual(expect.arrayContaining(['find_sessions', 'session_summary']))
  })
})
