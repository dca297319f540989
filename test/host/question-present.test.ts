// What holds now: the value that replaced an earlier one, and the work that is still open.
import { describe, expect, it } from 'vitest'
import { chat, planOf, questionRig } from '../support/question-rig.ts'

describe('open work of any age', () => {
  const sessions = [
    chat('open', 9, ['Start the payments', 'Listed.'], { tasks: [['Verify webhook signatures', 'pending']] }),
    chat('today', 0, ['hello', 'Hi.']),
  ]

  it.each([
    "what's left to do today?",
    'what are my tasks for today?',
    'what is still open today?',
    "what haven't I finished?",
    '今天有哪些待办？',
    '今天还有什么没做完？',
  ])('comes first for: %s', async (question) =>
    expect((await questionRig(sessions).ask(question)).lines[1]).toContain('Verify webhook signatures'),
  )

  it.each([
    "what's left from today?",
    'which PRs did we open today?',
    '今天完成的待办有哪些',
    '今天加了哪些待办',
    'what progress have I made on my tasks today?',
    'which of my tasks got done today?',
    'which bugs reported today are still open?',
    'what was still open yesterday?',
  ])('is not what is asked in: %s', (question) => expect(planOf(question).namedDates).toHaveLength(1))
})

describe('a value that was changed', () => {
  const chatter = Array.from({ length: 20 }, (_, at) => [`Polish widget ${at}`, 'Polished.']).flat()
  const long = chat('long', 1, [
    'How long should the session cookie last?',
    'We decided the session cookie lasts 7 days.',
    ...chatter,
    'Users get logged out too often. Change the session cookie to 30 days.',
    'Changed. The session cookie now lasts 30 days.',
  ])

  it.each([
    'how long does the session cookie last now?',
    'what is the session cookie now?',
    'what did we decide about the session cookie?',
  ])('ends the thread, however much later: %s', async (question) => {
    const { value } = await questionRig([long]).ask(question)
    expect(value.results[0].evidence.quotes.at(-1).snippet.text).toContain('30 days')
  })

  const cache = [
    chat('old', 37, ['商品的缓存过期时间定多少？', '好的，决定缓存过期时间为 5 分钟。缓存过期后回源。'], {
      title: '缓存过期',
    }),
    chat('new', 1, ['大促要来了，缓存过期时间改成 60 秒', '已改为 60 秒。']),
  ]

  it('comes first if the present is asked for', async () =>
    expect((await questionRig(cache).ask('缓存过期时间现在是多少？')).places).toEqual(['new', 'old']))

  it('is pointed to from the earlier decision', async () => {
    const { value, places } = await questionRig(cache).ask('缓存过期时间最后定的多少？')
    expect(value.results[places.indexOf('old')].laterDecision).toBe(places.indexOf('new') + 1)
  })

  it('replaces one that was only stated', async () => {
    const sessions = [
      chat('old', 50, ['Add a rate limit', 'The rate limit is 100. That rate limit is per key.'], {
        title: 'Rate limit',
      }),
      chat('new', 7, ['Partners keep getting 429s', 'I raised the rate limit to 300 a minute.']),
    ]
    expect((await questionRig(sessions).ask('限流现在是多少？')).places).toEqual(['new', 'old'])
  })

  it('is not what "when did we last" asks for', async () => {
    const sessions = [
      chat('done', 5, ['Deploy the api', 'Deployed the api to production.']),
      chat('plan', 4, ['Rolling or not?', 'We decided on rolling for the api deploy.']),
    ]
    expect((await questionRig(sessions).ask('when did we last deploy the api?')).places[0]).toBe('done')
  })

  it.each([
    'is now warm',
    'now has 12 tests',
    'is now 90% done',
    'is now 3x faster',
    'is tested and I pushed the branch',
  ])('is not the news that it %s', async (news) => {
    const lines = ['Which cache?', 'We decided on Redis for the cache.', 'Check it', `The cache ${news}.`]
    const { value } = await questionRig([chat('a', 1, lines)]).ask('what did we decide about the cache?')
    expect(value.results[0].evidence.quotes.at(-1).snippet.text).toContain('Redis')
  })
})

