// People and agents point to a session by the id that a search gave them.
import { describe, expect, it } from 'vitest'
import { chat, planOf, questionRig } from '../support/question-rig.ts'

const ID = 'session-3f9c1a2b-77aa-4c1d-9e0f-0123456789ab'
const RUN = '5d1e0c44-2b3a-4f6e-8a90-ba9876543210'
const lines = ['Which cache? 用什么缓存？', 'We decided on Redis.', 'Separately, add a feed', 'See feed.xml.']
const sessions = [
  chat(ID, 20, lines, { tasks: [['Warm the cache', 'pending']] }),
  chat(RUN, 19.9, ['Audit the refunds', 'Two amounts are unchecked.'], { kind: 'subagent', parentId: ID }),
  chat('session-3f9c1a2c-0000-4000-8000-000000000000', 2, ['Which cache? 用什么缓存？', 'We decided on Memcached.']),
  chat('talk', 1, [`${ID} does not load`, 'Its log is cut short, and a subagent holds the refunds lock.']),
]
const ask = (question) => questionRig(sessions).ask(question)

describe('a session that is named by its id', () => {
  it.each([
    `what did we decide about the cache in ${ID}?`,
    `what did we decide about the cache in \`${ID}\`?`,
    'what did we decide about the cache in session-3f9c1a2b…?',
    'what did we decide about the cache? in:3F9C1A2B',
    `why is the cache not in ${ID}?`,
    `${ID}: which cache did we pick?`,
    `在 ${ID} 里缓存是怎么定的`,
  ])('is all that is searched for: %s', async (question) => {
    const { places, value } = await ask(question)
    expect([...new Set(places)]).toEqual([ID])
    expect(value.relaxed).toEqual([])
    expect(value.connectors.chat).not.toMatch(/3f9c/i)
  })

  it.each([
    `what happened in ${ID}?`,
    `summarize ${ID}`,
    `what was ${ID} about?`,
    `总结一下 ${ID}`,
    `continue from ${ID}`,
    ID,
  ])('is outlined for: %s', async (question) => {
    const { text } = await ask(question)
    expect(lines.filter((line) => !text.includes(line))).toEqual([])
  })

  it('takes in its runs, while a run has an id of its own', async () => {
    expect((await ask(`what about the refunds in ${ID}?`)).places).toEqual([RUN])
    expect((await ask(`refunds in:${RUN}`)).places).toEqual([RUN])
  })

  it('takes in the runs of its runs', async () => {
    const below = chat('6a6a6a6a', 20, ['Count the kumquats', 'Nine.'], { kind: 'subagent', parentId: RUN })
    const rig = questionRig([...sessions, below])
    expect((await rig.ask(`kumquats in:${ID}`)).value).toMatchObject({ results: [{}], relaxed: [] })
    expect((await rig.ask(`kumquats -in:${ID}`)).places).toEqual([])
  })

  it.each([
    `which cache? -in:${ID}`,
    `which cache did we pick, other than in ${ID}?`,
    `which cache did we pick, not in ${ID}?`,
    `apart from ${ID}, which cache did we pick?`,
    `除了 ${ID} 里的，还有哪些会话讨论过缓存`,
  ])('is left out by: %s', async (question) => {
    const { places, value } = await ask(question)
    expect(places).toEqual([sessions[2].info.id])
    expect(value.connectors.chat).not.toMatch(/3f9c/)
  })

  it('gives no other session for one that is gone, and offers to look for mentions', async () => {
    const { places, value } = await ask('summarize session-abcdef12')
    expect([places, value.suggestions[0]]).toEqual([[], '"session-abcdef12"'])
  })

  it.each([
    [`${ID} 中间件顺序`, '中间件'],
    ['what happened in session-12345678?', 'session-12345678'],
  ])('is not what is named in: %s', (question, keyword) => expect(planOf(question).keywords).toContain(keyword))

  it('is said to be dropped if there is none', async () =>
    expect((await ask('which cache did we pick in session-0000000a?')).first).toContain(
      'dropped the filters: in:session-0000000a',
    ))

  it.each([`why does ${ID} not load?`, `who mentioned ${ID}?`, `resume ${ID} does not load`, `"${ID}"`])(
    'is the subject of: %s',
    async (question) => expect((await ask(question)).places[0]).toBe('talk'),
  )
})
