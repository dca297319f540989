// The person often settles a matter in two or three words, which have none of a question's keywords.
import { describe, expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'

const resultOf = async (question, lines) => (await questionRig([chat('only', 5, lines)]).ask(question)).value.results[0]
const quotesOf = ({ evidence }) => evidence.quotes.map(({ snippet }) => snippet.text)

describe('after a diagnosis', () => {
  const QUESTION = 'How did we fix the Redis timeout?'
  const DIAGNOSIS = ['Redis keeps timing out', 'The pool has only 10 connections.']

  it.each(['How do we fix it?', 'What should we do?', 'OK, fix it', 'Go ahead', 'Yes, do it', 'Can you change that?'])(
    'the fix is quoted that follows %j',
    async (urging) => {
      const lines = [...DIAGNOSIS, urging, 'I raised the pool to 50.']
      expect(quotesOf(await resultOf(QUESTION, lines))).toEqual(lines)
    },
  )

  it.each(['怎么修？', '那怎么办', '好，帮我改一下'])('the fix is quoted that follows %j', async (urging) => {
    const lines = ['Redis 经常超时', '连接池只有 10 个连接。', urging, '把连接池调到 50。']
    expect(quotesOf(await resultOf('Redis 超时怎么修的', lines))).toEqual(lines)
  })

  it.each([
    ['Thanks', 'Glad that the pool is clear.'],
    ['Deploy', 'It is live.'],
    ['Add a dark mode', 'Added, beside the pool of themes.'],
  ])('%j is not quoted', async (...next) =>
    expect(quotesOf(await resultOf(QUESTION, [...DIAGNOSIS, ...next]))).toEqual(DIAGNOSIS),
  )

  it('the fix keeps its place, though more is suggested and accepted', async () => {
    const lines = ['Redis keeps timing out', 'I suggest a bigger pool.', 'Go ahead']
    const fix = 'I raised it to 50. I suggest an alert too.'
    expect(quotesOf(await resultOf(QUESTION, [...lines, fix, 'ok', 'Noted.']))).toEqual([...lines, fix])
  })
})

describe('a pick', () => {
  const QUESTION = 'What did we decide about pagination?'
  const OPTIONS = ['Offset or cursor pagination?', 'Cursor is stable under inserts. Offset allows page jumps.']

  it.each(['Cursor it is.', 'OK, go with cursor', 'Use cursor then.', 'switch to cursor'])(
    'is a decision: %s',
    async (pick) => {
      const result = await resultOf(QUESTION, [...OPTIONS, pick, 'Done.'])
      expect(quotesOf(result)).toEqual([...OPTIONS, pick, 'Done.'])
      expect(result.standing).toBe('conclusion')
    },
  )

  it.each(['用游标吧', '那就选 offset', '就定游标'])('is a decision: %s', async (pick) => {
    const result = await resultOf('分页最后怎么定的？', ['分页用 offset 还是游标？', '游标更稳定。', pick, '好的。'])
    expect(quotesOf(result)).toContain(pick)
    expect(result.standing).toBe('conclusion')
  })

  it.each([
    [[...OPTIONS, 'Is cursor slower?', 'No.']],
    [[...OPTIONS, 'Keep going', 'Both need an index.']],
    [[...OPTIONS, 'Use the staging database', 'Connected.']],
    [['How do I debug pagination?', 'With logs, or in the debugger.', 'Use the debugger', 'Started.']],
  ])('is not made in %j', async (lines) => expect((await resultOf(QUESTION, lines)).standing).toBe('chat'))

  it.each([
    ['OK, switch to server sessions.', 'Done.'],
    ['Yes, do it.', 'We now use server sessions instead of JWT.'],
  ])('replaces an earlier decision: %s %s', async (...ending) => {
    const { places, value } = await questionRig([
      chat('earlier', 90, ['JWT or server sessions for authentication?', 'We decided on JWT.']),
      chat('later', 18, ['Should we rethink authentication?', 'Server sessions can be revoked.', ...ending]),
    ]).ask('What did we decide about authentication?')
    expect(value.results[places.indexOf('earlier')].laterDecision).toBe(places.indexOf('later') + 1)
  })
})
