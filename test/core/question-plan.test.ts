import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { InputError } from '../../src/core/limits.ts'
import { formatDay } from '../../src/core/query/calendar.ts'
import { connectorQueries } from '../../src/core/questions/connectors/connectors.ts'
import { isQuestion } from '../../src/core/questions/protocol.ts'
import { countTerms } from '../../src/core/questions/reading/needles.ts'
import { fold } from '../../src/core/text/fold.ts'
import { planOf } from '../support/question-rig.ts'

const finds = (question, text, more) => countTerms(planOf(question, more).query, fold(text))[0]

it.each([
  ['decision', 'What did we decide about the API migration timeline?', '缓存方案最后是怎么定的？'],
  ['status', "What's the status of the rewrite?", '重构进展怎么样了'],
  ['document', 'Where is the spec for billing?', '部署文档在哪'],
  ['person', 'Who decided on Kafka?', '支付模块是谁负责'],
  ['factual', 'What status code does login return?', '上周 Redis 超时怎么修的'],
  ['temporal', 'When did we decide to move?', '什么时候上线的'],
  ['exploratory', 'What do we know about Kafka?', '我们聊过哪些缓存的事'],
])('classifies %s questions in both languages', (type, ...questions) =>
  expect(questions.map((question) => planOf(question).query.type)).toEqual([type, type]),
)

it.each([
  ['status', 'Any updates on billing?'],
  ['status', "What's blocking the release?"],
  ['status', 'What is the state of the migration?'],
  ['person', "What's Ana working on?"],
  ['person', '张伟负责什么'],
  ['person', 'What tasks did Tom create?'],
  ['factual', 'Which issues did the upgrade open?'],
  ['decision', 'Which ORM did we end up with?'],
  ['decision', "Why didn't we take gRPC?"],
  ['decision', '日志最后用的是哪个库？'],
  ['status', 'Is the exporter merged yet?'],
  ['status', '导出功能现在能用了吗？'],
  ['document', 'Did anyone write down the release steps?'],
  ['document', '发版步骤记在哪？'],
  ['exploratory', 'Catch me up on the exporter'],
  ['exploratory', '导出功能出过哪些毛病？'],
  ['decision', 'remind me why we left Jenkins'],
  ['decision', '不用 ORM 的理由是什么'],
  ['decision', 'Vue 和 React 最后选了谁'],
  ['status', 'What are my tasks?'],
  ['status', '那个 PR 合了没'],
  ['status', '联调搞定了吗'],
  ['document', 'where are the kickoff meeting notes'],
  ['document', 'setup instructions for the VPN'],
  ['factual', 'why are the specs failing?'],
  ['factual', 'how did we fix the flaky specs?'],
  ['factual', 'why were my custom instructions cut?'],
  ['document', '复盘报告放哪了'],
  ['person', 'Someone proposed DuckDB, who was that?'],
  ['person', '流水线是哪个同事搭的'],
  ['temporal', 'Did the hotfix go out before or after the rollback?'],
  ['temporal', '网关是几点部署的'],
  ['temporal', '迁移花了多长时间'],
  ['factual', 'When the pool is full, what does the driver do?'],
  ['factual', 'Why is the owner field empty?'],
  ['factual', 'What tasks were completed last week?'],
  ['factual', '会话存在哪里'],
  ['exploratory', 'What about the API?'],
  ['exploratory', '超时的解决方案'],
  ['factual', 'Why do we need a lock file?'],
  ['factual', '如何上传文件？'],
  ['exploratory', '缓存方案'],
  ['factual', 'How often does the backup run?'],
  ['factual', 'Why do we get a 502 on login?'],
  ['factual', 'Which date library handles time zones?'],
  ['factual', '我们制定了什么规则'],
  ['factual', 'What does the manual test cover?'],
  ['factual', '登录通过哪些服务？'],
])('classifies as %s: %s', (type, question) => expect(planOf(question).query.type).toBe(type))

