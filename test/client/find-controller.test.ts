// @vitest-environment node
import * as fc from 'fast-check'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { passageOf, rowExcerpt } from '../../src/client/find/excerpts.ts'
import { exportFindings } from '../../src/client/find/export.ts'
import { SOURCES } from '../../src/core/fragment.ts'
import { keywordMatcher } from '../../src/core/text/match.ts'
import { findRig, transcript } from '../support/find-rig.ts'

const stored = new Map()
beforeEach(() => {
  stored.clear()
  vi.stubGlobal('localStorage', { getItem: (key) => stored.get(key) ?? null, setItem: stored.set.bind(stored) })
})

const SIGNAL = new AbortController().signal
const WAIT = { timeout: 20_000, interval: 10 }
const tool = (text) => ({ source: 'tool-result', text })
const reply = (seq, text) => ({ seq, source: 'assistant', turn: 9, time: 0, text })
const places = ({ results }) =>
  Array.from({ length: results.count }, (_, hit) => [results.hit(hit).fragment.seq, results.hit(hit).range.start])
const marked = ({ snippet: { text, marks }, current }) =>
  `${text.slice(0, marks[current].start)}[${text.slice(marks[current].start, marks[current].end)}]${text.slice(marks[current].end)}`

describe('the whole conversation', () => {
  test('equals a plain scan, wherever the loaded history begins and as more of it is paged in', async () => {
    const text = fc.string({
      unit: fc.constantFrom('ab', 'AB', 'a', '  ', '缓存', 'ａｂ', '\n', 'x'.repeat(60)),
      maxLength: 12,
    })
    const messages = fc.array(fc.record({ source: fc.constantFrom(...SOURCES), text }), { minLength: 8, maxLength: 14 })
    const property = fc.asyncProperty(
      messages,
      fc.nat(7),
      fc.constantFrom('ab', '缓存', 'b a'),
      async (all, from, query) => {
        stored.clear()
        const session = transcript('s', all)
        const hits = session.fragments.flatMap(({ seq, source, text }) =>
          keywordMatcher([query])(text).map(({ start }) => ({ source, place: [seq, start] })),
        )
        const prose = hits.filter(({ source }) => source === 'user' || source === 'assistant').map(({ place }) => place)
        const rig = findRig(session, from)
        const check = (findings) => {
          expect(places(findings)).toEqual(prose)
          expect(Object.values<number>(findings.hidden).reduce((a, b) => a + b, 0)).toBe(hits.length - prose.length)
        }
        const first = await rig.type(query)
        check(first)
        rig.conversation.pageIn(from >> 1)
        await expect.poll(() => rig.state().findings, WAIT).not.toBe(first)
        check(rig.state().findings)
        rig.unload()
      },
    )
    await fc.assert(property, { seed: 3, numRuns: 10 })
  }, 90_000)

  test('paging in asks the host nothing more', async () => {
    const rig = findRig(transcript('s', ['otter', 'otter 2', 'otter 3', 'otter 4']), 3)
    await rig.type('otter')
    rig.host.calls.length = 0
    rig.conversation.pageIn(1)
    await expect.poll(() => rig.state().findings?.loaded.size, WAIT).toBe(3)
    expect([rig.position(), rig.host.calls]).toEqual(['1 of 4', []])
  })

  test('100,000 hits arrive in pages, and the last row has its text', async () => {
    const lines = Array.from({ length: 100_000 }, (_, line) => `otter ${line}`.padEnd(20, '.')).join('\n')
    const rig = findRig(transcript('s', [lines, 'done']), 1)
    const findings = await rig.type('otter')
    expect(findings.results.count).toBe(100_000)
    expect(marked(rowExcerpt(findings, 99_999)!)).toContain('[otter] 99999')
    expect(marked(await passageOf(rig.host.call, findings, 50_000, SIGNAL))).toContain('\n[otter] 50000.')
  })

  test('without the host it searches what is loaded, says so, and tries again on reopening', async () => {
    const rig = findRig(transcript('s', ['otter', 'an otter', tool('otter')]), 1)
    rig.host.onAnswer = () => Promise.reject(new Error('offline'))
    const findings = await rig.type('otter')
    expect([findings.results.count, findings.hidden['tool-result'], findings.gaps]).toEqual([1, 1, { host: 'offline' }])

    rig.host.onAnswer = async () => undefined
    rig.shell.close()
    const again = await rig.after(() => rig.shell.open())
    expect([again.results.count, again.gaps]).toEqual([2, {}])
  })

  test('a damaged log is searched as far as it goes, and named', async () => {
    const rig = findRig({ ...transcript('s', ['heron', 'a heron']), damage: 'cut short' }, 1)
    const { results, gaps } = await rig.type('heron')
    expect([results.count, gaps]).toEqual([2, { damage: 'cut short' }])
  })

  test('a slow host leaves a count that is not called final, and its stale answer is dropped', async () => {
    const rig = findRig(transcript('s', ['otter ibis', 'otter', 'otter ibis ibis']), 1)
    const gate = Promise.withResolvers()
    rig.host.onAnswer = async (_, { query }) => query.terms[0] === 'otter' && gate.promise
    rig.shell.setQuery('otter')
    await expect.poll(() => rig.state().findings?.complete, WAIT).toBe(false)
    expect(rig.position()).toBe('1 of 2')

    await rig.type('ibis')
    gate.resolve(undefined)
    await rig.host.call('panel.settings', {}).catch(() => undefined)
    await new Promise((resolve) => setImmediate(resolve))
    expect([rig.state().findings?.query.terms, rig.position()]).toEqual([['ibis'], '1 of 3'])
  })
})

