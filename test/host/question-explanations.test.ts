// Questions that ask to have something explained, in words that the answer does not repeat.
import { describe, expect, it } from 'vitest'
import { chat, planOf, questionRig } from '../support/question-rig.ts'
import { padding, RIGS } from '../support/text-rigs.ts'

it.each([
  ['How is failover implemented?', 'failover'],
  ['how are refunds handled in checkout?', 'refunds checkout'],
  ['How do I handle failover?', 'failover'],
  ["Where's the retry limit defined?", 'retry limit'],
  ['where does the retry limit live?', 'retry limit'],
  ['what does idempotent mean?', 'idempotent'],
  ['what is the outbox library called?', 'outbox library'],
  ['what is the purpose of the outbox?', 'outbox'],
  ['what is the best way to rotate keys?', 'rotate keys'],
  ['Is there a way to rotate keys?', 'rotate keys'],
  ['Is it possible to rotate keys?', 'rotate keys'],
  ['how are we supposed to rotate keys?', 'rotate keys'],
  ['Any details on failover?', 'failover'],
  ['where is the timeout set?', 'timeout'],
  ['where are the retries configured?', 'retries'],
  ['what is the difference between Redis and Memcached?', 'redis memcached'],
  ['what were the main differences between Redis and Memcached?', 'redis memcached'],
  ['Did we compare Redis with Memcached?', 'redis memcached'],
  ['what did we decide on Redis vs. Memcached?', 'redis memcached'],
  ['Redis versus Memcached', 'redis memcached'],
  ['give me an example of the retry wrapper', 'retry wrapper'],
  ['Redis 和 Memcached 有什么区别', 'redis memcached'],
  ['限流和熔断的区别是什么', '限流 熔断'],
  ['举个限流的例子', '限流'],
  ['列举一些限流的例子', '限流'],
  ['限流踩过哪些坑', '限流'],
  ['限流有什么坑吗', '限流'],
  ['限流是怎么工作的？', '限流'],
  ['如何实现限流', '限流'],
  ['限流的工作原理是什么', '限流'],
  ['限流是干什么用的', '限流'],
  ['限流指的是什么', '限流'],
  ['限流在哪里定义的', '限流'],
  ['解释一下限流', '限流'],
])('requires only the subject of %j', (question, keywords) =>
  expect(planOf(question).keywords.join(' ')).toBe(keywords),
)

it.each([
  ['what is the mean latency?', 'mean'],
  ['where is foo not defined?', 'defined'],
  ['what is the function that is never called?', 'called'],
  ['where does Ana live?', 'live'],
  ['what do we use for the rolling mean?', 'mean'],
  ["what is the reason onSave isn't called?", 'called'],
  ['where does the site go live?', 'live'],
  ['where is the variable that is already defined?', 'defined'],
  ['what does the script mean.py do?', 'mean.py'],
  ['show more details on hover', 'details'],
  ['what does `handle` mean?', 'handle'],
  ['where is the test set?', 'set'],
  ['what is the time difference between the servers?', 'difference'],
  ['how do we compute the difference between two dates?', 'difference'],
  ['how do I install VS 2022?', 'vs'],
  ['open in vs code fails', 'vs'],
  ['how do we compare floats and integers?', 'compare'],
  ['how do I debug in vs code?', 'vs'],
  ['why does the example for retries fail?', 'example'],
  ['变量的作用域是什么', '作用域'],
  ['迁移脚本怎么运行', '运行'],
  ['解释器为什么崩溃', '解释器'],
  ['怎么实现的', '实现'],
])('keeps the subject of %j whole', (question, keyword) => expect(planOf(question).keywords).toContain(keyword))

it.each([
  ['what is the purpose of the outbox?', 'The outbox holds events until they are sent.', 'A general purpose logger'],
  ['what is the difference between Redis and Memcached?', 'Redis persists; Memcached does not.', 'A time difference'],
  ['限流踩过哪些坑', '限流按单机计数，扩容后就失效了。', '这个坑位留给广告'],
  ['限流是怎么工作的', '限流用令牌桶，每秒补充十个。', '今天的工作做完了'],
])('answers %j in full, and with nothing that only shares its wording', async (question, answer, other) => {
  const { places, first } = await questionRig([chat('answer', 9, [answer]), chat('other', 1, [other])]).ask(question)
  expect(places).toEqual(['answer'])
  expect(first).not.toMatch(/\bOR\b/)
})

it('still favours a text that has the asking word', async () => {
  const sessions = [
    chat('defines', 9, ['The retry limit is defined in config']),
    chat('mentions', 1, ['The retry limit is shown in config']),
  ]
  expect((await questionRig(sessions).ask('where is the retry limit defined?')).places).toEqual(['defines', 'mentions'])
})

it('favours a text that has a part of the asking word', async () => {
  const sessions = [chat('explains', 9, ['索引的原理是倒排表']), chat('mentions', 1, ['索引的名字是倒排表'])]
  expect((await questionRig(sessions).ask('索引的工作原理是什么')).places).toEqual(['explains', 'mentions'])
})

it('shows a partial match, though only names are left', async () => {
  const sessions = [
    chat('mentions', 1, ['The slides list OAuth and Django']),
    chat('explains', 9, ['How do users sign in?', 'OAuth is handled by the allauth middleware.']),
  ]
  expect((await questionRig(sessions).ask('how is OAuth handled in Django?')).places).toContain('explains')
})

it.each([
  ['cache', 'what about the cache?', true],
  ['cache', 'how is the cache implemented?', false],
  ['migration', 'how was the migration handled?', true],
])('asks which %s is meant by %j: %s', async (subject, question, isAsked) => {
  const sessions = [
    chat('a', 1, [`Is the Redis ${subject} ready?`, `The Redis ${subject} evicts keys`]),
    chat('b', 2, [`Open the browser ${subject}`, `The browser ${subject} sends headers`]),
    chat('c', 3, [`Watch the disk ${subject}`, `The disk ${subject} fills folders`]),
  ]
  expect((await questionRig(sessions).ask(question)).value.clarify !== undefined).toBe(isAsked)
})

const mentions = (subject) =>
  Array.from({ length: 30 }, (_, at) => [`mention${at}`, `Look at ${subject} ${at}. Looked at ${subject} ${at}.`])

describe.each(Object.keys(RIGS))('behind many a short %s on the subject', (kind) => {
  it.each([
    ['what is the app called?', 'the app', 'The app is called Pocketbook.'],
    ['where is Order defined?', 'Order', 'Order is defined in models.'],
    ['索引的作用是什么', '索引', '索引的作用是加快查询。'],
    ['how did we fix the outbox?', 'the outbox', 'The outbox was fixed with a lock.'],
  ])('finds a longer one that answers %j in its own words', async (question, subject, answer) => {
    const text = `${padding(20)}\n\n${answer}`
    const { places } = await RIGS[kind]([...mentions(subject), ['answer', text]]).ask(question)
    expect(places).toContainEqual(expect.stringContaining('answer'))
  })
})

it.each([
  ['Redis', false],
  ['Redis 的原理', true],
  ['what is the purpose of Redis?', true],
])('takes %j to have one answer: %s', async (question, isPointed) => {
  const { value } = await RIGS.session(mentions('Redis')).ask(question)
  expect(value.tooBroad).toBe(isPointed ? undefined : 30)
})
