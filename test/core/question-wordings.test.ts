// Exclusions and people that a question puts in words.
import { describe, expect, it } from 'vitest'
import { LIMITS } from '../../src/core/limits.ts'
import { connectorQueries } from '../../src/core/questions/connectors/connectors.ts'
import { chat, planOf, questionRig } from '../support/question-rig.ts'

const queries = (question) => connectorQueries(planOf(question))

describe('exclusions', () => {
  const sessions = [
    chat('docker', 3, ['The deploy failed in Docker. 部署失败。', 'The image lacked libssl.']),
    chat('lambda', 9, ['The deploy failed on Lambda. 部署失败。', 'The bundle was too large.']),
    chat('colours', 1, ['Make the button darker', 'Done.']),
  ]

  it.each([
    'What deploy failures did we have other than Docker?',
    'Besides Docker, which deploy failures were there?',
    'non-Docker deploy failures',
    'deploy failures that are not Docker related',
    'deploy failures not including Docker',
    'deploy failures, ignore Docker',
    'deploy failures (skip the Docker ones)',
    'deploy failures, leave out Docker',
    "deploy failures that don't involve Docker",
    'Which deploy failed? Not the Docker one.',
    'Were there deploy failures unrelated to Docker?',
    'deploy failures not about Docker issues please',
    'deploy failures, not Docker-related',
    'deploy failures not about `Docker`',
    'anything except Docker about deploy failures',
    '除了 Docker 以外还有哪些部署失败？',
    '除 Docker 外的部署失败',
    '除Docker之外部署失败过几次',
    'Docker 以外的部署失败',
    '非 Docker 的部署失败',
    '部署失败，Docker 除外',
    '排除 Docker，部署失败有哪些',
    '不要 Docker 相关的，部署失败有哪些',
    '部署失败，不算 Docker',
    '部署失败有哪些？不算 Docker',
    '部署失败，别管 Docker',
    '部署失败，去掉 Docker 相关的',
    '部署失败，不包括Docker在内',
    '部署失败，不包括 Docker 问题',
    '和 Docker 不相关的部署失败',
    '有跟 Docker 无关的部署失败吗',
    '不含 Docker 的部署失败记录',
    'deploy failures not due to Docker',
    'deploy failures NOT Docker',
    "deploy failures that aren't Docker",
    '部署失败，不是 Docker 导致的',
  ])('leave out Docker alone in %j', async (question) => {
    expect(planOf(question).without).toEqual(['Docker'])
    expect((await questionRig(sessions).ask(question)).places).toEqual(['lambda'])
  })

  it.each([
    ['slow builds, not about the build cache', ['build cache']],
    ['slow pages excluding type errors', ['type errors']],
    ['flaky tests not about C++ or Node.js', ['C++', 'Node.js']],
    ['outages not about DNS and show me the fix', ['DNS']],
    ['how does caching work, excluding Redis?', ['Redis']],
    ['性能问题，不包括前端和中间件', ['前端', '中间件']],
    ['deployment, not docker', ['docker']],
    ['部署，不要容器', ['容器']],
    ['部署方案不包括 Docker', ['Docker']],
    ['不包括前端的改动', ['前端']],
    ['不包含 Docker 的部署方案', ['Docker']],
  ])('keep each subject whole in %j', (question, without) => expect(planOf(question).without).toEqual(without))

  it.each(['不涉及 Redis 的报错', '不包括 Redis 的报错'])('leave what is sought in %j', (question) =>
    expect(planOf(question)).toMatchObject({ without: ['Redis'], keywords: ['报错'] }),
  )

  it('end at a date, and favour no date that they name', () => {
    expect(planOf('outages not about DNS yesterday')).toMatchObject({ without: ['DNS'], namedDates: ['yesterday'] })
    expect(planOf('outages except last week')).toMatchObject({ without: [], namedDates: [] })
  })

  it.each([
    ['outages not from last week', ['outages']],
    ['outages, but not in March or in April', ['outages']],
    ["outages that weren't on Monday", ['outages']],
    ['outages except in March', ['outages']],
    ['outages excluding those from the last 3 days', ['outages']],
    ['outages outside of March', ['outages']],
    ['上周以外的故障', ['故障']],
    ['除了上周的故障', ['故障']],
    ['非上周的故障', ['故障']],
    ['故障，不在三月和四月', ['故障']],
  ])('favour no date that %j rules out', (question, keywords) =>
    expect(planOf(question)).toMatchObject({ keywords, without: [], namedDates: [] }),
  )

  it.each([
    ['outages not from Monday', ['Monday']],
    ['outages, but not in March or in April', ['March', 'April']],
    ['outages not before March', ['before March']],
    ['outages this month except last week', ['last week']],
    ['what did we decide about caching, not from yesterday?', ['yesterday']],
    ['redis errors, skip last week', ['last week']],
    ['上周以外的故障', ['上周']],
    ['Redis 是怎么决定的，不是今天的', ['今天']],
    ['outages last month, not yesterday', []],
    ['we ship in April, not in March', []],
    ['when is the release if not in March?', []],
    ['who said we deploy any day except on Friday?', []],
    ["redis errors not about last week's outage", []],
    ['与上周的故障无关的告警', []],
    ['sql to select rows not from last month', []],
    ['how do I query orders excluding the last 7 days?', []],
    ['统计上周以外的订单的 SQL', []],
    ['where did we write the query for orders excluding yesterday?', []],
    ['what did we use to delete all backups except the last 7 days?', []],
    ['which script deletes sessions except the last 30 days?', []],
    ['删除最近7天以外的会话的脚本', []],
    ['billing uses the current month, not last month, where is that?', []],
    ['the crash is new, not before last week, what changed?', []],
    ['what did we decide: billing starts from Monday, not from Sunday?', []],
    ['deploy failures except on Fri', []],
    ['redis errors yesterday, not last night', []],
    ['outages, not from this morning', []],
  ])('leave out only the dates that %j surely does not want', (question, dates) => {
    const chips = planOf(question).chips.filter(({ kind, period }) => kind === 'without' && period)
    expect(chips.map(({ text }) => text)).toEqual(dates)
    expect(planOf(question).query.ruledOut).toEqual(chips.map(({ period }) => period))
  })

  it.each([
    ['outages last month, not on 3 November', ['last month']],
    ["what was not in last week's release?", ['last week']],
    ['why does it fail today but not yesterday?', ['today', 'yesterday']],
    ['was the outage not in March?', ['March']],
    ["wasn't last week the cutover?", ['last week']],
    ['what did we not finish last week?', ['last week']],
    ['the job works every day except on Monday', ['Monday']],
    ['谁删除了上周的日志', ['上周']],
    ['南非去年的订单', ['去年']],
  ])('keep the dates that %j asks about', (question, dates) => expect(planOf(question).namedDates).toEqual(dates))

  it.each([
    'How did we fix the tests that pass everywhere except Windows?',
    'tests fail on every OS except Linux',
    'Was the failure unrelated to Docker?',
    'Did we conclude it was unrelated to Docker?',
    'Did we decide on Lambda, not Docker?',
    'Which databases did we try apart from Redis?',
    'Did we try anything other than Redis?',
    'What caused the failures besides Docker?',
    'why does git ignore dist',
    'maven, skip tests',
    'the deploy failure, not the latest one',
    '线上报错，不是最近那次',
    'sessions not loading',
    'sessions NOT found',
    'pod failures not Ready',
    'who said the outage was not due to DNS?',
    'we dropped Mongo not because of performance, why?',
    '不是函数的报错',
    '不是数组导致的报错',
    'crashes NOT NULL constraint failed',
    'exclude node_modules',
    'I fixed the import. Skip the README. What should I do next?',
    'non-blocking IO errors',
    'non-ASCII filename errors',
    'How do we run the non-Docker setup?',
    'bundle not including fonts',
    'deploy failed (not enough memory)',
    'error: not a git repository',
    'git status says\nnot a git repository',
    '日志不包含请求 ID 的问题怎么修的',
    '不含税的价格怎么算',
    '部署失败跟 Docker 没关系吗',
    '部署失败和 Docker 有没有关系？',
    '部署失败了，不是 Docker 的问题吗？',
    '除了 Windows 以外测试都通过',
    '除了重启还有什么办法',
    '删除了缓存，服务起不来',
    '去掉缓存，还是很慢',
    '除法溢出导致意外退出',
    '非空校验失败',
    '白名单以外的请求失败',
  ])('are not seen in %j', (question) => expect(planOf(question).without).toEqual([]))

  it.each(['not about a ', 'except x or ', '不包括', '除了', '和', '非 Ab', ', skip X'])(
    'are read in a text of %j over and over',
    (piece) => expect(planOf(piece.repeat(LIMITS.queryLength / piece.length)).without.length).toBeLessThan(3),
  )
})

