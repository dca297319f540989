// People and agents point to a session by the id that a search gave them.
import { describe, expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'

const ID = 'session-3f9c1a2b-77aa-4c1d-9e0f-0123456789ab'
const RUN = '5d1e0c44-2b3a-4f6e-8a90-ba9876543210'
const lines = ['Which cache? 用什么缓存？', 'We decided on Redis.', 'Separately, add a feed', 'See feed.xml.']
const sessions = [
  chat(ID, 20, lines, { tasks: [['Warm the cache', 'pending']] }),
  chat(RUN, 20, ['Audit the refunds', 'Two amounts are unchecked.'], { kind: 'subagent', parentId: ID }),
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
    `${ID}: which cache did we pick?`,
    `在 ${ID} 里缓存是怎么定的`,
  ])('is all that is searched for: %s', async (question) => {
    const { places, value } = await ask(question)
    expect([...new Set(places)]).toEqual([ID])
    expect(value.relaxed).toEqual([])
    expect(value.connectors.chat).not.toMatch(/3f9c/i)
  })

  it.each([`what happened in ${ID}?`, `summarize ${ID}`, `what was ${ID} about?`, `总结一下 ${ID}`, ID])(
    'is outlined for: %s',
    async (question) => {
      const { text } = await ask(question)
      expect(lines.filter((line) => !text.includes(line))).toEqual([])
    },
  )

  it('takes in its runs, while a run has an id of its own', async () => {
    expect((await ask(`what about the refunds in ${ID}?`)).places).toEqual([RUN])
    expect((await ask(`refunds in:${RUN}`)).places).toEqual([RUN])
  })

  it('can be left out', async () => expect((await ask(`which cache? -in:${ID}`)).places).toEqual([sessions[2].info.id]))

  it('is said to be dropped if there is none', async () =>
    expect((await ask('which cache did we pick in session-00000000?')).first).toContain(
      'dropped the filters: in:session-00000000',
    ))

  it.each([`why does ${ID} not load?`, `who mentioned ${ID}?`, `"${ID}"`])('is the subject of: %s', async (question) =>
    expect((await ask(question)).places[0]).toBe('talk'),
  )
})

describe('a subagent', () => {
  it.each(['what did the subagent find about the refunds?', 'what did the subagent report?', '子代理发现了什么'])(
    'is the run that is asked for in: %s',
    async (question) => expect((await ask(question)).places).toEqual([RUN]),
  )

  it('is the subject where something else is asked of it', async () =>
    expect((await ask('why does the subagent hold the lock?')).places[0]).toBe('talk'))
})
