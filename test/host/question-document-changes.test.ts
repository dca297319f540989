import { describe, expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'

const CHANGELOG = `# Changelog

## 1.3.0 (2026-12-23)

### 新功能 - 导出 PDF

${'报表现在可以导出为 PDF。'.repeat(30)}

#### 修改文件

- src/export.ts: 修改导出入口
- VERSION: 更新到 1.3.0

## 1.2.0 (2026-12-23)

- Added single sign-on to the cart page.

## 1.1.0 (2026-12-22)

### Added

- Coupons on the cart page.

### Fixed

- The rounding of totals.

## 1.0.0 (2026-10-03)

- Added webhooks.
`
const files = { 'CHANGELOG.md': CHANGELOG }

async function changelogFor(question, given = files) {
  const { value, text } = await questionRig([chat('footer', 40, ['Add a footer', 'Done.'])], { files: given }).ask(
    question,
  )
  const evidence = value.results.map((result) => result.evidence).find(({ kind }) => kind === 'document')
  return {
    quote: evidence?.snippet.text,
    date: /CHANGELOG\.md · Changelog · ([\d-]+)/.exec(text)?.[1],
    note: /CHANGELOG\.md \((\d+ more release.*?)\)/.exec(text)?.[1],
  }
}

describe('the other releases of the asked dates', () => {
  it.each([
    ['What changed this week?', '2 more releases', '1.2.0, 1.1.0'],
    ['What was released on December 23?', '1 more release', '1.2.0'],
    ['What changed on the cart page this week?', '1 more release', '1.1.0'],
  ])('are named for %s', async (question, count, names) =>
    expect((await changelogFor(question)).note).toBe(
      `${count} of those dates, which a version or a day searches: ${names}`,
    ),
  )

  it('are counted in full, without the dates that head them', async () => {
    const versions = [8, 7, 6, 5, 4, 3, 2, 1].map((at) => `### 2.${at}.0\n\n- Change ${at}.\n`).join('\n')
    const { note } = await changelogFor('What changed this week?', {
      'CHANGELOG.md': `# Changelog\n\n## 2026-12-23\n\n${versions}`,
    })
    expect(note).toMatch(/^7 more releases .*: 2\.7\.0, 2\.6\.0, 2\.5\.0, 2\.4\.0, 2\.3\.0, …$/)
  })

  it.each([
    'What changed in 1.3.0?',
    'What changed in October?',
    'What changed recently?',
    'Which docs were updated this week?',
  ])('are not named for %s', async (question) => expect((await changelogFor(question)).note).toBeUndefined())
})

describe('a question without a subject', () => {
  it.each(['这周修了哪些 bug', 'Which bugs did we fix this week?', 'What did we fix recently?'])(
    'gets the latest fixes: %s',
    async (question) =>
      expect((await changelogFor(question)).quote).toBe('1.1.0 (2026-12-22) … Fixed The rounding of totals.'),
  )

  it.each([
    '这周改了哪些文件',
    '这周做了什么',
    'How did we fix it?',
    'What bugs did we hit this week?',
    'What is left to fix this week?',
  ])('gets no changelog: %s', async (question) => expect((await changelogFor(question)).quote).toBeUndefined())
})

describe('the quote of a release', () => {
  it.each([
    '这周改了什么',
    '最近改了什么',
    '这周有什么改动',
    '1.3.0 改了什么',
    '1.3.0 更新了什么',
    'What changed in 1.3.0?',
  ])('is its opening for %s', async (question) =>
    expect((await changelogFor(question)).quote).toMatch(/^1\.3\.0 \(2026-12-23\) 新功能/),
  )

  it('is its list of files if those are asked for', async () =>
    expect((await changelogFor('1.3.0 改了哪些文件')).quote).toContain('src/export.ts'))
})

it.each([
  ['When did we add webhooks?', '2026-10-03'],
  ['Do we have coupons?', '2026-12-22'],
  ['When was CHANGELOG.md last updated?', '2026-12-25'],
  ['Who wrote CHANGELOG.md?', '2026-12-25'],
])('dates the changelog for "%s" %s', async (question, date) => expect((await changelogFor(question)).date).toBe(date))

describe('when a named file changed', () => {
  const sessions = [chat('ci', 20, ['Set up CI, see DESIGN.md', 'I read DESIGN.md and updated the workflow.'])]
  it.each([
    ['When was DESIGN.md last updated?', 'DESIGN.md'],
    ['When did DESIGN.md last change?', 'DESIGN.md'],
    ['DESIGN.md 最后一次更新是什么时候', 'DESIGN.md'],
    ['When did we update the workflow from DESIGN.md?', 'ci'],
    ['When did we last discuss DESIGN.md?', 'ci'],
    ['Did we update DESIGN.md?', 'ci'],
  ])('%s', async (question, first) => {
    const rig = questionRig(sessions, { files: { 'DESIGN.md': '# Design\n\nThe page calls the agent.\n' } })
    expect((await rig.ask(question)).places[0]).toBe(first)
  })
})