describe('sub-queries', () => {
  it.each([
    ['What tasks are assigned to Sarah?', { text: '', assignee_any: 'Sarah' }],
    ['What tasks are assigned to Will?', { text: '', assignee_any: 'Will' }],
    ['what has Sarah been working on?', { text: '', assignee_any: 'Sarah' }],
    ['list the tickets we closed', { text: '', completed: true }],
    ['tickets created by Bob about login', { text: 'login', created_by_any: 'Bob' }],
    ['Which bugs did Ana Ruiz file?', { text: 'bugs', created_by_any: 'Ana Ruiz' }],
    ['bugs assigned to me from:bob', { text: 'bugs', assignee_any: 'me', created_by_any: 'bob' }],
    ['分配给张伟的任务有哪些', { text: '', assignee_any: '张伟' }],
    ['指派给 Sarah 的工单', { text: '', assignee_any: 'Sarah' }],
    ['李娜创建的登录工单', { text: '登录', created_by_any: '李娜' }],
    ['Bob 提的 bug', { text: 'bug', created_by_any: 'Bob' }],
    ['tables created by Prisma', { text: 'tables created prisma' }],
    ['自动创建的任务', { text: '自动 创建 任务' }],
    ['from:sarah bug report status', { text: 'bug report', assignee_any: 'sarah', completed: false }],
    ['Is the Open API spec done? from:sarah', { text: 'open api spec', assignee_any: 'sarah', completed: false }],
    ['tasks assigned to Sarah or Bob', { text: '', assignee_any: 'Sarah,Bob' }],
    ['tickets created by Ana Ruiz, @bob and me about login', { text: 'login', created_by_any: 'Ana Ruiz,bob,me' }],
    ['tickets assigned to Sarah and Redis related', { text: 'redis related', assignee_any: 'Sarah' }],
    ['tasks assigned to sarah or bob', { text: '', assignee_any: 'sarah,bob' }],
    ['tasks assigned to Sarah or overdue', { text: 'overdue', assignee_any: 'Sarah' }],
    ['bugs filed by Ana and assigned to Bob', { text: 'bugs', assignee_any: 'Bob', created_by_any: 'Ana' }],
    ['分配给张伟或李娜的任务', { text: '', assignee_any: '张伟,李娜' }],
    ['张和平和李娜创建的工单', { text: '', created_by_any: '张和平,李娜' }],
    ['login tasks not assigned to Sarah', { text: 'login' }],
    ["which tickets haven't been assigned to me?", { text: '' }],
    ['tasks assigned to Ana but not created by Bob', { text: '', assignee_any: 'Ana' }],
    ['没有分配给张伟的任务', { text: '' }],
    ['不是由李娜创建的工单', { text: '' }],
    ['有没有分配给张伟的任务', { text: '', assignee_any: '张伟' }],
  ])('give a tracker the people of %j', (question, tracker) => expect(queries(question).tracker).toEqual(tracker))

  it.each([
    ['which tickets are still open?', '', false],
    ['what tasks were completed last week?', '', true],
    ['which tickets did we close last week?', '', true],
    ["which billing issues aren't resolved yet?", 'billing', false],
    ['list open issues about billing', 'billing', false],
    ['哪些工单还没关闭', '', false],
    ['上周关闭了哪些工单', '', true],
    ['which tickets did we open?', 'tickets open', undefined],
    ['which tasks were completed twice?', expect.stringContaining('completed twice'), true],
    ['status of the login issue', 'login issue', false],
    ['status of the task queue', 'task queue', false],
    ['is the billing migration done?', 'billing migration', false],
    ['which open tasks were completed?', 'completed', false],
  ])('give a tracker the state of %j in a field', (question, text, completed) => {
    const { tracker } = queries(question)
    expect([tracker.text, tracker.completed]).toEqual([text, completed])
  })

  it.each([
    ['What happened in March with pricing?', 'What happened with pricing?'],
    ['On 3 March, what broke?', 'what broke?'],
    ['What did we work on last week?', 'What did we work on?'],
    ['我们在三月决定了什么', '我们决定了什么'],
    ['在三月的会议上决定了什么', '在会议上决定了什么'],
    ['What broke (not about Docker)?', 'What broke?'],
  ])('give a wiki a whole sentence for %j', (question, query) => expect(queries(question).wiki.query).toBe(query))

  it('are each shown unless empty', async () => {
    const shown = async (question) => (await questionRig().ask(question)).text.match(/^(?:chat|wiki|tracker):/gm)
    expect(await shown('What is left to do?')).toEqual(['wiki:', 'tracker:'])
    expect(await shown('in:ops')).toEqual(['chat:'])
  })
})