it('keeps the mark that ends a question out of its last operator', () => {
  expect(planOf('what about billing from:ana?').query.filters).toMatchObject([{ value: 'ana' }])
  expect(planOf('账单的问题 in:shop。').query.filters).toMatchObject([{ value: 'shop' }])
  expect(planOf('what broke after:2026-01-01?').query.period.since).toBe(Date.UTC(2026, 0, 1))
})

it.each([
  ['缓存in:shop', 'shop'],
  ['in:shop里的缓存', 'shop'],
  ['from:张三的缓存', '张三'],
  ['in:我的项目 缓存', '我的项目'],
  ['from:美的 缓存', '美的'],
  ['缓存？in:shop', 'shop'],
])('parts an operator from the Chinese around it: %s', (question, value) =>
  expect(planOf(question)).toMatchObject({ keywords: ['缓存'], query: { filters: [{ value }] } }),
)

it.each([
  '事件on:click的问题',
  '配置里type:module是啥',
  '没触发。on:push不生效',
  '怎么配？type:module',
  '分页from:10000 报错',
  '邮件头from:noreply@example.test 被拒',
])('takes code within Chinese for no operator: %s', (question) => expect(planOf(question).query.filters).toEqual([]))

describe('keywords', () => {
  it.each(['处理器', '使用率', '时间戳', '相关性', '使用量'])(
    'include the start of %s, which alone is an intent word',
    (word) => expect(planOf(`${word}是什么`).keywords.join('')).toContain(word.slice(0, 2)),
  )

  it.each([
    ['What did we decide about the API migration timeline?', 'api migration timeline'],
    ['上周 Redis 超时怎么修的', 'redis 超时'],
    ['升级vite后构建为什么失败', '升级 vite 构建 失败'],
    ['Why is E_TAIL_77 thrown in src/a.ts by C++?', 'e_tail_77 thrown src/a.ts a.ts c++'],
    ["Which session was about Priya's session cache?", 'priya session cache'],
    ['how does search work?', 'search'],
    ['is the ＲＥＤＩＳ connection pool full 🚀', 'redis connection pool full 🚀'],
    ['我们制定了什么规则', '制定 规则'],
    ['How do we use Go modules?', 'go modules'],
    ['what is the go-to?', 'go-to'],
    ['Any updates on billing?', 'billing'],
    ['后端去重为什么导致上传失败', '后端 去重 上传 失败'],
    ['所有权是怎么转移的', '所有权 转移'],
    ['鉴权这块帮我梳理一遍', '鉴权'],
    ['灰度熔断降级主要是为了什么', '灰度 熔断 降级'],
    ['What did Ana suggest Bob change?', 'ana bob change'],
    ['Redis 的锁', 'redis 锁'],
    ['What tasks are still open?', ''],
    ['why are the celery tasks slow?', 'celery tasks slow'],
    ['还有哪些任务没完成', ''],
    ['哪些任务队列在用', '任务 队列'],
    ['list my sessions from last week', ''],
    ['why do our sessions expire?', 'sessions expire'],
    ['昨天的对话', ''],
    ['Redis 的会话怎么过期', 'redis 会话 过期'],
    ['Why do my sessions expire?', 'sessions expire'],
    ['Why are our tasks failing?', 'tasks failing'],
    ['What did we decide about the back button?', 'back button'],
    ['What did we decide about send?', 'send'],
    ['forgot password', 'forgot password'],
    ['suggestions', 'suggestions'],
    ['I forgot what we tried for Redis', 'redis'],
    ['Can you send me the runbook?', 'runbook'],
    ['日期是怎么处理的', '日期'],
    ['支付方式', '支付 方式'],
    ['共识算法选了哪个', '共识 算法'],
    ['帮我总结一下缓存', '缓存'],
    ['上周聊了哪些话题', ''],
    ['套件怎么配', '套件'],
    ['why is quick sort slow?', 'quick sort slow'],
    ['how did we implement quick sort?', 'quick sort'],
    ['how does the kind cluster start?', 'kind cluster start'],
    ['what sort of cache, and which kind?', 'cache'],
    ['What did we decide about the quick fix?', 'quick fix'],
    ['What did Ana say about the docs?', 'ana docs'],
    ['how does make work?', 'make'],
    ['关于文档我们怎么定的', '文档'],
    ['时间处理是怎么做的', '时间 处理'],
    ['What did we decide about the Redis fix?', 'redis'],
    ['What did we talk about recently?', ''],
    ['tell me about the latest decisions', ''],
    ['tell me about the decisions', ''],
    ['这个问题怎么做', ''],
    ['btw idk why it cant build lol', 'build'],
    ['flask-wtf csrf', 'flask wtf csrf'],
    ['LOL 战绩', 'lol 战绩'],
    ['截至目前的缓存', '缓存'],
    ['有木有聊过为毛构建老是失败', '构建 失败'],
    ['我们当初是怎么做的', ''],
  ])('of %j', (question, keywords) => expect(planOf(question).keywords.join(' ')).toBe(keywords))

  it.each([
    ['what did Will say about the release?', 'will release'],
    ['Did Will approve?', 'will approve'],
    ['the rate limit Will set', 'rate limit will set'],
    ['IT budget', 'it budget'],
    ['why is the US region slow?', 'us region slow'],
    ['Will 说了什么', 'will'],
    ['Go 的并发', 'go 并发'],
    ['It broke. Will the release slip?', 'broke release slip'],
    ['Audit: What did I break?', 'audit break'],
    ['why did we NOT use Redis OR Kafka?', 'redis kafka'],
    ['What Did We Decide About The Cache?', 'cache'],
    ['WHY IS IT SLOW?', 'slow'],
  ])('include a stop word only where its capitals make it a name: %j', (question, keywords) =>
    expect(planOf(question).keywords.join(' ')).toBe(keywords),
  )

  it('are searched exactly when they are names, quoted or filtered, and loosely otherwise', () => {
    const strategies = ['What is ERR_POOL?', 'why "pool is full"', 'slow build from:me', 'why is the build slow']
    expect(strategies.map((question) => planOf(question).strategy)).toEqual(['keyword', 'keyword', 'keyword', 'ranked'])
  })

  it.each([
    ['hang', 'it hangs, hung and is hanging', 3],
    ['hang', 'the hangar changed', 0],
    ['migrations', 'migrate, migrated, migration', 3],
    ['retries', 'retry and retried', 2],
    ['bought', 'buying', 1],
    ['failures', 'it failed, one failure', 2],
    ['verified', 'the verification', 1],
    ['k8s', 'Kubernetes', 1],
    ['数据库', 'the DB, a database', 2],
    ['postgres', 'PostgreSQL', 1],
    ['retryBudget', 'retry_budget, retry-budget, the retry budget', 3],
    ['RETRY_BUDGET', 'retryBudget', 1],
  ])('find the forms and aliases of %s in %j', (word, text, count) => expect(finds(word, text)).toBe(count))

  it("take the user's aliases, of several words too", () => {
    const aliases = ['Project Falcon，猎鹰, billing-v2']
    expect(finds('How is project falcon?', '猎鹰 is billing-v2', { aliases })).toBe(2)
    expect(finds('猎鹰是什么', 'Project Falcon', { aliases })).toBe(1)
  })
})

