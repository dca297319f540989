import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, readFileSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { git } from '../support/git.ts'
import { chat, daysAgo, questionRig, writeFiles } from '../support/question-rig.ts'

const DRILL = '# Restore drill\n\nDo one each quarter.\nTime it.\nTell the team how it went.\n'

function commit({ workspace }, author, month, files = {}) {
  writeFiles(workspace, files)
  git(workspace, 'add', '-A')
  git(
    workspace,
    'commit',
    '-m',
    'Change',
    '--author',
    `${author} <a@example.test>`,
    '--date',
    `2025-${month}-10T12:00Z`,
  )
}

function repository(...options) {
  const rig = questionRig()
  git(rig.workspace, 'init', ...options)
  commit(rig, 'Ana Ruiz', '03', { 'backup.md': '# Backup policy\n\nKeep 35 days.\n', 'drill.md': DRILL })
  return rig
}

function shallowClone({ workspace }, depth) {
  const folder = join(workspace, '..', 'clone')
  git(workspace, 'clone', `--depth=${depth}`, '--no-local', '.', folder)
  return folder
}

const firstOf = async (rig, question) => (await rig.ask(question)).lines[1]

describe('authors', () => {
  it('credits nobody with a new file at the path of one that was moved', async () => {
    const rig = repository()
    git(rig.workspace, 'mv', 'drill.md', 'archive.md')
    commit(rig, 'Bob Lee', '09')
    writeFiles(rig.workspace, { 'drill.md': 'The heron migrates.' })
    expect((await rig.ask('heron')).value.results.map(({ author }) => author)).toEqual([undefined])
  })

  it('credits who added a file, then who changed it', async () => {
    const rig = repository()
    commit(rig, 'Bob Lee', '09', { 'backup.md': '# Backup policy\n\nKeep 35 days.\n\n' })
    expect(await firstOf(rig, 'Who wrote the backup policy?')).toContain(
      '2025-09-10 · by Ana Ruiz, edited by Bob Lee ·',
    )
  })

  it('are searched when the question is about writing', async () => {
    const rig = repository()
    commit(rig, 'Bill Page', '09', { 'a.md': 'heron' })
    commit(rig, '李娜', '10', { 'b.md': '灰度发布' })
    expect((await rig.ask('Which documents did Bill write?')).places).toEqual(['a.md'])
    expect((await rig.ask('What did Ana Ruiz write?')).places.toSorted()).toEqual(['backup.md', 'drill.md'])
    expect((await rig.ask('李娜写了什么')).places).toEqual(['b.md'])
    expect((await rig.ask('How high is the bill?')).places).toEqual([])
  })

  it('follow a file that moves, and not its old name', async () => {
    const rig = repository()
    git(rig.workspace, 'mv', 'drill.md', 'restore.md')
    commit(rig, 'Carl', '05')
    commit(rig, 'Dee', '06', { 'drill.md': 'Fire alarm' })
    expect(await firstOf(rig, 'quarter')).toContain('2025-03-10 · by Ana Ruiz ·')
    expect(await firstOf(rig, 'alarm')).toContain('2025-06-10 · by Dee ·')
    git(rig.workspace, 'mv', 'restore.md', 'recovery.md')
    commit(rig, 'Carl', '07', { 'recovery.md': `${DRILL}Rest.\n` })
    expect(await firstOf(rig, 'quarter')).toContain('2025-07-10 · by Ana Ruiz, edited by Carl ·')
  })
})