it.each([
  ['whats the admin port', 'factual', ['admin', 'port']],
  ['hows the migration going', 'status', ['migration']],
  ["why'd we drop alpine", 'decision', ['drop', 'alpine']],
  ['why didnt we use redis', 'decision', ['redis']],
  ['has anyone seen the flaky test', 'exploratory', ['flaky', 'test']],
  ['what is the parental leave policy?', 'factual', ['parental', 'leave', 'policy']],
  ['where did we leave off on billing?', 'status', ['billing']],
  ['how long can a branch name be?', 'factual', ['branch', 'name']],
  ['how long do we keep backups?', 'factual', ['keep', 'backups']],
  ['how long does the backup take?', 'temporal', ['backup', 'take']],
  ['how long can the backup take?', 'temporal', ['backup', 'take']],
  ['how did we ultimately deal with the flaky test?', 'factual', ['flaky', 'test']],
  ['what is the status of our deal with Acme?', 'status', ['deal', 'acme']],
  ['what turned out to be the leak?', 'factual', ['leak']],
  ['之前问过 cookie 的格式是什么', 'factual', ['cookie', '格式']],
  ['这个模块归谁管', 'person', ['模块']],
  ['缓存修好了吗', 'status', ['缓存']],
])('reads %j as %s, on %j', (question, type, keywords) =>
  expect(planOf(question)).toMatchObject({ query: { type }, keywords }),
)

