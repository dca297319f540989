// What was true once must not pass for how things are.
import { describe, expect, it } from 'vitest'
import { chat, planOf, questionRig } from '../support/question-rig.ts'

describe('a present value', () => {
  const limits = [
    chat('old', 80, ['What upload limit should we use?', 'We decided the upload limit is 10 MB, a safe upload limit.']),
    chat('new', 3, ['Videos are refused', 'We decided to raise the upload limit to 50 MB.']),
  ]

  it.each(['what is the current upload limit?', '当前 upload limit 是多少', 'what is the upload limit these days?'])(
    'is the last that was decided: %s',
    async (question) => {
      const { places, value } = await questionRig(limits).ask(question)
      expect([places, value.results[1].laterDecision, value.mode]).toEqual([['new', 'old'], 1, 'all'])
    },
  )

  it('is not what "the current user" asks for', () =>
    expect(planOf('where is the current user stored?').query.occasion).toBeUndefined())

  it('may have been changed under the name that the best result has for it', async () => {
    const sessions = [
      chat('old', 25, ['token 有效期设多久', '建议 access token 2 小时，refresh token 7 天。'], {
        title: 'Token 有效期',
      }),
      chat('new', 5, ['用户抱怨老是掉线，把 refresh token 改成 30 天', '已改成 30 天。']),
      chat('other', 4, ['按钮太挤，把 design token 改成 8 像素', '已改成 8 像素。']),
    ]
    expect((await questionRig(sessions).ask('token 有效期是多少')).places).toEqual(['old', 'new'])
  })
})

describe('a decision record', () => {
  const files = {
    'docs/adr/0003-rate-limit.md':
      '# Rate limit\n\nDate: 2026-09-01\n\nStatus: Accepted\n\n## Decision\n\nThe rate limit is 100 a minute.\n',
  }
  const decided = (age) =>
    chat('chat', age, ['Clients are throttled', 'We decided to raise the rate limit to 500.'], { cwd: '' })
  const pointers = async (age) => {
    const { value } = await questionRig([decided(age)], { files }).ask('what is the rate limit?')
    return value.results.map(({ evidence, laterDecision }) => [evidence.kind, laterDecision])
  }

  it('leads for a fact, and points to a conversation that changed it since', async () =>
    expect(await pointers(3)).toEqual([
      ['document', 2],
      ['conversation', undefined],
    ]))

  it('does not point to an earlier one', async () => expect((await pointers(200))[0]).toEqual(['document', undefined]))
})

describe('what is in use, asked in Chinese', () => {
  const sessions = (next) => [
    chat('chose', 50, ['CDN 用哪家？', '决定用七牛。']),
    chat('replaced', 5, [`把七牛换成${next}`, `已把七牛换成${next}。`]),
  ]

  it.each(['我们用的什么 CDN', '我们用的是哪个 CDN', 'CDN 用的是什么', 'CDN 用的哪家'])(
    'has its successor: %s',
    async (question) =>
      expect((await questionRig(sessions('又拍云')).ask(question)).places).toEqual(['chose', 'replaced']),
  )

  it('has one whose name starts as a number does', async () =>
    expect((await questionRig(sessions('多吉云')).ask('CDN 用的哪家')).places).toEqual(['chose', 'replaced']))

  it.each([
    '最早用的什么数据库',
    '老系统用的什么数据库',
    '当时 CDN 用的哪家',
    '上个月 CDN 用的哪家',
    '部署用的什么命令',
  ])('is not asked for in: %s', (question) => expect(planOf(question).query.occasion).toBeUndefined())
})

describe('the status of a fault', () => {
  const fixed = chat('fixed', 60, ['Fix the duplicate emails bug', 'Fixed: duplicate emails came from a retry.'])
  const question = "what's the status of the duplicate emails bug?"
  const relapse = ['Customers are getting duplicate emails again', 'I am looking at the digest job.']

  it('is that it came back', async () =>
    expect((await questionRig([fixed, chat('back', 2, relapse)]).ask(question)).places).toEqual(['back', 'fixed']))

  it('is the fix, where that came last', async () =>
    expect((await questionRig([fixed, chat('back', 70, relapse)]).ask(question)).places[0]).toBe('fixed'))

  it('is the same in Chinese', async () => {
    const sessions = [
      chat('fixed', 60, ['修一下重复发邮件的 bug', '已修复，重复发邮件是重试没有幂等。']),
      chat('back', 2, ['又出现重复发邮件了', '正在排查定时任务。']),
    ]
    expect((await questionRig(sessions).ask('重复发邮件的 bug 现在什么状态')).places).toEqual(['back', 'fixed'])
  })

  it.each([
    'Explain the duplicate emails again',
    'I still need to write the postmortem for the duplicate emails',
    'Add a note so that duplicate emails never happen again',
    '周报里写了 duplicate emails，还有首页改版',
  ])('is not changed by: %s', async (request) =>
    expect((await questionRig([fixed, chat('other', 2, [request, 'OK.'])]).ask(question)).places[0]).toBe('fixed'),
  )
})

it.each([
  [
    'orders database',
    'We decided on MySQL for the orders database.',
    'We are switching the orders database to Postgres.',
  ],
  [
    'orders database',
    'We decided on MySQL for the orders database.',
    'Change of plan: the orders database will be Postgres.',
  ],
  ['API migration', 'We decided to do the API migration in January.', 'Done, the API migration is now in March.'],
])('points from a decision on the %s to its reversal (%#)', async (subject, decision, reversal) => {
  const sessions = [chat('old', 40, ['Go on', decision]), chat('new', 4, ['Think again', reversal])]
  const { places, value } = await questionRig(sessions).ask(`What did we decide about the ${subject}?`)
  expect(value.results[places.indexOf('old')].laterDecision).toBe(places.indexOf('new') + 1)
})

it.each([
  'We are switching branches, so stash the orders database dump first.',
  'Change of plans: write the orders database docs first.',
])('sees no reversal in: %s', async (request) => {
  const sessions = [
    chat('old', 40, ['Go on', 'We decided on MySQL for the orders database.']),
    chat('new', 4, [request, 'OK.']),
  ]
  const { value } = await questionRig(sessions).ask('What did we decide about the orders database?')
  expect(value.results.map(({ laterDecision }) => laterDecision)).toEqual([undefined, undefined])
})
