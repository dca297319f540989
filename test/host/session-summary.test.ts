import { describe, expect, it } from 'vitest'
import { DAY } from '../../src/core/query/calendar.ts'
import { sessionSummaryTool } from '../../src/host/tools/session-summary.ts'
import { callOver } from '../support/tool-calls.ts'
import { CLOCK, transcript } from '../support/transcripts.ts'

const summarize = async (sessions, args, options) => (await callOver(sessionSummaryTool, sessions, args, options)).value
const ids = (value) => value.sessions.map((session) => session.sessionId)
const numbered = (count, padding = '') => Array.from({ length: count }, (_, n) => `m${n}${padding}`)

describe('session_summary', () => {
  it('lists the window newest first, in the promised form', async () => {
    const sessions = [
      transcript('older', ['a'], { daysAgo: 2 }),
      transcript('newer', ['two\nlines', 'x'.repeat(300), { source: 'tool-result', text: 'unseen' }], {
        title: 'Today',
      }),
      transcript('outside', ['a'], { daysAgo: 3 }),
      transcript('caller', ['a']),
    ]
    const value = await summarize(sessions, {})
    expect(value).toMatchObject({
      ok: true,
      since: '2026-12-23T00:00:00+08:00',
      until: '2026-12-26T00:00:00+08:00',
      matchedSessions: 2,
    })
    expect(ids(value)).toEqual(['newer', 'older'])
    expect(value.sessions[0]).toEqual({
      sessionId: 'newer',
      title: 'Today',
      createdAt: '2026-12-25T12:00:00+08:00',
      updatedAt: '2026-12-25T12:00:00+08:00',
      messageCount: 2,
      excerpt: ['user: two lines', `assistant: ${'x'.repeat(239)}…`],
    })
  })

  it('tests dates before any cap, and its slices neither overlap nor leave a gap', async () => {
    const sessions = Array.from({ length: 400 }, (_, n) => transcript(`d${n}`, ['a'], { daysAgo: n }))
    const listed = async (offsetDays) => ids(await summarize(sessions, { days: 30, offsetDays }))
    expect([...(await listed(300)), ...(await listed(330))]).toEqual(
      sessions.slice(300, 360).map(({ info }) => info.id),
    )
  })

  it('keeps the newest messages of the chosen roles, oldest first', async () => {
    const value = await summarize([transcript('s', numbered(20))], {
      maxMessagesPerSession: 5,
      includeUserMessages: false,
    })
    expect(value.sessions[0]).toMatchObject({
      excerpt: [11, 13, 15, 17, 19].map((n) => `assistant: m${n}`),
      turns: [6, 10],
    })
  })

  it('reads around a turn of a session of any age, that turn in full', async () => {
    const sessions = [transcript('s', numbered(40, '.'.repeat(300)), { daysAgo: 900 })]
    const [{ excerpt, turns }] = (await summarize(sessions, { sessionId: 's', turn: 10 })).sessions
    expect(turns).toEqual([8, 12])
    expect(excerpt.filter((line) => !line.endsWith('…')).map((line) => line.replaceAll('.', ''))).toEqual([
      'user: m18',
      'assistant: m19',
    ])
  })

  it('marks the line ends of that turn, so that code does not run into a comment', async () => {
    const sessions = [transcript('s', ['Show it', 'if ok:\n    save()  # persist\ncleanup()\n'])]
    const [{ excerpt }] = (await summarize(sessions, { sessionId: 's', turn: 1 })).sessions
    expect(excerpt[1]).toBe('assistant: if ok:¶save() # persist¶cleanup()')
  })

  describe('near', () => {
    const steps = (count, word) => numbered(count, ` ${word}`).join('\n')
    const read = async (messages, args) =>
      (await summarize([transcript('s', messages)], { sessionId: 's', turn: 1, ...args })).sessions[0].excerpt

    it.each([
      ['as it stands', 'm1500 Step'],
      ['in another case', 'M1500 step'],
      ['across a line end', 'm1500 Step m1501'],
      ['with the marks of a quote', '…ep¶m1500 Step¶m1501 St…'],
      ['in quotation marks', '“m1500 Step”'],
      ['with three dots', '"...m1500 Step..."'],
    ])('shows a place late in a long message: %s', async (_, near) => {
      const [request, reply] = await read(['Plan it', steps(3_000, 'Step')], { near })
      expect(request).toBe('user: Plan it')
      expect(reply).toMatch(/^assistant: ….*¶m1499 Step¶m1500 Step¶m1501 Step¶.*…$/)
      expect(reply.length).toBeLessThanOrEqual('assistant: '.length + 4_000)
    })

    it('leaves a message whole that fits', async () => {
      const reply = `${'x '.repeat(1_995)}the end`
      expect(await read(['Go', reply], { near: 'the end' })).toEqual(['user: Go', `assistant: ${reply}`])
    })

    it('gives room first to the message that has the words', async () => {
      const replies = numbered(40, ' ab'.repeat(1_000)).map((text) => ({ source: 'assistant', turn: 1, text }))
      const holdsThird = (excerpt) => excerpt.some((line) => line.startsWith('assistant: m3 '))
      expect(holdsThird(await read(['Go', ...replies]))).toBe(false)
      expect(holdsThird(await read(['Go', ...replies], { near: 'm3 ab' }))).toBe(true)
    })

    it('does not tell whether a secret was guessed', () =>
      expect(read(['password="hunter2abab9"'], { near: 'hunter2' })).rejects.toThrow('No message of turn 1'))
  })

  describe('offset', () => {
    const nextOffset = ({ notes }) => Number(/offset: (\d+)/.exec(notes.join(' '))?.[1]) || undefined
    const read = (messages, args) => summarize([transcript('s', messages)], { sessionId: 's', turn: 1, ...args })
    const replies = (texts) => texts.map((text) => ({ source: 'assistant', turn: 1, text }))

    it.each([
      ['text that repeats itself', [`${'at retry (pool.js:12)\n'.repeat(900)}FATAL`]],
      ['Chinese', ['写入后删除缓存再重试'.repeat(2_000)]],
      ['emoji', ['😀'.repeat(9_000)]],
    ])('reads a long message once and whole: %s', async (_, texts) => {
      const shown = []
      for (let offset = 0; offset !== undefined && shown.length < 20;) {
        const value = await read(['Go', ...replies(texts)], { offset })
        shown.push(value.sessions[0].excerpt.at(-1).replace(/^assistant: …?|…$/g, ''))
        offset = nextOffset(value)
      }
      expect(shown.join('')).toBe(texts[0].replaceAll('\n', '¶'))
    })

    it.each([true, false])(
      'reaches every message of a long turn (with the request: %s)',
      async (includeUserMessages) => {
        const messages = ['Go', ...replies(numbered(40, ' ab'.repeat(1_000)))]
        const seen = new Set()
        for (let offset = 0, calls = 0; offset !== undefined && calls < 20; calls++) {
          const value = await read(messages, { offset, includeUserMessages })
          for (const [name] of value.sessions[0].excerpt.join(' ').matchAll(/m\d+/g)) seen.add(name)
          offset = nextOffset(value)
        }
        expect(seen).toEqual(new Set(numbered(40)))
      },
    )

    it('goes on from near, and lets near find a later place', async () => {
      const messages = ['Go', ['first', 'second'].map((word) => `${'x '.repeat(4_000)}heron ${word}`).join(' ')]
      const first = await read(messages, { near: 'heron' })
      const second = await read(messages, { near: 'heron', offset: nextOffset(first) })
      expect(first.sessions[0].excerpt.at(-1)).toContain('heron first')
      expect(second.sessions[0].excerpt).toEqual([expect.stringMatching(/heron second$/)])
      expect(nextOffset(second)).toBeUndefined()
    })
  })

  it('stays within its bound, and skip reaches every session that was left out', async () => {
    const sessions = Array.from({ length: 60 }, (_, n) => transcript(`s${n}`, numbered(30, '"缓存'.repeat(100))))
    const seen = []
    while (seen.length < sessions.length) {
      const { value, text } = await callOver(sessionSummaryTool, sessions, { skip: seen.length })
      expect(Buffer.byteLength(text)).toBeLessThanOrEqual(24_000)
      expect(value.sessions.every(({ excerpt }) => excerpt.at(-1).startsWith('assistant: m29'))).toBe(true)
      seen.push(...ids(value))
      expect(text.includes(`skip: ${seen.length}`)).toBe(seen.length < sessions.length)
    }
    expect(new Set(seen).size).toBe(60)
  })

  it('repeats neither a run nor inherited text beside their parent', async () => {
    const sessions = [
      transcript('parent', ['first'], { daysAgo: 1 }),
      transcript('fork', ['first', 'second'], { kind: 'fork', parentId: 'parent', inheritedBefore: 1 }),
      transcript('run', ['task'], { kind: 'subagent', parentId: 'parent' }),
    ]
    const value = await summarize(sessions, {})
    expect(value.sessions.map((session) => session.excerpt)).toEqual([['assistant: second'], ['user: first']])
    expect(value.notes.join()).toContain('1 subagent run')
  })

  it('masks a secret before it cuts the message', async () => {
    const value = await summarize([transcript('s', [`${'x'.repeat(225)} ghp_${'Zq7L'.repeat(9)}`])], {})
    expect(value.sessions[0].excerpt).toEqual([`user: ${'x'.repeat(225)} [redacted]`])
  })

  it.each([
    [{ sessionId: 'nope' }, /Unknown sessionId "nope"/],
    [{ sessionId: 'there', scope: 'platform' }, /Unknown sessionId "there" \(this workspace only\)/],
    [{ sessionId: 'ruined' }, /ruined cannot be read.*bad header/],
    [{ sessionId: 'there', turn: 9 }, /turn must be from 1 to 1/],
    [{ sessionId: 'there', near: 'a' }, /near needs a sessionId and a turn/],
    [{ sessionId: 'there', turn: 1, near: 'unsaid' }, /No message of turn 1 has the words/],
    [{ sessionId: 'there', offset: 1 }, /offset needs a sessionId and a turn/],
    [{ sessionId: 'there', turn: 1, offset: 1 }, /offset must be below 1 for turn 1, not 1/],
    [{ turn: 1 }, /turn needs a sessionId/],
  ])('refuses %j', (args, message) => {
    const gaps = { unreadable: [{ sessionId: 'ruined', reason: 'bad header' }] }
    return expect(summarize([transcript('there', ['a'], { cwd: '/elsewhere' })], args, { gaps })).rejects.toThrow(
      message,
    )
  })
})

