// A turn that searched history has every word of its question, and is newer than the answer.
import { describe, expect, it } from 'vitest'
import { chat, questionRig, resumed } from '../support/question-rig.ts'

const asking = (id, age, question, reply) => chat(id, age, [question, reply], { recallTurns: [1] })
const laterDecisions = ({ value, places }) =>
  value.results.flatMap(({ laterDecision }, at) => (laterDecision ? [[places[at], places[laterDecision - 1]]] : []))

describe.each([
  {
    question: 'What did we decide about the orders database?',
    present: 'Which orders database do we use now?',
    first: ['Which database for orders?', 'We decided to use Postgres for the orders database.'],
    second: ['Reconsider the orders database', 'We decided to switch the orders database to MySQL.'],
  },
  {
    question: '订单数据库是怎么决定的？',
    present: '现在订单数据库用的是什么？',
    first: ['订单数据库用哪个？', '我们决定订单数据库用 Postgres。'],
    second: ['重新考虑订单数据库', '我们决定订单数据库改用 MySQL。'],
  },
])('a decision that was retold for "$question"', ({ question, present, first, second }) => {
  const mysql = chat('mysql', 10, second)

  it('is no later decision', async () => {
    const rig = questionRig([chat('postgres', 30, first), mysql, asking('asked', 1, question, first[1])])
    expect(laterDecisions(await rig.ask(question))).toEqual([['postgres', 'mysql']])
    expect((await rig.ask(present)).places[0]).toBe('mysql')
  })

  it('keeps its date where its own session asked', async () => {
    const postgres = resumed(chat('postgres', 30, [...first, question, first[1]], { recallTurns: [2] }), 2, 1)
    expect(laterDecisions(await questionRig([postgres, mysql]).ask(question))).toEqual([['postgres', 'mysql']])
  })
})

describe('a turn that searched history', () => {
  const QUESTION = 'What did we decide about the orders database?'
  const TOLD = 'We decided to use Postgres for the orders database.'
  const postgres = chat('postgres', 30, ['Which database for orders?', TOLD])
  const searching = (...lines) => chat('later', 1, lines, { recallTurns: [1] })

  it.each([
    [
      'in it',
      ['We decided to switch the orders database to MySQL. Does anything conflict with that?', 'Nothing does.'],
    ],
    [
      'on ordering work',
      ['Rework the orders database, in line with what we did before', 'We decided on MySQL for the orders database.'],
    ],
    ['just after it', [QUESTION, TOLD, "OK, let's switch to MySQL instead.", 'Done.']],
  ])('keeps a decision that the person makes %s', async (_, lines) => {
    const answer = await questionRig([postgres, searching(...lines)]).ask('Which orders database do we use now?')
    expect([answer.places[0], laterDecisions(answer)]).toEqual(['later', [['postgres', 'later']]])
  })

  it.each(['Look up the Redis timeout, please', 'Use search_history to find the Redis timeout', 'redis timeout'])(
    'is an asking however it is worded: %s',
    async (request) => {
      const cause = chat('cause', 30, ['Checkout hangs at times', 'The Redis timeout came from a pool of 5.'])
      const { places } = await questionRig([cause, searching(request, 'I found no Redis timeout.')]).ask(
        'What caused the Redis timeout?',
      )
      expect(places[0]).toBe('cause')
    },
  )

  it('is carried on by "why was that?"', async () => {
    const asked = searching(QUESTION, TOLD, 'Why was that?', 'We chose Postgres for the orders database for its JSON.')
    expect(laterDecisions(await questionRig([postgres, asked]).ask(QUESTION))).toEqual([])
  })

  it('does not use up the reading, however often it was asked', async () => {
    const question = 'What is the status of the billing migration?'
    const askings = Array.from({ length: 20 }, (_, at) =>
      asking(`asked${at}`, 4 + at, question, `The billing migration is at tenant ${at}.`),
    )
    const work = chat('work', 3, ['Finish the billing migration', 'I checked the rows of each tenant. '.repeat(9)])
    expect((await questionRig([...askings, work]).ask(question)).places[0]).toBe('work')
  })

  it("does not turn on the search of tool text for its session's other work", async () => {
    const session = searching(
      'What did we do?',
      'Little.',
      'Set up the admin server',
      'The admin server has port 9090.',
    )
    const log = chat('log', 0, ['Run the tests', ['tool-result', 'admin server started on port 5123'], 'They pass.'])
    expect((await questionRig([session, log]).ask('What is the admin server port?')).places).toEqual(['later'])
  })
})

