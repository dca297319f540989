import { expect, it } from 'vitest'
import { chat, daysAgo, questionRig, resumed } from '../support/question-rig.ts'

const outage = (id, age) => chat(id, age, [`The ${id} outage`, `I fixed the ${id} service.`])
const LAST_WEEK = 8
const sessions = [outage('billing', 1), outage('search', LAST_WEEK), outage('login', 30)]

it('leaves out the days that a question rules out, and says which', async () => {
  const { places, first } = await questionRig(sessions).ask('outages not from last week')
  expect(places.toSorted()).toEqual(['billing', 'login'])
  expect(first).toContain('without last week = 2026-12-14 to 2026-12-20')
})

it('quotes a session that ran for weeks from its other days', async () => {
  const long = resumed(
    chat('long', 30, ['The queue outage', 'I drained it.', 'A second queue outage', 'I doubled the workers.']),
    2,
    LAST_WEEK,
  )
  const rig = questionRig([long])
  const { text } = await rig.ask('queue outages not from last week')
  expect(text).toContain('I drained it.')
  expect(text).not.toContain('doubled')
  expect((await rig.ask('what did we say of workers, not from last week')).places).toEqual([])
})

it("leaves out those days' titles, tasks and plugins' results too", async () => {
  const titled = chat('titled', LAST_WEEK, ['hello', 'hi'], { title: 'Outage', tasks: [['Review outage', 'pending']] })
  const rig = questionRig([titled])
  const report = (age) => ({ location: String(age), text: `Outage report ${age}`, time: daysAgo(age) })
  rig.api.registerSource({ name: 'wiki', search: () => [report(LAST_WEEK), report(30)] })
  const kinds = async (question) =>
    (await rig.ask(question)).value.results.map(({ evidence }) => evidence.location ?? evidence.kind).toSorted()
  expect(await kinds('outages')).toEqual(['30', '8', 'conversation', 'task'])
  expect(await kinds('outages not from last week')).toEqual(['30'])
})

it('keeps them out when a typed date is dropped', async () => {
  const { places, value } = await questionRig(sessions).ask('outages, not from last week before:2020')
  expect(value.relaxed).toEqual([{ step: 'dates', dropped: ['before:2020'] }])
  expect(places.toSorted()).toEqual(['billing', 'login'])
})

it('suggests the question without them when nothing else matches', async () => {
  const { places, value } = await questionRig([outage('search', LAST_WEEK)]).ask('outages not from last week')
  expect(places).toEqual([])
  expect(value.suggestions).toContain('outages')
})

it('tells the agent to leave them, and excluded words, out of what its connectors give', async () => {
  const lastLine = async (question) => (await questionRig(sessions).ask(question)).lines.at(-1)
  expect(await lastLine('outages not from last week -billing')).toBe(
    'From their results, leave out what the question excludes: billing, last week = 2026-12-14 to 2026-12-20.',
  )
  expect(await lastLine('outages')).toMatch(/^tracker:/)
})
