import { once } from 'node:events'
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { expect, it, onTestFinished, vi } from 'vitest'
import { chat, questionRig, resumed } from '../support/question-rig.ts'

const KEY = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`
const AS_USUAL = Symbol('answer as usual')
const MEANINGS = [/sluggish|latency/, /invoice|billing/]

/** An endpoint whose vectors have one dimension for each of two meanings, and one for everything else. */
async function startEndpoint() {
  const endpoint = { requests: [], respond: undefined }
  const server = createServer(async (request, response) => {
    const body = await json(request)
    endpoint.requests.push({ ...body, path: request.url, authorization: request.headers.authorization })
    if (endpoint.respond && endpoint.respond(response, body.input) !== AS_USUAL) return
    const data = body.input.map((text, index) => {
      const meant = MEANINGS.map((meaning) => Number(meaning.test(text)))
      return { index, embedding: [...meant, Number(!meant.includes(1))] }
    })
    response.end(JSON.stringify({ data: data.reverse() }))
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const stop = () => void server.close().closeAllConnections()
  onTestFinished(stop)
  const embeddings = { url: `http://127.0.0.1:${server.address().port}/v1/`, model: 'toy', apiKeyEnv: '' }
  return Object.assign(endpoint, { stop, embeddings, sent: () => endpoint.requests.flatMap(({ input }) => input) })
}

const history = () => [
  chat('slow', 1, ['hello', 'hi', `checkout latency doubled, token ${KEY}`, 'Added an index.']),
  chat('bills', 2, ['the invoice app is wrong', 'Fixed the rounding.'], { cwd: '/projects/blog' }),
]
const cacheFiles = ({ dataDirectory }) =>
  readdirSync(dataDirectory, { recursive: true, withFileTypes: true }).flatMap((entry) =>
    entry.isFile() ? join(entry.parentPath, entry.name) : [],
  )

async function start(sessions = history()) {
  const endpoint = await startEndpoint()
  return { endpoint, rig: questionRig(sessions, { settings: { embeddings: endpoint.embeddings } }) }
}

it('is off by default', async () => {
  const rig = questionRig(history())
  const { places, value } = await rig.ask('why so sluggish?')
  expect(places).toEqual([])
  expect(value.sources.map(({ name }) => name)).toEqual(['conversations', 'tasks', 'documents'])
  expect(cacheFiles(rig)).toEqual([])
})

it('finds a turn by meaning and fuses it with matches by words, within exclusions', async () => {
  const { rig } = await start()
  expect((await rig.ask('why so sluggish?')).lines[1]).toMatch(
    /^1\. slow .*turn 2 user: “checkout latency.*close in meaning/,
  )
  expect((await rig.ask('sluggish app')).places.toSorted()).toEqual(['bills', 'slow'])
  expect((await rig.ask('why so sluggish? -checkout')).places).toEqual([])
})

it.each(['sluggish after:7d', 'sluggish incidents not from last month'])(
  'takes no other turn for the one whose date %j leaves out',
  async (question) => {
    const long = resumed(
      chat('long', 40, ['checkout latency doubled', 'Added an index.', 'Rename the button', 'Done.']),
      2,
      1,
    )
    const { rig } = await start([long, chat('recent', 2, ['search latency is up', 'Warmed the cache.'])])
    expect((await rig.ask(question)).places).toEqual(['recent'])
  },
)

it("finds a session's next closest turn when the closest is of a date that is left out", async () => {
  const long = resumed(
    chat('long', 40, [
      'checkout latency doubled',
      'Added an index.',
      'Rename it',
      'Done.',
      'search latency is up',
      'Ok.',
    ]),
    2,
    1,
  )
  const { rig } = await start([long])
  expect((await rig.ask('sluggish after:7d')).lines[1]).toMatch(/turn 3 user: “search latency/)
})

it.each(['after:7d', 'in:blog', '-checkout'])('looks past closer sessions that %s turns down', async (filter) => {
  const closer = Array.from({ length: 12 }, (_, at) => chat(`old${at}`, 30, [`checkout latency ${at}`]))
  const wanted = chat('wanted', 1, ['search latency is up'], { cwd: '/projects/blog' })
  const { rig, endpoint } = await start([...closer, wanted])
  endpoint.respond = (response, input) => {
    const data = input.map((text, index) => ({ index, embedding: [1, text.includes('search') ? 0.3 : 0] }))
    response.end(JSON.stringify({ data }))
  }
  expect((await rig.ask(`sluggish ${filter}`)).places).toEqual(['wanted'])
})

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

