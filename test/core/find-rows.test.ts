import * as fc from 'fast-check'
import { fromMarkdown } from 'mdast-util-from-markdown'
import { gfmFromMarkdown } from 'mdast-util-gfm'
import { gfm } from 'micromark-extension-gfm'
import { expect, test, vi } from 'vitest'
import { escapeMarkdown } from '../../src/core/export/markdown.ts'
import { makeExcerpt } from '../../src/core/find/excerpt.ts'
import { foundIn, hitCount, keyOf, packHits } from '../../src/core/find/found.ts'
import { readingsOf } from '../../src/core/find/query.ts'
import { Results } from '../../src/core/find/results.ts'
import { keywordMatcher } from '../../src/core/text/match.ts'

test('every hit is marked in its row, and only rows that read the same are merged', async () => {
  const piece = fc.constantFrom('owl', ' ', 'x'.repeat(30), '缓存'.repeat(9), '🚀', '\n')
  const message = fc.record({
    source: fc.constantFrom('user', 'assistant'),
    body: fc.string({ unit: piece, maxLength: 16 }),
    link: fc.option(fc.constantFrom('https://owl.test/owl', 'https://a.test\nhttps://owl.test')),
  })
  const property = fc.asyncProperty(fc.array(message, { maxLength: 8 }), async (messages) => {
    const fragments = [...messages, ...messages.slice(0, 2)].map(({ source, body, link }, seq) => ({
      seq,
      source,
      turn: seq >> 1,
      time: 0,
      ...(link ? { text: `${body}\n${link}`, linksAt: body.length + 1 } : { text: body }),
    }))
    const found = fragments.map((fragment) => {
      const hits = []
      packHits(fragment, keywordMatcher(['owl'])(fragment.text), hits)
      return foundIn(fragment, hits)
    })
    const results = await Results.of(found.filter(hitCount), async () => undefined)
    expect(results.count).toBe(
      fragments
        .map(({ text }) => text)
        .join()
        .split('owl').length - 1,
    )

    const textOfRow = new Map()
    for (let hit = 0; hit < results.count; hit++) {
      const { fragment, range, inLink } = results.hit(hit)
      const { request, marksAfter } = results.snippetOf(hit)
      const { text, marks } = makeExcerpt(fragments[fragment.seq], request)
      const mark = marks.at(-1 - marksAfter)
      expect(text.slice(mark.start, mark.end)).toBe('owl')
      expect(text.includes('https')).toBe(inLink)
      expect(results.hitFrom(fragment, range.start)).toBe(hit)

      const reading = `${fragment.source} ${text.replaceAll('…', '')}`
      if (!textOfRow.has(results.rowOf(hit))) textOfRow.set(results.rowOf(hit), reading)
      expect(reading).toBe(textOfRow.get(results.rowOf(hit)))
      expect(results.nextInRow(results.nextInRow(hit, 1), -1)).toBe(hit)
    }
    expect(textOfRow.size).toBe(results.rowCount)
  })
  await fc.assert(property, { seed: 5, numRuns: 300 })
})

test('a million hits are put in rows with pauses for other work', async () => {
  const hits = Array.from({ length: 1_000 }, (_, hit) => [hit * 100, 3, hit + 1]).flat()
  const found = Array.from({ length: 1_000 }, (_, seq) => ({ seq, source: 'user', turn: seq, hits }))
  const pause = vi.fn(async () => undefined)
  const results = await Results.of(found, pause)
  expect([results.count, results.rowCount, results.copiesOf(999)]).toEqual([1_000_000, 1_000, 1_000])
  expect(pause.mock.calls.length).toBeGreaterThan(5)
})

test('reasoning comes before the reply of its event, and a fragment between two events between them', () => {
  const ids = [
    { seq: 900_000, source: 'reasoning' },
    { seq: 900_000, source: 'assistant' },
    { seq: 900_000.01, source: 'tool-result' },
    { seq: 900_001, source: 'system' },
  ]
  expect(ids.toReversed().sort((a, b) => keyOf(a) - keyOf(b))).toEqual(ids)
})

test.each([
  ['foo-bar', [['foo-bar']]],
  ["don't stop", [["don't stop"]]],
  ['a, b', [['a, b']]],
  ['"', [['"']]],
  ['缓存', [['缓存']]],
  ['缓存 -失效', [['缓存 -失效']]],
  [' \u3000', [[]]],
  ['“signing key” ', [['“signing key”'], ['signing key']]],
  ['redis 缓存', [['redis 缓存'], ['redis', '缓存']]],
  ['redis、缓存', [['redis、缓存'], ['redis', '缓存']]],
])('%j may mean %j', (typed, readings) => {
  expect(readingsOf(typed, false)).toEqual(readings)
})

test('escaped text renders as itself, in a heading, a list item and a quote', () => {
  const textOf = (node) => node.value ?? node.children.map(textOf).join('')
  const kindsOf = (node) => [node.type, ...(node.children ?? []).flatMap(kindsOf)]
  const unit = fc.constantFrom(...'*_`[]()<>#-+=|~\\!&$. a1中', '&amp;', '<b>', '[x]', '1.', '---', '__')
  const property = fc.property(fc.string({ unit, maxLength: 10 }), fc.constantFrom('# ', '- ', '> '), (raw, lead) => {
    const text = raw.replace(/ +/g, ' ').trim()
    const tree = fromMarkdown(lead + escapeMarkdown(text), {
      extensions: [gfm()],
      mdastExtensions: [gfmFromMarkdown()],
    })
    expect(textOf(tree)).toBe(text)
    expect(kindsOf(tree).filter((kind) => kind !== 'paragraph' && kind !== 'text')).toHaveLength(lead === '- ' ? 3 : 2)
  })
  return fc.assert(property, { seed: 7, numRuns: 2_000 })
})
