import { describe, expect, test } from 'vitest'
import { DAY } from '../../src/core/query/calendar.ts'
import { sessionHost } from '../support/session-host.ts'
import { transcript } from '../support/transcripts.ts'

const SEARCH = { timeZone: 'UTC', sort: 'relevance', offset: 0, limit: 20 }
const search = (host, text, rest = {}) => host.call('sessions.search', { ...SEARCH, text, ...rest })
const ids = ({ page }) => page.rows.map(({ head }) => head.session.id)

/** Writes the marks in brackets, and the one that was asked for in braces. */
function drawn({ snippet: { text, marks }, hitMark }) {
  return marks.reduceRight((rest, { start, end }, index) => {
    const [open, close] = index === hitMark ? '{}' : '[]'
    return rest.slice(0, start) + open + rest.slice(start, end) + close + rest.slice(end)
  }, text)
}

describe('a search', () => {
  test('covers all time, and shows the person secrets as they are', async () => {
    const key = `sk-${'a1B2'.repeat(10)}`
    const host = sessionHost([transcript('old', [`puffin ${key}`], { daysAgo: 2_000 })])
    const { page } = await search(host, 'puffin')
    expect(page.rows[0].head.passages[0].snippet.text).toContain(key)
  })

  test("reads dates in the browser's zone", async () => {
    const host = sessionHost([transcript('release', [{ text: '发布', time: Date.parse('2026-03-10T00:30+08:00') }])])
    const found = async (day, timeZone) => ids(await search(host, `发布 on:${day}`, { timeZone }))
    expect(await found('2026-03-10', 'Asia/Shanghai')).toEqual(['release'])
    expect(await found('2026-03-09', 'Asia/Shanghai')).toEqual([])
    expect(await found('2026-03-09', 'UTC')).toEqual(['release'])
  })

  test('turns a span in words into a filter', async () => {
    const sent = (days) => [{ text: 'puffin', time: Date.now() - days * DAY }]
    const host = sessionHost([transcript('new', sent(1)), transcript('old', sent(20))])
    const reply = await search(host, 'find sessions about puffin, last 7 days')
    expect(ids(reply)).toEqual(['new'])
    expect(reply.page.text).toMatch(/^puffin\W* after:7d$/)
  })

  test.each(['find sessions about puffin in this workspace', '在当前工作区查找关于 puffin 的会话'])(
    'keeps to the folder of the open session for: %s',
    async (text) => {
      const inFolder = (id, cwd) => transcript(id, ['puffin'], { cwd })
      const host = sessionHost([inFolder('mine', '/my shop'), inFolder('namesake', '/old/my shop')])
      const reply = await search(host, text, { openId: 'mine' })
      expect([ids(reply), reply.page.text]).toEqual([['mine'], 'puffin in:"/my shop"'])
      expect(await search(host, text)).toEqual({ problem: { kind: 'no-workspace' } })
    },
  )

  test('can count without the asking session', async () => {
    const host = sessionHost(['a', 'b', 'c'].map((id) => transcript(id, ['puffin'])))
    expect((await search(host, 'puffin', { limit: 0, exceptId: 'a' })).page).toMatchObject({ total: 2, rows: [] })
  })

  test.each([
    ['puffin after:someday', { kind: 'bad-filter', operator: 'after', typed: 'after:someday' }],
    ['from:nobody puffin', { kind: 'bad-filter', operator: 'from', typed: 'from:nobody' }],
    ['puffin -in:"my shop"', { kind: 'bad-filter', operator: 'in', typed: '-in:"my shop"' }],
    [Array.from({ length: 33 }, (_, index) => `w${index}`).join(' '), { kind: 'too-many-keywords' }],
  ])('names what is wrong with %s', async (text, problem) => {
    expect(await search(sessionHost([]), text)).toEqual({ problem })
  })

  test('counts all unreadable logs and names the first few', async () => {
    const host = sessionHost([])
    host.gaps.unreadable = Array.from({ length: 5_000 }, (_, index) => ({ sessionId: `s${index}`, reason: 'ruined' }))
    const { unreadable } = (await search(host, 'puffin')).page.gaps
    expect([unreadable.count, unreadable.first.length]).toEqual([5_000, 20])
  })

  test.each([
    { limit: 201 },
    { offset: -1 },
    { offset: 0.5 },
    { timeZone: 'Mars/Olympus' },
    { sort: 'size' },
    { text: 7 },
  ])('refuses %o', async (bad) => {
    await expect(search(sessionHost([]), 'puffin', bad)).rejects.toThrow(Object.keys(bad)[0])
  })
})

describe('an exchange', () => {
  const host = sessionHost([
    transcript('s', [
      { source: 'user', turn: 1, text: 'Hello' },
      { source: 'assistant', turn: 1, text: 'Hello. Ask about any heron.' },
      { source: 'user', turn: 2, text: 'Why does the build fail?' },
      { source: 'assistant', turn: 2, text: 'Let me look.' },
      { source: 'tool-result', turn: 2, text: `${'heron ok\n'.repeat(250_000)}heron E_TAIL_77` },
      { source: 'assistant', turn: 2, text: 'A heron, and a second Heron, ate it.' },
      { source: 'user', turn: 3, text: 'Thanks, heron.' },
    ]),
  ])
  const read = (hit, keywords, sources = ['user', 'assistant']) =>
    host.call('sessions.exchange', { sessionId: 's', hit, keywords, sources })

  test('gives a reply after its question, and tells which mark was meant', async () => {
    const { parts, among } = await read({ seq: 5, source: 'assistant', start: 22 }, ['heron'])
    expect(parts.map(drawn)).toEqual(['Why does the build fail?', 'A [heron], and a second {Heron}, ate it.'])
    expect(among).toMatchObject({ position: 2, total: 3, previous: { seq: 1, start: 21 }, next: { seq: 6, start: 8 } })
  })

  test('gives a question before the reply that closed its turn', async () => {
    const { parts } = await read({ seq: 2, source: 'user', start: 13 }, ['build'])
    expect(parts.map(drawn)).toEqual(['Why does the {build} fail?', 'A heron, and a second Heron, ate it.'])
  })

  test('cuts a few KB out of megabytes of tool output', async () => {
    const exchange = await read(
      { seq: 4, source: 'tool-result', start: 2_250_006 },
      ['E_TAIL_77', 'heron'],
      ['tool-result'],
    )
    expect(exchange.parts.map(({ source }) => source)).toEqual(['user', 'tool-result', 'assistant'])
    expect(drawn(exchange.parts[1])).toMatch(/^….*\[heron\] \{E_TAIL_77\}$/s)
    expect(JSON.stringify(exchange).length).toBeLessThan(5_000)
  })

  test('is the first one when there is no hit, and empty when the message is gone', async () => {
    expect((await read(undefined, [])).parts.map(drawn)).toEqual(['Hello', 'Hello. Ask about any heron.'])
    expect(await read({ seq: 99, source: 'user', start: 0 }, ['heron'])).toEqual({ parts: [] })
  })
})

test('workspaces are listed by their last use, with their sessions counted', async () => {
  const host = sessionHost([
    transcript('a', ['x'], { cwd: '/old', daysAgo: 9 }),
    transcript('b', ['x'], { cwd: '/old', daysAgo: 5 }),
    transcript('c', ['x'], { cwd: '/new', daysAgo: 1 }),
    transcript('d', ['x'], { cwd: '' }),
  ])
  expect(await host.call('sessions.workspaces', {})).toEqual([
    { cwd: '/new', sessions: 1 },
    { cwd: '/old', sessions: 2 },
  ])
})
