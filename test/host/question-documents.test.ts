import { rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { git } from '../support/git.ts'
import { chat, questionRig, writeFiles } from '../support/question-rig.ts'

const found = async (rig, question, caller) => (await rig.ask(question, {}, caller)).places.toSorted()
const each = (...names) => Object.fromEntries(names.map((name) => [name, `heron in ${name}`]))

function commit(folder, ...paths) {
  git(folder, 'init')
  git(folder, 'add', '-f', ...paths)
  git(folder, 'commit', '-m', 'Add')
}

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

  it('is joined by info/exclude in a linked worktree', async () => {
    const rig = questionRig([], { files: each('a.md', 'app/b.md') })
    commit(rig.workspace, '.')
    const cwd = join(rig.workspace, '..', 'linked')
    git(rig.workspace, 'worktree', 'add', cwd)
    writeFiles(rig.workspace, { '.git/info/exclude': 'local.md' })
    writeFiles(cwd, each('local.md', 'app/local.md'))
    expect(await found(rig, 'heron', { cwd })).toEqual(['a.md', 'app/b.md'])
    expect(await found(rig, 'heron', { cwd: join(cwd, 'app') })).toEqual(['b.md'])
  })

  it('holds in a nested repository for what that does not track', async () => {
    const files = each('inner/a.txt', 'inner/b.txt', 'inner/local.md', 'vendor/b.md', 'fake/c.txt')
    const rig = questionRig([], { files: { '.gitignore': '*.txt\nvendor/', 'fake/.git/x': '', ...files } })
    for (const folder of ['.', 'inner', 'vendor']) git(join(rig.workspace, folder), 'init')
    git(join(rig.workspace, 'inner'), 'add', 'a.txt')
    git(join(rig.workspace, 'inner'), '-c', 'user.name=Ana', '-c', 'user.email=ana@example.test', 'commit', '-m', 'Add')
    writeFiles(rig.workspace, { 'inner/.git/info/exclude': 'local.md' })
    expect(await found(rig, 'heron')).toEqual(['inner/a.txt'])
  })

  it.each([
    ['false', ['a.md', 'todo/b.md']],
    ['true', ['a.md']],
  ])('follows core.ignorecase = %s', async (value, places) => {
    const rig = questionRig([], { files: { '.gitignore': 'TODO', ...each('a.md', 'todo/b.md') } })
    git(rig.workspace, 'init')
    git(rig.workspace, 'config', 'core.ignorecase', value)
    expect(await found(rig, 'heron')).toEqual(places)
  })

  it('lets an inner file take a folder back', async () => {
    const rules = { '.gitignore': 'build/\n*.txt', '[id]/.gitignore': '!build/' }
    const rig = questionRig([], { files: { ...rules, ...each('build/a.md', '[id]/build/b.md', '[id]/build/c.txt') } })
    expect(await found(rig, 'heron')).toEqual(['[id]/build/b.md'])
  })

  it('hides no committed file, and all else in its folder', async () => {
    const files = each('app/a.txt', 'app/private/deep/b.md', 'app/private/deep/c.md', 'app/private/d.md')
    const rig = questionRig([], {
      files: { '.gitignore': '*.txt\nprivate/', 'app/private/.gitignore': '!d.md', ...files },
    })
    commit(rig.workspace, 'app/a.txt', 'app/private/deep/b.md')
    expect(await found(rig, 'heron')).toEqual(['app/a.txt', 'app/private/deep/b.md'])
    expect(await found(rig, 'heron', { cwd: join(rig.workspace, 'app') })).toEqual(['a.txt', 'private/deep/b.md'])
  })

  it('needs no git', async () => {
    const rig = questionRig([], { files: each('a.md', 'local.md') })
    commit(rig.workspace, 'a.md')
    writeFiles(rig.workspace, { '.git/info/exclude': 'local.md' })
    vi.stubEnv('PATH', '')
    onTestFinished(() => void vi.unstubAllEnvs())
    expect(await found(rig, 'heron')).toEqual(['a.md'])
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
  symlinkSync(join(outside, 'o.md'), join(rig.workspace, 'README'))
  symlinkSync(join(outside, 'gone'), join(rig.workspace, 'NEWS'))
  symlinkSync(rig.workspace, join(rig.workspace, 'loop'))
  const { places, value } = await rig.ask('heron')
  expect(places).toEqual(['a.md'])
  expect(value.sources.find(({ name }) => name === 'documents').skipped).toEqual([
    'NEWS (broken link)',
    'README, folder, link.md (link out of the workspace)',
    'big.txt (over 2 MB)',
    'blob.txt (not text in UTF-8, UTF-16, GBK, Big5 or Windows-1252)',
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

describe('names', () => {
  it('tell documents from programs', async () => {
    const bare = [
      'HISTORY',
      'RELEASES',
      'RELEASE_NOTES',
      '更新日志',
      'INSTALL',
      'SECURITY',
      'README.zh-CN',
      'README_EN',
    ]
    const documents = [...bare, 'a.asciidoc', 'b.mdc', 'c.mkd', 'd.qmd', 'e.Rmd']
    const files = each(...documents, 'bin/install', 'bin/history', 'readme.js', 'README.py', 'INSTALL.sh')
    const { places } = await questionRig([], { files }).ask('heron', { limit: 30 })
    expect(places.toSorted()).toEqual(documents.toSorted())
  })

  it.each([
    ['a.Rmd', '# Birds'],
    ['a.mdc', '---\ntitle: Birds\n---'],
    ['a.asciidoc', '= Birds'],
  ])('tell how %s marks its title', async (name, title) => {
    const { value } = await questionRig([], { files: { [name]: `${title}\n\nheron` } }).ask('heron')
    expect(value.results[0].title).toBe('Birds')
  })

  it('put what may be data last, so that it cannot use up the limits', async () => {
    // Together they are exactly as much as is read. Zero bytes are quick to turn down.
    const data = Object.fromEntries([...'abcdefgh'].map((name) => [`${name}.txt`, Buffer.alloc(2 * 1024 * 1024)]))
    const rig = questionRig([], { files: { ...data, ...each('docs/ops/a.md', 'docs/README.txt') } })
    const { places, text } = await rig.ask('heron')
    expect(places.toSorted()).toEqual(['docs/README.txt', 'docs/ops/a.md'])
    expect(text).toMatch(/\w\.txt \(beyond 5000 files or 16 MB in all\)/)
  })
})

describe('filters', () => {
  const [auth, guide, post, draft] = ['docs/api/auth.md', 'docs/guide.mdx', 'blog/post.txt', 'blog/docs/draft.md']
  const all = [auth, guide, post, draft]

  it.each([
    ['in:docs', [auth, guide, draft]],
    ['-in:docs', [post]],
    ['in:./docs', [auth, guide]],
    ['in:.\\docs\\', [auth, guide]],
    ['in:docs-site/docs', [auth, guide]],
    ['in:~/docs-site/docs/', [auth, guide]],
    ['in:"CWD/docs"', [auth, guide]],
    ['in:"CWD/docs/guide.mdx"', [guide]],
    ['in:docs\\api', [auth]],
    ['in:blog/**', [post, draft]],
    ['in:./docs/**/*.md', [auth]],
    ['in:**/*.mdx', [guide]],
    ['in:docs-site', all],
    ['in:site', all],
    ['in:./', all],
    ['in:"CWD"', all],
    ['-in:/elsewhere/docs', all],
    ['type:.md', [auth, draft]],
    ['type:*.txt', [post]],
  ])('%s', async (filter, paths) => {
    const rig = questionRig()
    const cwd = join(rig.workspace, 'docs-site')
    writeFiles(cwd, each(...all))
    const { places, value } = await rig.ask(`heron ${filter.replace('CWD', cwd)}`, {}, { cwd })
    expect([places.toSorted(), value.relaxed]).toEqual([paths.toSorted(), []])
  })

  it("take part of the workspace's name for all of it, beside a package of that name", async () => {
    const rig = questionRig()
    const cwd = join(rig.workspace, 'shop-backend')
    writeFiles(cwd, each('ops.md', 'shop/mail.txt'))
    expect((await rig.ask('heron in:shop', {}, { cwd })).places.toSorted()).toEqual(['ops.md', 'shop/mail.txt'])
  })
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

  it.each([
    ['les cafés fermés', 'les cafés fermés'],
    ['Die Größe, viele Grüße', 'Die Größe, viele Grüße'],
    ['informação e opções', 'informação e opções'],
    ['ATENÇÃO é', 'ATENÇÃO é'],
    ['\x93Füße\x94 \x805 Übergröße', '“Füße” €5 Übergröße'],
    ['\xD3\xC3Redis', '用Redis'],
    ['\xD9\x59\xC1\xCF\x8E\xEC', '資料庫'],
    [`${'\xBB\xBA\xB4\xE6'.repeat(5)}\xBB`, '缓存'.repeat(5)],
    ['\xBE\x57\xD5\xBE\xBE\x8F\xB4\xE6', '網站緩存'],
    ['\xB8\xEA\xAE\xC6\xAE\x77\xB3\x73\xBD\x75\xB9\x4F\xAE\xC9', '資料庫連線逾時'],
    ['\xA5\xFD\xB3\xC6\xA5\xF7\xA1\x41\xA6\x41\xA4\xC9\xAF\xC5', '先備份，再升級'],
    ['\xF9\xDD\xF9\xF9\xF9\xDF \xB8\xEA\xAE\xC6\xAE\x77', '╔═╗ 資料庫'],
    ['¿Qué? 20°C, 5µs', '¿Qué? 20°C, 5µs'],
    ['20°C, 5µs, Änderung', '20°C, 5µs, Änderung'],
  ])('tells Windows-1252, GBK and Big5 apart: %j', async (bytes, read) => {
    const files = { 'a.txt': Buffer.from(`heron ${bytes}`, 'latin1') }
    expect((await questionRig([], { files }).ask('heron')).lines[1]).toContain(`heron ${read}`)
  })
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

it.each(['what did we decide on March 2?', 'what did we decide in March?', 'what did we decide on:2026-03-02'])(
  'takes a decision record that was edited later for one of its own date: %s',
  async (question) => {
    const files = { 'adr/0003-queue.md': '# Queue\n\nDate: 2026-03-02\n\n## Decision\n\nUse NATS.' }
    const { places, value } = await questionRig([chat('owls', 298, ['Owls?', 'They hoot.'])], { files }).ask(question)
    expect([places[0], value.relaxed]).toEqual(['adr/0003-queue.md', []])
  },
)

it('names every cause of skipping, however long the paths', async () => {
  const five = (name, text) =>
    Array.from({ length: 5 }, (_, at) => [`${'long-folder-name/'.repeat(4)}${at}${name}`, text])
  const skipped = [...five('.pdf', ''), ...five('/node_modules/a.md', ''), ...five('.txt', Buffer.from([1, 0, 0, 2]))]
  const files = { ...Object.fromEntries(skipped), 'manual.md': 'heron '.repeat(400_000) }
  const { text } = await questionRig([], { files }).ask('heron')
  expect(text).toMatch(/\(not Markdown or plain text\).*manual\.md \(over 2 MB\)/)
})
