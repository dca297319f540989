// Each case has two sessions that differ in one sign. The loser is the newer, so that no tie-break can pass the test.
import { describe, expect, it } from 'vitest'
import { isRemark } from '../../src/core/questions/plan/remarks.ts'
import { chat, planOf, questionRig } from '../support/question-rig.ts'

const FILLER = 'lorem ipsum dolor '.repeat(40)

async function expectWinner(question, winner, loser, others = []) {
  const { places } = await questionRig([chat('loser', 30, loser), chat('winner', 31, winner), ...others]).ask(question)
  expect(places.filter((place) => ['winner', 'loser'].includes(place))).toEqual(['winner', 'loser'])
}

describe('a hit counts for more', () => {
  it('in the form that was asked', () => expectWinner('signing?', ['fix signing', 'ok'], ['fix signed', 'ok']))

  it('in a message of its own than deep in a pasted log of the same session', () => {
    const log = FILLER.repeat(12)
    const [said, ok] = ['the gateway stalls', 'the printer is fine']
    return expectWinner(
      'why does the gateway stall?',
      ['hi', 'ok', log + ok + '. ' + log, 'ok', said, 'ok'],
      ['hi', 'ok', ok, 'ok', log + said + '. ' + log, 'ok'],
    )
  })

  it('at the start of a long reply than deep in it', () => {
    const [log, said] = [FILLER.repeat(12), 'The gateway stalls. ']
    return expectWinner('why does the gateway stall?', ['Look', said + log + log], ['Look', log + said + log])
  })

  it('beside the same small word as in the question', () =>
    expectWinner('what runs after checkout?', ['lint after checkout', 'ok'], ['lint until checkout', 'ok']))

  it.each([
    ['when did we rotate the keys?', 'I rotated keys yesterday', 'I rotated keys carefully'],
    ['什么时候轮换密钥', '昨天轮换密钥', '认真轮换密钥'],
  ])('in a sentence that says when: %s', (question, dated, undated) =>
    expectWinner(question, [dated, 'ok'], [undated, 'ok']),
  )

  it('in a short request than in its long reply', () =>
    expectWinner('kumquat?', ['kumquat', `avocado ${FILLER}`], ['avocado', `kumquat ${FILLER}`]))

  it('in a passage that comes back to it', () =>
    expectWinner(
      'kumquat?',
      ['go', `kumquat kumquat ${FILLER}${FILLER}`],
      ['go', `kumquat ${FILLER}${FILLER} kumquat`],
    ))

  it('for a word that sessions dwell on than for one as rare that they use in passing', () => {
    const others = [chat('dwells', 400, ['kumquat '.repeat(8), 'ok']), chat('passes', 400, ['routinely', 'ok'])]
    return expectWinner('routinely kumquat?', ['see kumquat', 'ok'], ['routinely s', 'ok'], others)
  })
})

it('puts every keyword in one sentence above repeats of most of them', async () => {
  const sessions = [
    chat('repeats', 1, ['推荐系统的召回率偏低，看看推荐系统的特征', '好'], { title: '推荐系统召回' }),
    chat('whole', 24, ['推荐系统的灰度发布交给王磊', '好']),
  ]
  expect((await questionRig(sessions).ask('推荐系统的灰度是谁负责？')).places[0]).toBe('whole')
})

it('finds what a person said whose name is a stop word', async () => {
  const sessions = [
    chat('anna', 1, ['Anna says the release is ready', 'ok']),
    chat('will', 9, ['Will says the release is risky', 'ok']),
  ]
  expect((await questionRig(sessions).ask('what did Will say about the release?')).places[0]).toBe('will')
})

it('favours the week after a named day over a distant one', async () => {
  const sessions = [chat('distant', 1, ['kumquat harvest', 'late']), chat('near', 95, ['kumquat harvest', 'soon'])]
  expect((await questionRig(sessions).ask('kumquat harvest on 14 September')).places).toEqual(['near', 'distant'])
})

describe('a remark', () => {
  it.each([
    ['The import works now. I renamed the table too. What is next?', true],
    ['导入跑通了。我还改了表名。下一步做什么？', true],
    ['We had an import bug. It lost rows. How did we fix it?', false],
    ['我们导入出过问题。丢了一些行。是怎么修的？', false],
    ['I remember a chat about imports. It had a table. Find it.', false],
    ['Import failed. Row 7 has no key. Aborting.', false],
    ['What is next for our import?', false],
  ])('is told from a question about the past and from pasted output: %s', (text, expected) =>
    expect(isRemark(text)).toBe(expected),
  )

  const history = [
    chat('start', 200, ['Plan the kumquat import.', 'Batch the rows, or else the import is slow.']),
    chat('latest', 2, ['The kumquat import has batches.', 'Indexes are the thing to add after them.']),
  ]

  it('finds where the work last stood, and a question about the past finds the best match', async () => {
    const first = async (request) =>
      (await questionRig(history).ask(`I am back. The kumquat import matters. ${request}`)).places[0]
    expect(await first('What is next?')).toBe('latest')
    expect(await first('What was it?')).toBe('start')
  })

  it('is held to a date that it asks about, and not to one that it tells of', async () => {
    const dates = async (remark) =>
      (await questionRig(history).ask(remark)).value.chips.flatMap(({ kind, text }) => (kind === 'date' ? text : []))
    expect(await dates('I ran the import yesterday. It works. What is next?')).toEqual([])
    expect(await dates('I ran the import yesterday. It works. Show my changes of last week.')).toEqual(['last week'])
    expect(await dates('We had an import bug in March. It lost rows. How did we fix it?')).toHaveLength(1)
  })

  it('takes its type from what it asks, not from what it tells', async () => {
    const { value } = await questionRig(history).ask('We agreed on batches. The docs can wait. Who owns the import?')
    expect(value.type).toBe('person')
  })
})