it('batches, and embeds a session again only when it changes or its file is damaged', async () => {
  const sessions = Array.from({ length: 8 }, (_, at) => chat(`s${at}`, 1, Array(10).fill(`words ${at}`)))
  const { rig, endpoint } = await start(sessions)
  await rig.ask('sluggish')
  expect(endpoint.requests.map(({ input }) => input.length)).toEqual([1, 4, 8, 16, 12])

  const sentAfterRestart = async () => {
    endpoint.requests.length = 0
    await questionRig(sessions, {
      settings: { embeddings: endpoint.embeddings },
      dataDirectory: rig.dataDirectory,
    }).ask('sluggish')
    return endpoint.sent()
  }
  expect(await sentAfterRestart()).toEqual(['sluggish'])
  writeFileSync(cacheFiles(rig)[0], '[{')
  expect(await sentAfterRestart()).toHaveLength(1 + 5)
  sessions.splice(0, 2, chat('s0', 0, ['new', 'text']))
  expect(await sentAfterRestart()).toEqual(['sluggish', 'new\ntext'])
  expect(cacheFiles(rig)).toHaveLength(7)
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
  ['fails', (response) => response.writeHead(500).end(), 'failed (the endpoint answered HTTP 500)'],
  [
    'redirects',
    (response) => response.writeHead(307, { location: '/other' }).end(),
    'failed (the endpoint answered HTTP 307)',
  ],
  ['talks nonsense', (response) => response.end('<html>'), 'did not answer with one embedding for each text'],
  [
    'is rate-limited',
    (response) => response.writeHead(429, { 'retry-after': '7' }).end(),
    'is rate-limited and was skipped. Retry in 7 s.',
  ],
  ['stalls', () => {}, 'timed out (no answer in 8 s)'],
])('still answers by words when the endpoint %s, and recovers', async (_, respond, note) => {
  const { rig, endpoint } = await start()
  endpoint.respond = respond
  const { places, first, text } = await rig.ask('checkout latency')
  expect(places).toEqual(['slow'])
  expect(first).toContain('partial, without embeddings')
  expect(text).toContain(note)
  expect(endpoint.requests).toHaveLength(1)
  endpoint.respond = undefined
  expect((await rig.ask('sluggish')).value).toMatchObject({ partial: false, results: [{ semantic: true }] })
})

const longChats = (count, turns) =>
  Array.from({ length: count }, (_, at) =>
    chat(
      `s${at}`,
      at + 1,
      Array.from({ length: 2 * turns }, (_, line) => `latency ${at}.${line}`),
    ),
  )
const refuse = (response, status, message) => response.writeHead(status).end(JSON.stringify({ error: { message } }))
const sizes = ({ requests }) => requests.splice(0).map(({ input }) => input.length)

/** Gives a function that lets time pass for the plugin, in no time for the test. */
function stopClock() {
  let now = 0
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now)
  onTestFinished(() => clock.mockRestore())
  return (milliseconds) => {
    now += milliseconds
    return AS_USUAL
  }
}

it('gets on with a slow endpoint, even within one session, and sends no text twice', async () => {
  const { rig, endpoint } = await start(longChats(2, 12))
  const pass = stopClock()
  endpoint.respond = (_, texts) => pass(400 * texts.length)
  expect((await rig.ask('sluggish')).text).toContain('2 sessions that later questions will embed')
  expect(sizes(endpoint)).toEqual([1, 4, 6])
  expect((await rig.ask('sluggish')).places).toEqual(['s0'])
  expect(sizes(endpoint)).toEqual([1, 6, 6])
  expect((await rig.ask('sluggish')).places).toEqual(['s0', 's1'])
  expect(sizes(endpoint)).toEqual([1, 2])
})

it('sends full requests to an endpoint that is far away', async () => {
  const { rig, endpoint } = await start(longChats(8, 12))
  const pass = stopClock()
  endpoint.respond = () => pass(2_100)
  for (let asked = 0; asked < 4; asked++) await rig.ask('sluggish')
  expect(sizes(endpoint)).toEqual([1, 4, 1, 8, 1, 16, 1, 32])
})

it.each([400, 413])('sends fewer texts after HTTP %i, and remembers how many', async (status) => {
  const sessions = longChats(8, 5)
  const { rig, endpoint } = await start(sessions)
  stopClock()
  endpoint.respond = (response, texts) => (texts.length > 10 ? refuse(response, status, 'at most 10') : AS_USUAL)
  expect((await rig.ask('sluggish')).places).toHaveLength(8)
  expect(sizes(endpoint)).toEqual([1, 4, 8, 16, 8, 8, 8, 4])
  sessions.push(chat('new', 0, Array(24).fill('more')))
  await rig.ask('sluggish')
  expect(sizes(endpoint)).toEqual([1, 8, 4])
})