describe('exclusions', () => {
  it.each([
    ['why is the build slow, not about Docker?', ['Docker']],
    ['deploy problems -docker -"build cache"', ['docker', 'build cache']],
    ['deploy problems excluding Docker or Helm', ['Docker', 'Helm']],
    ['what broke the deploy but not Docker', ['Docker']],
    ['部署问题，不要 Docker 相关的', ['Docker']],
    ['和 Docker 无关的部署问题', ['Docker']],
    ['除了Docker以外的部署问题', ['Docker']],
    ['why does it not start without Docker?', []],
    ['除了 Docker 还用了什么', []],
    ['怎么排除故障', []],
    ['who wrote "this is not about speed"', []],
    ['why did git push -f fail', []],
    ['why not git push -f?', []],
    ['why is the build slow -docker?', ['docker']],
    ['deploy problems other than Docker', ['Docker']],
    ['deploy problems not about Docker, Helm or Nomad', ['Docker', 'Helm', 'Nomad']],
    ['what failed, excluding Docker, in the deploy?', ['Docker']],
    ['all deploys except Docker', ['Docker']],
    ['为什么部署失败，不包括 Docker', ['Docker']],
    ['why does find . -name hang after rm -rf?', []],
    ['why does the except block swallow errors?', []],
    ['why does try except fail in the worker?', []],
    ['why is the linter excluding tests?', []],
    ['what did we try apart from Redis?', []],
    ['it works on Linux but not Windows', []],
    ['the build is green locally but not in CI', []],
    ['为什么日志不包含请求ID？', []],
    ['why is it -1, -2.4, -.5, -10rem or -2147483648?', []],
    ['who wrote "a -#45"', []],
    ['crash -#00ff00 -2.4.1-rc1', ['#00ff00', '2.4.1-rc1']],
    ['what does -webkit-line-clamp do?', []],
    ['who added the -dev suffix?', []],
    ['clang -fsanitize flag', []],
    ['加了 -race 就挂', []],
    ['-Werror 是干嘛的', []],
    ['构建为什么慢？-docker', ['docker']],
    ['-docker的部署问题', ['docker']],
    ["deploy failures, don't show me docker stuff", ['docker']],
    ["the logs don't include timestamps", []],
    ['部署问题，不用看docker', ['docker']],
    ['部署失败 别给我docker的', ['docker']],
    ['部署问题，docker的不算', ['docker']],
    ['构建缓存，Docker 的不用看', ['Docker']],
    ['构建缓存，别给我 Docker 相关的', ['Docker']],
    ['不用看 Docker 的日志就能定位吗', []],
    ['日志太多，不想看 debug 的', []],
    ['订单统计，退款的不算', []],
    ["API responses, don't include nulls", []],
    ["deploy failures, don't include Docker", ['Docker']],
    ["builds succeed but don't include the CSS", []],
    ["the sessions load but don't show Chinese", []],
    ["for failures, don't show stack traces", []],
    ['the rule was, do not include PII', []],
    ['统计失败率，超时的不算，这个是怎么定的', []],
    ['订单金额，VIP的不算', []],
    ['合并问题，别提交lock文件', []],
    ['故障复盘，不关心根因', []],
    ['margin: -$spacing or -@gutter', []],
    ['sort by -_id', []],
    ['why does curl -#L hang', []],
    ['are 2.0.0 -2.3.1 or #12 -#15 affected?', []],
    ['crash -2.0.0 -2.3.1', ['2.0.0', '2.3.1']],
    ['crash v2.4 -.env', ['.env']],
    ['who changed these?\n-.env\n  -.gitignore', []],
    ['报错了！-bash: node: command not found', []],
    ['有两个问题。-缓存失效。-登录超时', []],
    ['镜像是哪个？-alpine还是-slim', []],
    ['network -cisco switch', ['cisco']],
    ['Set-Cookie -Safari', ['Safari']],
    ['terraform module -upgrade', ['upgrade']],
  ])('in %j', (question, without) => expect(planOf(question).without).toEqual(without))

  it('take their translations from the variants, and nothing else', () => {
    const variants = ['slow builds, not about thumbnails']
    expect(planOf('构建很慢，不包括缩略图', { variants }).without).toEqual(['缩略图', 'thumbnails'])
    expect(planOf('构建很慢', { variants }).without).toEqual([])
  })

  it('are no keywords', () => expect(planOf('slow builds, not about Docker').keywords).toEqual(['slow', 'builds']))
})

