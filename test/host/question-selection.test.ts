import { expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'

const others = Array.from({ length: 12 }, (_, at) => chat(`other${at}`, 20, [`Rename button ${at}`, 'Done.']))

it.each([
  ['ImagePullBackOff', 'why is there an ImagePullBackOff with a 401 from the registry?'],
  ['evicted', 'evicted, and a 401 from the registry, have we had this before?'],
])('does not let the report of %s hide the session that fixed it', async (symptom, question) => {
  const { places } = await questionRig([
    chat('fix', 55, [`pods show ${symptom} after the deploy`, 'The pull secret had expired. I fixed it.']),
    chat('report', 0, [`${symptom}, and a 401 from the registry`, 'I do not know the cause yet.']),
    ...others,
  ]).ask(question)
  expect(places).toEqual(['report', 'fix'])
})

const lastWeek = (count) =>
  Array.from({ length: count }, (_, at) =>
    chat(`s${at}`, 8, [`Build report number ${at}`, 'Started.'], { tasks: [[`Chart ${at}`, 'pending']] }),
  )

it.each([
  ['what did we do last week?', 14, 10, 4],
  ['list all my open todos', 14, 10, 4],
  ['what did we do last week?', 30, 20, 1],
])('says that the limit has cut the answer to %j short', async (question, count, limit, beyond) => {
  const { value, text } = await questionRig(lastWeek(count)).ask(question, { limit })
  expect(value.results).toHaveLength(limit)
  expect(value.beyondLimit).toBeGreaterThanOrEqual(beyond)
  expect(text).toContain(`The list is not complete: limit cut off at least ${value.beyondLimit} result`)
})

it('says nothing of the limit when all that match are shown', async () => {
  const { value } = await questionRig([...lastWeek(10), ...others]).ask('what did we do last week?')
  expect([value.results.length, value.beyondLimit]).toEqual([10, undefined])
})

it('puts the answer before the same question that the person stopped', async () => {
  const question = 'How did we fix the numbat deadlock?'
  const caller = chat('caller', 0, [question, ['user', question]])
  const fix = chat('fix', 30, ['numbat hangs on start', 'It was a deadlock. I reordered the locks.'])
  expect((await questionRig([caller, fix, ...others]).ask(question, {}, { turn: 2 })).places[0]).toBe('fix')
})

it('keeps what shares a term with the question, beside a document that matches in full', async () => {
  const sessions = [
    chat('typo', 1, ['Fix the typo in the API docs', 'Fixed.']),
    chat('limit', 40, ['Customers are throttled', 'The rate limit is 100.']),
  ]
  const files = { 'docs/api.md': '# API\n\n## Rate limit\n\nThe API rate limit is 100 requests a minute.' }
  expect((await questionRig(sessions, { files }).ask('What is the API rate limit?')).places).toContain('limit')
})