it.each([400, 500])('lets no text that gets HTTP %i hold up the other sessions', async (status) => {
  const { rig, endpoint } = await start([chat('odd', 0, ['unwelcome']), ...longChats(3, 2)])
  endpoint.respond = (response, texts) =>
    texts.includes('unwelcome') ? refuse(response, status, 'too long') : AS_USUAL
  expect((await rig.ask('sluggish')).text).toContain(`failed (the endpoint answered HTTP ${status}: too long)`)
  const { places, text } = await rig.ask('sluggish')
  expect(places).toHaveLength(3)
  expect(text).toContain(`will embed (the endpoint answered HTTP ${status}: too long)`)
})

it.each([
  ['fails', (response) => refuse(response, 500, 'out of memory'), 'answered HTTP 500: out of memory'],
  ['is rate-limited', (response) => response.writeHead(429).end(), 'is rate-limited'],
  ['stalls', () => {}, 'did not answer in time'],
])('answers from the cache when the endpoint %s over new sessions', async (name, respond, note) => {
  const sessions = history()
  const { rig, endpoint } = await start(sessions)
  await rig.ask('sluggish')
  sessions.push(chat('new', 0, ['more']))
  const pass = stopClock()
  const untilCutoff = name === 'stalls' ? 5_990 : 0
  endpoint.respond = (response, [text]) => (text === 'sluggish' ? pass(untilCutoff) : respond(response))
  const { places, text } = await rig.ask('sluggish')
  expect(places).toEqual(['slow'])
  expect(text).toContain(`will embed (the endpoint ${note})`)
})

it.each([
  ['{"error":{"message":"model \\"m\\"\\nnot found"}}', ': model "m" not found'],
  ['{"error":"no such model"}', ': no such model'],
  ['{"detail":"模型不存在"}', ': 模型不存在'],
  [`bad key plainword or ${KEY}`, ': bad key [redacted] or [redacted]'],
  ['{"message":"Incorrect key: pla***ord."}', ': Incorrect key: [redacted].'],
  ['<html><body>Not found</body></html>', ''],
  ['no '.repeat(400), `: ${'no '.repeat(39)}no…`],
])("shows the server's explanation, masked and on one line: %#", async (body, shown) => {
  const { rig, endpoint } = await start()
  vi.stubEnv('SEEK_TEST_KEY', 'plainword')
  onTestFinished(() => void vi.unstubAllEnvs())
  rig.changeSettings({ embeddings: { ...endpoint.embeddings, apiKeyEnv: 'SEEK_TEST_KEY' } })
  endpoint.respond = (response) => response.writeHead(404).end(body)
  expect((await rig.ask('sluggish')).value.sources.at(-1).reason).toBe(`the endpoint answered HTTP 404${shown}`)
})

it('names an endpoint that is down', async () => {
  const { rig, endpoint } = await start()
  endpoint.stop()
  expect((await rig.ask('checkout latency')).text).toContain('the endpoint cannot be reached (ECONNREFUSED)')
})

/** Texts with "search" are at a cosine of .7 from the question, and all others at 1. */
function withSearchFurther(response, input) {
  const data = input.map((text, index) => ({ index, embedding: [1, Number(text.includes('search'))] }))
  response.end(JSON.stringify({ data }))
}
const twelveOld = () => Array.from({ length: 12 }, (_, at) => chat(`old${at}`, 60, [`checkout latency ${at}`]))

it.each(['after:7d', 'has:link'])('measures closeness from the closest session that %s leaves', async (filter) => {
  const { rig, endpoint } = await start([...twelveOld(), chat('wanted', 1, ['search latency https://example.test/a'])])
  endpoint.respond = withSearchFurther
  expect((await rig.ask(`sluggish ${filter}`)).places).toEqual(['wanted'])
  expect((await rig.ask('sluggish', { limit: 20 })).places).not.toContain('wanted')
})

it('finds the session and the turn of a date in words among many that are as close', async () => {
  const long = resumed(chat('long', 90, ['login latency', 'Ok.', 'search latency is up', 'Ok.']), 2, 1)
  const { rig, endpoint } = await start([...twelveOld(), long])
  endpoint.respond = (response, input) => {
    const lean = (text) => (text.includes('search') ? 0.3 : text.includes('login') ? 0.2 : 0)
    response.end(JSON.stringify({ data: input.map((text, index) => ({ index, embedding: [1, lean(text)] })) }))
  }
  expect((await rig.ask('what was sluggish yesterday?')).lines[1]).toMatch(/^1\. long .*turn 2 user: “search latency/)
})