describe('dates in words', () => {
  const days = ({ since, until }) => [since, until].map((time) => (time ? formatDay(time, 'UTC') : '…')).join(' ')

  it.each([
    ['the outage in early March', '2026-03-01 2026-03-11'],
    ['三月下旬的故障', '2026-03-21 2026-04-01'],
    ['outages since last month', '2026-11-01 …'],
    ['outages before 2026-02-10', '… 2026-02-10'],
    ['outages since:2026-02-10', '2026-02-10 …'],
    ['outages before: 2026-02-10', '… 2026-02-10'],
    ['故障after:2026-02-10之后', '2026-02-10 …'],
    ['故障on:2026-02-10有哪些', '2026-02-10 2026-02-11'],
    ['outages post-2026-02-10', '2026-02-10 2026-02-11'],
    ['outages on 2026-02-10.and why', '2026-02-10 2026-02-11'],
    ['到上个月为止的故障', '… 2026-12-01'],
    ['outages between 3 March and 9 March', '2026-03-03 2026-03-10'],
    ['2025年的故障，3月5日那次', '2026-03-05 2026-03-06'],
  ])('in %j', (question, period) => expect(days(planOf(question).query.namedPeriods[0])).toBe(period))

  it.each(['app-2026-03-01.log', 'release/2026-03', 'yesterday.csv', 'Date.today', 'today()', '$today'])(
    'are none within %s',
    (code) => expect(planOf(`what is wrong with ${code}?`).namedDates).toEqual([]),
  )

  it('stand for every year when they name none', () => {
    expect(planOf('the outage in March').query.namedPeriods.map(days)).toContain('2019-03-01 2019-04-01')
    expect(planOf('the outage in March 2025').query.namedPeriods.map(days)).toEqual(['2025-03-01 2025-04-01'])
  })
})

