// Changelogs and decision records, whose parts mean little without their headings.
import { describe, expect, it } from 'vitest'
import { chat, CLOCK, questionRig } from '../support/question-rig.ts'

const paragraphs = (...texts) => texts.join('\n\n')
const ask = (question, files) => questionRig([], { files }).ask(question)

describe('a changelog', () => {
  const compare = (from, to) => `[${to}](https://example.com/compare/v${from}...v${to})`
  const files = {
    'CHANGELOG.md': paragraphs(
      `## ${compare('2.1.0', '2.1.1')} (2026-11-20)`,
      '- Changed the footer.',
      `# ${compare('2.1.0-beta', '2.1.0')} (2026-10-09)`,
      '- Added dark mode.',
      '### Removed',
      '- Dropped the sidebar.',
      '## 2.1.0-beta (2026-09-02)',
      'No changes in this release.',
    ),
  }

  it.each([
    ['what changed in 2.1.0?', '2.1.0 (2026-10-09) Added dark mode.'],
    ['when was v2.1.0 released?', '2.1.0 (2026-10-09) Added dark mode.'],
    ['what changed in October?', '2.1.0 (2026-10-09) Added dark mode.'],
    ['when was the sidebar dropped?', '2.1.0 (2026-10-09) … Removed Dropped the sidebar.'],
  ])('is quoted at the right release, with its heading: %s', async (question, quote) => {
    const { value, first } = await ask(question, files)
    expect(value.results[0].evidence.snippet.text.slice(0, quote.length)).toBe(quote)
    expect(first).not.toContain('dropped the dates')
  })

  it('is dated by the release that is asked for', async () =>
    expect((await ask('what changed in 2.1.0?', files)).lines[1]).toMatch(/^1\. CHANGELOG\.md · 2026-10-09 · /))
})

