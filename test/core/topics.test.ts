import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { isExcluded } from '../../src/core/history/workspace.ts'
import { formatTimestamp } from '../../src/core/query/calendar.ts'
import { firstInOrder, inOrder } from '../../src/core/topics/first-in-order.ts'
import { histogramOf } from '../../src/core/topics/histogram.ts'
import { parseTopicQuery } from '../../src/core/topics/query.ts'
import { searchTopics } from '../../src/core/topics/search.ts'
import { CLOCK, corpusOf, transcript } from '../support/transcripts.ts'

const search = (sessions, text, more) =>
  searchTopics(corpusOf(sessions), {
    query: parseTopicQuery(text, CLOCK),
    ...{
      clock: CLOCK,
      audience: 'person',
      days: 0,
      archivedIds: [],
      sort: 'relevance',
      offset: 0,
      limit: 10,
      passages: 2,
    },
    ...more,
  })
const heads = (answer) => answer.rows.map((row) => row.head.session.id)

describe('topic search for the panel', () => {
  it('sorts by relevance or date, a page at a time', async () => {
    const sessions = [transcript('new', ['ibis']), transcript('rich', ['ibis '.repeat(9)], { daysAgo: 400 })]
    expect(heads(await search(sessions, 'ibis'))).toEqual(['rich', 'new'])
    expect(heads(await search(sessions, 'ibis', { sort: 'date', offset: 1 }))).toEqual(['rich'])
  })

  it('finds a session by its id, and keeps to one with in:', async () => {
    const id = 'session-3f9c1a2b-77aa-4c1d-9e0f-0123456789ab'
    const sessions = [
      transcript(id, ['ibis']),
      transcript('5d1e0c44', ['heron'], { kind: 'subagent', parentId: id }),
      transcript('6a6a6a6a', ['tern'], { kind: 'subagent', parentId: '5d1e0c44' }),
      transcript('other', ['ibis heron'], { daysAgo: 3 }),
    ]
    for (const text of [
      id,
      'session-3f9c1a2b… ibis',
      'in:3f9c1a2b',
      `ibis in:${id}`,
      `heron in:${id}`,
      `tern in:${id}`,
    ])
      expect(heads(await search(sessions, text))).toEqual([id])
    expect(heads(await search(sessions, `ibis -${id}`))).toEqual(['other'])
    expect(heads(await search(sessions, '3f9c1a2'))).toEqual([])
    expect(heads(await search(sessions, id, { cwd: '/projects/blog' }))).toEqual([])
  })

  it('folds forks and nested runs under their root, and lists them all on request', async () => {
    const runs = [1, 2, 3, 4].map((n) =>
      transcript(`run-${n}`, ['ibis'], { kind: 'subagent', parentId: 'fork', daysAgo: n }),
    )
    const sessions = [
      transcript('root', ['hello']),
      transcript('fork', ['ibis'], { kind: 'fork', parentId: 'root' }),
      ...runs,
    ]
    expect((await search(sessions, 'ibis')).rows).toMatchObject([
      { familyId: 'root', head: { counts: [0] }, relativeCount: 5 },
    ])
    expect(heads(await search(sessions, 'ibis', { familyId: 'root' }))).toEqual([
      'fork',
      'run-1',
      'run-2',
      'run-3',
      'run-4',
    ])
  })

  it('leads with prose, at the place that shows the most keywords', async () => {
    const text = `test ${'filler '.repeat(40)}the test is flaky`
    const sessions = [transcript('s', [{ source: 'tool-result', text: 'flaky test '.repeat(800) }, text])]
    const [{ head }] = (await search(sessions, 'test flaky from:all')).rows
    expect(head.counts).toEqual([802, 801])
    expect(head.passages.map(({ place }) => [place.source, place.start])).toEqual([
      ['assistant', text.lastIndexOf('test')],
      ['tool-result', 0],
    ])
  })

  it.each([
    ['ibis before:2020', { period: 1 }],
    ['ibis in:blog', { workspaces: 1 }],
    ['ibis from:assistant', { sources: 1 }],
    ['ibis -is:archived', { archived: 1 }],
    ['ibis -heron', { without: 1 }],
    ['otter in:blog', {}],
  ])('names the filter that hides the hits of %j', async (text, hiddenBy) => {
    const answer = await search([transcript('s', ['ibis heron'], { title: 'ibis' })], text, { archivedIds: ['s'] })
    expect([answer.total, answer.hiddenBy]).toEqual([0, hiddenBy])
  })

  it.each(['ibis', 'ibis in:shop'])('does not count an empty session as searched for %j', async (text) =>
    expect((await search([transcript('s', ['ibis']), transcript('new', [])], text)).searched).toBe(1),
  )

  it('lists sessions by filters alone', async () => {
    const sessions = [transcript('shop', ['a']), transcript('blog', ['a'], { cwd: 'C:\\work\\Blog' })]
    expect(heads(await search(sessions, 'in:blog'))).toEqual(['blog'])
  })

  it('keeps histogram bars on calendar days across a change of clocks', () => {
    const zone = 'America/New_York'
    const times = ['2026-10-31T12:00-04:00', '2026-11-01T23:30-05:00', '2026-11-02T23:59-05:00'].map(Date.parse)
    expect(histogramOf([times], zone).map((bar) => [formatTimestamp(bar.since, zone), bar.count])).toEqual([
      ['2026-10-31T00:00:00-04:00', 1],
      ['2026-11-01T00:00:00-04:00', 1],
      ['2026-11-02T00:00:00-05:00', 1],
    ])
  })
})

it.each([
  ['/work/secret/api', '/work/secret/', true],
  ['/work/secrets', '/work/secret', false],
  ['c:\\Work\\Secret', 'C:/work/secret', true],
  ['/work', ' ', false],
])('excludes %s by %j: %s', (cwd, folder, excluded) => expect(isExcluded(cwd, [folder])).toBe(excluded))

it.each([0, 32, 33, 256, 300])('gives all of %i items in order, batch after batch', (length) => {
  const numbers = Array.from({ length }, (_, at) => (at * 37) % 101)
  expect([...inOrder(numbers, (a, b) => a - b)]).toEqual(numbers.toSorted((a, b) => a - b))
})

it('picks the first of an order as a full sort would', () => {
  const ascending = (a, b) => a - b
  const property = fc.property(fc.array(fc.nat(50), { size: 'medium' }), fc.nat(12), (numbers, count) => {
    expect(firstInOrder(numbers, count, ascending)).toEqual(numbers.toSorted(ascending).slice(0, count))
  })
  return fc.assert(property, { seed: 5 })
})