describe('a key from code that looks like a filter', () => {
  const sessions = [
    chat('ci', 3, ['The workflow never starts', 'It needs `on: push` at the top.']),
    chat('esm', 9, ['Imports fail', 'I added "type": "module" to the manifest.']),
    chat('paging', 5, ['The search repeats hits', 'Each request had `from: 0`.']),
  ]

  it.each([
    ['why does on:push not fire?', 'ci'],
    ['on:push 为什么不生效', 'ci'],
    ['why did we set type:module?', 'esm'],
    ['which request sent from:0?', 'paging'],
  ])('is searched for in %j', async (question, place) => {
    const { value, places } = await questionRig(sessions).ask(question)
    expect(value.chips.filter(({ kind }) => kind === 'filter')).toEqual([])
    expect(places[0]).toBe(place)
  })

  it('leaves other values to the filter, which refuses a bad date', () => {
    expect(planOf('imports type:task from:007').query.filters.map(({ value }) => value)).toEqual(['task', '007'])
    expect(() => planOf('what broke on:yesterdy')).toThrow('on:yesterdy is not a valid filter')
  })
})

it.each([
  ['what did EXPLAIN say about the orders query?', 'explain'],
  ['how did we fix the make error?', 'make'],
  ['what was the find command for old logs?', 'find'],
  ['why is the overview tab slow?', 'overview'],
  ['why was `find` slow on the build server?', 'find'],
])('searches for the command or label in %j', (question, word) => expect(planOf(question).keywords).toContain(word))

it.each([
  ['EXPLAIN THE CACHE', ['cache']],
  ['please EXPLAIN our cache', ['cache']],
  ['SHOW me the cache', ['cache']],
  ['why did we USE redis', ['redis']],
  ['give me the overview of billing', ['billing']],
  ['what did we say about the use of Redis?', ['redis']],
  ["what's the LATEST on billing?", ['billing']],
])('takes no verb or stress for the subject of %j', (question, words) =>
  expect(planOf(question).keywords).toEqual(words),
)

it.each([
  ['how did we fix the module not found error?', ['module', 'not found', 'error']],
  ['登录后报 User not found', ['登录', '报', 'user', 'not found']],
  ['why was the auto-fix workflow idle?', ['auto', 'fix', 'workflow', 'idle']],
])('keeps the whole name in %j', (question, words) => expect(planOf(question).keywords).toEqual(words))