describe('chips', () => {
  const question = 'What did we decide on k8s "blue green" last week, not about Helm? in:shop after:2026-01-01'

  it('show the whole plan', () =>
    expect(planOf(question).chips.map(({ id }) => id)).toEqual([
      'type:decision',
      'phrase:blue green',
      'keyword:k8s',
      'keyword:blue',
      'keyword:green',
      'variant:kubernetes',
      'without:Helm',
      'date:last week',
      'filter:in:shop',
      'filter:after:2026-01-01',
    ]))

  it('each take their part out of the query when removed', () => {
    const whole = planOf(question)
    for (const { id } of whole.chips) {
      const { chips, query } = planOf(question, { removedChips: [id] })
      expect(chips.map((chip) => chip.id)).not.toContain(id)
      expect(query, id).not.toEqual(whole.query)
    }
  })
})

describe('sub-queries', () => {
  const queries = (question) => connectorQueries(planOf(question))

  it('pass filters to chat, and translate types', () => {
    expect(queries('launch "go live" from:ana in:ops type:thread after:2026-03-01 before:2026-04-01 -beta').chat).toBe(
      'launch "go live" -beta from:ana in:ops is:thread after:2026-03-01 before:2026-04-01',
    )
    expect(queries('budget type:file').chat).toBe('budget has:file')
  })

  it('name no speaker of a conversation as a person, but for the user', () => {
    expect(queries('crash from:tool')).toMatchObject({ chat: 'crash' })
    expect(queries('crash from:tool').tracker).toEqual({ text: 'crash' })
    expect(queries('crash from:user')).toMatchObject({ chat: 'crash from:me', tracker: { assignee_any: 'me' } })
  })

  it('give a wiki the sentence and its phrases', () =>
    expect(queries('How do we "go live" last week? from:ana').wiki).toEqual({
      query: 'How do we "go live"?',
      phrases: ['go live'],
    }))

  it.each([
    ['status of the launch -is:open', true],
    ['status of the launch is:dropped', true],
    ['launch is:done', true],
    ['launch -is:done', false],
    ['status of the launch -is:dropped', false],
    ['launch is:todo', false],
    ['launch is:pending is:in-progress', false],
    ['launch is:in-progress', false],
    ['launch -is:todo', undefined],
    ['launch', undefined],
  ])('tell a tracker the state of %j', (question, completed) =>
    expect(queries(question).tracker.completed).toBe(completed),
  )

  it('take a type in the plural too', () => {
    expect(queries('budget type:threads').chat).toBe('budget is:thread')
    expect(queries('budget type:milestones').tracker.resource_subtype).toBe('milestone')
  })

  it('give a tracker its fields', () => {
    expect(queries('status of the launch from:ana type:milestone after:2026-03-01').tracker).toEqual({
      text: 'launch',
      assignee_any: 'ana',
      modified_on_after: '2026-03-01',
      resource_subtype: 'milestone',
      completed: false,
    })
    expect(queries('which bugs were filed from:ana').tracker).toMatchObject({ created_by_any: 'ana' })
  })
})