describe('histories that are not straight', () => {
  it('keep the latest date after a rebase', async () => {
    const rig = repository()
    commit(rig, 'Bob Lee', '09', { 'drill.md': `${DRILL}Rest.\n` })
    commit(rig, 'Carl', '05', { 'drill.md': `${DRILL}Rest.\nEat.\n` })
    expect(await firstOf(rig, 'quarter')).toContain('2025-09-10 · by Ana Ruiz, edited by Carl, Bob Lee ·')
  })

  // Commits of one second are listed by the order of the merge's parents.
  it.each([
    ['moved', 'edited'],
    ['edited', 'moved'],
  ])('keep an edit under the old name, when %s merges %s', async (into, other) => {
    const rig = repository('--initial-branch=moved')
    git(rig.workspace, 'branch', 'edited')
    git(rig.workspace, 'mv', 'drill.md', 'restore.md')
    commit(rig, 'Bob Lee', '05')
    git(rig.workspace, 'checkout', 'edited')
    commit(rig, 'Carl', '09', { 'drill.md': `${DRILL}Rest.\n` })
    git(rig.workspace, 'checkout', into)
    git(rig.workspace, 'merge', '--no-edit', other)
    expect(await firstOf(rig, 'quarter')).toMatch(/restore\.md .* 2025-09-10 · by Ana Ruiz, edited by Carl ·/)
  })

  it('give a restored file back to its author, but not a new one of its name', async () => {
    const rig = repository()
    git(rig.workspace, 'rm', 'drill.md', 'backup.md')
    commit(rig, 'Bob Lee', '05')
    commit(rig, 'Carl', '06', { 'drill.md': DRILL, 'backup.md': 'heron' })
    expect(await firstOf(rig, 'quarter')).toContain('2025-03-10 · by Ana Ruiz ·')
    expect(await firstOf(rig, 'heron')).toContain('2025-06-10 · by Carl ·')
  })
})

it('reads names whatever encoding the log is set to', async () => {
  const rig = repository()
  commit(rig, '张伟', '05', { 'a.md': 'heron' })
  git(rig.workspace, 'config', 'i18n.logOutputEncoding', 'gbk')
  expect(await firstOf(rig, 'heron')).toContain('by 张伟')
})

it('reads a partial clone, which lacks the contents that tell a move', async () => {
  const rig = repository()
  git(rig.workspace, 'mv', 'drill.md', 'restore.md')
  commit(rig, 'Carl', '05', { 'restore.md': `${DRILL}Rest.\n` })
  git(rig.workspace, 'config', 'uploadpack.allowFilter', 'true')
  const cwd = join(rig.workspace, '..', 'clone')
  git(rig.workspace, 'clone', '--filter=blob:none', '--no-local', '.', cwd)
  expect((await rig.ask('backup', {}, { cwd })).lines[1]).toContain('2025-03-10 · by Ana Ruiz')
  expect((await rig.ask('quarter', {}, { cwd })).lines[1]).toContain('by Carl')
})

it('names no author from the oldest commit of a shallow clone, and sees it deepen', async () => {
  const rig = repository()
  commit(rig, 'Bob Lee', '05', { 'a.md': 'heron' })
  commit(rig, 'Carl', '07', { 'b.md': 'ibis' })
  const cwd = shallowClone(rig, 1)
  const textOf = async (question) => (await rig.ask(question, {}, { cwd })).text
  expect(await textOf('backup')).toContain('authors and dates that a shallow clone lacks')
  expect(await textOf('backup')).toContain('on or before 2025-07-10 · line')
  git(cwd, 'fetch', '--deepen=1')
  expect(await textOf('ibis')).toContain('2025-07-10 · by Carl')
  expect(await textOf('backup')).toContain('on or before 2025-05-10 · line')
  git(cwd, 'fetch', '--unshallow')
  expect(await textOf('backup')).toContain('2025-03-10 · by Ana Ruiz')
})

it('does not take the files that a shallow clone began with for changes of that day', async () => {
  const rig = repository()
  commit(rig, 'Bob Lee', '07', { 'a.md': 'heron' })
  commit(rig, 'Carl', '07', { 'b.md': 'ibis' })
  const cwd = shallowClone(rig, 2)
  const ofDates = async (question) => {
    const { results } = (await rig.ask(question, {}, { cwd })).value
    return results.flatMap(({ evidence, inNamedPeriod }) => (inNamedPeriod ? evidence.path : [])).sort()
  }
  expect(await ofDates('Which docs were updated in July 2025?')).toEqual(['b.md'])
  expect(await ofDates('What did the backup policy say before August 2025?')).toEqual(['backup.md'])
})

