// Code and names whose marks or single letters tell them from everyday words.
import { describe, expect, it } from 'vitest'
import { chat, planOf, questionRig } from '../support/question-rig.ts'

const firstFor = async (question, answer, decoy) => {
  const sessions = [chat('answer', 40, ['Go on', answer]), chat('decoy', 1, ['Go on', decoy])]
  return (await questionRig(sessions).ask(question)).places[0]
}

describe('a text with the form as typed comes before a newer one with its words', () => {
  it.each([
    ['What does Shift+Enter do?', 'Shift+Enter adds a line in the box.', 'They enter on the night shift.'],
    ['Where did we use !important?', 'The button style needs !important here.', 'This is important.'],
    ['What did we say about $HOME?', 'The cache is kept under $HOME now.', 'The home page is slow.'],
    ['why is it O(n)?', 'The loop is O(n) in the rows.', 'Press o, then n.'],
    ['what was the trouble with __init__?', 'It failed in __init__ at the start.', 'Run init first.'],
    ['(localhost:3000) refused', 'Nothing listens on localhost:3000, so it refused.', 'It refused 3000 on localhost.'],
    ['Why does the library need -fPIC?', 'The library needs -fPIC to link.', 'The library is small.'],
    ['A股行情接口怎么样', 'A股行情接口有延迟。', '美股行情接口正常。'],
    ['B站的问题是怎么回事', 'B站的视频嵌入用 iframe 就行。', '方案 B 是整站迁移。'],
  ])('%s', async (question, answer, decoy) => expect(await firstFor(question, answer, decoy)).toBe('answer'))

  it('though a text without its marks is a full match too', async () => {
    const { value, places } = await questionRig([chat('a', 1, ['Ctrl-C does nothing', 'Fixed.'])]).ask('Ctrl+C')
    expect([places, value.mode]).toEqual([['a'], 'all'])
  })
})

describe('an operator', () => {
  it('is the subject where nothing else is', async () =>
    expect(
      await firstFor('What did we decide about ===?', 'We decided on === always.', 'We decided on Postgres.'),
    ).toBe('answer'))

  it.each([
    ['为什么要用 ?? 而不是 ||', ['??', '||']],
    ['why did lint && test fail?', ['lint', 'test', 'fail']],
    ['what did we do yesterday ??', []],
    ['what did we do yesterday && today', []],
  ])('gives %s the keywords %j', (question, keywords) => expect(planOf(question).keywords).toEqual(keywords))
})
