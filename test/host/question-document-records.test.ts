// Changelogs and decision records, whose parts mean little without their headings.
import { describe, expect, it } from 'vitest'
import { questionRig } from '../support/question-rig.ts'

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
    ['that only lists the records', { 'adr/README.md': '# Decisions\n\n- Database' }, undefined],
    ['that takes minutes to read', { 'intro.md': '# Start in 5 minutes\n\nCreate the database.' }, undefined],
  ])('point to a later file %s only if it decides', async (_, later, expected) => {
    const { value, places } = await ask('what did we decide about the database?', { ...database, ...later })
    expect(places).toHaveLength(2)
    expect(places[value.results[places.indexOf('adr/1.md')].laterDecision - 1]).toBe(expected)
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
