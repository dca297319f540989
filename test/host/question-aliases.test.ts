import { describe, expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'

const answerTo = (question, text, aliases = []) =>
  questionRig([chat('a', 3, [text, 'Noted.'])], { settings: { aliases } }).ask(question)

describe('an alias of several words', () => {
  it.each([
    ['memory leak', 'The worker is leaking memory'],
    ['log in', 'I cannot log into it'],
    ['memory leak/OOM', '内存泄漏导致内存溢出'],
    ['connection pool', 'connectionPool is 5'],
    ['rate limit', 'Set RATE_LIMIT to 5'],
    ['限流', 'Set RATE_LIMIT to 5'],
    ['out of memory', 'java.lang.OutOfMemoryError'],
    ['OOM', 'java.lang.OutOfMemoryError'],
    ['pull requests', 'Review the PR'],
    ['rate-limiting', '接口加了限流'],
    ['single sign on', 'SSO is broken'],
    ['end to end', 'The e2e suite is flaky'],
    ['登录', 'Users cannot sign in'],
    ['回滚', 'Rolling back the release'],
  ])('lets %j find %j in full', async (question, text) => {
    const { places, value } = await answerTo(question, text)
    expect({ places, relaxed: value.relaxed, mode: value.mode }).toEqual({ places: ['a'], relaxed: [], mode: 'all' })
  })

  it.each([
    ['login', 'Set the log info level'],
    ['memory leak', 'How much memory has the box?'],
    ['生产环境', '生产者消费太慢'],
    ['front-end', 'Fix the front page and the end date'],
    ['超时', 'Print the time output'],
    ['two factors', '2FA is on'],
    ['src/rate-limit.ts', '接口加了限流'],
  ])('does not let %j find %j', async (question, text) => expect((await answerTo(question, text)).places).toEqual([]))

  it.each([
    ['connection pool', 'The pool ran out of connections'],
    ['内存泄漏', '内存一直在泄漏'],
  ])('lets %j find %j in part', async (question, text) => {
    const { places, first } = await answerTo(question, text)
    expect(places).toEqual(['a'])
    expect(first).toContain('OR')
  })

  it('ranks another alias above its own words', async () => {
    const { places } = await questionRig([
      chat('oom', 9, ['The worker hit OOM', 'Raised the heap.']),
      chat('chart', 2, ['给 worker 加内存监控', 'worker 的内存图表加好了，内存正常']),
    ]).ask('worker 内存溢出是怎么回事？')
    expect(places[0]).toBe('oom')
  })

  it('is not decided anew by a session that has its words apart', async () => {
    const { places, text } = await questionRig([
      chat('limit', 30, ['Which rate limit?', 'We decided on a rate limit of 100.']),
      chat('apart', 2, ['The error rate is high', 'We decided to raise the memory limit. The error rate fell.']),
    ]).ask('what did we decide about the rate limit?')
    expect(places[0]).toBe('limit')
    expect(text).not.toContain('later decision')
  })

  it('is excluded in code too', async () =>
    expect((await answerTo('staging -限流', 'Set RATE_LIMIT on staging')).places).toEqual([]))
})

describe('a word that only starts like an alias', () => {
  it.each([
    ['-prod', 'product'],
    ['-authz', 'author'],
    ['-l10n', 'local'],
    ['-a11y', 'access'],
    ['-o11y', 'observed'],
  ])('is not left out by %s: %s', async (exclusion, word) => {
    expect((await answerTo(`crashes ${exclusion}`, `The ${word} page crashes`)).places).toEqual(['a'])
    expect((await answerTo(word, `Fix ${exclusion.slice(1)} now`)).places).toEqual([])
  })

  it('still finds its own forms', async () => {
    expect((await answerTo('authorization', 'The app was not authorised')).places).toEqual(['a'])
    expect((await answerTo('crashes -prod', 'It crashes in production')).places).toEqual([])
  })
})

describe("the user's alias", () => {
  it.each([
    ['.NET, dotnet', '.NET', 'Upgrade dotnet'],
    ['@acme/ui, design system', '@acme/ui', 'Bump the design system'],
    ['R&D, research', 'R&D', 'The research budget'],
    ['purchase order, PO', 'purchase order', 'purchaseOrder is empty'],
    ['k8s, 容器平台', '容器平台', 'Upgrade Kubernetes'],
    ['k8s, 容器平台', 'Kubernetes', '升级容器平台'],
  ])('%j lets %j find %j', async (entry, question, text) => {
    const { places, value } = await answerTo(question, text, [entry])
    expect({ places, insideWords: value.insideWords }).toEqual({ places: ['a'], insideWords: [] })
  })
})

it.each([
  ['PostgreSQL', 'pg 升级到 16'],
  ['CORS', '接口跨域了'],
  ['MQ', '消息队列堵了'],
  ['更新日志', 'Add it to the changelog'],
  ['oncall', 'Ana is on call this week'],
  ['月卡多少钱', '月卡价格是 360 元'],
])('%j is a full match of %j', async (question, text) => {
  const { places, value } = await answerTo(question, text)
  expect([places, value.mode]).toEqual([['a'], 'all'])
})
