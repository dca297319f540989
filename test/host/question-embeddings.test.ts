import { writeFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { AS_USUAL, cacheFiles, history, start } from '../support/embeddings-rig.ts'
import { chat, questionRig, resumed } from '../support/question-rig.ts'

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

it('looks past an earlier asking, which is closer than any answer', async () => {
  const asked = chat('asked', 1, ['why so sluggish?', 'I found nothing.'], { recallTurns: [1] })
  const { rig, endpoint } = await start([asked, chat('wanted', 30, ['checkout latency doubled', 'Added an index.'])])
  endpoint.respond = (response, input) => {
    const data = input.map((text) => ({ index: null, embedding: [1, text.includes('latency') ? 1.5 : 0] }))
    response.end(JSON.stringify({ data }))
  }
  expect((await rig.ask('why so sluggish?')).places).toContain('wanted')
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

it.each([12, 13, 14, 40])(
  'sends 12 of %i turns, with the first and the last, and says if that is a sample',
  async (turns) => {
    const lines = Array.from({ length: turns }, (_, at) => [`step ${at + 1}`, 'ok']).flat()
    const { rig, endpoint } = await start([chat('long', 1, lines)])
    const { text } = await rig.ask('sluggish')
    const [, ...sent] = endpoint.sent()
    expect([sent.length, sent[0], sent.at(-1)]).toEqual([12, 'step 1\nok', `step ${turns}\nok`])
    expect(text.includes('only a sample is searched by meaning')).toBe(turns > 12)
  },
)

it.each([
  [100, 2_000, [100, 1_100]],
  [2_000, 100, [1_100, 100]],
  [2_000, 2_000, [600, 600]],
])('shares the room between a request of %i characters and a reply of %i', async (request, reply, lengths) => {
  const { rig, endpoint } = await start([chat('long', 1, ['a'.repeat(request), 'b'.repeat(reply)])])
  await rig.ask('sluggish')
  expect(
    endpoint
      .sent()[1]
      .split('\n')
      .map(({ length }) => length),
  ).toEqual(lengths)
})

it('is not asked by a question that rules it out', async () => {
  const { rig, endpoint } = await start()
  expect((await rig.ask('sluggish -in:embeddings')).places).toEqual([])
  expect(endpoint.requests).toEqual([])
})

it('gives sessions that say the same one place by meaning', async () => {
  const daily = Array.from({ length: 10 }, (_, at) =>
    chat(`daily${at}`, at + 1, ['Run the latency check', 'All within budget.']),
  )
  const { rig } = await start([...daily, chat('wanted', 19, ['checkout latency doubled', 'Added an index.'])])
  expect((await rig.ask('why was it sluggish?')).places).toContain('wanted')
})

it('keeps to this source for in:embeddings', async () => {
  const { rig } = await start()
  const { places, value } = await rig.ask('sluggish in:embeddings')
  expect([places, value.relaxed.map(({ step }) => step).includes('filters')]).toEqual([['slow'], false])
})

it('embeds each text once for questions that are asked at the same time', async () => {
  const sessions = Array.from({ length: 20 }, (_, at) => chat(`slow${at}`, at + 1, [`checkout latency ${at}`]))
  const { rig, endpoint } = await start(sessions)
  const answers = await Promise.all(['why so sluggish?', 'sluggish app', 'still sluggish'].map((one) => rig.ask(one)))
  expect(endpoint.sent().filter((text) => text.includes('latency'))).toHaveLength(sessions.length)
  for (const { value } of answers) expect(value.sources.at(-1)).toMatchObject({ name: 'embeddings', skipped: [] })
})

it('embeds the texts itself when the question that it waited for fails', async () => {
  const { rig, endpoint } = await start()
  endpoint.respond = (response, input) => {
    if (!input.some((text) => text.includes('latency'))) return AS_USUAL
    endpoint.respond = undefined
    setTimeout(() => response.writeHead(503).end(), 200)
  }
  const answers = await Promise.all([rig.ask('why so sluggish?'), rig.ask('why so sluggish?')])
  expect(answers.map(({ places }) => places).toSorted()).toEqual([[], ['slow']])
})
