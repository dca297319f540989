// A question gets the same answer however its marks and characters, or those of the history, are written.
import { describe, expect, it } from 'vitest'
import { datedTest } from '../../src/core/questions/reading/dated-sentences.ts'
import { fold } from '../../src/core/text/fold.ts'
import { chat, planOf, questionRig } from '../support/question-rig.ts'

describe.each(["'", '’'])('with the apostrophe %s', (mark) => {
  const written = (text) => text.replaceAll("'", mark)

  it.each([
    ["We haven't decided to replace the cache store.", 'chat'],
    ["We'll go with Redis as the cache store.", 'conclusion'],
  ])('%s is %s', async (reply, standing) => {
    const rig = questionRig([chat('a', 1, ['Which cache store?', written(reply)])])
    expect((await rig.ask('what did we decide about the cache store?')).value.results[0].standing).toBe(standing)
  })

  it('an objection is quoted', async () => {
    const lines = [
      'Set the session timeout',
      'It is 60 minutes.',
      written("That's too long, people share laptops"),
      'Done, 15.',
    ]
    expect((await questionRig([chat('a', 1, lines)]).ask('what is the session timeout?')).text).toContain('Done, 15.')
  })

  it.each(["outages that aren't about Docker", "outages that didn't involve Docker"])('%s excludes', (question) =>
    expect(planOf(written(question))).toMatchObject({ keywords: ['outages'], without: ['Docker'] }),
  )
})

describe.each(['，', '。'])('after %s', (mark) => {
  it('a change is the later decision', async () => {
    const rig = questionRig([
      chat('old', 20, ['代码冻结日期定哪天？', '决定代码冻结日期为周三。']),
      chat('new', 2, ['来得及吗？', `时间太紧${mark}改成周五，冻结推迟。`]),
    ])
    const { places, value } = await rig.ask('代码冻结日期是怎么决定的？')
    expect(value.results[places.indexOf('old')].laterDecision).toBe(places.indexOf('new') + 1)
  })

  it('a word says which one is meant', async () => {
    const rig = questionRig([
      chat('orders', 20, [`好的${mark}订单数据库用什么？`, '决定用 MySQL。']),
      chat('reports', 2, [`好的${mark}报表数据库用什么？`, '决定用 ClickHouse。']),
    ])
    const { results } = (await rig.ask('数据库是怎么决定的？')).value
    expect(results.map(({ laterDecision }) => laterDecision)).toEqual([undefined, undefined])
  })
})

it.each([
  ['為什麼部署失敗', { seeks: 'cause' }],
  ['現在緩存用什麼', { occasion: 'present' }],
  ['還有哪些沒完成', { wantsWork: 'open' }],
])('reads %s as its simplified form', (question, query) => expect(planOf(question).query).toMatchObject(query))

it.each(['\n', ' \r\n\n  '])('ends a sentence that says when at the line break %j', (lineBreak) => {
  const text = ['Ｆｉｒｓｔ  line', 'Done today', 'Redis  pool', '昨天上线'].join(lineBreak)
  const isDated = datedTest({ text })
  const shown = Array.from(fold(text), (character, at) => (isDated(at) ? character : '-')).join('')
  expect(shown).toBe('-----------done today------------昨天上线')
})
