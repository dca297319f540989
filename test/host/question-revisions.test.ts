// What was settled is revised in few words, and seldom in those of the question.
import { describe, expect, it } from 'vitest'
import { chat, questionRig, resumed } from '../support/question-rig.ts'

const replacing = async (first, reply, question = 'What did we decide about the job queue?') => {
  const { value } = await questionRig([chat('first', 30, first), chat('later', 5, ['Too costly', reply])]).ask(question)
  return value.results.find(({ evidence }) => evidence.session.id === 'later')?.replaces
}

describe('a replacement is found', () => {
  const ADVICE = ['Job queue: bullmq or pg-boss?', 'I recommend BullMQ.']

  it.each([
    [[...ADVICE, 'bullmq then', 'Added BullMQ as the job queue.']],
    [[...ADVICE, 'do it', 'Done.']],
    [['We need a job queue', 'The job queue now runs on BullMQ.']],
  ])('for a choice that nobody called one: %j', async (first) => {
    expect(await replacing(first, 'Migrated from BullMQ to pg-boss.')).toBe('bullmq')
  })

  it.each(['Replaced BullMQ with self-hosted RabbitMQ.', 'BullMQ 已替换为 RabbitMQ。'])('in "%s"', async (reply) => {
    expect(await replacing(['Which job queue?', 'We decided to use BullMQ for the job queue.'], reply)).toBe('bullmq')
  })

  it.each([
    'The job queue is in. Its tests run in Jest.',
    'I wrote 12 Jest tests for the job queue.',
    'For the job queue I would not recommend Jest.',
    'Added BullMQ as the job queue, with tests in Jest.',
  ])('not for a product that was only named: %s', async (reply) => {
    expect(await replacing(['We need a job queue', reply], 'Migrated from Jest to Vitest.')).toBeUndefined()
  })

  it('for a decision, though mere advice matches better', async () => {
    const advice = ['Grafana', 'Sentry'].map((name) =>
      chat(name, 9, ['Job queue', `I recommend ${name} for the job queue.`]),
    )
    const decided = chat('first', 30, [
      'Pick one',
      `We decided to use BullMQ for the job queue. ${'It is fine. '.repeat(20)}`,
    ])
    const later = chat('later', 5, ['Too costly', 'I replaced BullMQ with RabbitMQ.'])
    const { text } = await questionRig([...advice, decided, later]).ask('What did we decide about the job queue?')
    expect(text).toContain('replaces bullmq')
  })
})

it('calls no decision later than a change that does not name its subject', async () => {
  const DECIDED = 'We decided on a rate limit of 100.'
  const changed = resumed(
    chat('changed', 20, ['Add a rate limit', DECIDED, 'Too low, make it 300', 'Changed it to 300.']),
    2,
    2,
  )
  const { value } = await questionRig([changed, chat('between', 5, ['Document the rate limit', DECIDED])]).ask(
    'What did we decide about the rate limit?',
  )
  expect(value.results.map(({ laterDecision }) => laterDecision)).toEqual([undefined, undefined])
})

describe('a session that comes back to a value after other work', () => {
  const rig = () =>
    questionRig([
      chat('limits', 5, [
        ...['Add rate limiting', 'Rate limit: 100 per minute.'],
        ...['The logo is blurry', 'Swapped it.', 'US customers want letter size', 'PDFs use it.', 'Commit', 'Done.'],
        ...['Acme keeps hitting 429s, triple it', 'Done: 300 per minute.'],
      ]),
    ])

  it('shows the last figure', async () => {
    const { text } = await rig().ask('What is the rate limit?', { variants: ['requests per minute'] })
    expect(text).toContain('300 per minute')
  })

  it('shows a turn for each keyword that it claims', async () => {
    const { text } = await rig().ask('Which customer was hitting the rate limit?')
    expect(text).toMatch(/US customers.*Acme keeps hitting/)
  })
})

it('shows the request that called work off beside its reply', async () => {
  const lines = ['上次做到哪了', 'gRPC 改造：服务端写了一半', 'gRPC 不搞了', '好的，已删除 feat/grpc 分支。']
  const { value, text } = await questionRig([chat('s', 5, lines, { recallTurns: [1] })]).ask('gRPC 改造进展如何？')
  expect(value.results[0].evidence.quotes.map(({ snippet }) => snippet.text)).toEqual(lines)
  expect(text.match(/.{4}” \(from a search of history\)/g)).toEqual(['写了一半” (from a search of history)'])
})

