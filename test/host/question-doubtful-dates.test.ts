import { describe, expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'

const timeout = (id: string, age: number, place: string) =>
  chat(id, age, [`The Redis timeout hit ${place}`, `Raised the limit for ${place}.`])
const SESSIONS = [
  timeout('thursday', 1, 'cart'),
  timeout('tuesday', 3, 'search'),
  timeout('december', 24, 'login'),
  timeout('november', 40, 'billing'),
  timeout('october', 70, 'export'),
  timeout('last-year', 380, 'admin'),
]

describe('on Friday 25 December 2026', () => {
  it.each([
    ['What happened in the last 24 hours?', 'thursday'],
    ['What did we do less than a week ago?', 'thursday tuesday'],
    ['Redis timeouts over a month ago', 'last-year november october'],
    ['周一以来做了什么', 'thursday tuesday'],
    ['一周内做了什么', 'thursday tuesday'],
    ['What did we do since the start of the month?', 'december thursday tuesday'],
    ['What did we do since early November?', 'december november thursday tuesday'],
    ['What did we do in 2025 Q4?', 'last-year'],
    ['What did we do on 12/24?', 'thursday'],
    ['Redis timeout prior to November', 'last-year october'],
    ['Redis timeout in October or November', 'november october'],
    ['What did we do last December?', 'last-year'],
  ])('%j finds only the sessions of its days', async (question, expected) => {
    const { places } = await questionRig(SESSIONS).ask(question)
    expect(places.toSorted().join(' ')).toBe(expected)
  })

  it.each([
    ['Redis timeouts in the last 24 hours', 'thursday'],
    ['最近24小时的 Redis timeout', 'thursday'],
    ['Redis timeout between Monday and Wednesday', 'tuesday'],
  ])('%j puts its days first, and hides no others', async (question, first) => {
    const { places } = await questionRig(SESSIONS).ask(question, { limit: 10 })
    expect(places[0]).toBe(first)
    expect(places).toHaveLength(SESSIONS.length)
  })
})

describe('words that belong to the subject', () => {
  it('find their session first where the question shows that', async () => {
    const { places } = await questionRig([
      chat('rule', 100, ['Delete tokens unused in the last 24 hours', 'Added a nightly job.']),
      chat('recent', 0, ['Delete the unused design tokens', 'Done.']),
    ]).ask('Delete tokens unused in the last 24 hours')
    expect(places[0]).toBe('rule')
  })

  it.each([
    ['PromQL for restarts in the last 30 minutes', 'The PromQL for restarts is slow'],
    ['delete files modified less than 7 days ago', 'Delete the files that I modified'],
    ['月末的日期计算错误', '日期计算错误'],
  ])('still find it where %j is taken for a date', async (question, recent) => {
    const { places } = await questionRig([
      chat('old', 100, [question, 'Done.']),
      chat('recent', 0, [recent, 'Ok.']),
    ]).ask(question)
    expect(places).toContain('old')
  })
})