it('names the sessions that were worked on in the window and again later', async () => {
  const resumed = (id, ages, lines = ages.map(String)) => {
    const { info, fragments } = transcript(id, lines)
    const times = ages.map((age) => CLOCK.now - age * DAY)
    return {
      info: { ...info, createdAt: times[0], updatedAt: times.at(-1) },
      fragments: fragments.map((fragment, at) => ({ ...fragment, time: times[at] })),
      tasks: [],
    }
  }
  const sessions = [
    resumed('begun', [20, 1]),
    resumed('through', [40, 20, 1]),
    resumed('around', [40, 1]),
    resumed('silent', [40, 20, 1], ['Go', { source: 'tool-call', text: 'bash' }, 'Done']),
  ]
  const { matchedSessions, notes } = await summarize(sessions, { days: 7, offsetDays: 17 })
  expect([matchedSessions, notes[0]]).toEqual([0, expect.stringMatching(/again later: begun, through, silent\.$/)])
})

it('shows both sides of a long Chinese turn', async () => {
  const sessions = [transcript('long', ['问'.repeat(3_300), '答'.repeat(3_800)])]
  const [{ excerpt }] = (await summarize(sessions, { sessionId: 'long', turn: 1 })).sessions
  expect(excerpt.map((line) => line.length > 3_000)).toEqual([true, true])
})

