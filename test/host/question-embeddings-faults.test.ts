import { expect, it, onTestFinished, vi } from 'vitest'
import { AS_USUAL, cacheFiles, history, KEY, start } from '../support/embeddings-rig.ts'
import { chat } from '../support/question-rig.ts'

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
  ['is down for a while', (response) => response.writeHead(503, { 'retry-after': '45' }).end(), 'Retry in 45 s.'],
  ['has no quota left', (response) => refuse(response, 429, 'Check your plan'), 'is rate-limited (Check your plan)'],
  ['fails with HTTP 200', (response) => refuse(response, 200, `Bad ${KEY}`), 'answered HTTP 200: Bad [redacted])'],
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

it('marks the answer partial when a fault stops the embedding partway', async () => {
  const { rig, endpoint } = await start(longChats(21, 1))
  endpoint.respond = (response) => (endpoint.requests.length > 2 ? response.writeHead(429).end() : AS_USUAL)
  const { value, first, text } = await rig.ask('sluggish')
  expect(value.partial).toBe(true)
  expect(first).toContain('partial, so retry later')
  expect(text).toContain('sessions that later questions will embed (')
  endpoint.respond = undefined
  expect((await rig.ask('sluggish')).value.partial).toBe(false)
})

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

const refusing =
  (isRefused, status = 400) =>
  (response, texts) =>
    texts.some(isRefused) ? refuse(response, status, 'no') : AS_USUAL

it.each([400, 413, 500])('embeds the start of a text that gets HTTP %i for its length', async (status) => {
  const { rig, endpoint } = await start([chat('wordy', 0, [`latency ${'is up '.repeat(300)}`]), ...longChats(3, 2)])
  endpoint.respond = refusing((text) => text.length > 400, status)
  const { places, value } = await rig.ask('sluggish')
  expect(places.toSorted()).toEqual(['s0', 's1', 's2', 'wordy'])
  expect(value.sources.at(-1).skipped).toEqual([])
})

it('embeds many sessions that get HTTP 500 for their length in one question', async () => {
  const { rig, endpoint } = await start(
    Array.from({ length: 30 }, (_, at) => chat(`s${at}`, at + 1, [`latency ${at} ${'is up '.repeat(150)}`])),
  )
  stopClock()
  endpoint.respond = refusing((text) => text.length > 400, 500)
  await rig.ask('sluggish')
  expect(cacheFiles(rig)).toHaveLength(30)
})

it.each([
  ['a long text', 50, [500]],
  ['a short text', 1, [500]],
  ['a text and its half', 50, [500, 500]],
  ['a text whose second try fails', 50, [500, 200, 503]],
])('keeps the whole of %s after a passing HTTP 500', async (_, repeats, statuses) => {
  const { rig, endpoint } = await start([chat('wordy', 0, [`${'all is up '.repeat(repeats)} latency`])])
  endpoint.respond = (response) => {
    const status = statuses[endpoint.requests.length - 2] ?? 200
    return status === 200 ? AS_USUAL : refuse(response, status, 'no')
  }
  await rig.ask('sluggish')
  expect((await rig.ask('sluggish')).places).toEqual(['wordy'])
})

it('stores a session without the turn that is refused, and names one of which nothing is left', async () => {
  const { rig, endpoint } = await start([
    chat('odd', 0, ['unwelcome']),
    chat('mixed', 1, ['unwelcome', 'ok', 'latency is up', 'ok']),
    ...longChats(2, 2),
  ])
  endpoint.respond = refusing((text) => text.includes('unwelcome'))
  const { places, value } = await rig.ask('sluggish')
  expect(places.toSorted()).toEqual(['mixed', 's0', 's1'])
  expect(value.sources.at(-1).skipped).toEqual([
    '1 sessions whose text is refused (the endpoint answered HTTP 400: no)',
  ])
  expect(cacheFiles(rig)).toHaveLength(3)
})

it.each([
  ['every session', (text) => text !== 'sluggish'],
  ['everything after the first batch', (_, requests) => requests > 2],
])('reports an endpoint that refuses %s, and loses no turn by it', async (_, isRefused) => {
  const { rig, endpoint } = await start(longChats(5, 6))
  stopClock()
  const taken = new Set()
  endpoint.respond = (response, texts) => {
    if (texts.some((text) => isRefused(text, endpoint.requests.length))) return refuse(response, 400, 'no')
    for (const text of texts) taken.add(text)
    return AS_USUAL
  }
  expect((await rig.ask('sluggish')).text).toContain('failed (the endpoint answered HTTP 400: no)')
  expect(endpoint.sent().join()).not.toContain('latency 4.')
  expect(cacheFiles(rig)).toEqual([])
  endpoint.respond = undefined
  endpoint.requests.length = 0
  await rig.ask('sluggish')
  expect(new Set([...taken, ...endpoint.sent()]).size).toBe(1 + 5 * 6)
})

it.each([
  ['fails', (response) => refuse(response, 503, 'out of memory'), 'answered HTTP 503: out of memory'],
  ['is rate-limited', (response) => response.writeHead(429).end(), 'is rate-limited'],
  [
    'asks to wait',
    (response) => response.writeHead(429, { 'retry-after': '30' }).end('Busy'),
    'is rate-limited for 30 s: Busy',
  ],
  ['changes its size', (response) => response.end('{"data":[{"embedding":[1]}]}'), 'gave vectors of different sizes'],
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