describe("a changelog's entry", () => {
  const log = (...entries) => ({ 'CHANGELOG.md': paragraphs('# Changelog', 'All notable changes.', ...entries) })
  const app = log(
    '## [Unreleased]\n- Added passkey login.',
    '## [2.1.0] - 2026-11-20\n- Added dark mode.\n- Upgraded axios to 2.0.0.',
    '## [2.0.0] - 2026-10-09\n- Changed the timeout of the workspace.\n- Fixed a crash.',
    '## [1.4.0] - 2026-03-02\n- Added CSV export.\n- Upgraded axios to 1.0.0.',
  )
  const twins = log('## server@1.2.0 (2026-11-20)\n- Limits.', '## client@1.2.0 (2026-03-02)\n- Offline.')
  const python = log(
    '## 2.0.0.post1 (2026-06-01)\n- Wheels.',
    '## 2.0.0 (2026-03-01)\n- Async.',
    '## 2.0.0rc1 (2026-02-01)\n- Parser.',
  )
  const numbered = log('## 2.0.0 (2026-10-09)', '### 1.1 Search\nFaster.', '### 1.2 Billing\nInvoices.')
  const grouped = log('## 2026-11-20', '### core@2.1.0\n- Themes.', '## 2026-10-09', '### core@2.0.0\n- Retries.')
  const underlined = '4.18.1 / 2026-04-29\n===\n\n  * Fix hanging'
  const FILE_DATE = '2026-12-25'

  it.each([
    ['did we add CSV export in November?', 'CSV export', '2026-03-02', app],
    ['is CSV export in 2.1.0?', 'CSV export', '2026-03-02', app],
    ['when did we upgrade axios to 2.0.0?', 'axios to 2.0.0', '2026-11-20', app],
    ['did we upgrade axios in March?', 'axios to 1.0.0', '2026-03-02', app],
    ['did we add passkey login in the last 2 months?', 'passkey', FILE_DATE, app],
    ['what is the export of 2.1.0?', 'dark mode', '2026-11-20', app],
    ['what was fixed in 2.1.0?', 'dark mode', '2026-11-20', app],
    // The folder's name is the project's.
    ['what changed in workspace 2.1.0?', 'dark mode', '2026-11-20', app],
    ['what changed this year?', 'dark mode', '2026-11-20', app],
    ['what changed today?', 'passkey', FILE_DATE, app],
    ['what changed recently?', 'Limits', FILE_DATE, twins],
    ['最近有什么改动？', 'Limits', FILE_DATE, twins],
    ['show me the changelog', 'Newer', FILE_DATE, log('## 1.1.0\n- Newer.', '## 1.0.0 (2026-01-01)\n- Older.')],
    ['which docs were updated today?', 'Limits', FILE_DATE, twins],
    ['when was client 1.2.0 released?', 'Offline', '2026-03-02', twins],
    ['when was 2.0.0 released?', 'Async', '2026-03-01', python],
    ['when was 2.0.0rc1 released?', 'Parser', '2026-02-01', python],
    ['what changed in billing in 2.0.0?', '2.0.0 (2026-10-09) … 1.2 Billing', '2026-10-09', numbered],
    ['when was core@2.0.0 released?', '2026-10-09 … core@2.0.0 Retries', '2026-10-09', grouped],
    ['what changed in November?', 'Themes', '2026-11-20', grouped],
    ...['2026-03-02', '版本 1.4.0 (2026-03-02)', '<small>1.4.0 (2026-03-02)</small>', '2026-03-02, Version 1.4.0'].map(
      (heading) => [
        'what changed in March?',
        'Export',
        '2026-03-02',
        log('## 2.0.0\n- New.', `## ${heading}\n- Export.`),
      ],
    ),
    ['what changed in April?', 'hanging', '2026-04-29', { 'History.md': underlined }],
    ['what changed in April?', 'hanging', '2026-04-29', { 'CHANGES.md': underlined }],
  ])('for "%s" has "%s" and is of %s', async (question, quoted, day, files) => {
    const { value, lines } = await ask(question, files)
    expect(value.results[0].evidence.snippet.text).toContain(quoted)
    expect(lines[1]).toContain(` · ${day} · `)
  })

  it('is not forced on a guide to releasing', async () => {
    const guide = paragraphs(
      '# Release process',
      'To release, push the tag.',
      '## 1.0.0 and later',
      'We follow semver.',
    )
    expect((await ask('how do we release?', { 'docs/release-process.md': guide })).lines[1]).toContain('push the tag')
  })

  it.each(['CHANGELOG-2.x.md', 'release-notes-android.md', '产品更新日志.md'])('is named in %s', async (path) => {
    const files = { [path]: paragraphs('# App', '## 2.0 Borealis', 'Themes.', '### Fixes', 'Sync crash.') }
    expect((await ask('when was the sync crash fixed?', files)).lines[1]).toContain('2.0 Borealis')
  })

  it.each(['Pacific/Auckland', 'Pacific/Honolulu'])('is of its own day in %s', async (timeZone) => {
    const files = log('## 2.1.0 (2026-11-20)\n- Dark.', '## 2.0.0 (2026-11-19)\n- Light.')
    const { lines } = await questionRig([], { files }).ask(
      'what changed on 2026-11-20?',
      {},
      { clock: { ...CLOCK, timeZone } },
    )
    expect(lines[1]).toMatch(/ · 2026-11-20 · .*Dark/)
  })

  it.each([
    ['journal.md', '# 2026-11-20\n\nTried the new editor.'],
    ['release-meetings.md', '# 2026-11-20\n\nTried the new editor.'],
    ['history.md', '# Our story\n\nIt began with an editor.'],
  ])('is not found in %s', async (path, text) => {
    expect((await ask('what changed in November?', { [path]: text })).places).toEqual([])
    expect((await ask('editor', { [path]: text })).value.results[0].title).toBe(text.split('\n')[0].slice(2))
  })
})