describe.each([
  ['loaded', 0],
  ['on the host', 9],
])('text that is %s', (_, fromSeq) => {
  const count = async (rig, query) => (await rig.type(query)).results.count

  test('is found as people spell it', async () => {
    const rig = findRig(
      transcript('s', ['the signing key, 签名 密钥', '缓存的失效策略 in Redis at the café', 'say "hi" to this']),
      fromSeq,
    )
    const expected = {
      '“signing key”': 1,
      '「签名 密钥」': 1,
      '缓存、失效；策略': 3,
      '缓存 失效 策略': 3,
      ＲＥＤＩＳ: 1,
      'signing\u3000key  ': 1,
      'cafe\u0301': 1,
      '"hi"': 1,
      '"': 2,
      'key signing': 0,
    }
    for (const [query, hits] of Object.entries(expected))
      expect([query, await count(rig, query)]).toEqual([query, hits])
  })

  test('keeps quotes literal when only a hidden source has them', async () => {
    const findings = await findRig(transcript('s', ['this', tool('say "hi"')]), fromSeq).type('"hi"')
    expect([findings.results.count, findings.hidden['tool-result']]).toEqual([0, 1])
  })

  test('takes the toggles in any combination', async () => {
    const rig = findRig(transcript('s', ['Git git github GitHub 用git回滚版本']), fromSeq)
    await rig.type('git')
    const withOptions = async (options) => (await rig.after(() => rig.find.setOptions(options))).results.count
    for (const regex of [false, true]) {
      expect(await withOptions({ regex, matchCase: false, wholeWord: false })).toBe(5)
      expect(await withOptions({ matchCase: true })).toBe(3)
      expect(await withOptions({ wholeWord: true })).toBe(2)
      expect(await withOptions({ matchCase: false })).toBe(3)
    }
  })

  test('stops a runaway pattern, and the next query works', async () => {
    const rig = findRig(transcript('s', [`${'a'.repeat(40)}!`]), fromSeq)
    rig.find.setOptions({ regex: true })
    expect(Object.keys((await rig.type('(a+)+$')).gaps)).toEqual(['timeout'])
    rig.shell.setQuery('(')
    expect(rig.state()).toMatchObject({ patternProblem: 'Unterminated group', findings: undefined })
    expect(await count(rig, 'x*')).toBe(0)
    rig.shell.setQuery('(a+)+b')
    expect(await rig.type('a+!')).toMatchObject({ results: { count: 1 }, gaps: {} })
  })

  test('merges identical rows, and reaches each of their hits', async () => {
    const rig = findRig(transcript('s', ['go go', 'no', 'go on', 'no', 'go go']), fromSeq)
    const findings = await rig.type('go')
    const { count, rowCount, duplicates } = findings.results
    expect({ count, rowCount, duplicates }).toEqual({ count: 5, rowCount: 2, duplicates: 1 })
    const seen = Array.from({ length: 5 }, () => {
      rig.find.cursor.chooseRow(0)
      return `${rig.conversation.revealed.at(-1).fragment.seq} ${marked(rowExcerpt(findings, rig.state().active)!)}`
    })
    expect(seen).toEqual(['0 [go] go', '0 go [go]', '4 [go] go', '4 go [go]', '0 [go] go'])
  })

  test('is exported whole, with its text as text', async () => {
    const link = { text: 'see retry docs\nhttps://example.test/retry', linksAt: 15 }
    const many = Array.from({ length: 400 }, (_, index) => ({ source: 'user', turn: 3, text: `retry ${index}` }))
    const rig = findRig(transcript('s', ['<b>retry</b> *now*', link, '<b>retry</b> *now*', ...many]), fromSeq * 100)
    const findings = await rig.type('retry')
    const what = { query: 'retry', options: rig.state().options, findings, time: new Date(2026, 9, 18, 14, 56, 48) }
    const lines = (await exportFindings(rig.host.call, { ...what, language: 'en' }, SIGNAL)).split('\n')
    expect(lines.slice(0, 14)).toEqual([
      '# Search: retry',
      '',
      '> Message text only · 2026/10/18 14:56:48',
      '> 404 matches · 403 rows listed',
      '',
      '### Turn 1',
      '',
      String.raw`- **You** — \<b\>retry\</b\> \*now\* (same text ×2)`,
      '- **Assistant** — see retry docs',
      '- **Assistant** — https://example.test/retry (in a link URL)',
      '',
      '### Turn 3',
      '',
      '- **You** — retry 0',
    ])
    expect(lines.slice(13, -1)).toEqual(many.map(({ text }) => `- **You** — ${text}`))
  })
})