it('tells questions from keywords', () => {
  const questions = ['what did we decide', 'redis timeout fixed?', '上周 Redis 超时怎么修的', 'why is it slow? in:shop']
  const keywords = ['redis timeout', 'colou?', 'a ?? b', '"what is this?"', 'which', '缓存 失效']
  expect([...questions, ...keywords].filter(isQuestion)).toEqual(questions)
})

it('refuses an empty question and a bad date by name', () => {
  expect(() => planOf(' ')).toThrow('The question is empty')
  expect(() => planOf('outage after:soon')).toThrow('after:soon is not a valid filter')
})

it('plans any text, or refuses it as input', () => {
  const pieces = fc.constantFrom(
    ...'not about|"|“|-|from:|in March|上周|除了|，| |?|(|\\|🚀|k8s|定了|\ud83d|constructor'.split('|'),
  )
  return fc.assert(
    fc.property(fc.array(fc.oneof(pieces, fc.string({ unit: 'binary', maxLength: 4 }))), (parts) => {
      try {
        const { terms } = planOf(parts.join('')).query
        return terms.every(({ needles }) => needles.length > 0 && needles.every(({ text }) => text !== ''))
      } catch (error) {
        return error instanceof InputError
      }
    }),
    { seed: 1, numRuns: 500 },
  )
})

it.each(['set -eo pipefail', 'curl -LO', 'rsync -avh', 'ssh -fN', 'gcc -lm', 'go test -failfast'])(
  'excludes nothing when asked about %s',
  (command) => expect(planOf(`why does ${command} fail?`).without).toEqual([]),
)

it('takes a date from a remark only where it cannot lie ahead', () => {
  const datesOf = (request) => planOf(`The import works. I renamed the table. ${request}`).namedDates
  expect(datesOf('Can you plan the launch in May?')).toEqual([])
  expect(datesOf('Can you redo the report from last week?')).toEqual(['last week'])
})

it.each([
  ['哪些部署失败不是 Docker 导致的？', ['Docker']],
  ['哪些部署失败不是由 Docker 引起的？', ['Docker']],
  ['哪些部署失败不是因为 Docker？', ['Docker']],
  ['部署失败不是 Docker 导致的，那是为什么？', []],
  ['哪些失败不是我导致的？', []],
  ['哪些失败不是因为我？', []],
  ['哪些故障不是代码导致的，而是配置导致的？', []],
  ['哪些部署失败是 Docker 导致的，哪些不是 Docker 导致的？', []],
  ['哪些部署失败是不是 Docker 导致的？', []],
])('excludes a cause only where other cases are asked for: %s', (question, without) => {
  expect(planOf(question).without).toEqual(without)
})

it.each([
  ['List open Kafka tasks', 'open', ['kafka']],
  ['show my completed billing API tasks', 'finished', ['billing', 'api']],
  ['list completed tasks about Kafka', 'finished', ['kafka']],
  ['列出未完成的 Kafka 任务', 'open', ['kafka']],
  ['列出已完成的支付任务', 'finished', ['支付']],
])('reads %j as an order for tasks on a subject', (question, work, keywords) => {
  const plan = planOf(question)
  expect([plan.query.type, plan.query.wantsWork, plan.keywords]).toEqual(['status', work, keywords])
})

it.each([
  ['What did we decide about X-Ray?', ['x-ray'], []],
  ['B-tree', ['b-tree'], []],
  ['safari -o-linear-gradient', expect.arrayContaining(['gradient']), []],
  ['parser -C++ -C# -X-Ray', ['parser'], ['C++', 'C#', 'X-Ray']],
])('keeps the single letter of a name in %j', (question, keywords, without) => {
  expect(planOf(question)).toMatchObject({ keywords, without })
})

it('does not suggest a date that is ruled out as a question of its own', () => {
  expect(planOf('What did we decide about webhooks, not from last week?').wholeList).toBeUndefined()
})
