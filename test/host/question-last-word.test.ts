// The last word on a matter is often said in passing, and must not lose to the session that first spelled it out.
import { describe, expect, it } from 'vitest'
import { chat, planOf, questionRig } from '../support/question-rig.ts'

describe('a proposal that the person takes', () => {
  const first = chat('first', 90, ['When is the search rollout?', 'We decided to do the search rollout by 3 March.'])
  const moved = (request, assent, done = 'Done. The deadline is now May 12.') =>
    chat('moved', 20, [request, 'I suggest May 12, after the audit.', assent, done])
  const SLIPS = 'The search rollout is slipping. Can we move it?'

  it.each(['What is the final decision on the search rollout?', 'When is the search rollout?'])(
    'comes first for: %s',
    async (question) => {
      const { value, places } = await questionRig([first, moved(SLIPS, 'ok, go with that')]).ask(question)
      expect([places, value.results[1].laterDecision]).toEqual([['moved', 'first'], 1])
    },
  )

  it('does in Chinese', async () => {
    const rig = questionRig([
      chat('first', 90, ['搜索改版什么时候上？', '我们决定 3 月 3 日前完成搜索改版。']),
      chat('moved', 20, ['搜索改版来不及了，能不能延期？', '建议延到 5 月 12 日。', '好，就这么定', '好的。']),
    ])
    expect((await rig.ask('搜索改版最终怎么定的')).places).toEqual(['moved', 'first'])
  })

  it.each([
    [SLIPS, 'ok'],
    [SLIPS, 'go with that if the audit allows it'],
    ['How do I debug the search rollout?', 'ok, go with that'],
    ['Pick a day to demo the search rollout', 'ok, go with that'],
  ])('is no decision after %j with %j', async (request, assent) => {
    const { value } = await questionRig([first, moved(request, assent)]).ask(
      'What did we decide on the search rollout?',
    )
    expect(value.results[0]).toMatchObject({ evidence: { session: { id: 'first' } }, laterDecision: undefined })
  })

  it.each([
    moved(SLIPS, 'ok, go with that', 'The tax deadline is now May 12.'),
    chat('form', 20, ['The form for the search rollout is late', 'We decided to wait. The deadline is now May 12.']),
  ])("does not move the subject by another thing's deadline: $info.id", async (other) => {
    expect((await questionRig([first, other]).ask('When is the search rollout?')).places[0]).toBe('first')
  })
})

describe('a complaint with an order', () => {
  const chosen = chat('chosen', 90, ['Which queue should we use?', 'We decided to use beanstalk for the queue.'])
  const replacedBy = async (request, reply) => {
    const { value } = await questionRig([chosen, chat('later', 9, [request, reply])]).ask('Which queue did we choose?')
    return value.results.flatMap(({ replaces }) => replaces ?? [])
  }

  it.each([
    ['beanstalk is too slow, switch to nats', 'Switched to nats everywhere.'],
    ['Beanstalk is unmaintained. Please move to NATS.', 'Done.'],
    ['beanstalk 太慢了，换成 nats', '已完成。'],
  ])('replaces the choice: %s', async (request, reply) =>
    expect(await replacedBy(request, reply)).toEqual(['beanstalk']),
  )

  it.each([
    ['beanstalk is too slow, switch to nats', 'That would lose the delayed jobs.'],
    ['beanstalk is too slow, switch to batching', 'Done.'],
    ['beanstalk is too slow, switch to nats in the tests', 'Done.'],
    ['beanstalk is down, switch to replica', 'Done.'],
  ])('does not: %s / %s', async (request, reply) => expect(await replacedBy(request, reply)).toEqual([]))
})

