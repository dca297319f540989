import { expect, it } from 'vitest'
import { chat, questionRig, resumed } from '../support/question-rig.ts'

const sessions = [
  chat('today', 0, ['I got ECONNRESET. 部署失败了。', 'I do not know the cause yet.']),
  chat('fix', 40, ['ECONNRESET from the proxy. 部署失败。', 'I fixed it with keep-alive.']),
  chat('button', 20, ['Rename the button', 'Done.']),
]
const ask = (question) => questionRig(sessions).ask(question)

it.each([
  'I got ECONNRESET today, have we seen it before?',
  "have we seen today's ECONNRESET before?",
  'ECONNRESET again this morning. How did we fix it last time?',
  'got ECONNRESET today, have we run into this before?',
  'got ECONNRESET today, has this come up before?',
  'got ECONNRESET today, what did we do last time?',
  'got ECONNRESET today, have we had this before, and how did we fix it?',
  'have we seen this before? ECONNRESET since this morning',
  '今天部署失败了，以前是怎么解决的',
  '今天部署又失败了 上次怎么修的',
  '今天部署失败了！以前有类似的问题吗',
  '今天的部署失败之前遇到过吗',
])('takes the date in %j for that of the symptom', async (question) => {
  const { places, value } = await ask(question)
  expect(places.toSorted()).toEqual(['fix', 'today'])
  expect(value.chips.filter(({ kind }) => kind === 'date')).toEqual([])
})

it.each([
  'what did we do yesterday before lunch?',
  'last week we changed the timeout, what was the value before?',
  'have we seen ECONNRESET before? I mean last week',
  'what did we do yesterday and the day before?',
  'what did we fix last week that we could not before?',
  'did we deploy last week or before?',
  'did we deploy on Monday like last time?',
  'did we change anything today that worked before?',
  'what did we decide yesterday about the cache, and did we use redis before?',
  '昨天说的和之前类似的缓存方案是什么',
  '上周发布之前做了什么',
])('keeps the date in %j', async (question) =>
  expect((await ask(question)).value.chips.filter(({ kind }) => kind === 'date')).toHaveLength(1),
)

it('says when a date has left out results that match', async () => {
  const { places, value, text } = await ask('what caused the ECONNRESET today?')
  expect([places, value.ofOtherDates]).toEqual([['today'], 1])
  expect(text).toContain('Left out for being of other dates: at least 1 result.')
})

it('says so too when they match in part', async () => {
  const { places, value } = await ask('what caused the ECONNRESET today? we do not know yet')
  expect([places, value.ofOtherDates]).toEqual([['today'], 1])
})

it('says so too when they are other days of the same session', async () => {
  const lines = ['ECONNRESET from the proxy', 'I fixed it with keep-alive.', 'ECONNRESET is back', 'I cannot tell why.']
  const rig = questionRig([resumed(chat('long', 40, lines), 2, 0)])
  expect((await rig.ask('ECONNRESET today, what was the fix?')).value.ofOtherDates).toBe(1)
  expect((await rig.ask('what was the proxy fix 40 days ago?')).value.ofOtherDates).toBeUndefined()
})

it('leaves out no other date when nothing has every keyword', async () =>
  expect((await ask('why did the nightly deploy get ECONNRESET today?')).places).toEqual(['today', 'fix']))

it('shows a later decision beside the one of the named date', async () => {
  const { places, value } = await questionRig([
    chat('first', 60, ['Which job queue?', 'We decided on Redis for the job queue.']),
    chat('rabbit', 8, ['Which job queue?', 'We decided on RabbitMQ for the job queue.']),
    chat('sqs', 1, ['The job queue is hard to run', 'We decided to move the job queue to SQS.']),
  ]).ask('what did we decide about the job queue last week?')
  expect([places, value.results[0].laterDecision, value.ofOtherDates]).toEqual([['rabbit', 'sqs'], 2, 1])
})

it('shows what has become of the work of the named date', async () => {
  const { places } = await questionRig([
    chat('earlier', 30, ['Plan the node upgrade', 'Later.']),
    chat('begun', 2, ['Start the node upgrade', 'Started.']),
    chat('undone', 0, ['Revert the node upgrade', 'Reverted.']),
  ]).ask('is the node upgrade from two days ago done?')
  expect(places).toEqual(['begun', 'undone'])
})

it.each(['what did we do today?', 'what about the button 20 days ago?', 'what caused the ECONNRESET?'])(
  'tells of no other dates for %j',
  async (question) => {
    const { places, value } = await ask(question)
    expect(places).not.toEqual([])
    expect(value.ofOtherDates).toBeUndefined()
  },
)

it('does not let a word that nothing has put a stray match of the date first', async () => {
  const sessions = [
    chat('restore', 8, ['Bring back the staging database', 'All 48 tables are there.']),
    chat('rehearsal', 25, ['The database migration failed on sequences', 'Sequences are not replicated.']),
    ...['slow', 'full', 'down'].map((state) => chat(state, 60, [`The database is ${state}`, 'Fixed.'])),
  ]
  const { places, first } = await questionRig(sessions).ask('Why did the database migration implode last week?')
  expect(places[0]).toBe('rehearsal')
  expect(first).toContain('dropped the dates')
})
