import { describe, expect, test } from 'vitest'
import {
  callTool,
  callTools,
  daysAgo,
  inOrder,
  offeredTools,
  runDsh,
  sendMessage,
  sessionId,
  sharedHome,
  sharedWeb,
  startModel,
  testHome,
} from '../support/e2e.ts'

const said = (label, user, more = {}, turn = {}) => ({
  label,
  at: daysAgo(1),
  turns: [{ user, assistant: 'Noted.', ...turn }],
  ...more,
})
const ids = (text) => [...text.matchAll(/^\d+\. (\S+)/gm)].map(([, id]) => id)
const SECRET = `ghp_${'Zq7Lm2Xv9'.repeat(4)}`

const trunk = said('trunk', 'the walrus plan', { at: daysAgo(3) })
const sessions = [
  said(
    'cache',
    '先清缓存，再加锁 🚀',
    { title: 'Redis 缓存改造', at: daysAgo(40) },
    { assistant: '缓存的失效策略要改' },
  ),
  said('puffin', 'count the puffins'),
  said('old-puffin', 'puffin puffin', { at: daysAgo(20) }),
  said('vite', '升级vite后构建失败', { workspace: 'site' }),
  said('marks', "don't build foo-bar in C++; TODO: a.b"),
  said('no-marks', 'foo bar in C, axb'),
  said('spelling', 'the signing key for the café, 签名 密钥', {}, { assistant: 'use **retry** budget' }),
  said(
    'stored',
    'save it',
    {},
    { tools: [{ name: 'write', args: { path: 'C:\\new\\报表.txt', text: 'say "hi"' }, result: 'ok' }] },
  ),
  said('kumquat', 'kumquat fix', {}, { context: 'This workspace uses postgres.' }),
  said('postgres', 'is postgres up?', {}, { context: 'This workspace uses postgres.' }),
  said('secret', `deploy with ${SECRET}`),
  said('parent', 'ship the release'),
  said('run', 'check limits', { subagentOf: 'parent' }, { assistant: 'quota 429' }),
  trunk,
  said('fork', 'try narwhal instead', { forkOf: { session: trunk } }),
]
const home = await sharedHome({ sessions })