it("keeps a reply's headings and items apart, and its sentences as they are", async () => {
  const reply = 'Done\nParser\nNot done\nSmoothing\nThe import is slow.\nI will look.'
  const { text } = await questionRig([chat('s', 5, ['GPX import', reply])]).ask('Is the GPX import done?')
  expect(text).toContain('“Done¶Parser¶Not done¶Smoothing¶The import is slow. I will look.”')
})

it('still points to a later decision after a tweak in the earlier thread', async () => {
  const lines = [
    'Which job queue?',
    'We decided to use BullMQ for the job queue.',
    'Actually, make it faster',
    'I raised the concurrency to 8.',
  ]
  const later = chat('later', 5, ['Rethink the job queue', 'We decided to use SQS for the job queue.'])
  const { places } = await questionRig([resumed(chat('first', 20, lines), 2, 2), later]).ask(
    'Which job queue do we use now?',
  )
  expect(places[0]).toBe('later')
})

it('reads an owner across a line break', async () => {
  const first = chat('first', 30, ['Who takes it?', 'Marco owns the billing service. The billing service is his.'])
  const later = chat('later', 5, ['Write up the handover', 'Priya now owns\nthe billing service.'])
  expect((await questionRig([first, later]).ask('Who owns the billing service?')).places[0]).toBe('later')
})

it.each([
  ['已移除极光 SDK，换成个推，离线也能收到了。', '极光'],
  ['已把极光替换为个推。', '极光'],
  ['已从极光迁移到 Firebase。', '极光'],
  ['极光换成个推了。', '极光'],
  ['已把极光换成最新版。', undefined],
  ['已把极光改成可选。', undefined],
  ['已把极光换成付费版。', undefined],
  ['已把极光切换为集群模式。', undefined],
  ['已把极光迁移到阿里云。', undefined],
  ['如果太贵，可以把极光换成个推。', undefined],
  ['已把友盟换成神策。', undefined],
])('follows a product with a Chinese name through: %s', async (reply, replaced) => {
  expect(await replacing(['推送用哪家', '推送决定用极光，已接入。'], reply, '推送最后用的哪家？')).toBe(replaced)
})

describe('a long reply is also quoted', () => {
  const analysis = 'The rows were compared with those of the earlier table. '.repeat(20)

  it('at the offer that "yes" takes up', async () => {
    const lines = ['Which loss?', `On the loss. ${analysis}Use a quantile of 0.7. Shall I set it?`, 'yes', 'Done.']
    expect((await questionRig([chat('s', 5, lines)]).ask('Which loss did we go with?')).text).toContain('0.7')
  })

  const withMiddle = (line) =>
    chat('s', 5, ['Set up staging', `The staging database is up. ${analysis}${line} ${analysis}`])
  const textOf = async (session, question) => (await questionRig([session]).ask(question)).text

  it('at a keyword that no other quote shows', async () => {
    expect(await textOf(withMiddle('Grafana is on port 3000.'), 'staging database grafana')).toContain('port 3000')
  })

  it('at neither if a password may stand there', async () => {
    const offer = chat('s', 5, [
      'Set up staging',
      `Staging is up. ${analysis}The login is app / Xk9mPq2vL7wZ4r. Shall I go on?`,
      'yes',
      'Done.',
    ])
    expect(await textOf(offer, 'How did we set up staging?')).not.toContain('Xk9m')
    expect(await textOf(withMiddle('Grafana: admin / Xk9mPq2vL7wZ4r.'), 'staging database grafana')).not.toContain(
      'Xk9m',
    )
  })
})

it.each([
  ['If we decided to use Redis for caching, we would need invalidation.', 'chat'],
  ['If we chose Redis for caching, we would need invalidation.', 'chat'],
  ['caching 如果改用 Redis，就得处理失效。', 'chat'],
  ['If you remember, we decided to use Redis for caching.', 'conclusion'],
  ['这次主要是把 caching 改成了 Redis。', 'conclusion'],
  ['caching 的假设检验决定用卡方。', 'conclusion'],
  ['如果没记错，caching 决定用 Redis。', 'conclusion'],
])('takes %j for %s', async (reply, standing) => {
  const { value } = await questionRig([chat('s', 5, ['Caching again', reply])]).ask('What did we decide about caching?')
  expect(value.results[0].standing).toBe(standing)
})