describe('decision records', () => {
  const record = (title, date, context, decision) =>
    paragraphs(`# ${title}`, `Date: ${date}`, '## Context', context, '## Decision', decision)
  const database = { 'adr/1.md': record('Database', '2026-01-05', 'We need one.', 'We use Postgres.') }
  const logging = { 'adr/2.md': record('Logging', '2026-03-01', 'The database is noisy.', 'We log with pino.') }

  it.each([
    ['whose context names the subject', logging, undefined],
    [
      'on the same subject',
      { 'adr/2.md': record('Database', '2026-03-01', 'It is slow.', 'We use SQLite.') },
      'adr/2.md',
    ],
    ...[
      ['that replaces the choice', 'We will replace Postgres with SQLite.', 'adr/2.md'],
      ['that replaces it in Chinese', '把 Postgres 换成 SQLite。', 'adr/2.md'],
      ['that decides in a subsection', 'Two changes.\n\n### Database\n\nIt moves to SQLite.', 'adr/2.md'],
      ['that replaces something else', 'We will replace winston with pino.', undefined],
      ['that replaces it for another use', 'We will replace Postgres with Redis for the page cache.', undefined],
      ['that keeps it', 'We will not replace Postgres with SQLite.', undefined],
      ['that only touches it', 'Use pino.\n\n### Consequences\n\nThe database logs more.', undefined],
      ['that only uses the choice', 'We will read the logs from Postgres.', undefined],
    ].map(([name, decision, expected]) => [
      name,
      { 'adr/2.md': record('Costs', '2026-03-01', 'Our database is too costly.', decision) },
      expected,
    ]),
    ['that only lists the records', { 'adr/README.md': '# Decisions\n\n- Database' }, undefined],
    ['that takes minutes to read', { 'intro.md': '# Start in 5 minutes\n\nCreate the database.' }, undefined],
  ])('point to a later file %s only if it decides', async (_, later, expected) => {
    const { value, places } = await ask('what did we decide about the database?', { ...database, ...later })
    expect(places).toHaveLength(2)
    expect(places[value.results[places.indexOf('adr/1.md')].laterDecision - 1]).toBe(expected)
  })

  it.each([
    ['board/2026-04-02-minutes.md', '# Board', true],
    ['board/a.md', '# 2026-04-02 Minutes', true],
    ['board/a.md', '# April 2 minutes', true],
    ['blog/2026-04-02-start-in-5-minutes.md', '# Start in 5-10 minutes', false],
    ['adr/use-mysql/README.md', '# Use MySQL\n\nStatus: Accepted', true],
    ['adr/use-mysql/index.md', '# Use MySQL\n\n## Decision', true],
    ['adr/README.md', '# Records\n\n## Decisions', false],
    ['docs/adr/README.md', '# Records\n\n```\nStatus: Proposed | Accepted\n```', false],
    ['adr/README.md', '# Records\n\n## Status\n\nEach record has one.', false],
  ])('are told by name and outline: %s %j', async (path, text, isRecord) => {
    const { value } = await ask('budget', { [path]: `${text}\n\nThe budget is doubled.` })
    expect(value.results[0].standing === 'decision-record').toBe(isRecord)
  })

  it('say that they are superseded, also as a README', async () => {
    const text = paragraphs('# Use MySQL', '## Status', 'Superseded by 1', '## Decision', 'The database is MySQL.')
    const { value } = await ask('what did we decide about the database?', {
      ...database,
      'docs/adr/mysql/README.md': text,
    })
    expect(value.results.map(({ title }) => title)).toEqual(['Database', '(superseded) Use MySQL'])
  })

  it('are of their own day in any time zone', async () => {
    const clock = { ...CLOCK, timeZone: 'Pacific/Auckland' }
    const { text } = await questionRig([], { files: database }).ask('which database did we choose?', {}, { clock })
    expect(text).toContain('decided 2026-01-05')
  })

  it.each(['what decisions have we made?', '我们做过哪些决定？'])('are listed for %s', async (question) => {
    const { places } = await ask(question, { ...database, ...logging, 'guide.md': '# Guide' })
    expect(places.toSorted()).toEqual(['adr/1.md', 'adr/2.md'])
  })

  it('are not quoted from an option that was turned down', async () => {
    const text = paragraphs(
      '# Status field',
      '## Decision Outcome',
      'Use front matter.',
      '## Pros and Cons',
      'Each was weighed. '.repeat(30),
      '### No status field',
      'No status field is lean.',
    )
    const { value } = await ask('what did we decide about the status field?', { 'adr/8.md': text })
    expect(value.results[0].evidence.snippet.text).not.toContain('lean')
  })
})

