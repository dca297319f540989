import { describe, expect, it } from 'vitest'
import { chat, planOf, questionRig, resumed } from '../support/question-rig.ts'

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

describe('a date that only dates an event', () => {
  const outages = [
    chat('before', 110, ['Another outage. 又一次故障。', 'The disk was full.']),
    chat('outage', 71, ['We have an outage. 线上故障。', 'The pool ran dry.']),
    chat('after', 69, ['Follow up on the outage. 跟进故障。', 'I raised the pool limit.']),
  ]

  it.each([
    ['What did we do after the outage on Oct 15?', ['outage', 'after'], 'after:2026-10-15'],
    ['Have there been any outages since the Oct 15 outage?', ['outage', 'after'], 'after:2026-10-15'],
    ['10月15日故障之后我们做了什么？', ['outage', 'after'], 'after:2026-10-15'],
    ['Which outages came before the outage on Oct 15?', ['outage', 'before'], 'before:2026-10-16'],
    ['10月15日那次故障之前还有过故障吗？', ['outage', 'before'], 'before:2026-10-16'],
    ['What caused the outage on Oct 15?', ['outage'], 'after:2026-10-15 before:2026-10-16'],
    ['10月15日的故障最后，是什么原因？', ['outage'], 'after:2026-10-15 before:2026-10-16'],
  ])('keeps the side that %j asks about', async (question, expected, dates) => {
    const { places, value } = await questionRig(outages).ask(question)
    expect(places).toEqual(expected)
    expect(value.connectors.chat.match(/(?:after|before):\S+/g).join(' ')).toBe(dates)
  })
})

describe('a yes or no about a date', () => {
  const release = [
    chat('older', 340, ['Sketch the billing export. 设计账单导出。', 'We could ship it. 可以上线。']),
    chat('plan', 308, ['When can we ship the billing export? 账单导出何时上线？', 'Next week.']),
    chat('shipped', 290, ['Is it out?', 'The billing export shipped today. 账单导出已经上线。']),
  ]

  it.each([
    'Did we ship the billing export in February?',
    'Did we ship any billing export before March?',
    'Was the billing export shipped before March 3?',
    '账单导出是3月3日之前上线的吗？',
  ])('keeps what came too late for %j', async (question) => {
    expect((await questionRig(release).ask(question)).places).toContain('shipped')
  })

  it('gives other sources the dates that it names', () => {
    expect(planOf('Did we discuss Redis in March?').span).toEqual({
      since: Date.UTC(2026, 2),
      until: Date.UTC(2026, 3),
    })
  })

  it('but a list keeps to its dates', async () => {
    expect((await questionRig(release).ask('Was there any billing export in February?')).places).toEqual(['plan'])
  })
})

describe('a deadline', () => {
  const october = { since: Date.UTC(2026, 9), until: Date.UTC(2026, 10) }

  it.each([
    ['What did we deploy to production by October 2026?', { until: october.until }],
    ['10月1日前上线了哪些功能？', { until: october.since }],
    ['10月前上线了哪些功能？', { until: october.since }],
    ['10月前的 Redis 超时是怎么修的？', { until: october.since }],
    ['What must we ship by October 2026?', october],
    ["Which tests were broken by last month's deploy?", { since: october.until, until: Date.UTC(2026, 11) }],
    ['10月前期调研做了什么？', october],
    ['10月前5个提交改了什么？', october],
    ['10月前端改了什么？', october],
    ['昨天前面那个报错是怎么修的？', { since: Date.UTC(2026, 11, 24), until: Date.UTC(2026, 11, 25) }],
  ])('is an end only in a question that looks back: %s', (question, period) => {
    expect(planOf(question).query.namedPeriods[0]).toEqual(period)
  })

  it.each(['January 15', 'December 1'])('on %s hides neither what names it nor what came before', async (day) => {
    const rig = questionRig([
      chat('promised', 5, [`We deliver the export by ${day}`, 'Noted.']),
      chat('delivered', 400, ['Deliver the importer', 'Done.']),
    ])
    expect((await rig.ask(`What did we deliver by ${day}?`)).places).toEqual(['promised', 'delivered'])
  })
})