describe('work that was undone', () => {
  const built = (request) => chat('built', 30, [request, 'Added it.'], { title: request })

  it.each([
    ['Add lazy thumbnails', 'Revert the lazy thumbnails, they flicker', 'Are lazy thumbnails done?'],
    ['加上图片懒加载', '把图片懒加载回滚了，会闪', '图片懒加载做完了吗？'],
  ])('leads its status: %s', async (request, order, question) => {
    const rig = questionRig([built(request), chat('undone', 28, [order, 'OK.'])])
    expect((await rig.ask(question)).places).toEqual(['undone', 'built'])
  })

  it.each([
    ['was built again', 32, 'Revert the lazy thumbnails'],
    ['was only touched', 28, 'Revert the typo in the docs on lazy thumbnails'],
    ['was only trimmed', 28, 'Revert the lazy thumbnails border'],
    ['was only asked about', 28, 'Can we revert the lazy thumbnails?'],
  ])('does not if it %s', async (_, age, request) => {
    const rig = questionRig([built('Add lazy thumbnails'), chat('other', age, [request, 'OK.'])])
    expect((await rig.ask('Are lazy thumbnails done?')).places[0]).toBe('built')
  })
})

describe('a session that goes on without naming its work', () => {
  const steps = ['use mailgun', 'Added the Mailgun client.', 'retries?', 'Three.', 'tests?', 'Twelve.']
  const switched = ['hmm, mailgun is too expensive. switch to ses', 'Replaced the client with SES.']
  const session = (...last) =>
    chat('work', 3, ['Set up the digest mailer', 'Created it.', ...steps, ...switched, 'commit', 'Committed.', ...last])

  it('shows its last turn for a status', async () =>
    expect(
      (await questionRig([session('push it', 'Pushed; in review.')]).ask('Is the digest mailer done?')).text,
    ).toContain('then turn 7 assistant: “Pushed; in review.”'))

  it.each(['Unrelated: which font is this?', 'Xk29fj7q1Lm8Zp4Qw6Rt3Vb'])('does not if that is %j', async (request) =>
    expect((await questionRig([session(request, 'Noted.')]).ask('Is the digest mailer done?')).text).not.toContain(
      'turn 7',
    ),
  )

  it.each([
    [['what do I log in with?', 'Log in as admin with Tr0ub4dor&3'], 'Tr0ub4dor'],
    [['go on', 'Which login should I use? Give me its password.', 'it is sunflower', 'Thanks.'], 'sunflower'],
    [['the staging passphrase is correct horse battery staple', 'Noted.'], 'horse'],
    [['Unrelated: the navbar overlaps', 'Moved it.', 'is it finished?', 'All done and deployed.'], 'deployed'],
  ])('does not after %j', async (last, hidden) =>
    expect((await questionRig([session(...last)]).ask('Is the digest mailer done?')).text).not.toContain(hidden),
  )

  it('is still followed up between its quotes and that turn', async () => {
    const idle = Array.from({ length: 8 }, (_, at) => [`and team ${at}?`, 'Added.']).flat()
    const lines = ['Set up the digest mailer', 'It sends through Mailgun, with Handlebars layouts.', ...idle]
    const change = ['Can we lose Mailgun and Handlebars?', 'Mailgun and Handlebars are gone.']
    const others = Array.from({ length: 9 }, (_, at) => chat(`other${at}`, 9, [`Rename table ${at}`, 'Renamed.']))
    const long = chat('work', 3, [...lines, ...change, ...idle, 'commit', 'Committed.'])
    const { text } = await questionRig([long, ...others]).ask('What is the status of the digest mailer?')
    expect(text).toMatch(/are gone.*Committed/)
  })

  it('gives the reason with the change', async () =>
    expect((await questionRig([session()]).ask('Why did we drop Mailgun?')).text).toContain('too expensive'))
})

describe('an earlier asking that drew a blank', () => {
  const fix = chat('fix', 20, ['Large exports time out', 'Streamed the rows.'])
  const QUESTION = 'How did we fix the large exports?'
  const firstOf = async (...lines) => (await questionRig([fix, chat('asked', 1, lines)]).ask(QUESTION)).places[0]

  it.each([
    "I don't have any record of that.",
    "Sorry, I can't see previous sessions.",
    "I couldn't find anything about it.",
    '抱歉，我没有之前的对话记录。',
  ])('comes after the answer: %s', async (reply) => expect(await firstOf(QUESTION, reply)).toBe('fix'))

  it.each([
    [["I don't have a record, but the large exports now stream."]],
    [["I couldn't find any timeouts for the large exports."]],
    [['没有找到 large exports 的失败记录。']],
    [["I don't know.", 'We paged the large exports', 'Noted.']],
  ])('stays first if it learns more: %j', async (lines) => expect(await firstOf(QUESTION, ...lines)).toBe('asked'))
})

