// What a developer asks every day: what was done, how it was fixed, what holds now, and by which command.
import { describe, expect, it } from 'vitest'
import { planQuestion } from '../../src/core/questions/plan/plan.ts'
import { chat, CLOCK, questionRig } from '../support/question-rig.ts'

const plan = (question) => planQuestion({ question, aliases: [], clock: CLOCK })
const firstLine = async (sessions, question, more) => (await questionRig(sessions, more).ask(question)).lines[1]

describe("a period's work", () => {
  const sessions = [
    chat('yesterday', 1, ['Raise the pool size', 'Raised.']),
    chat('old', 40, ['Change the 工作 bug', 'ok']),
  ]

  it.each([
    ['what changed yesterday?', []],
    ['which bugs did we fix yesterday?', []],
    ['总结一下本周的工作', []],
    ['帮我写一下本周周报', []],
    ['昨天改了什么', ['what did I modify yesterday']],
  ])('is listed without its sessions naming it: %s', async (question, variants) =>
    expect((await questionRig(sessions).ask(question, { variants })).places).toEqual(['yesterday']),
  )

  it.each([
    ['what changed?', ['changed']],
    ['what changed in billing yesterday?', ['changed', 'billing']],
    ['本周周报在哪个文件', ['周报']],
  ])('is not what is asked in: %s', (question, keywords) => expect(plan(question).keywords).toEqual(keywords))

  it.each([
    ['国庆后做了什么', { since: Date.UTC(2026, 9, 8), until: Date.UTC(2026, 9, 22) }],
    ['国庆前做了什么', { since: Date.UTC(2026, 8, 17), until: Date.UTC(2026, 9, 1) }],
    ['10月后做了什么', { since: Date.UTC(2026, 9) }],
    ['10月后端做了什么', { since: Date.UTC(2026, 9), until: Date.UTC(2026, 10) }],
  ])('is placed by a bare 前 or 后: %s', (question, period) =>
    expect(plan(question).query.namedPeriods[0]).toEqual(period),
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

describe('the latest result comes first', () => {
  const sessions = [
    chat('old', 70, ['短信 SMS: which one? 决定 decision', 'Twilio for SMS 短信.']),
    chat('new', 2, ['Cheaper SMS 短信 please', 'Vonage it is.']),
  ]

  it.each(['which SMS do we use now?', '我们现在用哪家短信'])('for what holds now: %s', async (question) =>
    expect((await questionRig(sessions).ask(question)).places).toEqual(['new', 'old']),
  )

  it('for what is recent, where that is all the question says', () =>
    expect(['最近有什么决定', '最近缓存有什么决定'].map((text) => plan(text).query.occasion)).toEqual([
      'latest',
      undefined,
    ]))
})

describe("the matching turn's tool calls", () => {
  const call = (text) => ['tool-call', text]
  const session = chat('a', 1, [
    'Run a load test 压测',
    call('bash\ncommand: autocannon -c 200'),
    call(`write\ncontent: ${'x '.repeat(400)}\nfile_path: bench/run.js`),
    call('read\nfile_path: README.md'),
    call('editor\ncommand: view\npath: LICENSE'),
    'It serves 850 a second.',
    'Clean up',
    call('bash\ncommand: git clean'),
    'Cleaned.',
  ])
  const shown = async (question) =>
    (await firstLine([session], question)).match(/autocannon|run\.js|README|LICENSE|git clean/g)

  it.each([
    ['which command did we use for the load test?', ['autocannon']],
    ['压测用的什么命令', ['autocannon']],
    ['压测在哪个文件', ['run.js']],
    ['what did the load test show?', null],
    ['which command ran the load test -from:tool', null],
  ])('are quoted as far as they are asked for: %s', async (question, calls) =>
    expect(await shown(question)).toEqual(calls),
  )
})

it("quotes a postmortem's cause when that is asked for, and no other outage's", async () => {
  const section = (name, impact, cause) => `# ${name}\n\n## Impact\n\n${impact}\n\n## Root cause\n\n${cause}\n\n`
  const files = {
    'outages.md': section('May', 'Slow pages.', 'A cold cache.') + section('June', 'All 502.', 'A leak.'),
  }
  expect(await firstLine([], 'why did we get 502?', { files })).toMatch(/All 502\. … Root cause A leak\.”/)
  expect(await firstLine([], 'how long was the 502?', { files })).not.toContain('leak')
})
