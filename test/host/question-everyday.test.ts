// What a developer asks every day: what was done, how it was fixed, what holds now, and by which command.
import { describe, expect, it } from 'vitest'
import { chat, planOf, questionRig, resumed } from '../support/question-rig.ts'

const firstLine = async (sessions, question, more) => (await questionRig(sessions, more).ask(question)).lines[1]

describe("a period's work", () => {
  const sessions = [
    chat('yesterday', 1, ['Raise the pool size', 'Raised.']),
    chat('old', 40, ['Change the 工作 bug', 'ok']),
  ]

  it.each([
    ['what changed yesterday?', []],
    ['总结一下本周的工作', []],
    ['帮我写一下本周周报', []],
    ['which files did we change yesterday?', []],
    ['what files did we edit yesterday?', []],
    ['昨天修了哪些问题', []],
    ['昨天改了什么', ['what did I modify yesterday']],
  ])('is listed without its sessions naming it: %s', async (question, variants) =>
    expect((await questionRig(sessions).ask(question, { variants })).places).toEqual(['yesterday']),
  )

  it('starts with the sessions that wrote a file, if files are asked for', async () => {
    const edit = chat('edit', 1.2, [
      'Hi',
      'Hello.',
      'Add a toggle',
      ['tool-call', 'write\nfile_path: a.ts\ncontent: x'],
      'Added.',
    ])
    expect((await questionRig([edit, ...sessions]).ask('which files did we change yesterday?')).places[0]).toBe('edit')
  })

  it('is also sought in the changelog, if changes are asked for', async () => {
    const rig = questionRig([], {
      files: { 'CHANGELOG.md': '# Changelog\n\n## March\n\n- Export', 'README.md': '# Shop' },
    })
    expect((await rig.ask('what changed in March?')).places).toEqual(['CHANGELOG.md'])
    expect((await rig.ask('what did we do in March?')).places).toEqual([])
  })

  it('is not what is asked if a variant names a subject', async () =>
    expect((await questionRig(sessions).ask('昨天那个问题怎么解决的', { variants: ['the bug'] })).places).toEqual([
      'old',
    ]))

  it.each([
    ['what changed?', ['changed']],
    ['what changed in billing yesterday?', ['changed', 'billing']],
    ['上周的周报', ['周报']],
    ['昨天的工作流', ['工作流']],
    ['how did we fix the bug yesterday?', ['bug']],
    ['下一步按钮', ['下一步', '按钮']],
  ])('is not what is asked in: %s', (question, keywords) => expect(planOf(question).keywords).toEqual(keywords))

  it.each([
    ['国庆后做了什么', { since: Date.UTC(2026, 9) }],
    ['10月后做了什么', { since: Date.UTC(2026, 9) }],
    ['10月后端做了什么', { since: Date.UTC(2026, 9), until: Date.UTC(2026, 10) }],
  ])('runs on after a bare 后: %s', (question, period) =>
    expect(planOf(question).query.namedPeriods[0]).toEqual(period),
  )
})

describe('a thread', () => {
  it.each([
    ['why is that?', '502'],
    ['为啥会这样', '502 怎么修的'],
    ['查到没', '502 怎么修的'],
  ])('goes on where the person only asks on: %s', async (words, question) => {
    const session = chat('a', 1, ['All 502', 'Out of memory; restarted.', words, 'The export now streams.'])
    expect(await firstLine([session], question)).toContain('The export now streams.')
  })

  it('starts at the request where only the title names the subject', async () => {
    const lines = ['ETIMEDOUT', 'A queue leaked; it is shared now.', 'Quiet for an hour', '问题解决']
    expect(await firstLine([chat('a', 1, lines, { title: 'Redis 超时' })], 'Redis 超时怎么修的')).toContain(
      'queue leaked',
    )
  })
})

it('keeps the decision of a session whose title alone has the subject', async () => {
  const lines = ['Look at the repo', 'I did.', 'Next', 'Read.', 'More', 'Read.', 'And?', 'We decided on Memcached.']
  const { value } = await questionRig([chat('a', 1, lines, { title: 'Caching' })]).ask('what did we decide on caching?')
  expect(value.results[0].standing).toBe('conclusion')
})

describe('the latest result comes first', () => {
  const sessions = [
    chat('old', 70, ['短信 SMS: which one? 决定 decision', 'Twilio for SMS 短信.']),
    chat('new', 2, ['Cheaper SMS 短信 please', 'Vonage it is.']),
  ]

  it.each(['which SMS do we use now?', '我们现在用哪家短信'])('for what holds now: %s', async (question) =>
    expect((await questionRig(sessions).ask(question)).places).toEqual(['new', 'old']),
  )

  it('but not for how a fault that is back now was fixed', () =>
    expect(planOf('how did we fix it? it is back now').query.occasion).toBeUndefined())

  it('for what is recent, where that is all the question says', () =>
    expect(['最近有什么决定', '最近缓存有什么决定'].map((text) => planOf(text).query.occasion)).toEqual([
      'latest',
      undefined,
    ]))
})