describe('of two decisions', () => {
  const first = chat(
    'first',
    90,
    ['Which message queue? 消息队列选型', 'We decided on RabbitMQ as the message queue. 决定：消息队列用 RabbitMQ。'],
    { title: 'Message queue 消息队列选型' },
  )
  const lines = ['It cannot keep up', 'Settled: the message queue is Kafka. 结论：消息队列用 Kafka。']
  const placesFor = async (question, later = chat('later', 20, lines)) =>
    (await questionRig([first, later]).ask(question)).places

  it.each(['What did we decide about the message queue?', '消息队列选型的结论是啥'])(
    'the later is first for %j',
    async (question) => expect(await placesFor(question)).toEqual(['later', 'first']),
  )

  it('one on a side matter takes neither place', async () => {
    const aside = (age) =>
      chat('later', age, ['Write tests for the message queue', "Let's use fake timers in the message queue tests."])
    expect(await placesFor('What did we decide about the message queue?', aside(20))).toEqual(['first', 'later'])
    expect(await placesFor('What did we originally decide about the message queue?', aside(100))).toEqual([
      'first',
      'later',
    ])
  })

  it('the later is second where its session is long enough to have decided something else', async () => {
    const long = chat('later', 20, lines, { proseLength: 6_000 })
    expect(await placesFor('What did we decide about the message queue?', long)).toEqual(['first', 'later'])
  })

  it.each([
    'What did we originally decide about the message queue?',
    'What was the original decision on the message queue?',
    '消息队列一开始定的是什么',
  ])('the earlier is first for %j', async (question) => {
    const later = chat('later', 20, [...lines, ...lines], { title: 'Message queue 消息队列' })
    expect(await placesFor(question, later)).toEqual(['first', 'later'])
  })
})

describe('a change of mind after other work', () => {
  const textAfter = async (request) => {
    const lines = [
      'session 存哪',
      '都可以。',
      '就用 Redis',
      '决定：session 存 Redis。',
      '顺便改下按钮颜色',
      '改了',
      request,
      '好。',
    ]
    return (await questionRig([chat('one', 5, lines)]).ask('session 最后怎么定的')).text
  }

  it('is quoted if it names what was chosen', async () =>
    expect(await textAfter('等等，还是改用 JWT 吧，Redis 不要了')).toContain('改用 JWT'))

  it.each([
    '图标改用蓝色',
    'Redis 的口令改用 hunter',
    'Redis 的 auth 改用 qwer1234',
    'I changed Redis to mellow banana',
  ])('is not quoted in %j', async (request) => expect(await textAfter(request)).not.toContain(request.slice(-6)))
})

it.each([
  ['earliest release', 'Tagged.', 'old'],
  ['latest release', 'Release tagged.', 'new'],
])('favours one end of history for %j', async (question, middle, expected) => {
  const release = (id, age, reply = 'Tagged.') => chat(id, age, [`Cut the ${id} release`, reply])
  const sessions = [release('old', 300), release('middle', 60, middle), release('new', 1)]
  const { places, value } = await questionRig(sessions).ask(question)
  expect([places[0], value.mode]).toEqual([expected, 'all'])
})

it.each([
  ['why is the initial bundle budget exceeded?', 'initial'],
  ['what was the initial query plan?', 'initial'],
  ['earliest offset in kafka', 'earliest'],
])('keeps the name in %j', (question, word) => {
  const { keywords, query } = planOf(question)
  expect(keywords).toContain(word)
  expect(query.occasion).toBeUndefined()
})