describe('after a search', () => {
  it('reads a turn that has only a tool call, and says that such text is not shown', async () => {
    const session = transcript('a', ['Build it', 'Built.'])
    const call = { ...session.fragments[0], source: 'tool-call', text: 'bash', turn: 2, seq: 9 }
    const sessions = [{ ...session, fragments: [...session.fragments, call] }]
    const value = await summarize(sessions, { sessionId: 'a', turn: 2 })
    expect(value.sessions[0].excerpt).toEqual(['user: Build it', 'assistant: Built.'])
    expect(value.notes).toContain('Tool calls and their output, such as plans and forms, are not shown.')
    await expect(summarize(sessions, { sessionId: 'a', turn: 3 })).rejects.toThrow('turn must be from')
  })

  it("names a session's runs, and does not pass a brief off as the person's words", async () => {
    const sessions = [
      transcript('parent', ['a']),
      transcript('run', ['Delete it'], { kind: 'subagent', parentId: 'parent' }),
    ]
    expect((await summarize(sessions, { sessionId: 'parent' })).notes.join()).toContain('its subagent runs run.')
    expect((await summarize(sessions, { sessionId: 'run' })).notes.join()).toContain('the agent that sent them: run.')
  })
})

describe('with includeToolText', () => {
  const inTurn = (turn, ...lines) => lines.map(([source, text]) => ({ source, text, turn }))
  const withOutput = (output, ...others) => [
    transcript('s', [
      ...inTurn(1, ['user', 'Look around'], ['tool-call', 'bash\ncommand: ls'], ['assistant', 'Seen.']),
      ...inTurn(2, ['user', 'Build it'], ['tool-call', 'bash\ncommand: make'], ['tool-result', output]),
      ...others,
      ...inTurn(2, ['assistant', 'It failed.']),
    ]),
  ]
  const read = (sessions, args) => summarize(sessions, { sessionId: 's', turn: 2, includeToolText: true, ...args })

  it("shows that turn's calls and output in order, without secrets or our own calls", async () => {
    const own = { source: 'tool-call', text: 'search_history', turn: 2, own: true }
    const { sessions, notes } = await read(withOutput('DB_PASSWORD=hunter2hunter2\nno rule', own))
    expect(sessions[0].excerpt).toEqual([
      'user: Look around',
      'assistant: Seen.',
      'user: Build it',
      'tool-call: bash¶command: make',
      'tool-result: DB_PASSWORD=[redacted]¶no rule',
      'assistant: It failed.',
    ])
    expect([sessions[0].turns, notes.join()]).toEqual([undefined, expect.not.stringContaining('not shown')])
  })

  it('cuts long output around the words that a search quoted', async () => {
    const filler = 'compiling a module\n'.repeat(2_000)
    const { sessions } = await read(withOutput(`${filler}undefined symbol puffin\n${filler}`), {
      near: 'symbol puffin',
    })
    expect(sessions[0].excerpt.join()).toContain('undefined symbol puffin')
  })

  it('reads all of a long turn, offset by offset', async () => {
    const output = numbered(3_000).join(';')
    let seen = ''
    for (let offset = 0; !Number.isNaN(offset);) {
      const value = await read(withOutput(output), { offset })
      const piece = value.sessions[0].excerpt.find((line) => line.startsWith('tool-result')) ?? ''
      seen += piece.replace(/^tool-result: |…/g, '')
      offset = Number(/offset: (\d+)/.exec(value.notes.join())?.[1])
    }
    expect(seen).toBe(output)
  })

  it('says that it needs a turn', async () => {
    const { sessions, notes } = await read(withOutput('no rule'), { turn: undefined })
    expect(sessions[0].excerpt.join()).not.toContain('no rule')
    expect(notes).toContain('Tool text is shown only with sessionId and turn.')
  })
})