describe('the current hit', () => {
  const tokens = transcript('s', ['token a', 'token b', 'token c', 'tokens', 'token e'])

  test('starts from the view, and typing does not walk it forward', async () => {
    const rig = findRig(tokens)
    rig.conversation.inView = 2
    for (const query of ['t', 'to', 'token']) {
      await rig.type(query)
      expect(rig.position()).toBe('3 of 5')
    }
    await rig.type('tokens')
    await rig.type('token')
    expect(rig.position()).toBe('3 of 5')
  })

  test('wraps both ways, and a step taken before the answer is kept', async () => {
    const rig = findRig(tokens)
    await rig.after(() => {
      rig.shell.setQuery('token')
      rig.find.step(-1)
    })
    expect(rig.position()).toBe('5 of 5')
    rig.find.step(1)
    expect(rig.conversation.revealed.map(({ fragment }) => fragment.seq)).toEqual([4, 0])
    expect(rig.conversation.painted.active).toEqual({
      fragment: { seq: 0, source: 'user' },
      range: { start: 0, end: 5 },
    })
  })

  test.each([
    { inView: 3, steps: [1, 1], position: '1 of 5' },
    { inView: 3, steps: [-1], position: '3 of 5' },
    { inView: 9, steps: [1], position: '2 of 5' },
  ])('is $position after $steps from $inView, however slow the host', async ({ inView, steps, position }) => {
    const rig = findRig(tokens, 3)
    const gate = Promise.withResolvers()
    rig.host.onAnswer = () => gate.promise
    rig.conversation.inView = inView
    rig.shell.setQuery('token')
    await expect.poll(() => rig.state().findings?.complete, WAIT).toBe(false)
    for (const step of steps) rig.find.step(step)
    gate.resolve(undefined)
    await rig.find.answered()
    expect(rig.position()).toBe(position)
  })

  test('stays, and the view with it, while a reply streams and ends', async () => {
    const rig = findRig(tokens)
    await rig.type('token')
    rig.find.step(1)
    rig.conversation.stream(reply(5, 'token token token'))
    await expect.poll(rig.position, WAIT).toBe('2 of 8')
    expect(rig.conversation.revealed).toHaveLength(1)

    rig.find.cursor.choose(6)
    rig.conversation.stream(reply(9, 'token token token token'), 5)
    await expect.poll(rig.position, WAIT).toBe('7 of 9')
  })

  test('is followed by typing only when it is loaded', async () => {
    const rig = findRig(transcript('s', ['zebra', 'a yak', 'a gnu']), 2)
    await rig.type('zebra')
    await new Promise((resolve) => setTimeout(resolve, 200))
    await rig.type('gnu')
    await expect.poll(() => rig.conversation.revealed.map(({ fragment }) => fragment.seq), WAIT).toEqual([2])
  })

  test('reports the way to it, which can be cancelled or fail', async () => {
    const rig = findRig(tokens, 4)
    await rig.type('token')
    let signal
    rig.conversation.reveal = (_, options) => (
      (signal = options.signal),
      options.onProgress(0.4),
      new Promise(() => {})
    )
    rig.find.cursor.choose(0)
    expect(rig.state().journey).toEqual({ kind: 'loading', done: 0.4 })
    rig.find.cursor.cancel()
    expect([signal.aborted, rig.state().journey]).toEqual([true, undefined])

    rig.conversation.reveal = () => Promise.reject(new Error('no more pages'))
    rig.find.cursor.choose(0)
    await expect.poll(() => rig.state().journey, WAIT).toEqual({ kind: 'failed', cause: 'no more pages' })
  })

  test('can be carried in from another tab, with keywords that last until the query is edited', async () => {
    const rig = findRig(transcript('s', ['redis', tool('a cache, a Redis'), 'cache']), 2)
    rig.find.setOptions({ matchCase: true })
    rig.shell.open('sessions')
    rig.shell.setQuery('redis cache in:shop')
    const back = vi.fn()
    const place = { sessionId: 's', seq: 1, source: 'tool-result', turn: 1, start: 11 }
    await rig.after(() => rig.find.land({ place, keywords: ['redis', 'cache'], sources: SOURCES, back }))
    expect([rig.shell.state.get().tab, rig.position()]).toEqual(['conversation', '3 of 4'])
    expect(rig.conversation.revealed).toEqual([
      { fragment: { seq: 1, source: 'tool-result' }, range: { start: 11, end: 16 } },
    ])

    expect((await rig.type('redis cache')).results.count).toBe(0)
    rig.find.goBack()
    expect(back).toHaveBeenCalledOnce()
    expect(rig.state()).toMatchObject({ back: undefined, options: { matchCase: true, proseOnly: true } })
  })
})

