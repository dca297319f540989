import { describe, expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'

const paragraphs = (...texts) => texts.join('\n\n')
const FILLER = Array(10).fill('Some general words about how the service is laid out and run day to day.')

async function resultOf(question, content, path = 'a.md') {
  return (await questionRig([], { files: { [path]: content } }).ask(question)).value.results[0]
}
async function quoteOf(...args) {
  const { line, snippet } = (await resultOf(...args)).evidence
  return `${line}: ${snippet.text}`
}

describe('sections', () => {
  const api = paragraphs(
    '# API reference',
    '- [Rate limit](#a)',
    ...FILLER,
    '## Rate limit',
    '100 a minute.',
    ...FILLER,
  )

  it('quotes the section, not the title or the table of contents', async () =>
    expect(await quoteOf('What is the API rate limit?', api)).toBe('25: Rate limit 100 a minute.'))

  it('ranks a section on the subject above passing mentions', async () => {
    const files = {
      'docs/api.md': api,
      'notes/scratch.md': '# Scratch\n\nAPI rate limit maybe 70?',
      'CHANGELOG.md': '# Changelog\n\n- The API rate limit is now shown in headers.',
    }
    const guess = chat('guess', 1, ['What is the API rate limit?', 'I think the API rate limit is 50 a minute.'])
    expect((await questionRig([guess], { files }).ask('What is the API rate limit?')).places[0]).toBe('docs/api.md')
  })

  it.each([
    ['a.md', '# Ops\n## Staging\n### Timeout\n5 s.\n## Production\nBe careful.\n### Timeout\n30 s.'],
    ['a.adoc', '= Ops\n== Staging\n=== Timeout\n5 s.\n== Production\nBe careful.\n=== Timeout\n30 s.'],
    ['a.org', '* Ops\n** Staging\n*** Timeout\n5 s.\n** Production\nBe careful.\n*** Timeout\n30 s.'],
  ])('tells equal headings apart by their parents in %s', async (path, content) =>
    expect(await quoteOf('What is the production timeout?', content, path)).toBe('7: Timeout 30 s.'),
  )

  it('names the section of a later paragraph', async () =>
    expect(
      await quoteOf('退款的手续费是多少', paragraphs('# 手册', '## 退款', '七天内可申请。', '手续费为 2%。')),
    ).toBe('7: 退款 … 手续费为 2%。'))
})

it.each([
  ['a question', 'a.md', 'Refund window?\n\nThirty days.\n\nCheques?\n\nNo.', '1: Refund window? Thirty days.'],
  ['a colon', 'a.md', 'To see the refund window:\n\n    shop policy', '1: To see the refund window: shop policy'],
  ['an underline', 'a.rst', '=====\nRefund window\n=====\n\nThirty days.', '2: Refund window Thirty days.'],
  [
    'a sentence, to code',
    'a.md',
    'Set the refund window.\n\n```\nshop 30\nshop save\n```',
    '1: Set the refund window. ```¶shop 30¶shop save',
  ],
  ['a bare heading', 'a.txt', 'REFUND WINDOW\n\nThirty days.', '1: REFUND WINDOW Thirty days.'],
  ['no statement', 'a.md', 'The refund window is short.\n\nCheques bounce.', '1: The refund window is short.'],
  ['no new heading', 'a.md', 'Refund window?\n\n## Cheques\n\nNo.', '1: Refund window?'],
])('carries on past %s', async (_, path, content, quote) =>
  expect(await quoteOf('What is the refund window?', content, path)).toBe(quote),
)

describe('procedures', () => {
  const steps = ['1. Bump it.', '2. Tag it.', '3. Publish it.']
  const release = (...texts) => quoteOf('What are the release steps?', paragraphs(...texts))

  it.each([
    ['a loose list', ['## Release steps', ...steps, ...FILLER], 'Release steps Bump it.¶Tag it.¶Publish it.'],
    ['a tight list', ['## Release steps', steps.join('\n')], 'Release steps Bump it.¶Tag it.¶Publish it.'],
    ['a list after a sentence', ['Follow the release steps.', ...steps], 'steps. Bump it.¶Tag it.¶Publish it.'],
    ['bullets', ['Release steps:', '- Bump.', '  Twice.', '- Tag.', 'Unrelated.'], 'steps: Bump. Twice. Tag.'],
    ['a short section', ['## Release steps', 'Bump it.', 'Tag it.', '## Other', 'No.'], 'steps Bump it. Tag it.'],
    ['subsections', ['# Release steps', '## Bump', 'By hand.', '## Tag', 'Signed.'], 'Bump By hand. Tag Signed.'],
    [
      'commands',
      ['Release steps:', '```\nbump\n\ntag\n```', 'Then:', '~~~\npush\nwait\n~~~', 'Unrelated.'],
      'steps: ```¶bump¶tag¶``` Then: ~~~¶push¶wait',
    ],
  ])('quotes all of %s', async (_, texts, end) => expect((await release(...texts)).slice(-end.length)).toBe(end))

  it.each([
    ['a long list', ['## Release steps', ...FILLER.map((text) => `1. ${text}`)]],
    ['many short steps', ['Release steps:', ...Array(50).fill('- Go.')]],
    ['a list with remarks between', ['Release steps:', steps[0], ...FILLER, steps[1]]],
    ['a list far below', ['## Release steps', ...FILLER, ...steps]],
    ['numbered headings', ['# Release steps', '## 1. Bump', ...FILLER, '## 2. Tag', 'Signed.']],
  ])('marks where %s goes on', async (_, texts) => expect(await release(...texts)).toMatch(/…$/))

  it('marks the steps before the one that matches', async () =>
    expect(await quoteOf('tag', paragraphs(...steps))).toBe('3: … Tag it.¶Publish it.'))
})

it.each([
  ['a traceback', '```\nTraceback:\n    x = a[1] / b\n        ~~~~~^~~\n```'],
  ['an indented traceback', '    x = a[1] / b\n    ~~~~~^~~'],
  ['a nested fence', '````md\n```js\n# Otter limits\n````'],
  ['a fence in an item', '- ```sh\n  ls\n  ```'],
  ['code within a line', '```ls``` lists.'],
])('reads the headings after %s', async (_, code) =>
  expect(await quoteOf('otter quota', paragraphs('# Zoo', code, '## Otters', 'The **quota** is 12.'))).toMatch(
    /: Otters The quota is 12\.$/,
  ),
)

describe('front matter', () => {
  it.each([
    ['---\ntitle: Pager handbook\n---', 'Pager handbook'],
    ['---\n# A comment\ntitle: "Pager: a \\"guide\\"" # why\n---', 'Pager: a "guide"'],
    ["---\ntitle: 'Ana''s pager'\n---\n# Heading", "Ana's pager"],
    ['---\ntitle: >-\n  Pager\n  handbook\ntags: []\n---', 'Pager handbook'],
    ['+++\ntitle = "Pager handbook"\n+++', 'Pager handbook'],
    ['---\n# A comment\nseo:\n  title: No\n---', 'Escalation'],
    ['---\n\n# Rules\n\nSome words.\n\ntitle: No\n\n---', 'Rules'],
  ])('%j gives the title %j', async (front, title) =>
    expect((await resultOf('heron', paragraphs(front, '## Escalation', 'heron'))).title).toBe(title),
  )

  it('leaves the kind of file to its heading too', async () =>
    expect((await resultOf('heron', '---\ntitle: Platform sync\n---\n# Meeting notes\nheron')).standing).toBe(
      'decision-record',
    ))

  it('is not quoted in place of the first paragraph', async () =>
    expect(
      await quoteOf('what are the rate limits?', '---\ntitle: Rate limits\norder: 3\n---\n\nSixty a minute.'),
    ).toBe('4: Rate limits Sixty a minute.'))

  it('has its title masked', async () =>
    expect((await resultOf('heron', '---\ntitle: "password: hunter2Xk9vQ7"\n---\nheron')).title).not.toContain(
      'hunter2',
    ))
})

describe('wrapped Chinese', () => {
  const [first, second] = ['每一次上线之前我们的灰度发', '布流程都需要审批。']

  it.each([
    ['a.md', `${first}\n${second}`],
    ['a.md', `- ${first}\n  ${second}`],
    ['a.md', `> ${first}\n> ${second}`],
    ['a.txt', `${first}  \r\n${second}`],
  ])('is one sentence in %s: %j', async (path, content) => {
    expect(await quoteOf('"灰度发布流程"', content, path)).toBe(`1: ${first}${second}`)
    expect(await quoteOf('审批', content, path)).toMatch(/^2: /)
  })

  it.each([
    ['a.md', '# 灰度发\n布流程'],
    ['a.md', '- 灰度发\n- 布流程'],
    ['a.md', '灰度发  \n布流程'],
    ['a.md', '灰度发\n布置人：张伟'],
    ['a.md', '```\n灰度发\n布流程\n```'],
    ['a.md', '[见](https://example.test/a)灰度发\n布流程'],
    ['a.txt', '灰度发\n布流程'],
    ['a.md', '灰度发\n布流程'],
  ])('leaves lines apart in %s: %j', async (path, content) =>
    expect(await quoteOf('灰度', content, path)).toMatch(/[ ¶]布/),
  )

  it('masks a secret whose label was wrapped', async () =>
    expect(await quoteOf('数据库', '我们测试环境的数据库密\n码是 Hunter2Xk9vQ7')).not.toContain('Hunter2'))
})

it('masks a secret that two paragraphs spell out together', async () =>
  expect(await quoteOf('staging', 'Staging **password**:\n\nhunter2Xk9vQ7')).not.toContain('hunter2'))

it.each(['# Ports\n\n', ''])("quotes a long table's row under its head, after %j", async (title) => {
  const rows = Array.from({ length: 300 }, (_, at) => `| svc${at} | ${7000 + at} |\n`).join('')
  const table = `${title}| Service | Port |\n|---|---|\n${rows}| grafana | 3300 |`
  expect(await quoteOf('What port does grafana use?', table)).toMatch(
    /^30[35]: \| Service \| Port \| … \| grafana \| 3300/,
  )
})

it('finds a row by a word that is no keyword', async () => {
  const table = `| Source | Deadline |\n|---|---|\n${'| Other | 30 s |\n'.repeat(40)}| Documents | 10 s |`
  expect(await quoteOf('What is the deadline of the documents source?', table)).toContain('… | Documents | 10 s |')
})

it('keeps checkboxes and strikes', async () => {
  const todo = '- [x] Rotate **keys**\n- [ ] Upgrade Node\n\n~~Ship on Friday~~ Ship on Monday'
  expect(await quoteOf('node', todo)).toBe('2: [x] Rotate keys [ ] Upgrade Node')
  expect(await quoteOf('ship', todo)).toBe('4: ~~Ship on Friday~~ Ship on Monday')
})

describe('decisions', () => {
  const record = paragraphs(
    '# 7. Order events',
    '## Context',
    'We need a message broker.',
    '## Decision Drivers',
    'Replay.',
    '## Considered Options',
    '### RabbitMQ',
    'It cannot replay.',
    '## Decision Outcome',
    'Kafka.',
  )

  it.each([
    [
      'What did we decide about the message broker?',
      record,
      '17: 7. Order events Context We need a message broker. … Decision Outcome Kafka.',
    ],
    ['What did we decide about order events?', record, '17: Decision Drivers Replay. … Decision Outcome Kafka.'],
    [
      "Why didn't we use RabbitMQ?",
      record,
      '17: Considered Options RabbitMQ It cannot replay. … Decision Outcome Kafka.',
    ],
    [
      'Which message broker do we use?',
      record,
      '5: 7. Order events Context We need a message broker. … Decision Outcome Kafka.',
    ],
    [
      '我们用的什么前端框架？',
      paragraphs('# 选型', '## 背景', '我们需要选一个前端框架。', '## 决定', '使用 Vue 3。'),
      '5: 选型 背景 我们需要选一个前端框架。 … 决定 使用 Vue 3。',
    ],
    [
      'What did we decide about the broker?',
      paragraphs('# 7', '## Context', 'We need a broker.', '## Decision', '1. Run Kafka.', '2. Keep a week.'),
      '7: 7 Context We need a broker. … Decision Run Kafka.¶Keep a week.',
    ],
    [
      'What did we decide about the vendor?',
      paragraphs('# Sync', '## Hiring', 'Decision: two more.', '## Vendor', 'Three offers.', '**Decision:** Stripe.'),
      '11: Vendor Three offers. … Decision: Stripe.',
    ],
    [
      '支付渠道最后怎么决定的',
      paragraphs('招聘暂停。', '结论：不招。', '对比了三家支付渠道。', '结论：选 Stripe。'),
      '7: 对比了三家支付渠道。 … 结论：选 Stripe。',
    ],
  ])('%s', async (question, content, quote) => expect(await quoteOf(question, content)).toBe(quote))

  it('quotes the decision of a short record once', async () =>
    expect(await quoteOf('Which broker do we use?', '# Broker\n\nWe need a broker.\n\n## Decision\n\nKafka.')).toBe(
      '3: Broker We need a broker. Decision Kafka.',
    ))

  it('adds no line of notes to a fact', async () =>
    expect(
      await quoteOf(
        'which port does the database use?',
        paragraphs('# Database', 'The port is 5433.', 'x. '.repeat(150), 'Decision: drop the replica.'),
      ),
    ).toBe('3: Database The port is 5433.'))

  it('keeps a fact of the context beside the decision', async () => {
    const context = `The peak load, ${'measured over a long time, '.repeat(8)}is 900 a second.`
    expect(await quoteOf('What is the peak load?', record.replace('We need a message broker.', context))).toContain(
      'is 900 a second. … Decision Outcome Kafka.',
    )
  })

  it.each([
    paragraphs('# Sync', '## Vendor', 'Three offers.', '## Hiring', 'Decision: two more.'),
    paragraphs('# Sync', '## Vendor', 'Three offers.', '## Decisions', 'Hire two more.'),
    paragraphs('# Sync', 'No vendor yet.', 'Hiring is slow.', 'Decision: two more.'),
    paragraphs('# Sync', 'No vendor yet.', 'Hiring is slow.\nDecision: two more.'),
    paragraphs('# Sync', 'No vendor yet.', 'Decision: hire two more engineers.'),
    paragraphs('# Sync', '## Discussion', 'No vendor yet.', 'Decision: hire two more engineers.'),
    paragraphs('# Sync', '## Discussion', 'Hiring is slow.', 'Decision: two more.', 'No vendor yet.'),
  ])('lends no decision to another subject: %j', async (notes) =>
    expect(await quoteOf('What did we decide about the vendor?', notes)).not.toContain('two more'),
  )

  it.each([
    ['Decision: go with Stripe, whose fees and payouts suit us.', true],
    ['Decision: sign the cheapest offer for two years.', true],
    ['Decision: adopt managed hosting from Amazon.', true],
    ['结论：采用云厂商托管方案。', true],
    ['Decision: the offsite moves to Lisbon.', false],
    ['结论：接受最低的报价，合同签两年。', true],
    ['结论：年会改到杭州举办。', false],
  ])('takes %j for the end of the paragraph before it: %s', async (decision, isQuoted) => {
    const notes = paragraphs('# Sync', 'Each vendor made an offer. 供应商都给了报价。', decision)
    expect((await quoteOf('What did we decide about the vendor?', notes)).includes(decision)).toBe(isQuoted)
  })

  it.each([
    ['Status: Superseded by 9', 'document'],
    ['## Status\n\nDeprecated', 'document'],
    ['- **状态**：已被 ADR-9 取代', 'document'],
    ['Status: Accepted, supersedes 3', 'decision-record'],
    ['Status: Superseded\n\n## Second\n\nStatus: Accepted', 'decision-record'],
  ])('with %j stands as a %s', async (status, standing) => {
    const result = await resultOf('broker', `# Broker\n\n${status}`, 'adr/7.md')
    expect(result).toMatchObject({ standing, title: standing === 'document' ? '(superseded) Broker' : 'Broker' })
  })

  it('puts a superseded record after the one that stands, however new its file is', async () => {
    const adr = (status, choice) => `# Message broker\n\nStatus: ${status}\n\n## Decision\n\nWe will use ${choice}.`
    const files = { 'adr/9.md': adr('Accepted', 'Kafka'), 'adr/3.md': adr('Superseded', 'RabbitMQ') }
    const { places, text } = await questionRig([], { files }).ask('What did we decide about the message broker?')
    expect(places).toEqual(['adr/9.md', 'adr/3.md'])
    expect(text).not.toContain('later decision')
  })
})

it.each([
  ['meeting-rooms.md', 'document'],
  ['docs/status-codes.md', 'official-doc'],
  ['progress-bar.md', 'document'],
  ['会议室.md', 'document'],
  ['meeting-notes.md', 'decision-record'],
  ['meetings/payments.md', 'decision-record'],
  ['2026-03-01-meeting-payments.md', 'decision-record'],
  ['project-status.md', 'status-doc'],
  ['status_report.md', 'status-doc'],
])('%s is a %s', async (path, standing) => expect((await resultOf('heron', 'heron', path)).standing).toBe(standing))

it('searches plain text of other kinds, and names web pages as skipped', async () => {
  const files = { CONTRIBUTING: 'heron', 'a.org': 'heron', 'b.html': '<p>heron</p>' }
  const { places, text } = await questionRig([], { files }).ask('heron')
  expect(places.toSorted()).toEqual(['CONTRIBUTING', 'a.org'])
  expect(text).toContain('b.html (not Markdown or plain text)')
})

it('masks a value that a quote joins to its label from the next paragraph', async () => {
  const files = { 'keys.md': '# Keys\n\nThe wren api_key:\n\nHunter2Xyz99\n' }
  const { value, places } = await questionRig([], { files }).ask('wren')
  expect(places).toEqual(['keys.md'])
  expect(JSON.stringify(value)).not.toContain('Hunter2')
})

describe('the reason for a decision', () => {
  const record = '# Job queue\n\n## Context\n\nMails were lost on restarts.\n\n## Decision\n\nWe use pg-boss.\n'
  const ask = async (question, content) =>
    (await questionRig([], { files: { 'adr/0001.md': content } }).ask(question)).lines[1]

  it.each(['why did we choose pg-boss?', 'what was the rationale for pg-boss?', '为什么选了 pg-boss'])(
    'is quoted from its rationale, or else its context: %s',
    async (question) => {
      expect(await ask(question, `${record}\n## Rationale\n\nIt needs no broker.`)).toMatch(/We use pg-boss.*no broker/)
      expect(await ask(question, record)).toMatch(/We use pg-boss.*lost on restarts/)
    },
  )

  it.each([
    '# Log\n\n## Decision\n\nWe chose pino.\n\n## Rationale\n\nIt is fast.\n\n## Decision\n\nWe chose pg-boss.',
    '# Log\n\n## Logger\n\n### Decision\n\nPino.\n\n### Why\n\nIt is fast.\n\n## Queue\n\nWe chose pg-boss.',
    '# Ledger\n\n## Why\n\nIt is fast.\n\n## Stack\n\nWe chose pg-boss.',
  ])('is not that of something else: %j', async (content) =>
    expect(await ask('why did we choose pg-boss?', content)).toMatch(/^(?!.*It is fast).*pg-boss/),
  )

  it('is left out if only the decision is asked for', async () =>
    expect(await ask('what did we decide about pg-boss?', record)).not.toContain('lost on restarts'))
})

describe('the target of a link', () => {
  const more = 'Other suites keep their own fixtures, which the team reviews before each release. '.repeat(6)
  const quoteOf = async (text, question) => (await questionRig([], { files: { 'a.md': text } }).ask(question)).lines[1]

  it('does not draw the quote to the end of its line', async () => {
    const text = `# Tests\n\n## Snapshots\n\nEvery change needs one. Use [the kit](../snapshot/README.md). ${more}`
    expect(await quoteOf(text, 'snapshots')).toContain('Every change needs one.')
  })

  it('is preferred where a link is asked for', async () => {
    const text = `We moved to Grafana. ${more}\n\nSee [the charts](https://grafana.example.test/d).`
    expect(await quoteOf(text, 'what is the Grafana URL?')).toContain('grafana.example.test/d')
  })

  it('gives way to a paragraph that has the words', async () => {
    const text = `See [the kit](snapshot/refresh.md). ${more}\n\nRefresh a snapshot with make golden.`
    expect(await quoteOf(text, 'refresh snapshot')).toContain('line 3: “Refresh a snapshot with make golden.”')
  })

  it.each(['See ~~the~~ [charts](https://grafana.example.test/d).', '[charts]: https://grafana.example.test/d'])(
    'is quoted where nothing else matches: %s',
    async (line) => {
      expect(await quoteOf(`${more}\n\n${line}\n${more}`, 'grafana')).toMatch(/line 3: .*grafana\.example\.test\/d/)
    },
  )
})

describe('a word that is rare in the file', () => {
  const options = [1, 2, 3, 4, 5, 6].map((at) => `The mode${at} option is off by default, like each default option.`)

  it('draws the quote from words that the file repeats', async () =>
    expect(
      await quoteOf('What is the default of the firstRow option?', paragraphs(...options, 'firstRow is 1.')),
    ).toMatch(/^13: .*firstRow is 1\.$/))

  it('does not outweigh the rest of the question', async () => {
    const text = paragraphs('The usual lunch is soup.', ...FILLER, 'The upload size limit is 5 MB.', ...FILLER)
    expect(await quoteOf('What is the usual upload size limit?', text)).toBe('23: The upload size limit is 5 MB.')
  })
})

describe('the paragraph beside the quote', () => {
  const [subject, answer] = ['The proxy can do brotli compression.', 'It is off by default.']
  const ask = (...texts) => quoteOf('What is the default for brotli compression?', paragraphs(...FILLER, ...texts))

  it('is added if it follows with a keyword that the quote lacks', async () =>
    expect(await ask(subject, answer, 'Logs rotate.')).toBe(`21: ${subject} ${answer}`))

  it('is added if it goes before', async () =>
    expect(await ask('These are off by default.', subject)).toBe(`23: These are off by default. ${subject}`))

  it('is added in Chinese', async () =>
    expect(await quoteOf('图片压缩的上限是多少', paragraphs('网关支持图片压缩。', '上限为 5 MB。'))).toBe(
      '1: 网关支持图片压缩。 上限为 5 MB。',
    ))

  it.each([
    ['has no other keyword', ['Compression takes time.']],
    ['is in another section', ['## Logs', answer]],
    ['is further off', ['Logs rotate.', answer]],
    ['is long', [`${FILLER.join(' ')} ${answer}`]],
    ['is a table', ['| Name | Default |\n|---|---|\n| port | 80 |']],
    ['has the keyword only in a link', ['See [the list](https://example.test/default).']],
  ])('is left out if it %s', async (_, texts) => expect(await ask(subject, ...texts)).toBe(`21: ${subject}`))
})

describe('a link in the paragraph', () => {
  const ask = (...texts) => quoteOf('What are the log levels?', paragraphs(...texts, ...FILLER))

  it.each([':', '：'])('does not hide that it ends in %s', async (colon) =>
    expect(
      await ask(`As [the guide](https://example.test/guide/to/it) says, the log levels are${colon}`, '- quiet\n- loud'),
    ).toMatch(/quiet loud$/),
  )

  it('does not hide its full stop', async () =>
    expect(await ask('See [log levels](a.md).', 'Cheques bounce.')).not.toContain('Cheques'))
})

it('quotes a setting, and not the one paragraph that says "default"', async () => {
  const paragraphs = [
    'The timeout is 5 seconds.',
    '## Retries\n\nA timeout is retried.',
    '## Logs\n\nEach timeout is logged.',
    '## Memory\n\nThe default eviction is LRU.',
  ]
  const files = {
    'docs/redis.md': ['# Redis', ...paragraphs.map((text) => `${text} ${'More on that. '.repeat(9)}`)].join('\n\n'),
  }
  expect((await questionRig([], { files }).ask('what is the default Redis timeout?')).lines[1]).toContain('5 seconds')
})
