import { describe, expect, it } from 'vitest'
import { planOf } from '../support/question-rig.ts'

const ENGLISH = [
  'is dark mode finished?',
  'when did the first beta go out?',
  'why was the build slow, not about Docker?',
  'what broke the audio in March?',
  'when was the last time we rotated the keys?',
  'what is left to do?',
  'what did we do yesterday?',
]
const CHINESE = [
  '上周 Redis 超时怎么修的？',
  '推荐系统的灰度是谁负责？',
  '还有什么没做？',
  '五月的压测做了几次？分别在哪天？',
]

const readingOf = (question) => {
  const { query, chips } = planOf(question)
  return { query, chips }
}

describe('a question is read alike', () => {
  it.each([
    'Hey, _',
    'Ok so _',
    'btw _',
    'Q: _',
    'Quick question: _',
    'Hi! Please tell me: _',
    "I can't remember, _",
    'Remind me, _ Thanks!',
    'Based on our earlier conversations, _',
    'Check the history: _',
    'We talked about this before. _',
    '_ I forgot.',
    '_ Search our past sessions.',
    '_ 🤔',
    '> _',
    '1. _',
    '**_**',
  ])('as "%s"', (frame) => {
    for (const question of ENGLISH) expect(readingOf(frame.replace('_', question))).toEqual(readingOf(question))
  })

  it.each(['你好，_', '对了，顺便问一下，_', '请问_', '根据之前的对话，_', '查一下历史记录，_', '_谢谢', '_我忘了。'])(
    'as "%s"',
    (frame) => {
      for (const question of CHINESE) expect(readingOf(frame.replace('_', question))).toEqual(readingOf(question))
    },
  )

  it('after "do you remember"', () => {
    expect(readingOf('Do you remember why the build was slow?')).toEqual(readingOf('why the build was slow?'))
  })

  it.each([
    ['two spaces', '  '],
    ['a no-break space', '\u00a0'],
    ['a full-width space', '\u3000'],
    ['a tab', '\t'],
  ])('with %s between its words', (_, space) => {
    for (const question of ENGLISH) expect(readingOf(question.replaceAll(' ', space))).toEqual(readingOf(question))
  })

  it('when a long line is wrapped', () => {
    const start = 'Why was the nightly build of the mobile client so very slow, not'
    expect(planOf(`${start}\nabout Docker?`).without).toEqual(planOf(`${start} about Docker?`).without)
    expect(planOf(`${start}\nabout Docker?`).without).toHaveLength(1)
  })
})

describe('what only looks like padding stays', () => {
  it.each([
    ['wait, notify and join: what is the difference?', 'wait'],
    ['Check the chat history. Why is it empty?', 'history'],
    ['search history, why is the order wrong?', 'history'],
    ['In the chat history, how do we paginate messages?', 'history'],
    ['搜索聊天记录，为什么很慢', '聊天'],
    ['请问答模块怎么实现的', '问答'],
    ['question, answer, score', 'question'],
    ['where did we use 🚀?', '🚀'],
    ['why does **kwargs lose its order?', 'kwargs'],
  ])('%s', (question, keyword) => {
    expect(planOf(question).keywords).toContain(keyword)
  })

  it('a greeting still makes a remark of two sentences', () => {
    expect(planOf("Hi. I've finished the importer. What's the next step?").query.isRemark).toBe(true)
  })

  it('"do you remember" still keeps a long message from being one', () => {
    const message = 'Do you remember what our importer does? It reads CSV. I need the same for JSON.'
    expect(planOf(message).query.isRemark).toBe(false)
  })
})

it.each([
  ['what was the last command??', 'what was the last command?'],
  ['what was the last command again?', 'what was the last command?'],
  ['Hey, what was the last command, again?', 'what was the last command?'],
  ['what did we change in the last session？', 'what did we change in the last session?'],
  ['I got ECONNRESET today，have we seen it before？', 'I got ECONNRESET today, have we seen it before?'],
  ['what did we do from Monday to Thursday ?', 'what did we do from Monday to Thursday?'],
  ['还有什么要做的啊？', '还有什么要做的？'],
  ['今天还要做什么呢', '今天还要做什么？'],
  ['上一条命令是什么来着？！', '上一条命令是什么？'],
])('reads %j as its plain form', (typed, plain) => expect(planOf(typed).query).toEqual(planOf(plain).query))

it.each([
  'what does ?? do?',
  'why is "ready？" shown?',
  'git status shows ??',
  "invalid character '，' (U+FF0C)",
  'where did we see 「id，name」',
  'which error says please try again',
])('keeps the marks that %j is about', (question) => expect(planOf(question).question).toBe(question))

it('takes a question of the greatest length, though its marks would grow', () => {
  expect(planOf('redis，'.repeat(333)).keywords).toEqual(['redis'])
})
