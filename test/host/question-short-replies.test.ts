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

  it('nothing is added to a fix that was made', async () => {
    const lines = ['Redis keeps timing out', 'I raised the pool to 50.']
    expect(quotesOf(await resultOf(QUESTION, [...lines, 'commit it', 'Committed the pool change.']))).toEqual(lines)
  })

  it('it is kept where the person only accepts it', async () => {
    const lines = ['Redis keeps timing out', 'Let me look.', 'what did you find?', 'A small pool. I recommend 50.']
    expect(quotesOf(await resultOf(QUESTION, [...lines, 'ok', 'Done.']))).toEqual(lines)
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
    [['Clean up pagination', 'I recommend a fixture first.', 'Yes, use a fixture', 'Done.']],
    [['pagination 还是连不上', '可以用 psql 测一下。', '用 psql 吧', '好的。']],
    [['Should the pagination test use jest or vitest?', 'Either works.', 'use vitest', 'Done.']],
    [['pagination 的文档用啥写', '可以用 Typst。', '用 Typst 吧', '好的。']],
    [['Which pagination query is slow?', 'The count. I suggest an index.', 'ok', 'Noted.']],
    [['Which pagination should we use?', "I can't recommend either.", 'ok', 'Noted.']],
    [['What is left on pagination?', 'The tests or the docs.', "let's do the tests", 'Done.']],
    [['Tidy up pagination', 'I will begin with fixtures.', 'go with fixtures', 'Done.']],
    [['Pagination is timing out', 'It could be the sandbox; production is fine.', 'Switch to production', 'Done.']],
    [[...OPTIONS, 'Keep going', 'Both need an index.']],
    [[...OPTIONS, 'Use the staging database', 'Connected.']],
    [['How do I debug pagination?', 'With logs, or in the debugger.', 'Use the debugger', 'Started.']],
  ])('is not made in %j', async (lines) => expect((await resultOf(QUESTION, lines)).standing).toBe('chat'))

  it.each(['go with cursor', "Let's do cursor"])('may take what the agent offers unasked: %s', async (pick) => {
    const lines = ['Pagination is too slow', 'We could add an index, or move to a cursor.', pick, 'Done.']
    expect((await resultOf(QUESTION, lines)).standing).toBe('conclusion')
  })

  it('replaces an earlier decision', async () => {
    const { places, value } = await questionRig([
      chat('earlier', 90, ['JWT or server sessions for authentication?', 'We decided on JWT.']),
      chat('later', 18, ['Should we rethink authentication?', 'Sessions can be revoked.', 'OK, switch to sessions.']),
    ]).ask('What did we decide about authentication?')
    expect(value.results[places.indexOf('earlier')].laterDecision).toBe(places.indexOf('later') + 1)
  })
})

describe('the next turns', () => {
  const QUESTION = 'where do we store product images?'
  const ANSWER = ['Where should product images go?', 'I would store product images in S3.']
  const nextOf = async (lines) =>
    (await resultOf(QUESTION, [...ANSWER, ...lines])).evidence.nextTurns.map(({ snippet }) => snippet.text)

  it('are shown, though they overturn the answer in words of their own', async () => {
    const lines = [...ANSWER, 'egress is too pricey', 'Cloudflare R2 has no such fees.', 'sold', 'Bucket created.']
    const { text } = await questionRig([chat('only', 5, lines)]).ask(QUESTION)
    expect(text).toContain(
      'in S3.” · then turn 2 user: “egress is too pricey” · then turn 2 assistant: “Cloudflare R2 has no such fees.” · then turn 3 user: “sold”',
    )
  })

  it('settle nothing', async () =>
    expect((await resultOf(QUESTION, [...ANSWER, 'navbar looks odd', 'We decided on a sticky one.'])).standing).toBe(
      'chat',
    ))

  it('are three at most', async () => {
    const lines = ['egress costs', 'legal objects', 'finance agrees', 'ops worries'].flatMap((line) => [line, 'I see.'])
    expect(await nextOf(lines)).toEqual(lines.slice(0, 6))
  })

  it.each(['Add a dark mode', 'btw the navbar looks odd', 'The navbar looks odd on small phones. '.repeat(5)])(
    'end where other work starts: %s',
    async (request) => expect(await nextOf([request, 'Changed.', 'navbar too dark', 'Lightened.'])).toEqual([]),
  )

  it.each([
    ['What is the password?', 'Tr0ub4dor&3x'],
    ['What is the password?', 'correcthorse'],
    ['I need the credentials to go on.', 'admin / Tr0ub4dor9'],
    ['连不上，请提供密码。', '就是Zx81kkqq这个'],
    ['It turned me away.', 'the passwords are all alike, so hunter2024 again'],
    ['It turned me away.', 'here you go: 8f3kq9zLm2Xv7Rt5Yw1B'],
  ])('end before a secret that has no label: %s %s', async (reply, request) => {
    const lines = ['ssh into staging', reply]
    expect(await nextOf([...lines, request, 'Connected.'])).toEqual(lines)
  })

  it.each([
    ['Which key should it sort by?', 'created_at is cheaper'],
    ['It turned me away.', 'python3.12 is too old there'],
    ['The token has expired.', 'us-east-1 was down'],
    ['It turned me away.', 'blame 9f3c2ab41d7e80c55b6a and convertUtf8ToBase64'],
  ])('go on through what only resembles that: %s %s', async (reply, request) => {
    const lines = ['ssh into staging', reply, request, 'I see.']
    expect(await nextOf(lines)).toEqual(lines)
  })

  it('give up their room first, from the last result up', async () => {
    const wordy = (text) => `${text}${'图片很多很大'.repeat(49)}`
    const sessions = Array.from({ length: 20 }, (_, at) =>
      chat(`s${at}`, at, [`product images ${at}`, wordy('Store product images.'), 'egress costs', wordy('R2')]),
    )
    const { lines } = await questionRig(sessions).ask(QUESTION, { limit: 20 })
    expect(lines.slice(1, 4).map((line) => line.includes('then turn'))).toEqual([true, true, false])
    expect(lines[20]).toMatch(/^20\. .*Store product images/)
  })

  it('pass over thanks', async () =>
    expect(await nextOf(['thanks', 'No problem.', 'egress costs', 'Then R2.'])).toEqual(['egress costs', 'Then R2.']))
})