describe('a value that was only moved to another file', () => {
  it.each([
    [
      'We decided to set the cache TTL to 300 seconds.',
      'I moved the cache TTL to config/cache.ts.',
      'what is the cache TTL now?',
      'where is the cache TTL now?',
    ],
    [
      '决定把缓存时长定为 300 秒。',
      '已把缓存时长迁移到 config/cache.ts。',
      '缓存时长现在是多少？',
      '缓存时长现在在哪？',
    ],
  ])('is not replaced by that: %s', async (decided, moved, what, where) => {
    const rig = questionRig([chat('value', 30, ['Go on', decided]), chat('moved', 3, ['Tidy up', moved])])
    const standings = async (question) => {
      const { places, value } = await rig.ask(question)
      return Object.fromEntries(value.results.map(({ standing }, at) => [places[at], standing]))
    }
    expect(await standings(what)).toEqual({ value: 'conclusion', moved: 'chat' })
    expect((await rig.ask(what)).text).not.toContain('later decision')
    expect(await standings(where)).toMatchObject({ moved: 'conclusion' })
  })
})

it.each([
  ['what is the frontend now?', 'We decided on Vue for the frontend.', 'We moved the frontend to Next.js.'],
  [
    'what is the cache TTL now?',
    'We decided the cache TTL is 300.',
    'I raised the cache TTL to 600 and moved it to config/cache.ts.',
  ],
])('takes a move for a new value in: %s', async (question, earlier, later) => {
  const { places, value } = await questionRig([
    chat('old', 30, ['Go on', earlier]),
    chat('new', 3, ['Go on', later]),
  ]).ask(question)
  expect([places, value.results[1].laterDecision]).toEqual([['new', 'old'], 1])
})

describe('what is in use', () => {
  const sessions = [
    chat('old', 100, ['Which ORM?', 'Agreed, we use Prisma as the ORM.'], { title: 'ORM choice' }),
    chat('new', 20, ['Cold starts are slow', 'Decided: we replace Prisma with Drizzle as the ORM.']),
  ]

  it.each(['which ORM do we use?', 'are we still using Prisma?', '还在用 Prisma 吗'])(
    'is what was decided last: %s',
    async (question) => {
      const { places, value } = await questionRig(sessions).ask(question)
      expect([places, value.results[1].laterDecision]).toEqual([['new', 'old'], 1])
    },
  )

  it('is not what was changed in passing', async () => {
    const stub = chat('stub', 1, ['The cart test is slow', 'I replaced the ORM with a stub in that test.'])
    const { places, text } = await questionRig([sessions[0], stub]).ask('which ORM do we use?')
    expect(places[0]).toBe('old')
    expect(text).not.toContain('later decision')
  })
})

describe('a decision that was replaced', () => {
  const sessions = [
    chat('earlier', 50, ['Set the cutover', 'We decided that the cutover is on 15 February. The cutover is at noon.']),
    chat('later', 9, ['The SDK is late', 'We decided to move the cutover to 30 March.']),
    chat('早', 50, ['定一下发布', '决定发布定在 2月15日，发布在中午。']),
    chat('晚', 9, ['SDK 晚了', '决定把发布推迟到 3月30日。']),
  ]

  it.each([
    ['when is the cutover?', ['later', 'earlier']],
    ["what's the cutover date?", ['later', 'earlier']],
    ['发布是什么时候', ['晚', '早']],
  ])('gives way to the later one for: %s', async (question, expected) => {
    const { places, value } = await questionRig(sessions).ask(question)
    expect(places).toEqual(expected)
    expect(value.results[1].laterDecision).toBe(1)
  })

  it('keeps its place for a question about the past', async () =>
    expect((await questionRig(sessions).ask('when was the cutover?')).places).toEqual(['earlier', 'later']))

  it.each(['We agreed that Ana is on call for the cutover.', 'I moved the cutover to 1 May in the test fixture.'])(
    'is not replaced by: %s',
    async (reply) => {
      const later = chat('later', 9, ['Prepare', reply])
      const { places, value } = await questionRig([sessions[0], later]).ask('when is the cutover?')
      expect([places[0], value.results[0].laterDecision]).toEqual(['earlier', undefined])
    },
  )

  it("is not shown with a change of another thing's", async () => {
    const rig = questionRig([
      chat('redis', 40, ['The Redis TTL is 60 seconds']),
      chat('dns', 9, ['Speed it up', 'Changed the DNS TTL to 300.']),
    ])
    expect((await rig.ask('What is Redis TTL?')).places).toEqual(['redis'])
  })

  it.each([
    ['when is the v2 launch?', 'The v2 launch is on 10 February', 'The launch slipped to 3 March', 'Launch the tests'],
    ['二期什么时候上线？', '二期2月10号上线', '二期推到3月3号了', '二期的图标太小'],
  ])('is shown with a later change that names it for short: %s', async (question, plan, change, other) => {
    const rig = questionRig([chat('plan', 40, [plan]), chat('change', 20, [change]), chat('other', 10, [other])])
    expect((await rig.ask(question)).places.slice(0, 2)).toEqual(['plan', 'change'])
  })

  it('puts no decision before a document that explains the subject', async () => {
    const files = { 'docs/cutover.md': '# Cutover\n\nThe cutover sends all traffic to the new API.' }
    expect((await questionRig(sessions, { files }).ask('what is the cutover?')).places[0]).toBe('docs/cutover.md')
  })

  it('is of the same thing, though the later one opens with a time', async () => {
    const { places, value } = await questionRig([
      chat('earlier', 25, ['商品缓存的失效策略用哪种？', '决定了：缓存失效策略采用写后删除。']),
      chat('later', 4, ['大促期间缓存击穿了，失效策略要改吗？', '最终决定把缓存失效策略改为逻辑过期。']),
    ]).ask('缓存失效策略是怎么定的')
    expect(value.results[places.indexOf('earlier')].laterDecision).toBe(places.indexOf('later') + 1)
  })
})

