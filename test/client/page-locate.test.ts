import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { align } from '../../src/client/dsh/align.ts'
import { readLocator } from '../../src/client/dsh/locate.ts'
import { zonesOf } from '../../src/client/dsh/markup.ts'
import type { Steps } from '../../src/client/dsh/slices.ts'
import { handlesFindItself } from '../../src/client/panel/editors.ts'
import type { Source } from '../../src/core/fragment.ts'
import { lines } from '../support/page-samples.ts'

function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next()
    if (step.done) return step.value
  }
}

/** The hit stands between « and » in the fragment. Answers with the row's text, marked in the same way. */
function marked(source: Source, text: string, html: string): string | undefined {
  const row = document.createElement('div')
  row.innerHTML = html
  const plain = text.replace(/[«»]/g, '')
  const linksAt = plain.includes('\nhttps:') ? plain.indexOf('\nhttps:') + 1 : undefined
  const fragment = { source, seq: 1, turn: 1, time: 0, text: plain, linksAt }
  const entry = { fragment, nodeKey: '', callId: source.startsWith('tool') ? 'call' : undefined }
  const hit = { start: text.indexOf('«'), end: text.indexOf('»') - 1 }
  const range = finish(readLocator(fragment, zonesOf(row, entry, true))).rangeOf(hit)
  if (!range) return undefined
  const before = document.createRange()
  before.selectNodeContents(row)
  before.setEnd(range.startContainer, range.startOffset)
  const start = before.toString().length
  return `${row.textContent.slice(0, start)}«${range}»${row.textContent.slice(start + `${range}`.length)}`
}

const io = (input: string, output: string) =>
  `<div class="a_ioSection"><b class="a_ioLabel">IN</b>${input}</div><div class="a_ioSection">${output}</div>`
const TERMINAL = '<div data-expandable>say hi</div><div data-terminal><p>echo hi</p><p>hi</p></div>'
const LINKS = '<a href="https://a.test/%E7%BC%93">one</a> <a href="https://a.test/%E7%BC%93">two</a>'

describe('a hit is found in the page', () => {
  test.each<[string, Source, string, string, string | undefined]>([
    ['across elements', 'assistant', 'use «retry budget»', 'use <b>retry</b> budget', 'use «retry budget»'],
    ['across blocks', 'assistant', 'a «b\nc» d', '<p>a b</p><p>c d</p>', 'a «bc» d'],
    ['beside emoji', 'user', '🚀«🚀»锁', '🚀🚀锁', '🚀«🚀»锁'],
    ['in code, not in the banner', 'assistant', '«ts»', '<div class="_bannerWrap_1">ts</div><pre>ts</pre>', 'ts«ts»'],
    [
      'after a label that begins like it',
      'assistant',
      'first\n«Cat»s',
      '<p>first</p>Copy<p>Cats</p>',
      'firstCopy«Cat»s',
    ],
    ['in the reply, not in its reasoning', 'assistant', '«yes»', '<div data-variant="think">yes</div>yes', 'yes«yes»'],
    ['in the preview of a folded row', 'system', 'a «b»\nc b', '<div data-expandable>a b</div>', 'a «b»'],
    ['nowhere when it is folded away', 'system', 'a b\nc «b»', '<div data-expandable>a b</div>', undefined],
    ['in the body of an open row, not in its preview', 'system', '«a»', '<div data-expandable>a</div>a', 'a«a»'],
    [
      'through JSON escapes',
      'tool-call',
      't\np: «C:\\new\\报表».txt',
      io('{"p": "C:\\\\new\\\\报表.txt"}', ''),
      'IN{"p": "«C:\\\\new\\\\报表».txt"}',
    ],
    [
      'after an escaped line break',
      'tool-call',
      't\np: a\n«nice» one',
      io('{"p": "a\\nnice one"}', ''),
      'IN{"p": "a\\n«nice» one"}',
    ],
    ['in a result that repeats its arguments', 'tool-result', '«same»', io('same', 'same'), 'INsame«same»'],
    ['in a command', 'tool-call', 'sh\ncommand: echo «hi»\nwhy: say hi', TERMINAL, 'say hiecho «hi»hi'],
    [
      'in an argument that only the header has',
      'tool-call',
      'sh\ncommand: echo hi\nwhy: say «hi»',
      TERMINAL,
      'say «hi»echo hihi',
    ],
    ['in the output of a command', 'tool-result', '«hi»', TERMINAL, 'say hiecho hi«hi»'],
    [
      'nowhere for an argument that is not drawn',
      'tool-call',
      'sh\ncommand: echo hi\n«timeout»: 5',
      TERMINAL,
      undefined,
    ],
    [
      'as the link that has it in its target',
      'assistant',
      'one two\nhttps://a.test/«缓»\nhttps://a.test/缓',
      LINKS,
      '«one» two',
    ],
    [
      'as the second link to one target',
      'assistant',
      'one two\nhttps://a.test/缓\nhttps://a.test/«缓»',
      LINKS,
      'one «two»',
    ],
  ])('%s', (_name, source, text, html, expected) => {
    expect(marked(source, text, html)).toBe(expected)
  })
})

