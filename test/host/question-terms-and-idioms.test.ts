// An everyday word may be the telling part of a term, and a rare one may only frame the question.
import { describe, expect, it } from 'vitest'
import { chat, planOf, questionRig } from '../support/question-rig.ts'

const decision = (id, age, subject) => chat(id, age, [`What about ${subject}?`, `We decided to keep ${subject}.`])

describe('a term of everyday words', () => {
  it.each([
    ['long polling', 'long polls', 'file polling'],
    ['scale down', 'scaling down', 'scale up'],
    ['sign out', 'logout', 'sign up'],
    ['getting logged out', 'how it logs you out', 'the log level'],
    ['read only', 'ReadOnlyError', 'read replicas'],
    ['many to many', 'many-to-many', 'one to many'],
    ['many-to-many', 'many to many', 'one to many'],
    ['on-and-off', 'on and off', 'one to many'],
    ['the same origin', 'same-origin', 'the origin'],
    ['the work queue', 'work queues', 'the mail queue'],
    ['the today widget', 'the today widget', 'the weather widget'],
  ])('%s finds "%s", and a later word on "%s" does not replace it', async (asked, written, other) => {
    const rig = questionRig([decision('right', 30, written), decision('other', 0, other)])
    const { places, value } = await rig.ask(`what did we decide about ${asked}?`)
    expect([places[0], value.mode, value.results[0].laterDecision]).toEqual(['right', 'all', undefined])
  })

  it("keeps the user's alias of one of its words", async () => {
    const sessions = [decision('queue', 9, 'BullMQ retries'), decision('fetch', 1, 'fetch retries')]
    const rig = questionRig(sessions, { settings: { aliases: ['queue, bullmq'] } })
    expect((await rig.ask('work queue retries')).places[0]).toBe('queue')
  })

  it('still finds its words apart, as a partial match', async () => {
    const { places, value } = await questionRig([decision('apart', 3, 'scaling the workers down')]).ask(
      'why scale down?',
    )
    expect([places, value.mode]).toEqual([['apart'], 'any'])
  })
})

it.each([
  ['help me figure out the deadlock', ['deadlock']],
  ['give me a rundown of Postgres', ['postgres']],
  ['what was the root cause of the outage?', ['outage']],
  ['what did we land on regarding sharding?', ['sharding']],
  ['why is the figure out of date?', ['figure', 'date']],
  ['why does the root user fail?', ['root', 'user', 'fail']],
  ['how does the token refresher work?', ['token', 'refresher']],
  ['how do we sort out-of-stock items?', ['sort', 'stock', 'items']],
  ['why did we move logging out of the handler?', ['move', 'logging', 'handler']],
  ['what did we decide about the point of sale?', ['point', 'sale']],
  ['where are the related posts?', ['related', 'posts']],
  ['构建遇到了什么问题', ['构建']],
  ['麻烦告诉我灰度的思路', ['灰度']],
  ['关于缓存的对话', ['缓存']],
  ['性能不能达标', ['性能', '达标']],
  ['注册表单怎么校验', ['注册', '表单', '校验']],
  ['那回调地址是什么', ['回调', '地址']],
  ['镜像源定了哪个', ['镜像源']],
  ['关于过期的会话', ['过期', '会话']],
  ['浏览器自带的弹窗怎么办', ['浏览器', '自带', '弹窗']],
  ['谁要求加水印的', ['水印']],
  ['水印是几号加的', ['水印']],
  ['页面有问题', ['页面']],
  ['地图加载慢', ['地图', '加载']],
  ['看门狗怎么配的', ['看门狗']],
])('the keywords of "%s" are %j', (question, keywords) => expect(planOf(question).keywords).toEqual(keywords))

it.each([
  ["what's our stance on Redis?", 'decision'],
  ['what was the thinking behind the monorepo?', 'decision'],
  ['how is the decision tree trained?', 'factual'],
  ['is the importer on hold?', 'status'],
  ['缓存有定论了吗', 'decision'],
  ['决策树怎么剪枝', 'factual'],
  ['单点登录对接到什么程度了', 'status'],
  ['日志要详细到什么程度', 'factual'],
  ['日志平台应该找什么人', 'person'],
  ['用了什么人脸模型', 'factual'],
])('"%s" is a question of the type %s', (question, type) => expect(planOf(question).query.type).toBe(type))

it.each([
  'what did I tackle yesterday?',
  'what did we wrap up yesterday?',
  'what kept me busy yesterday?',
  'highlights from yesterday',
])('"%s" is a recap of that day', async (question) => {
  const sessions = [chat('then', 1, ['Fix the footer', 'Fixed.']), chat('older', 9, ['Wrap the text', 'Wrapped.'])]
  expect((await questionRig(sessions).ask(question)).places).toEqual(['then'])
})

it('takes a todo app for a subject, and not for open work', () => {
  const { query, keywords } = planOf('How does the todo app store its items?')
  expect([query.type, keywords[0]]).toEqual(['factual', 'todo app'])
})