describe('find_sessions in a headless DSH', () => {
  test('finds what people type, however they type it', async () => {
    const cases = [
      ['找关于缓存 失效 策略 的会话，最近 45 天', 'cache'],
      ['find sessions about puffin, last 7 days', 'puffin'],
      ...['锁', '🚀', '缓存、失效；策略', 'ＲＥＤＩＳ\u3000'].map((query) => [query, 'cache']),
      ...['vite', '构建'].map((query) => [query, 'vite']),
      ...['foo-bar', "don't", 'C++', 'TODO:', 'a.b'].map((query) => [query, 'marks']),
      ...['“signing key”', '「签名 密钥」', 'cafe\u0301', '"retry budget"'].map((query) => [query, 'spelling']),
      ['postgres', 'postgres'],
      ['quota 429', 'parent'],
      ['walrus', 'trunk'],
      ['narwhal', 'fork'],
    ]
    const results = await callTools(
      home,
      cases.map(([query]) => ({ name: 'find_sessions', args: { query } })),
    )
    expect(results.map((text, index) => [cases[index][0], ids(text)])).toEqual(
      cases.map(([query, label]) => [query, [sessionId(label)]]),
    )
    expect(results[0]).toMatch(
      /^1 session matches all of 缓存, 失效, 策略 \(last 45 days, 15 sessions searched\)\n1\. \S+ · Redis 缓存改造 · /,
    )
    expect(results.at(-3)).toContain(sessionId('run'))
  })

  test('reads tool calls decoded, masks secrets, and explains what it refuses', async () => {
    const find = (args) => ({ name: 'find_sessions', args })
    const [path, quote, relaxed, masked, guess, elsewhere, badDays, badFilter] = await callTools(home, [
      find({ query: 'C:\\new\\报表', sources: ['tool-call'] }),
      find({ query: '"' }),
      find({ query: 'puffin unicorn' }),
      find({ query: 'deploy' }),
      find({ query: SECRET.slice(6, 14), sources: ['all'] }),
      find({ query: 'vite', scope: 'workspace' }),
      find({ query: 'x', days: -1 }),
      find({ query: 'x after:soon' }),
    ])
    expect(path).toContain('path: C:\\new\\报表.txt')
    expect(quote).toMatch(/^No session matches "/)
    expect(relaxed.split('\n')[0]).toMatch(/\bOR\b/)
    expect(masked).toContain('“deploy with [redacted]”')
    expect([ids(guess), ids(elsewhere)]).toEqual([[], []])
    expect(badDays).toMatch(/^Error.*days/s)
    expect(badFilter).toMatch(/^Error.*after:soon.*2026-03-10/s)
  })

  test('never finds its own searches, in this run or a later one', async () => {
    const search = { name: 'find_sessions', args: { query: 'kumquat', sources: ['all'] } }
    const results = [...(await callTools(home, Array(6).fill(search))), ...(await callTools(home, [search]))]
    expect(results.map(ids)).toEqual(Array(7).fill([sessionId('kumquat')]))
  })
})

test('session_summary lists a slice, reads a turn, and refuses an unknown id', async () => {
  const summary = (args) => ({ name: 'session_summary', args })
  const [slice, turn, unknown, tooLong] = await callTools(home, [
    summary({ days: 30, offsetDays: 30 }),
    summary({ sessionId: sessionId('secret'), turn: 1, near: 'deploy with' }),
    summary({ sessionId: 'session-none' }),
    summary({ days: 31 }),
  ])
  expect(JSON.parse(slice)).toMatchObject({
    ok: true,
    matchedSessions: 1,
    sessions: [
      {
        sessionId: sessionId('cache'),
        title: 'Redis 缓存改造',
        messageCount: 2,
        excerpt: ['user: 先清缓存，再加锁 🚀', 'assistant: 缓存的失效策略要改'],
      },
    ],
  })
  expect(JSON.parse(turn).sessions[0].excerpt[0]).toBe('user: deploy with [redacted]')
  expect(unknown).toMatch(/^Error.*Unknown sessionId/s)
  expect(tooLong).toMatch(/^Error.*days.*30/s)
})

test('each description names the other tools', async () => {
  const tools = Object.fromEntries((await offeredTools(home)).map(({ name, description }) => [name, description]))
  expect(tools.find_sessions).toMatch(/search_history.*session_summary/)
  expect(tools.session_summary).toMatch(/find_sessions.*search_history/)
})

test('the scripted model also speaks the Messages protocol of newer releases', async () => {
  const model = await startModel(
    inOrder(
      { reasoning: 'Search.', toolCalls: [{ name: 'find_sessions', args: { query: 'puffin' } }] },
      { text: 'Found.' },
    ),
  )
  const provider = {
    api: 'anthropic-messages',
    baseURL: model.env.DEEPSEEK_BASE_URL,
    apiKeyEnv: 'DEEPSEEK_API_KEY',
    models: [{ id: 'scripted' }],
  }
  const settings = {
    'llm-pi-ai': { providers: { loopback: provider } },
    'agent-default-model': { provider: 'loopback', model: 'scripted' },
  }
  // The default route is pointed at answers that it cannot read, so only the Messages route can pass.
  const env = { ...model.env, DEEPSEEK_BASE_URL: `${model.env.DEEPSEEK_BASE_URL}/messages` }
  const other = await testHome({ sessions: [said('puffin', 'count the puffins')], settings })
  const { stdout } = await runDsh(other, ['--profile', 'headless', 'Proceed.'], {
    cwd: other.workspace(),
    env,
  }).finally(model.stop)
  expect(stdout).toContain('Found.')
  expect(ids(model.requests[1].toolResults[0])).toEqual([sessionId('puffin')])
})

describe('in the web app', async () => {
  const webHome = await sharedHome({ sessions: [said('puffin', 'count the puffins'), said('chat', 'hello')] })
  const dsh = await sharedWeb(webHome)

  test('/seek reports on the index and rebuilds it', async () => {
    const { page, errors } = await dsh.open({ session: sessionId('chat') })
    await sendMessage(page, '/seek rebuild')
    await page.getByText('Rebuilding the index').first().waitFor()
    expect(ids(await callTool(webHome, 'find_sessions', { query: 'puffin' }))).toEqual([sessionId('puffin')])
    await sendMessage(page, '/seek status')
    await page
      .getByText(/^dsh-seek \d/)
      .last()
      .click()
    await expect
      .poll(() => page.locator('body').innerText())
      .toMatch(/Sessions: \d+\nPending: \d+[^]*Index size: [^]*Detected:/)
    expect(errors).toEqual([])
  })
})