describe('its life', () => {
  const sessions = [transcript('a', ['otter', 'an otter']), transcript('b', ['one otter'])]

  test('closing leaves the highlights, even before they arrive, and without any it stops listening', async () => {
    const rig = findRig(sessions)
    await rig.after(() => {
      rig.shell.setQuery('otter')
      rig.shell.close()
    })
    expect(rig.conversation.painted.hitsIn(sessions[0].fragments[1])).toEqual([{ start: 3, end: 8 }])

    rig.shell.open()
    await rig.type('ibis')
    rig.shell.close()
    expect([rig.conversation.painted, rig.conversation.listeners]).toEqual([undefined, 0])
  })

  test('another session is searched for the same query, without moving its view', async () => {
    const rig = findRig(sessions)
    await rig.type('otter')
    await rig.after(() => rig.switchTo(1))
    expect([rig.position(), rig.conversation.painted, rig.conversation.listeners]).toEqual(['1 of 1', undefined, 0])
    expect(rig.conversations[1].revealed).toEqual([])
  })

  test('unloading removes the highlights and listeners', async () => {
    const rig = findRig(sessions)
    await rig.type('otter')
    rig.unload()
    expect([rig.conversation.painted, rig.conversation.listeners]).toEqual([undefined, 0])
  })

  test('the query, the options and the last 12 queries are kept, but never selected text', () => {
    const { shell, find } = findRig(sessions)
    find.setOptions({ wholeWord: true, proseOnly: false, only: ['reasoning'] })
    for (let number = 1; number <= 14; number++) {
      shell.setQuery(`q${number}`)
      shell.remember()
    }
    shell.seedQuery('a private sentence')
    shell.close()

    const next = findRig(sessions)
    expect(next.shell.state.get().query).toBe('q14')
    expect(next.shell.state.get().history).toEqual(Array.from({ length: 12 }, (_, index) => `q${14 - index}`))
    expect(next.state().options).toMatchObject({ wholeWord: true, proseOnly: false, only: ['reasoning'] })
    expect([...stored.values()].join()).not.toContain('private')
  })

  test.each(['{', 'null', '[]', '{"version":1,"query":7,"history":[{}],"regex":"yes","only":"user"}', undefined])(
    'storage that holds %s, or is blocked, gives the defaults',
    async (value) => {
      const blocked = () => {
        throw new Error('blocked')
      }
      vi.stubGlobal('localStorage', { getItem: () => value ?? blocked(), setItem: blocked })
      const rig = findRig(sessions)
      expect(rig.shell.state.get()).toMatchObject({ query: '', history: [] })
      expect(rig.state().options).toEqual({
        matchCase: false,
        wholeWord: false,
        regex: false,
        proseOnly: true,
        only: [],
      })
      expect((await rig.type('otter')).results.count).toBe(2)
    },
  )
})

test('the source of a selection is shown for its query alone, and not saved', async () => {
  vi.stubGlobal('requestAnimationFrame', () => 0)
  const rig = findRig(transcript('s', ['a wombat', tool('wombat, wombat'), 'okapi', tool('okapi')]))
  const [, { seq, source }] = rig.conversation.history.get().fragments
  rig.conversation.placeOfSelection = async () => ({ seq, source, start: 8 })
  await rig.find.findSelection('wombat')
  expect([rig.position(), rig.conversation.revealed]).toEqual(['3 of 3', []])
  rig.find.setOptions({ matchCase: true })
  expect(JSON.parse(stored.get('dsh-seek:find'))).toMatchObject({ matchCase: true, proseOnly: true, only: [] })
  await rig.type('okapi')
  expect(rig.position()).toBe('1 of 1')
})
