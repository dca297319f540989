import { describe, expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'

/** Each session is written as `title | request | reply`. */
function history(...sessions: string[]) {
  return questionRig(
    sessions.map((session, at) => {
      const [title, ...lines] = session.split(' | ')
      return chat(`s${at}`, 3 + at, lines, { title })
    }),
  )
}

async function optionsFor(sessions: string[], question: string) {
  return (await history(...sessions).ask(question)).value.clarify?.options.toSorted()
}

const MIGRATIONS = [
  'Postgres 16 | Draft the database migration, we are still on 12 | Use logical replication and switch on a Sunday.',
  'Leaving Heroku | How long would the cloud migration take? | About six weeks. Staging goes first, for the VPC.',
  'Mail | IT asked when we can do the email migration | February works. Move the mailboxes team by team.',
]
const CHINESE_MIGRATIONS = [
  '升级 PG | 数据库迁移怎么做比较稳妥？ | 先建从库做逻辑复制，周日凌晨切换。',
  '换企业邮 | 行政问邮箱迁移什么时候能做 | 二月，按部门分批。',
  '搬机房 | 下季度要做机房迁移，列一下事项 | 先租机柜和专线，再盘点设备。',
]
const BOTH = [...MIGRATIONS, ...CHINESE_MIGRATIONS]

describe('a clarifying question', () => {
  it.each([
    ['How did the Migration go, not about VPC?', 'How did the email Migration go, not about VPC?', ['s2']],
    ['-in:migration what about the "migration"?', '-in:migration what about the email "migration"?', ['s2']],
    ['-"cloud migration" how did the migration go?', '-"cloud migration" how did the email migration go?', ['s2']],
    ['迁移怎么样了，不包括机柜', '邮箱 迁移怎么样了，不包括机柜', ['s4']],
  ])('gives the panel a question for each option: %s', async (question, narrowed, first) => {
    const rig = history(...BOTH)
    const request = { question, removedChips: [], timeZone: 'UTC', limit: 10 }
    expect((await rig.endpoint.serve(request, new AbortController().signal)).narrowed).toContain(narrowed)
    expect((await rig.ask(narrowed, { limit: 1 })).places).toEqual(first)
  })

  it.each([
    'What is the migration plan?',
    'migration timeline',
    'When is the migration scheduled?',
    'Tell me about the Migration',
    'What about the migration this month?',
  ])('is asked for %j, in its language', async (question) =>
    expect(await optionsFor(BOTH, question)).toEqual(['cloud', 'database', 'email']),
  )

  it('is asked in Chinese, with English options only where there are no others', async () => {
    expect(await optionsFor(BOTH, '迁移的计划是什么')).toEqual(['数据库', '机房', '邮箱'])
    expect(await optionsFor(MIGRATIONS, '迁移的计划是什么')).toEqual(['cloud', 'database', 'email'])
  })

  it('is asked though only one result has the generic word', async () => {
    const sessions = ['Plan | Plan the database migration | The migration plan is ready.', ...MIGRATIONS.slice(1)]
    expect(await optionsFor(sessions, 'What is the migration plan?')).toEqual(['cloud', 'database', 'email'])
  })

  it.each([
    [
      'cloud database email',
      ' | Database migration is on Friday | Noted.',
      ' | cloud migration: AWS | ok',
      ' | Discuss email migration | ok',
    ],
    ['cloud database', ' | The migration of the database | Schema first.', ' | The migration to the cloud | AWS.'],
    ['云 数据库', ' | 数据库迁移方案 | 用 pgloader。', ' | 云迁移方案 | 先租专线。'],
  ])('offers %s where untitled sessions name each only once', async (options, ...sessions) =>
    expect((await optionsFor(sessions, 'the migration'))?.join(' ')).toBe(options),
  )

  it.each([
    ['java', 'javascript'],
    ['cloud', 'cloudflare'],
    ['git', 'gitlab'],
  ])('offers both %s and %s, though one opens the other', async (short, long) => {
    const sessions = [` | The ${short} migration is on Friday | Noted.`, ` | The ${long} migration is late | Sorry.`]
    expect(await optionsFor(sessions, 'the migration')).toEqual([short, long])
  })

  const ASIDE = 'There are several ways to go about this, and each has its price in time and in risk for the team.'

  it.each([
    'Builds | Is Nixpacks deprecated? | The typical migration is a Dockerfile.',
    'Metadata | Which option? | The first. Simpler migration: no backfill.',
    'Specs | Plan the migration of existing specs | Fixtures first.',
    'Samples | Where should these live? | 📋 Migration: create the folder.',
    `Deploy script | Update it | ${ASIDE} The TypeScript migration is a matter for later.`,
  ])('offers nothing for %j', async (session) =>
    expect(await optionsFor([...MIGRATIONS, session], 'What happened with the migration?')).toEqual([
      'cloud',
      'database',
      'email',
    ]),
  )

  it.each([
    `TypeScript | Go on | ${ASIDE} The TypeScript migration is half done.`,
    `Types | ${ASIDE} The TypeScript migration is next. | Noted.`,
  ])('offers a word of a long text if the title or the user has it: %j', async (session) =>
    expect(await optionsFor([...MIGRATIONS, session], 'What happened with the migration?')).toContain('typescript'),
  )

  it('offers aliases once', async () => {
    const sessions = [...MIGRATIONS, 'Lag | The db migration is behind | An index was missing.']
    expect(await optionsFor(sessions, 'How is the migration going?')).toHaveLength(3)
  })

  it('offers titles when each session sets out with other products', async () => {
    const sessions = [
      'Postgres 16 | We need to go from MySQL to Postgres | The migration will use pgloader.',
      'Leaving Heroku | Move our servers from Heroku to AWS | The migration starts with staging.',
      'Mailboxes | We are switching from Exchange to Gmail | The migration happens in February.',
    ]
    expect(await optionsFor(sessions, 'How is the migration going?')).toEqual([
      'Leaving Heroku',
      'Mailboxes',
      'Postgres 16',
    ])
  })

  it('is asked of any thing whose sessions keep to two names', async () => {
    const sessions = [
      'Sales dashboard | Add revenue by region to the sales dashboard | Added a bar chart.',
      'Grafana dashboard | The Grafana dashboard shows no p99 | The buckets were renamed.',
    ]
    for (const question of ['Who owns the dashboard?', 'dashboard'])
      expect(await optionsFor(sessions, question)).toEqual(['grafana', 'sales'])
  })

  it.each([
    'What about the email migration?',
    'What about the Kafka migration?',
    'all migrations',
    'How do I write a migration?',
    'When was the last migration?',
    '我们做过哪些迁移',
  ])('is not asked for %j', async (question) => expect(await optionsFor(BOTH, question)).toBeUndefined())

  it.each([
    [
      'What about the onboarding?',
      'Simplify onboarding | Simplify onboarding for new customers | It is three screens now.',
      'Redesign onboarding | Should we redesign onboarding again? | Only remove the video.',
    ],
    [
      'What did we decide about pricing?',
      'Flat pricing | Is the flat pricing good? | We decided to keep it at $20.',
      'Usage pricing | Customers complain. Try the usage pricing? | Agreed, from January.',
    ],
    [
      'What do we know about redis?',
      'Eviction | Why does redis evict keys? | The production redis has 1 GB.',
      'Setup | How do I start it? | Install redis with brew.',
    ],
    [
      '限流最后怎么定的',
      '限流 | 接口限流用什么算法 | 决定用令牌桶。',
      '再议 | 突发太多，重新考虑限流 | 改用滑动窗口。',
    ],
    ['When is the release?', ' | Cut release tomorrow | ok', ' | Announce release on Slack | Posted.'],
    ['迁移怎么样了', '风险 | 评估迁移的风险 | 主要是停机。', '告警 | 先暂停迁移 | 已停止任务。'],
    [
      'How is the migration going?',
      'Backfill speed | The migration is crawling | Batches were too small.',
      'Cutover night | Who is on call during the migration? | Maria, with Tom as backup.',
      'Rollback drill | What if the migration fails halfway? | Point the app at the old primary.',
    ],
    [
      'What about the migration?',
      'Billing | Plan the billing migration | Stripe first.',
      '账单 | 账单迁移到哪了 | 还差发票。',
    ],
  ])('is not asked for %j when the sessions have one subject', async (question, ...sessions) =>
    expect(await optionsFor(sessions, question)).toBeUndefined(),
  )
})

describe('a request to narrow', () => {
  const sessions = [
    ...Array.from({ length: 30 }, (_, at) => `Work | A bug in the API code of endpoint n${at} | 项目代码已改。`),
    'Owner | Who owns the API? | Priya owns the API.',
  ]

  it.each(['Tell me about all the bugs in the code', 'everything about the API', 'What happened?', '项目代码'])(
    'comes with the top five for %j',
    async (question) => {
      const { value } = await history(...sessions).ask(question)
      expect(value.tooBroad).toBeGreaterThanOrEqual(30)
      expect(value.results).toHaveLength(5)
    },
  )

  it.each([
    'Who owns the API?',
    'API owner',
    'API endpoint',
    'What is the status of the API?',
    'bugs last week',
    'is:open in:blog',
    'tasks completed',
  ])('does not come for %j', async (question) =>
    expect((await history(...sessions).ask(question)).value.tooBroad).toBeUndefined(),
  )

  it.each([
    ['端点', 'endpoint', 30],
    ['axolotl', 'endpoint', undefined],
    ['蝾螈 端点', 'endpoint', undefined],
  ])('for %j with the variant %j counts %s matches', async (question, variant, matches) => {
    expect((await history(...sessions).ask(question, { variants: [variant] })).value.tooBroad).toBe(matches)
  })
})

describe('suggestions', () => {
  const sessions = [chat('a', 3, ['The quota ran out in Docker', ['reasoning', 'a giraffe, 长颈鹿'], 'Raised it.'])]

  it.each([
    ['Where is the giraffe?', 'giraffe from:all'],
    ['长颈鹿是什么', '长颈鹿 from:all'],
    ['E_QUOTA_HIT', 'E QUOTA HIT'],
    ['"purple quota elephant"', 'purple quota elephant'],
    ['quota -docker', 'quota'],
    ['zebra from:all', 'What did we discuss recently?'],
    ['斑马 from:all', '最近讨论了什么？'],
  ])('for %j start with %j, which finds more', async (question, suggestion) => {
    const rig = questionRig(sessions)
    expect((await rig.ask(question)).value.suggestions[0]).toBe(suggestion)
    expect((await rig.ask(suggestion)).places).toEqual(['a'])
  })
})

it.each([
  [[], ['billing', 'ledger']],
  [['ledger, billing'], undefined],
])('takes the aliases %j for one subject', async (aliases, options) => {
  const sessions = [
    chat('a', 1, ['Plan the billing migration', 'Invoices move on Friday.'], { title: 'Billing migration' }),
    chat('b', 2, ['Start the ledger migration', 'Postgres holds entries.'], { title: 'Ledger migration' }),
  ]
  const { value } = await questionRig(sessions, { settings: { aliases } }).ask('what about the migration?')
  expect(value.clarify?.options.toSorted()).toEqual(options)
})