it.each([
  ['Redis 连接超时的原因', [], [2.5]],
  ['登录白屏，控制台报 Redis socket closed before handshake', [], [1]],
  ['why does Redis time out?', ['Redis 连接超时'], [1, 1]],
])('stresses a Latin name only in a Chinese question that has few: %j %j', (question, variants, shares) => {
  const { terms, wordings } = planOf(question, { variants }).query
  const redis = terms.findIndex(({ text }) => text === 'redis')
  expect(wordings.map((wording) => wording.shares[redis])).toEqual(shares)
})

it.each([
  ['AI tickets raised by Bob', { text: 'ai', created_by_any: 'Bob' }],
  ['port conflicts bugs reported by Ana', { text: 'port conflicts bugs', created_by_any: 'Ana' }],
  ['"build failed" AI', { text: 'ai build failed' }],
  ['status of the Adyen migration assigned to Marta', { text: 'adyen migration', assignee_any: 'Marta' }],
  ['status of the tables created by Prisma', { text: 'tables created prisma' }],
  ['has Terraform finished the migration task?', { text: 'terraform migration task' }],
  ['which tasks did Tom complete last week?', { text: '', assignee_any: 'Tom' }],
])('gives a tracker every keyword of %j but the person', (question, tracker) =>
  expect(queries(question).tracker).toMatchObject(tracker),
)

it.each([
  ['outages in March and in May', 'outages after:2026-03-01 before:2026-06-01'],
  ['payments in:documents', 'payments'],
  ['payments has:error is:open is:fork has:link', 'payments has:link'],
  ['what did Bob say about the outage?', 'outage from:Bob'],
  ['what did Bob Ng post in #incidents?', 'from:"Bob Ng" in:#incidents'],
  ['what did eslint say about hooks?', 'eslint hooks'],
  ['how do we consume messages from Kafka?', 'consume messages kafka'],
  ['周会说了什么', '周会'],
  ['李娜在群里说了什么关于发版的事', '发版 from:李娜'],
  ['payments -in:Conversations in:billing', 'payments in:billing'],
])('gives a chat tool what it can use of %j', (question, chat) => expect(queries(question).chat).toBe(chat))

describe('a sub-query', () => {
  it.each([
    ['what are my open tasks?', 'me', ''],
    ['我的任务有哪些', 'me', ''],
    ["Sarah's open tasks", 'Sarah', ''],
    ["Show Sarah Lee's open tasks about billing", 'Sarah Lee', 'billing'],
    ['张伟还有哪些待办', '张伟', ''],
    ['张伟的任务', '张伟', ''],
    ["what are Monday's open tasks?", undefined, expect.any(String)],
    ["React's open issues", undefined, expect.stringContaining('react')],
    ['高可用还有哪些任务', undefined, '高可用'],
    ['余下的任务', undefined, expect.any(String)],
    ['高优的任务有哪些', undefined, expect.any(String)],
    ["why do Celery's tasks run twice?", undefined, expect.stringContaining('celery')],
    ['why do my tasks run twice?', undefined, expect.stringContaining('twice')],
    ['which tasks did we cancel last week?', undefined, ''],
    ['我的任务队列为什么很慢', undefined, expect.stringContaining('队列')],
  ])('gives a tracker the assignee and the text of: %s', (question, assignee, text) => {
    const { tracker } = queries(question)
    expect([tracker.assignee_any, tracker.text]).toEqual([assignee, text])
  })

  it.each([
    ['what did we discuss about refunds in #incidents?', 'refunds in:#incidents'],
    ['what did we discuss about payments in #payments-eng?', 'payments in:#payments-eng'],
    ['what did we discuss about refunds not in #random?', 'refunds random'],
    ['what did we discuss in #ops or #infra?', 'ops infra'],
    ['why is the chart drawn in #root?', 'chart drawn root'],
  ])('keeps to a channel that was talked in: %s', (question, chat) => expect(queries(question).chat).toBe(chat))
})

it.each([
  ['did Bob say anything about the outage?', 'outage from:Bob'],
  ['帮我查一下退款政策', '退款 政策'],
  ['发布时间表是什么', '发布 时间表'],
])('sends no word of its frame to chat: %s', (question, chat) => expect(queries(question).chat).toBe(chat))

it('excludes a phrase in the singular too', async () => {
  const sessions = [chat('redis', 3, ['A Redis timeout', 'Fixed.']), chat('pg', 3, ['A Postgres timeout', 'Fixed.'])]
  expect((await questionRig(sessions).ask('timeouts, excluding Redis timeouts')).places).toEqual(['pg'])
})