describe("the matching turn's tool calls", () => {
  const call = (text) => ['tool-call', text]
  const session = chat('a', 1, [
    'Run a load test 压测',
    call('bash\ncommand: autocannon -c 200'),
    call(`write\ncontent: PRIVATE\nfile_path: bench/run.js`),
    call('read\nfile_path: README.md'),
    call('editor\ncommand: view\npath: LICENSE'),
    'It serves 850 a second.',
    'Clean up',
    call('bash\ncommand: git clean'),
    'Cleaned.',
  ])
  const shown = async (question) =>
    (await firstLine([session], question)).match(/autocannon|run\.js|README|LICENSE|PRIVATE|git clean/g)

  it.each([
    ['which command did we use for the load test?', ['autocannon']],
    ['压测用的什么命令', ['autocannon']],
    ['压测在哪个文件', ['run.js']],
    ['what did the load test show?', null],
    ['which command ran the load test -from:tool', null],
    ['which command ran the load test -autocannon', null],
  ])('are quoted as far as they are asked for: %s', async (question, calls) =>
    expect(await shown(question)).toEqual(calls),
  )

  const ran = (...commands) =>
    chat('a', 1, ['Run a load test', ...commands.map((text) => call(`bash\ncommand: ${text}`)), 'Fast.'])
  const commandsIn = async (sessions, question = 'which command ran the load test?') =>
    (await firstLine(sessions, question)).match(/(?<=command: )[^”]+/g)

  it('are the three that tell most, in order', async () =>
    expect(await commandsIn([ran('load test', 'autocannon -c 200', 'pgbench -T 30', 'git status', 'ls')])).toEqual([
      'load test',
      'autocannon -c 200',
      'pgbench -T 30',
    ]))

  it('have their secrets masked', async () =>
    expect(await commandsIn([ran('mysql -pHunter2x9')])).toEqual(['mysql -p[redacted]']))

  it('keep to the dates that are searched', async () =>
    expect(
      await commandsIn([resumed(ran('ab'), 1, 0)], 'which command ran the load test before:2026-12-25'),
    ).toBeNull())

  it('are searched even if some prose has every keyword, and quoted once', async () => {
    const only = chat('only', 9, ['Go on', call('bash\ncommand: k6 run load-test.js'), 'Fast.'])
    const { text } = await questionRig([only, ran()]).ask('which command ran the load test?')
    expect(text.match(/k6 run|Skipped/g)).toEqual(['k6 run'])
  })
})

it("quotes a postmortem's cause when that is asked for, and no other outage's", async () => {
  const section = (name, impact, cause) => `# ${name}\n\n## Impact\n\n${impact}\n\n## Root cause\n\n${cause}\n\n`
  const files = {
    'outages.md': section('May', 'Slow pages.', 'A cold cache.') + section('June', 'All 502.', 'A leak.'),
  }
  expect(await firstLine([], 'why did we get 502?', { files })).toMatch(/All 502\. … Root cause A leak\.”/)
  expect(await firstLine([], 'how long was the 502?', { files })).not.toContain('leak')
})

it('quotes no cause of another problem', async () => {
  const files = { 'faq.md': '## Problem: ENOSPC\n\nCause: a full disk.\n\n## Problem: ECONNRESET\n\nA reset.' }
  expect(await firstLine([], 'why do we get ECONNRESET?', { files })).toMatch(/ECONNRESET A reset\.”/)
})

describe('documents that the software handles', () => {
  it.each([
    ['document upload fails', 'exploratory', ['document', 'upload', 'fails']],
    ['how do we chunk documents?', 'factual', ['chunk', 'documents']],
    ['上传文档为什么失败', 'factual', ['上传', '失败', '文档']],
    ['which document describes the rollout?', 'document', ['rollout']],
    ['find the uploaded document about leave', 'document', ['uploaded', 'leave']],
    ['where did we document upload limits?', 'document', ['upload', 'limits']],
    ['where is the indexing document?', 'document', ['indexing']],
    ['文件上传的文档在哪', 'document', ['文件', '上传']],
    ['上传流程的文档在哪', 'document', ['上传', '流程']],
  ])('are a subject, unlike those to read: %s', (question, type, keywords) => {
    const { query, keywords: found } = planOf(question)
    expect([query.type, found]).toEqual([type, keywords])
  })

  it('do not put a file that mentions them above the session that fixed them', async () => {
    const files = { 'notes.md': '# Notes\n\nIf an upload fails, a document stays a draft.' }
    const fix = chat('fix', 3, ['Document upload fails', 'The document upload fails over 5 MB. Fixed in nginx.'])
    expect((await questionRig([fix], { files }).ask('document upload fails')).places[0]).toBe('fix')
  })
})
