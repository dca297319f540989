import { describe, expect, it } from 'vitest'
import { questionRig } from '../support/question-rig.ts'

const FILLER = 'Each form becomes a component of its own with the same fields. '.repeat(7)

async function quoteOf(question, path, text) {
  const { results } = (await questionRig([], { files: { [path]: text } }).ask(question)).value
  return results[0]?.evidence.snippet.text
}

describe('a status question about a whole file', () => {
  const PLAN = `# Vue migration\n\n## Login\n\nConvert the login page. ${FILLER}\n\n`
  const STATUS = '## 🔧 Current Status\n\nRouting is done.\n\n'
  const NEXT = '## Next Steps\n\n- Wire up uploads\n'

  it.each([
    ['What is the status of the Vue migration?', 'Current Status Routing is done. … Next Steps Wire up uploads'],
    ['What are the next steps for the Vue migration?', 'Next Steps Wire up uploads'],
    ['What is left to do on the Vue migration?', /^Next Steps Wire up uploads$/],
  ])('%s', async (question, quote) => expect(await quoteOf(question, 'plan.md', PLAN + STATUS + NEXT)).toMatch(quote))

  it('is answered in Chinese', async () => {
    const text = `# 导入器\n\n${'导入器读取表格。'.repeat(50)}\n\n## 二、当前进度\n\n解析已完成。\n`
    expect(await quoteOf('导入器进度怎么样', 'plan.md', text)).toBe('二、当前进度 解析已完成。')
  })

  it.each([
    ['What is the status of the login page?', STATUS],
    ['How does the Vue migration work?', STATUS],
    ['What is the status of the Vue migration?', '## Status codes\n\nRouting is done.\n'],
    ['What is the status of the Vue migration?', '## Router\n\nIt is small.\n\n### Status\n\nRouting is done.\n'],
  ])('is not: %s, %j', async (question, rest) =>
    expect(await quoteOf(question, 'plan.md', PLAN + rest)).toContain('Convert the login page'),
  )
})

describe('tasks.md', () => {
  const DONE = `# Importer tasks\n\n${FILLER}\n\n## Legend\n\n- [ ] Pending\n\n## Phase 1\n\n- [x] Parse CSV\n\n`
  const TASKS = `${DONE}## Phase 2\n\n- [ ] Retry rows\n`

  it.each(['What is left to do on the importer?', 'What is left in tasks.md?', "What's left to do?"])(
    'gives its first unticked boxes for %s',
    async (question) => expect(await quoteOf(question, 'docs/tasks.md', TASKS)).toBe('Phase 2 [ ] Retry rows'),
  )

  it.each([
    ['docs/tasks.md', DONE],
    ['templates/tasks.md', TASKS],
    ['docs/background-tasks.md', TASKS],
  ])('is no to-do file as %s', async (path, text) =>
    expect(await quoteOf("What's left to do?", path, text)).toBeUndefined(),
  )
})

describe('a labelled reason', () => {
  const CHOICE = `# Notes\n\n${FILLER}\n\n## Hosting\n\n**Decision**: Use Railway for the agent.\n\n`
  const WHY = 'Why did we choose Railway for the agent?'

  it.each([
    [WHY, '**Reasoning**:\n- It stays up'],
    [WHY, '**Why Railway?** It stays up.'],
    [WHY, '**Alternatives**: Heroku.\n\n**Why**: It stays up.'],
    ['Why is the agent on Railway?', '**Rationale:** It stays up.'],
    ['为什么用 Railway', '理由：It stays up.'],
  ])('follows for %s: %j', async (question, rest) =>
    expect(await quoteOf(question, 'notes.md', CHOICE + rest)).toMatch(/Use Railway.*It stays up/),
  )

  it.each([
    ['Do we use Railway for the agent?', '**Reasoning**: It stays up.'],
    [WHY, '**Decision**: Use Redis.\n\n**Reasoning**: It stays up.'],
    [WHY, 'The cache is Redis.\n\n**Reasoning**: It stays up.'],
    [WHY, '**Why Redis?** It stays up.'],
    [WHY, '## Cache\n\n**Reasoning**: It stays up.'],
  ])('does not follow for %s: %j', async (question, rest) =>
    expect(await quoteOf(question, 'notes.md', CHOICE + rest)).toMatch(/Use Railway for the agent\.$/),
  )
})