it('does not date a file by its checkout where the log stops short of it', async () => {
  const rig = repository('--initial-branch=main')
  const june = Date.UTC(2025, 5, 10, 12) / 1000
  const commits = Array.from({ length: 2_000 }, (_, at) => {
    const head = `commit refs/heads/main\ncommitter Bob Lee <b@example.test> ${june + at} +0000\ndata 0\n`
    return `${head}${at === 0 ? 'from refs/heads/main^0\n' : ''}M 644 inline code.js\ndata ${String(at).length}\n${at}\n`
  })
  execFileSync('git', ['fast-import', '--quiet'], { cwd: rig.workspace, input: commits.join('\n') })
  const { text, lines } = await rig.ask('backup')
  expect(lines[1]).toContain('on or before 2025-06-10 · line')
  expect(text).toContain('authors and dates before the last 2000 commits')
})

it('does not pass the latest editor off as the author where the history ends too soon', async () => {
  const rig = repository()
  commit(rig, 'Carl', '04', { 'a.md': 'heron' })
  commit(rig, 'Bob Lee', '05', { 'backup.md': '# Backup policy\n\nKeep 40 days.\n' })
  const cwd = shallowClone(rig, 2)
  expect((await rig.ask('backup', {}, { cwd })).lines[1]).toContain(' · edited by Bob Lee; author unknown · ')
})

describe('without an answer from git', () => {
  const NOTE = 'authors and dates from git, which did not answer'
  const MISSING = { PATH: '' }
  const OF_ANOTHER_USER = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1', GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: '' }

  function stub(env) {
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value)
    onTestFinished(() => void vi.unstubAllEnvs())
  }

  it.each([MISSING, OF_ANOTHER_USER])('the answer says what is missing: %j', async (env) => {
    const rig = repository()
    commit(rig, 'Bob Lee', '09', { 'app/a.md': 'heron' })
    stub(env)
    for (const cwd of [rig.workspace, join(rig.workspace, 'app')]) {
      const { text, value } = await rig.ask('heron', {}, { cwd })
      expect(value.results.map(({ author }) => author)).toEqual([undefined])
      expect(text).toContain(NOTE)
    }
  })

  it('nothing is missing before the first commit, or without a repository', async () => {
    const [empty, plain] = [1, 2].map(() => questionRig([], { files: { 'a.md': 'heron' } }))
    git(empty.workspace, 'init')
    for (const rig of [empty, plain]) expect((await rig.ask('heron')).text).not.toContain(NOTE)
    stub(MISSING)
    expect((await plain.ask('heron')).text).not.toContain(NOTE)
  })
})

