import { expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'

const sessions = [
  chat('today', 0, ['I got ECONNRESET. 部署失败了。', 'I do not know the cause yet.']),
  chat('fix', 40, ['ECONNRESET from the proxy. 部署失败。', 'I fixed it with keep-alive.']),
  chat('button', 20, ['Rename the button', 'Done.']),
]
const ask = (question) => questionRig(sessions).ask(question)

it.each([
  'I got ECONNRESET today, have we seen it before?',
  "have we seen today's ECONNRESET before?",
  'ECONNRESET again this morning. How did we fix it last time?',
  '今天部署失败了，以前是怎么解决的',
  '今天的部署失败之前遇到过吗',
])('takes the date in %j for that of the symptom', async (question) => {
  const { places, value } = await ask(question)
  expect(places.toSorted()).toEqual(['fix', 'today'])
  expect(value.chips.filter(({ kind }) => kind === 'date')).toEqual([])
})

it.each([
  'what did we do yesterday before lunch?',
  'last week we changed the timeout, what was the value before?',
  'have we seen ECONNRESET before? I mean last week',
  '上周发布之前做了什么',
])('keeps the date in %j', async (question) =>
  expect((await ask(question)).value.chips.filter(({ kind }) => kind === 'date')).toHaveLength(1),
)

it('says when a date has left out results that hold every keyword', async () => {
  const { places, value, text } = await ask('what caused the ECONNRESET today?')
  expect([places, value.ofOtherDates]).toEqual([['today'], 1])
  expect(text).toContain('Left out for being of other dates: at least 1 result with every keyword.')
})

it.each(['what did we do today?', 'what about the button 20 days ago?', 'what caused the ECONNRESET?'])(
  'tells of no other dates for %j',
  async (question) => {
    const { places, value } = await ask(question)
    expect(places).not.toEqual([])
    expect(value.ofOtherDates).toBeUndefined()
  },
)
