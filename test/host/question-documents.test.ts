import { rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { git } from '../support/git.ts'
import { questionRig, writeFiles } from '../support/question-rig.ts'

const found = async (rig, question, caller) => (await rig.ask(question, {}, caller)).places.toSorted()
const each = (...names) => Object.fromEntries(names.map((name) => [name, `heron in ${name}`]))

describe('.gitignore', () => {
  const files = {
    '.gitignore': '\uFEFFbuild/\r\n*.txt\r\n/top.md\r\n',
    'docs/.gitignore': '!kept.txt\nprivate.md\n',
    ...each(
      'a.md',
      'top.md',
      'log.txt',
      'build/out.md',
      'docs/top.md',
      'docs/kept.txt',
      'docs/private.md',
      'docs/log.txt',
    ),
  }

  it.each([false, true])('is honoured, in a repository: %s', async (isRepository) => {
    const rig = questionRig([], { files })
    if (isRepository) git(rig.workspace, 'init')
    expect(await found(rig, 'heron')).toEqual(['a.md', 'docs/kept.txt', 'docs/top.md'])
    expect((await rig.ask('heron')).text).toContain('Skipped in documents: what .gitignore ignores')
  })

  it('reaches down from a repository above the workspace', async () => {
    const rig = questionRig([], {
      files: { '.gitignore': 'secret.md', ...each('app/a.md', 'app/secret.md', 'app/local.md', 'b.md') },
    })
    git(rig.workspace, 'init')
    writeFiles(rig.workspace, { '.git/info/exclude': 'local.md' })
    expect(await found(rig, 'heron', { cwd: join(rig.workspace, 'app') })).toEqual(['a.md'])
  })
})

it('follows no link out of the workspace, and names all that it skips', async () => {
  const files = {
    ...each('a.md', 'plan.pdf', 'node_modules/x/README.md'),
    'big.txt': 'heron '.repeat(400_000),
    'blob.txt': Buffer.from([1, 0, 0, 2]),
  }
  const rig = questionRig([], { files })
  const outside = join(rig.workspace, '..', 'outside')
  writeFiles(outside, each('o.md'))
  symlinkSync(outside, join(rig.workspace, 'folder'))
  symlinkSync(join(outside, 'o.md'), join(rig.workspace, 'link.md'))
  symlinkSync(rig.workspace, join(rig.workspace, 'loop'))
  const { places, value } = await rig.ask('heron')
  expect(places).toEqual(['a.md'])
  expect(value.sources.find(({ name }) => name === 'documents').skipped).toEqual([
    'big.txt (over 2 MB)',
    'blob.txt (not text in UTF-8, UTF-16, GBK or Windows-1252)',
    'folder, link.md (link out of the workspace)',
    'node_modules (installed packages)',
    'plan.pdf (not Markdown or plain text)',
  ])
})

it('leaves out excluded folders, and says when the whole workspace is one or is gone', async () => {
  const rig = questionRig([], { files: each('a.md', 'hr/b.md') })
  rig.changeSettings({ excludedWorkspaces: [join(rig.workspace, 'hr')] })
  expect(await found(rig, 'heron')).toEqual(['a.md'])
  rig.changeSettings({ excludedWorkspaces: [rig.workspace] })
  expect((await rig.ask('heron')).text).toMatch(/^No results[^]*the user excluded this workspace/)
  rmSync(rig.workspace, { recursive: true })
  expect((await rig.ask('heron')).text).toContain('folder cannot be found')
})

describe('files as people save them', () => {
  const text = '# Notes\n\nfirst\n缓存 heron\n'
  const gbk = Buffer.concat([
    Buffer.from('# Notes\n\nfirst\n'),
    Buffer.from([0xbb, 0xba, 0xb4, 0xe6]),
    Buffer.from(' heron\n'),
  ])

  it.each([
    ['UTF-8 with a BOM', `\uFEFF${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
    ['UTF-16 LE', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['UTF-16 BE', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['UTF-16 without a BOM', Buffer.from(text, 'utf16le')],
    ['GBK', gbk],
    ['terminal colours', text.replace('heron', '\u001B[32mheron\u001B[0m')],
    ['a stray zero byte', text.replace('first', 'first\0').padEnd(80)],
  ])('%s', async (_, content) => {
    const { lines } = await questionRig([], { files: { 'NOTES.MD': content } }).ask('缓存')
    expect(lines[1]).toMatch(/^1\. NOTES\.MD · Notes · .* line 4: “Notes first 缓存 heron”/)
  })

  it('Windows-1252', async () =>
    expect(
      await found(questionRig([], { files: { 'a.txt': Buffer.from('les cafés fermés', 'latin1') } }), 'cafés'),
    ).toEqual(['a.txt']))
})

it('keeps line numbers after a masked key, and finds a phrase across Markdown marks', async () => {
  const key = ['-----BEGIN PRIVATE KEY-----', 'MIIEvQIBADANBgkqhkiG9w0BAQEFAASC', '-----END PRIVATE KEY-----'].join(
    '\n',
  )
  const { lines, text } = await questionRig([], { files: { 'a.md': `${key}\n\nuse the **retry**\nbudget` } }).ask(
    '"retry budget"',
  )
  expect(lines[1]).toContain('line 5: “use the retry budget”')
  expect(text).not.toContain('MIIE')
})

it('sees a file change between questions', async () => {
  const rig = questionRig([], { files: each('a.md') })
  expect(await found(rig, 'ibis')).toEqual([])
  writeFiles(rig.workspace, { 'a.md': 'ibis' })
  expect(await found(rig, 'ibis')).toEqual(['a.md'])
})

it('takes authors and dates from git', async () => {
  const rig = questionRig([], { files: each('文档/a b.md') })
  git(rig.workspace, 'init')
  git(rig.workspace, 'add', '.')
  git(rig.workspace, 'commit', '-m', 'Add', '--date', '2025-03-10T12:00:00Z')
  writeFiles(rig.workspace, each('untracked.md'))
  const { lines, places } = await rig.ask('who wrote about the heron? from:ana')
  expect(places).toEqual(['文档/a b.md'])
  expect(lines[1]).toContain('2025-03-10 · by Ana Ruiz')
})