it.each([
  ['What is our latest decision on the message queue?', 'kafka'],
  ['消息队列最终决定用哪个？', 'kafka'],
  ['What did we finally decide about the message queue on September 1?', 'rabbit'],
  ['What was our previous final decision on the message queue?', 'rabbit'],
  ['Why did we finally choose the message queue?', 'rabbit'],
])('puts the last decision first only where that is asked for: %s', async (question, first) => {
  const sessions = [
    chat('rabbit', 115, [
      'Which message queue? 消息队列用哪个？',
      'We decided to use RabbitMQ as the message queue. 消息队列决定用 RabbitMQ。',
    ]),
    chat('kafka', 100, ['Well?', 'We decided to switch the message queue to Kafka. 决定把消息队列换成 Kafka。']),
  ]
  expect((await questionRig(sessions).ask(question)).places[0]).toBe(first)
})

describe('"the current" value', () => {
  const sessions = [
    chat('old', 60, ['Which Postgres version do we run?', 'The Postgres version is 14.']),
    chat('new', 10, ['Check the database.', 'The Postgres version is 16.']),
  ]

  it.each(['What is the current Postgres version?', "what's our current Postgres version", '当前 Postgres 版本是多少'])(
    'is the one that holds now: %s',
    async (question) => expect((await questionRig(sessions).ask(question)).places).toEqual(['new', 'old']),
  )
})

describe('a subject that moves to another date', () => {
  const ask = (news: string, question: string) =>
    questionRig([
      chat('old', 60, ['When do we launch?', 'We decided that the launch is in January.']),
      chat('new', 10, [news, 'Noted.']),
    ]).ask(question)

  it.each([
    'The launch moves to March.',
    'The launch moved to 3 March.',
    'Bad news: the launch slips to Q2.',
    'The launch is moving to next week.',
  ])('is a later decision: %s', async (news) => {
    const { places, value } = await ask(news, 'When is the launch?')
    expect([places, value.results[1].laterDecision]).toEqual([['new', 'old'], 1])
    expect((await ask(news, 'What did we decide about the launch?')).text).toContain('is a later decision')
  })

  it.each([
    'If the launch moves to March, tell me.',
    'The launch moves to March?',
    'If the vendor is late, the launch slips to Q2.',
    'The launch moves to March if the audit fails.',
    'Worst case, the launch slips to March.',
    'Risk: launch slips to Q2.',
    'Option B: the launch moves to March.',
    'I hope that the launch moves to March.',
    'The launch party moves to March.',
    'After the launch the retro moves to March.',
    'The party for the launch moves to March.',
    'The launch moves to the next screen.',
  ])('is none in: %s', async (news) =>
    expect((await ask(news, 'When is the launch?')).text).not.toContain('later decision'),
  )
})

it('takes "current" in a name for no word of time', () =>
  expect(planOf('what is the current-user endpoint?').query.occasion).toBeUndefined())

it('keeps a decided value before a later number that is of something else', async () => {
  const { places } = await questionRig([
    chat('decided', 60, ['Pick a rate limit', 'We decided that the rate limit is 100 requests per minute.']),
    chat('other', 10, ['Why does the sync stop?', 'GitHub throttles calls. The rate limit is 60 per hour there.']),
  ]).ask('what is the current rate limit?')
  expect(places[0]).toBe('decided')
})