it("does not take a translation's anchors for its words", async () => {
  const { places } = await ask('how do I mock getters?', {
    'docs/testing.md': paragraphs('# Testing', 'You can mock getters by assigning to them.'),
    'docs/zh/testing.md': paragraphs('# 测试', '## 模拟计算属性 %{#mocking-getters}%', '直接赋值即可。'),
  })
  expect(places).toEqual(['docs/testing.md'])
})

describe('the notes of two meetings', () => {
  const notes = (day, text) => `# Weekly meeting ${day}\n\nAttendees: Sarah, Marco\n\n${text}\n`
  const files = {
    'meetings/2026-12-07.md': notes('2026-12-07', 'Decision: stay on trigrams.\n\n## Actions\n\n- Marco: renew TLS'),
    'meetings/2026-12-14.md': notes(
      '2026-12-14',
      '## App\n\nDecision: postpone it.\n\n## Data\n\nDecision: move in May.',
    ),
  }
  const ask = (question) => questionRig([], { files }).ask(question)

  it.each(['what did we decide in the last meeting?', 'what did we decide on 14 December?'])(
    'give all their decisions, and neither replaces the other: %s',
    async (question) => {
      const { text, value } = await ask(question)
      expect(text).toContain('Decision: postpone it. … Data Decision: move in May.')
      expect(value.results.filter(({ laterDecision }) => laterDecision)).toEqual([])
    },
  )

  it("give a person's work, and the list of attendees only if that is asked for", async () => {
    expect((await ask('what does Marco need to do?')).text).toContain('Marco: renew TLS')
    expect((await ask('was Marco there?')).text).not.toContain('renew TLS')
  })
})

it.each(['what is in the latest release?', '最新版本有什么改动？'])(
  'finds a changelog that does not have the word for a release: %s',
  async (question) => {
    const files = {
      'CHANGELOG.md': '# Changelog\n\n## 2.4.0 - 2026-12-16\n\n- Gift cards\n\n## 2.3.0 - 2026-11-12\n\n- Dark mode',
    }
    expect((await questionRig([], { files }).ask(question)).lines[1]).toContain('Gift cards')
  },
)

it('does not take a changelog for the present version', async () => {
  const files = { 'CHANGELOG.md': '# Changelog\n\n## 2.4.0 - 2026-12-16\n\n- Gift cards' }
  const bumped = chat('bumped', 2, ['Bump it', 'The version is now 2.5.0.'])
  expect((await questionRig([bumped], { files }).ask('what is the current version?')).places).toEqual(['bumped'])
})

it.each([
  ['已采纳，废弃 ADR-0001', '消息队列'],
  ['已采纳（ADR-0001 被本决策取代）', '消息队列'],
  ['已采纳，后被 ADR-0005 取代', '(superseded) 消息队列'],
  ['已接受（已废弃）', '(superseded) 消息队列'],
  ['已被本地缓存方案取代', '(superseded) 消息队列'],
  ['已被 ADR-0003 取代', '(superseded) 消息队列'],
])('reads the status %j without what it says of another record', async (status, title) => {
  const files = { 'adr/0002.md': `# 消息队列\n\n状态：${status}\n\n使用 Kafka。` }
  expect((await questionRig([], { files }).ask('Kafka')).value.results[0].title).toBe(title)
})