describe('repositories inside the workspace', () => {
  function nest(rig, name, author) {
    git(rig.workspace, 'init', name)
    commit({ workspace: join(rig.workspace, name) }, author, '06', { 'docs/a.md': `heron of ${name}` })
  }

  it('have their own authors, with or without one around them', async () => {
    for (const rig of [repository(), questionRig()]) {
      nest(rig, 'billing', 'Marta Silva')
      expect(await firstOf(rig, 'heron')).toContain('billing/docs/a.md · 2025-06-10 · by Marta Silva')
    }
  })

  it('include submodules, with their excludes', async () => {
    const rig = repository()
    nest(rig, '../upstream', 'Marta Silva')
    git(rig.workspace, '-c', 'protocol.file.allow=always', 'submodule', 'add', '../upstream', 'handbook')
    commit(rig, 'Carl', '08')
    writeFiles(rig.workspace, { '.git/modules/handbook/info/exclude': 'local.md', 'handbook/local.md': 'heron' })
    const { lines, places } = await rig.ask('heron')
    expect(places).toEqual(['handbook/docs/a.md'])
    expect(lines[1]).toContain('2025-06-10 · by Marta Silva')
  })

  it('are named if there are too many to read', async () => {
    const rig = questionRig()
    nest(rig, 'r10', 'Marta Silva')
    for (let at = 11; at <= 30; at++)
      cpSync(join(rig.workspace, 'r10'), join(rig.workspace, `r${at}`), { recursive: true })
    expect((await rig.ask('heron')).text).toMatch(/r\d\d.* \(authors and dates beyond 20 repositories/)
  })
})

describe('dates', () => {
  it.each(['sha1', 'sha256'])("are the file's own only while it differs from the head (%s)", async (format) => {
    const rig = repository(`--object-format=${format}`)
    writeFiles(rig.workspace, { 'backup.md': 'Keep 90 days.', 'drill.md': DRILL.replaceAll('\n', '\r\n') })
    utimesSync(join(rig.workspace, 'backup.md'), new Date(daysAgo(1)), new Date(daysAgo(1)))
    expect(await firstOf(rig, 'keep after:7d')).toContain('2026-12-24 · by Ana Ruiz')
    expect(await firstOf(rig, 'quarter')).toContain('2025-03-10')
    commit(rig, 'Ana Ruiz', '11')
    expect(await firstOf(rig, 'keep')).toContain('2025-11-10')
  })

  it('are not held in the future by a wrong clock', async () => {
    const rig = repository()
    writeFiles(rig.workspace, { 'drill.md': 'heron' })
    git(rig.workspace, 'commit', '-am', 'Change', '--date', '2099-01-01T12:00Z')
    expect((await rig.ask('heron')).value.results[0].time).toBeLessThanOrEqual(Date.now())
  })

  it('are read in a folder of the repository', async () => {
    const rig = repository()
    commit(rig, 'Bob Lee', '09', { 'app/a.md': 'heron' })
    const { lines } = await rig.ask('heron', {}, { cwd: join(rig.workspace, 'app') })
    expect(lines[1]).toContain('2025-09-10 · by Bob Lee')
  })
})

it('runs no program that the repository names, and leaves its index alone', async () => {
  const rig = repository()
  const { workspace } = rig
  git(workspace, 'mv', 'drill.md', 'restore.md')
  commit(rig, 'Carl', '05', { 'restore.md': `${DRILL}Rest.\n`, '.gitattributes': '* filter=own diff=own' })
  const mark = join(workspace, 'ran').replaceAll('\\', '/')
  for (const key of ['core.fsmonitor', 'filter.own.clean', 'filter.own.smudge', 'diff.own.textconv', 'diff.external'])
    git(workspace, 'config', key, `touch "${mark}"; true`)
  writeFiles(workspace, { 'backup.md': 'Keep 90 days.' })
  const index = readFileSync(join(workspace, '.git/index'))
  expect(await firstOf(rig, 'quarter')).toContain('by Ana Ruiz')
  expect(existsSync(mark)).toBe(false)
  expect(readFileSync(join(workspace, '.git/index'))).toEqual(index)
})

describe('a decision record that was changed after a later decision', () => {
  const lines = ['prisma is too slow', 'We decided to replace Prisma with Drizzle.']
  // Without a folder, it may be of any project.
  const replaced = chat('replaced', 45, lines, { cwd: '' })
  const record = (head = '') => `# Use Prisma\n\n${head}\n\n## Decision\n\nWe use Prisma.\n`
  const lineOf = async (rig, path) =>
    (await rig.ask('What did we decide about Prisma?')).lines.find((line) => line.includes(path))

  it.each([
    ['adr/orm.md', 'Date: 2025-03-10'],
    ['adr/orm.md', '- **Date:** 2025/3/10'],
    ['adr/orm.md', '日期：2025年3月10日'],
    ['adr/orm.md', '## Date\n\n2025-03-10'],
    ['meetings/2025-03-10-orm.md', ''],
  ])('is as old as it says: %s %j', async (path, head) => {
    const rig = questionRig([replaced], { files: { [path]: record(head) } })
    expect(await lineOf(rig, path)).toMatch(/decided 2025-03-10 .* is a later decision/)
  })

  it.each([
    `${record('Date: 2025-03-10')}\nBack to Prisma since 2026-12-23.`,
    `${record('Date: 2025-03-10')}\nBack to Prisma since December 23, 2026.`,
    `${record('日期：2025年3月10日')}\n12月23日改回 Prisma。`,
    `${record('Date: 2025-03-10')}\nAmended: back to Prisma.`,
    `# Logging\n\nDate: 2025-03-10\n\n${record()}`,
    '# Decisions\n\n## Logging\n\nDate: 2025-03-10\n\n## ORM\n\nWe use Prisma.',
  ])('keeps the date of its file if it may hold a later decision: %j', async (text) => {
    const rig = questionRig([replaced], { files: { 'adr/orm.md': text } })
    expect(await lineOf(rig, 'adr/orm.md')).not.toMatch(/decided 2|later decision/)
  })

  it('is not replaced by a decision of another project', async () => {
    const elsewhere = chat('elsewhere', 45, lines, { cwd: '/projects/blog' })
    const rig = questionRig([elsewhere], { files: { 'adr/orm.md': record('Date: 2025-03-10') } })
    expect(await lineOf(rig, 'adr/orm.md')).toMatch(/decided 2025-03-10 (?!.*later decision)/)
  })

  it('is not as old as the commit that only proposed it', async () => {
    const rig = questionRig([replaced])
    git(rig.workspace, 'init')
    commit(rig, 'Ana Ruiz', '03', { 'adr/0003-orm.md': record('Status: proposed') })
    writeFiles(rig.workspace, { 'adr/0003-orm.md': record('Status: accepted') })
    utimesSync(join(rig.workspace, 'adr/0003-orm.md'), new Date(daysAgo(1)), new Date(daysAgo(1)))
    expect(await lineOf(rig, 'adr/0003-orm.md')).not.toMatch(/decided 2|later decision/)
  })
})

describe('an author whom the document names', () => {
  it.each([
    ['---\nauthor: "Nina Petrov"\n---\n# Webhooks\n\nWe sign them.\n', 'Nina Petrov', ['Tom Baker']],
    [
      '# Webhooks\n\n- **Author:** Nina Petrov <nina@example.test>\n\n## Design\n\nSigned.\n',
      'Nina Petrov',
      ['Tom Baker'],
    ],
    ['# Webhooks\n\n作者：李娜 日期：2026-03-01\n', '李娜', ['Tom Baker']],
    ['# Webhooks\n\nAuthors: Jane Doe (jd) and Bob Li (bl) | Draft\n', 'Jane Doe, Bob Li', ['Tom Baker']],
    ['# Webhooks\n\n- author: the id of a user\n', 'Tom Baker', []],
    ['# Webhooks\n\nAuthor: N/A\n', 'Tom Baker', []],
    ['# Webhooks\n\nAuthor: Tom Baker\n', 'Tom Baker', []],
    ['# Webhooks\n\nAuthor: [your name]\n', 'Tom Baker', []],
    ['# Webhooks\n\n```\nAuthor: Nina Petrov\n```\n', 'Tom Baker', []],
    ['# Webhooks\n\n## Reading\n\nAuthor: Nina Petrov\n', 'Tom Baker', []],
  ])('comes before whoever committed it: %j', async (text, author, editors) => {
    const rig = repository()
    commit(rig, 'Tom Baker', '04', { 'rfc.md': text })
    const { value } = await rig.ask(`webhooks from:"${author}"`)
    expect(value).toMatchObject({ relaxed: [], results: [{ author, evidence: { editors } }] })
  })

  it.each([
    ['a.md', '---\nauthors:\n  - Nina Petrov\n  - "Li Na"\ntags:\n  - Hooks\n---\nWebhooks', 'Nina Petrov, Li Na'],
    ['a.md', '---\nauthors:\n    - nina\n    - li\n---\nWebhooks', 'nina, li'],
    ['a.qmd', '---\nauthor:\n- name: Nina Petrov\n  title: Lead\n- name: Li Na\n---\nWebhooks', 'Nina Petrov, Li Na'],
    ['a.md', '---\nauthors: [nina, li]\n---\nWebhooks', 'nina, li'],
    ['a.md', '+++\nauthors = ["Nina Petrov <n@example.test>", "Li Na"]\n+++\nWebhooks', 'Nina Petrov, Li Na'],
    ['a.qmd', '---\nauthor:\n- name: Li Na\n  affiliations:\n  - name: Acme Labs\n---\nWebhooks', 'Li Na'],
    ['a.md', '---\nauthor: Li Na\nauthors:\n---\nWebhooks', 'Li Na'],
    ['a.md', "---\nauthors: ['default']\n---\nWebhooks", undefined],
    ['a.md', '# Webhooks\n\n- Author:\n- Draft', undefined],
    ['a.rst', 'Webhooks\n========\n\n:Authors: Nina Petrov; Li Na\n:Version: 2', 'Nina Petrov, Li Na'],
    ['a.org', '#+AUTHOR:   Nina Petrov\n\n* Webhooks', 'Nina Petrov'],
    ['a.md', '# Webhooks\n\nAuthors: Jan van der Berg and van Dijk', 'Jan van der Berg, van Dijk'],
    ['a.md', '# Webhooks\n\nAuthor: [Full Name]', undefined],
    ['a.md', '# Webhooks\n\n- Author:\n- Status: Draft', undefined],
    ['a.md', '---\nauthors: []\n---\nWebhooks', undefined],
    ['a.md', '# Webhooks\n\nAuthor:\nPending', undefined],
  ])('is read from %s: %j', async (name, text, author) => {
    const { value } = await questionRig([], { files: { [name]: text } }).ask('webhooks')
    expect(value.results.map((result) => result.author)).toEqual([author])
  })
})

describe('the first commit', () => {
  function edited() {
    const rig = repository()
    commit(rig, 'Cy Wu', '06', { 'heron.md': '# Heron\n\nIt migrates.\n' })
    git(rig.workspace, 'mv', 'drill.md', 'restore.md')
    commit(rig, 'Bob Lee', '09', { 'backup.md': '# Backup policy\n\nKeep 40 days.\n' })
    return rig
  }

  it.each([
    'When was the backup policy created?',
    'When was the backup policy written?',
    'backup policy 是什么时候创建的',
  ])('is told beside the last change: %s', async (question) => {
    const { lines, value } = await edited().ask(question)
    expect(lines[1]).toMatch(/2025-09-10.* · created 2025-03-10 ·/)
    expect(value.results[0].evidence.createdAt).toBe(Date.UTC(2025, 2, 10, 12))
  })

  it.each(['What is the backup policy?', 'When was the restore drill created?', 'When were the 40 days created?'])(
    'is not told for %s',
    async (question) => expect(await firstOf(edited(), question)).not.toContain('· created'),
  )

  it.each([
    ['Which docs were written in March 2025?', ['backup.md', 'restore.md']],
    ['哪些文档是2025年3月创建的', ['backup.md', 'restore.md']],
    ['Which docs were updated in March 2025?', ['restore.md']],
  ])('dates a file only where writing is asked about: %s', async (question, paths) => {
    const { results } = (await edited().ask(question)).value
    expect(results.flatMap(({ inNamedPeriod, evidence }) => (inNamedPeriod ? evidence.path : [])).sort()).toEqual(paths)
  })

  it('passes a filter of dates', async () =>
    expect((await edited().ask('Which docs were written before:2025-04-01')).places.sort()).toEqual([
      'backup.md',
      'restore.md',
    ]))

  it('is not that of a shallow clone', async () => {
    const rig = edited()
    const { text } = await rig.ask('When was the backup policy created?', {}, { cwd: shallowClone(rig, 2) })
    expect(text).toContain('backup.md')
    expect(text).not.toContain('· created')
  })
})