describe('sessions that will be merged leave room for others', () => {
  it('when they say the very same', async () => {
    const nightly = Array.from({ length: 30 }, (_, day) =>
      chat(`night${day}`, day, ['check redis eviction', 'All is fine']),
    )
    const real = chat('real', 40, ['change the redis eviction policy, as the cache keeps filling up', 'Decided: LRU'])
    expect((await questionRig([...nightly, real]).ask('redis eviction')).places).toContain('real')
  })

  it('when they are runs of one parent', async () => {
    const families = Array.from({ length: 12 }, (_, at) => [
      chat(`parent${at}`, at, [`redis eviction topic${at}`, 'ok']),
      ...['a', 'b'].map((run) =>
        chat(`run${at}${run}`, at, [`redis eviction run${at}${run}`, 'ok'], {
          kind: 'subagent',
          parentId: `parent${at}`,
        }),
      ),
    ])
    expect((await questionRig(families.flat()).ask('redis eviction')).places).toHaveLength(10)
  })
})

it.each([
  ['When was the last time the importer crashed?', 'new'],
  ['importer 最近一次 crashed 是什么时候', 'new'],
  ['When was the first time the importer crashed?', 'old'],
  ['importer 最早是什么时候 crashed 的', 'old'],
])('gives the occasion that is asked for, though the other matches a little better: %s', async (question, wanted) => {
  const sessions = Object.entries({ new: 2, old: 200 }).map(([id, age]) =>
    chat(id, age, [`the importer crashed (${id})`, id === wanted ? 'Restarted the worker' : 'Restarted the importer']),
  )
  expect((await questionRig(sessions).ask(question)).places[0]).toBe(wanted)
})

describe('a term in Latin letters', () => {
  const [latin, chinese] = [
    ['UAParser 报错', '好的'],
    ['缓存，报错', '好的'],
  ]

  it('outweighs a word of a Chinese question', () => expectWinner('UAParser 和缓存的报错是什么', latin, chinese))

  it.each(['bug', 'API'])('is a word like any other if it is as everyday as %s', (word) =>
    expectWinner(`${word} 和缓存的报错是什么`, chinese, [`${word} 报错`, '好的']),
  )

  it('does not outweigh the Chinese word of an English question', () =>
    expectWinner('why is UAParser slow with 缓存?', chinese, latin))
})

it.each([
  [
    'What did we decide about the payment provider?',
    ['Stripe or Adyen as the payment provider?', 'Adyen is cheaper.', "OK, let's go with Adyen."],
    ['Add a logo slot for the payment provider', 'Added the payment provider logo slot.'],
  ],
  [
    '消息队列最后选的哪个？',
    ['消息队列用 Kafka 还是 RabbitMQ？', 'RabbitMQ 更简单。', '行，那就用 RabbitMQ 吧'],
    ['给消息队列的监控面板换个标题', '消息队列面板标题已改。'],
  ],
  [
    'Which ORM did we choose?',
    ['Which ORM should we use?', 'I suggest Drizzle: it is light.', 'Sounds good, go ahead.', 'Installed Drizzle.'],
    ['Fix the typo in the ORM comment', 'Fixed the ORM comment.'],
  ],
])('puts a decision before fresh work beside its subject: %s', async (question, decision, work) => {
  const others = ['Rename the helper', 'Pad the footer', '改按钮颜色'].map((text) => chat(text, 4, [text, 'Done.']))
  const { places } = await questionRig([chat('decision', 25, decision), chat('work', 1, work), ...others]).ask(question)
  expect(places).toEqual(['decision', 'work'])
})

it.each(['We decided to keep logs for a year.', 'Agreed, we will keep logs for a year.'])(
  'shows a later decision that names the subject for short: %s',
  async (reply) => {
    const { places } = await questionRig([
      chat('old', 80, ['Log retention policy?', 'We decided the log retention policy is 30 days.']),
      chat('new', 6, ['Legal called', reply]),
    ]).ask('What did we decide about the log retention policy?')
    expect(places).toEqual(['old', 'new'])
  },
)

it.each([
  ['退款期限是多少天？', '# 退款\n\n退款期限为 30 天。', '退款期限可能是 14 天。'],
  ['How often do the database backups run?', '# Database\n\nBackups run nightly.', 'I could not find that.'],
  ['What is the maximum upload size?', '# Limits\n\nMax upload size: 25 MB.', 'I could not find that.'],
])('puts the official document before an earlier asking: %s', async (question, document, guess) => {
  const rig = questionRig([chat('asked', 1, [question, guess])], { files: { 'docs/policy.md': document } })
  expect((await rig.ask(question)).places[0]).toBe('docs/policy.md')
})

it.each([
  'What is the bundle size excluding source maps?',
  'Did we decide to show prices excluding VAT?',
  '不包括退款的营收是多少？',
])('excludes nothing for what is left out of an amount: %s', async (question) =>
  expect((await questionRig([chat('asked', 5, [question, 'Yes, 410.'])]).ask(question)).places).toEqual(['asked']),
)

it('takes "how long" for the subject of a decision', () =>
  expect(planOf('What did we decide on how long to keep audit logs?').query.type).toBe('decision'))

it.each([
  ['what did we do last time excluding Docker', 'Docker'],
  ['what is the test coverage excluding the blog repo', 'blog repo'],
  ['与 Docker 无关的构建耗时是多少', 'Docker'],
])('still excludes in %j', (question, excluded) => expect(planOf(question).without.join()).toContain(excluded))