describe('alignment', () => {
  const offsetsOf = (word: string, text: string) => [...text.matchAll(new RegExp(word, 'g'))].map(({ index }) => index)
  const placed = (word: string, source: string, drawn: string) => {
    const places = finish(align(source, drawn))
    return offsetsOf(word, source).map((offset) => places[offset])
  }

  test.each<[string, (text: string) => string]>([
    ['as JSON', (text) => JSON.stringify({ content: text })],
    ['with line numbers', (text) => text.replace(/^/gm, (_, at) => `${at}│`)],
    ['between labels', (text) => `Output${text.replaceAll('\n', '')}Copy`],
  ])('keeps every occurrence apart in text that is drawn %s', (_name, draw) => {
    const line = fc.array(fc.constantFrom('zebra', 'zebra', 'test', '"quoted"', '缓存', 'a\\b', '{', '42'), {
      maxLength: 8,
    })
    const text = fc.tuple(fc.array(line, { minLength: 1, maxLength: 40 }), fc.constantFrom(1, 1, 30))
    return fc.assert(
      fc.property(text, ([words, repeats]) => {
        const source = `${words.map((each) => each.join(' ')).join('\n')}\n`.repeat(repeats)
        expect(placed('zebra', source, draw(source))).toEqual(offsetsOf('zebra', draw(source)))
      }),
      { seed: 7, numRuns: 150 },
    )
  })

  test('places the head and tail of output whose middle is cut, and nothing else', () => {
    const source = lines(3000, (n) => `test ${n} passed zebra`)
    const all = source.split('\n')
    const drawn = [...all.slice(0, 4), '… 2992 more', ...all.slice(-4)].join('')
    const inDrawn = offsetsOf('test', drawn)
    expect(placed('test', source, drawn)).toEqual([
      ...inDrawn.slice(0, 4),
      ...Array(2992).fill(-1),
      ...inDrawn.slice(4),
    ])
  })

  test('places all of a long repetitive text that has lost its middle', () => {
    const source = 'okay\n'.repeat(200_000)
    const drawn = `${source.slice(0, 200_000)}...${source.slice(-200_000)}`
    expect(placed('okay', source, drawn).filter((place) => place >= 0)).toEqual(offsetsOf('okay', drawn))
  })

  test('never pairs unlike characters, or changes their order', () => {
    const text = fc.string({ unit: fc.constantFrom(...'ab c\n缓'), maxLength: 900, size: 'max' })
    return fc.assert(
      fc.property(text, text, (source, drawn) => {
        const pairs = [...finish(align(source, drawn)).entries()].filter(([, place]) => place >= 0)
        expect(
          pairs.every(([at, place], index) => source[at] === drawn[place] && place > (pairs[index - 1]?.[1] ?? -1)),
        ).toBe(true)
      }),
      { seed: 7, numRuns: 100 },
    )
  })
})

test.each([
  ['<div class="cm-editor"><input></div>', true],
  ['<div class="xterm"><div><input></div></div>', true],
  ['<div data-composer-seat><input></div>', false],
])('whether Ctrl+F in %s belongs to an editor: %s', (html, expected) => {
  const root = document.createElement('div')
  root.innerHTML = html
  let answer
  root.addEventListener('keydown', (event) => (answer = handlesFindItself(event)))
  root.querySelector('input')!.dispatchEvent(new KeyboardEvent('keydown', { bubbles: true }))
  expect(answer).toBe(expected)
})
