import * as fc from 'fast-check'
import { fromMarkdown } from 'mdast-util-from-markdown'
import { gfmFromMarkdown } from 'mdast-util-gfm'
import { gfm } from 'micromark-extension-gfm'
import { describe, expect, it } from 'vitest'
import { markdownText } from '../../src/core/project/markdown.ts'
import { isOwnTool } from '../../src/core/project/own.ts'
import { readableText, toolCallText } from '../../src/core/project/readable.ts'
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts'

const INLINE_PARENTS = ['paragraph', 'heading', 'tableCell', 'strong', 'emphasis', 'delete', 'link', 'linkReference']
const drawn = (node) =>
  node.value ?? node.alt ?? node.children?.map(drawn).join(INLINE_PARENTS.includes(node.type) ? '' : ' ') ?? ' '
const evened = (text) => text.replace(/\s+/g, ' ').trim()

/** The parser that DSH draws with is the reference. */
function expectAsDrawn(markdown) {
  const { text, linksAt } = markdownText(markdown)
  const tree = fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] })
  expect(evened(text.slice(0, linksAt))).toBe(evened(drawn(tree)))
}

const INLINES = [
  'plain words', '缓存失效', 'inval*idation*', '**retry** budget', '***both***', '**bold *nested* end**', '~~gone~~', '_lean_',
  'snake_case_name', '__init__.py', '2 * 3 * 4', 'src/*.ts', '`a *b* c`', '`` a`b ``', '\\*kept\\*', 'C:\\new\\报表', 'a &amp; b &#x4e2d;',
  '[docs](https://example.test/a_(b) "title")', '[**bold** link](x)', '![alt](a.png)', 'list[0]', '<https://example.test/a>',
  'https://example.test/_a_/b', 'Vec<String> x', '5 ~ 6', 'x **`code`** y',
] // prettier-ignore

describe('Markdown', () => {
  it('reads as DSH draws it, in any mix of blocks and marks', () => {
    const line = fc.array(fc.constantFrom(...INLINES), { minLength: 1, maxLength: 4 }).map((parts) => parts.join(' '))
    const shapes = [
      (a, b) => `${a}\n${b}`,
      (a, b) => `## ${a}\n${b}`,
      (a, b) => `${a}\n===\n${b}\n\n---`,
      (a, b) => `- ${a}\n  - [x] ${b}`,
      (a, b) => `1. ${a}\n\n   \`\`\`sh\n   ${b}\n   \`\`\``,
      (a, b) => `> ${a}\n> ~~~\n> ${b}\n> ~~~`,
      (a, b) => `\`\`\`\`md\n${a}\n\`\`\`\n# ${b}\n\`\`\`\``,
      (a, b) => `| ${a} | a \\| b |\n|:--|--:|\n| x | ${b} |`,
      (a, b) => `${a}\r\n\r\n    ${b}`,
    ]
    const block = fc.tuple(fc.constantFrom(...shapes), line, line).map(([shape, a, b]) => shape(a, b))
    return fc.assert(
      fc.property(fc.array(block, { maxLength: 4 }), (blocks) => expectAsDrawn(blocks.join('\n\n'))),
      { seed: 3, numRuns: 400 },
    )
  })

  it.each([
    '```js\nstill *streaming*',
    'a **half',
    'see [the docs][d] and [d]\n\n[d]: https://example.test',
    'a ` b',
    '*a**b*',
  ])('reads %j as DSH draws it', expectAsDrawn)

  it('keeps the box of an item that is not ticked', () =>
    expect(markdownText('- [x] Endpoint\n- [ ] Date **filter**').text).toBe('Endpoint\n☐ Date filter'))

  it('keeps mathematics as written, but reads marks between two prices', () =>
    expect(markdownText('$x*y*z$ or \\(a\\,b\\), from $5 to **about** $6').text).toBe(
      '$x*y*z$ or \\(a\\,b\\), from $5 to about $6',
    ))

  it('closes bold between punctuation and Chinese, as DSH does', () =>
    expect(markdownText('**注意：**先清缓存').text).toBe('注意：先清缓存'))

  it('puts link targets after the text, so that a phrase runs across a link', () =>
    expect(markdownText('use **retry** budget, see [docs](https://example.test/retry) first')).toEqual({
      text: 'use retry budget, see docs first\nhttps://example.test/retry',
      linksAt: 33,
    }))

  it('does not repeat a target that is its own label', () =>
    expect(markdownText('[https://example.test](https://example.test)')).toEqual({ text: 'https://example.test' }))
})

describe('other sources', () => {
  it('leaves what the user typed as typed, but for session mentions', () =>
    expect(readableText('user', '**a** @[Old plan](dsh-session:InMxIg)').text).toBe('**a** @Old plan'))

  it('drops inline files and terminal colours', () =>
    expect(
      readableText('tool-result', `\u001B[31mfail\u001B[0m data:image/png;base64,${'A'.repeat(5e6)}== end`).text,
    ).toBe('fail data:image/png;base64,… end'))

  it('decodes tool arguments', () =>
    expect(
      toolCallText('write', JSON.stringify({ path: 'C:\\new\\报表.txt', env: { A: 1 }, lines: ['say "hi"', 'b'] }))
        .text,
    ).toBe('write\npath: C:\\new\\报表.txt\nenv:\nA: 1\nlines: say "hi"\nb'))

  it('keeps arguments that are not JSON', () =>
    expect(toolCallText('bash', '{"command": "ls').text).toBe('bash\n{"command": "ls'))

  it('knows its own tools under every name', () => {
    const names = { ...DEFAULT_SETTINGS.toolNames, search_history: 'recall' }
    const own = ['find_sessions', 'seek_session_summary', 'recall', 'search_history', 'bash'].filter((name) =>
      isOwnTool(name, names),
    )
    expect(own).toEqual(['find_sessions', 'seek_session_summary', 'recall', 'search_history'])
  })
})