describe('asking again still finds', () => {
  const question = 'Where did we see the circular dependency warning?'
  const build = [
    'Run the build',
    ['tool-call', 'npm run build'],
    ['tool-result', 'warning: circular dependency between cart and pricing'],
    'The build passed.',
  ]

  it('the output of a tool', async () => {
    const sessions = [chat('build', 5, build), asking('asked', 1, question, 'In a build.')]
    expect((await questionRig(sessions).ask(question)).places).toContain('build')
  })

  it('that of the session that asked', async () => {
    const session = chat('build', 5, [...build, question, 'In a build.'], { recallTurns: [2] })
    expect((await questionRig([session]).ask(question)).text).toContain('between cart and pricing')
  })

  it.each(['How did we fix the Redis timeout after:2026-12-15', 'How did we fix the Redis timeout this week?'])(
    'a fix of another date: %s',
    async (dated) => {
      const fix = chat('fix', 40, ['Redis timeout again', 'Fixed the Redis timeout by raising the pool size.'])
      const asked = asking('asked', 3, 'How did we fix the Redis timeout?', 'I found nothing on that.')
      const { places, first } = await questionRig([fix, asked]).ask(dated)
      expect(places[0]).toBe('fix')
      expect(first).toContain('dropped the dates')
    },
  )
})

describe('a question without a subject', () => {
  const work = chat('work', 1.2, ['Add a CSV export', 'I added it. We decided on semicolons between the columns.'])
  const asked = asking('asked', 1, 'What did we do last month?', 'We decided to drop IE11, and moved billing.')
  const mixed = chat(
    'mixed',
    1.1,
    [
      ...['Where did we leave off?', 'At the billing migration.'],
      ...['Fix the login redirect', 'I corrected its path.'],
      ...['What did we decide about Redis?', 'We decided to drop Redis.'],
    ],
    { recallTurns: [1, 3] },
  )
  const turnsQuoted = ({ evidence }) => [...new Set(evidence.quotes.map(({ place }) => place.turn))]

  it.each(['What did we do yesterday?', 'Where did we leave off?', '昨天做了什么？'])(
    'lists a session that only searched history last: %s',
    async (question) => {
      expect((await questionRig([work, asked]).ask(question)).places).toEqual(['work', 'asked'])
    },
  )

  it('finds work left where it was last done, and not where it was asked about', async () => {
    const { value, places } = await questionRig([work, asked, mixed]).ask('Where did we leave off?')
    expect([places[0], turnsQuoted(value.results[0])]).toEqual(['mixed', [2]])
  })

  it("takes no retold decision for that day's", async () => {
    const { value, places } = await questionRig([work, asked, mixed]).ask('What did we decide yesterday?')
    expect(value.results.map(({ standing }, at) => [places[at], standing])).toEqual([
      ['work', 'conclusion'],
      ['mixed', 'chat'],
      ['asked', 'chat'],
    ])
  })

  it.each([
    ['Propose a sharding scheme for the orders table', 'later'],
    ['Fix the crash in the sales report', 'later'],
    ['我们之前说任务队列应该用什么来着？', 'work'],
    ['Write my standup', 'work'],
    ['帮我写周报', 'work'],
  ])('tells new work from a report where history was searched for: %s', async (request, first) => {
    const { places } = await questionRig([work, asking('later', 1, request, 'Here it is.')]).ask(
      'Where did we leave off?',
    )
    expect(places[0]).toBe(first)
  })

  it('still shows what was asked', async () => {
    const { text } = await questionRig([mixed]).ask('What did I ask yesterday?')
    expect(text).toContain('What did we decide about Redis?')
  })
})