describe('a list of links', () => {
  const page = (heading) =>
    `# Hooks\n\n${FILLER}\n\n## Blocking\n\nSecrets are kept from the agent. ${FILLER}The rules are strict.\n\n` +
    `## ${heading}\n\n- [Rules for secrets](./rules.md)\n- [Audit trail](https://example.com/audit)\n`

  it.each(['References', '📚 相关文档', 'See also'])('under %s gives way to the text', async (heading) =>
    expect(await quoteOf('What are the rules for secrets?', 'hooks.md', page(heading))).toContain(
      'The rules are strict',
    ),
  )

  it.each(['Is there an audit trail?', 'What is the link to the rules for secrets?'])(
    'is quoted for %s',
    async (question) => expect(await quoteOf(question, 'hooks.md', page('References'))).toContain('Audit trail'),
  )
})

it.each([
  ['Where is the roadmap?', 'docs/roadmap.md'],
  ['What is on the roadmap?', 'docs/roadmap.md'],
  ['Show me the roadmap', 'docs/roadmap.md'],
  ['How do I write a roadmap?', 'docs/planning.md'],
  ['Where is the roadmap template?', 'docs/roadmap-template.md'],
  ['What did we decide about the roadmap?', 'meetings/sync.md'],
])('ranks first for "%s" %s', async (question, first) => {
  const files = {
    'docs/roadmap.md': '- [ ] Onboarding\n- [ ] Mobile app\n',
    'docs/planning.md': '# Planning\n\n## Roadmap creation\n\nWrite a roadmap before you start.\n',
    'docs/roadmap-template.md': '# Roadmap template\n\n## Roadmap summary\n\nDuration: [Timeline]\n',
    'meetings/sync.md': '# Sync\n\nDecision: freeze the roadmap.\n',
  }
  expect((await questionRig([], { files }).ask(question)).places[0]).toBe(first)
})

describe('a section or a release that only seems to answer', () => {
  const filler = 'Each part is converted in turn and checked against the old one. '.repeat(6)
  const answerTo = (question, files) => questionRig([], { files }).ask(question)

  it('gives way to the status with the latest date', async () => {
    const plan = `# Vue migration\n\n## Status update (2026-12-09)\n\nAll pages run on it.\n\n${filler}\n\n## Status update (2026-11-05)\n\nNo budget yet.`
    const { text } = await answerTo('What is the status of the Vue migration?', { 'vue-migration.md': plan })
    expect(text).toContain('All pages run on it')
    expect(text).not.toContain('No budget yet')
  })

  it('gives way to a sentence that says how the work stands', async () => {
    const guide = `# Orders API\n\nThe orders API is done.\n\n${filler}\n\n## Status\n\nPending, paid or shipped.`
    const { lines } = await answerTo('What is the status of the orders API?', { 'orders-api.md': guide })
    expect(lines[1]).toContain('The orders API is done')
  })

  it('gives way to the remaining work', async () => {
    const plan = `# Search\n\n${filler}\n\n## Remaining work\n\nTypo tolerance.\n\n${filler}\n\n## Next steps\n\nRead the guide.`
    expect((await answerTo('What is left to do on search?', { 'search.md': plan })).lines[1]).toContain(
      'Typo tolerance',
    )
  })

  it('is no fix', async () => {
    const log =
      '# Changelog\n\n## 1.2.0 (2026-12-24)\n\n- Added fixtures for the fixed-width table.\n\n## 1.1.0 (2026-10-01)\n\n- Fixed the cart.'
    expect((await answerTo('What did we fix yesterday?', { 'CHANGELOG.md': log })).places).toEqual([])
  })

  it("is not the file's date, where the question is when it gets updated", async () => {
    const prices = `# Prices\n\n${filler}\n\n## Notes\n\nThis file is updated every night.`
    expect((await answerTo('When is prices.md updated?', { 'prices.md': prices })).text).toContain('every night')
  })
})
