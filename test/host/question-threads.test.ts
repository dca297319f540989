import { describe, expect, it } from 'vitest'
import { chat, daysAgo, questionRig, resumed } from '../support/question-rig.ts'

const ask = (sessions, question, args) => questionRig(sessions).ask(question, args)
const resultOf = async (question, lines) => (await ask([chat('only', 5, lines)], question)).value.results[0]
const quotesOf = async (question, lines) =>
  (await resultOf(question, lines)).evidence.quotes.map(({ snippet }) => snippet.text)
const pointers = ({ places, value }) =>
  value.results.flatMap(({ laterDecision }, at) =>
    laterDecision ? `${places[at]} > ${places[laterDecision - 1]}` : [],
  )
const chores = (count) => Array.from({ length: count }, (_, at) => [`Rename helper number ${at}`, 'Renamed.']).flat()
const checks = 'I checked the network, the balancer and the render path, and they look normal. '.repeat(7)

describe('the reply that settled it', () => {
  // Each case is a question and a conversation, whose messages are quoted if they start with a star.
  it.each([
    [
      'How did we fix the avatar upload?',
      '*Avatar upload stalls | *Fixed: nginx body size. | Still stalls. | *The real root cause was a missing await.',
    ],
    [
      'How did we fix the login loop?',
      "*Login loops forever | *Fixed the cookie path. | *That didn't help, Safari keeps redirecting | *I set SameSite to Lax on the session cookie.",
    ],
    [
      'How did we fix the webhook?',
      '*The webhook is rejected | *Let me look. | Here is the log | Looks right. | Anything else? | Maybe clock skew. | The clock is fine | Then the parser. | Try it | *Root cause: the body was parsed twice.',
    ],
    [
      'How did we fix the cron?',
      '*The cron runs twice | *Could you show me the crontab? | 0 2 * * * on both hosts | Which hosts? | *alpha and bravo in Frankfurt | *I added an advisory lock. | Thanks | Welcome.',
    ],
    [
      'How did we fix the flaky build?',
      '*The build is flaky | *Looking into it. | Go on | *I pinned the compiler to 5.4. | *That fixed it, thanks | Good.',
    ],
    [
      'What did we decide about pagination?',
      '*How should pagination work? | *A) offset, B) cursor. | *B. | *OK, implementing cursors.',
    ],
    [
      'Which ORM did we decide on?',
      "*Prisma or Drizzle for the ORM? | *Let's go with Prisma. | Now add a users table | Added. | Prisma starts too slowly, try Drizzle | *Agreed, we will use Drizzle instead.",
    ],
    ['导出乱码是怎么解决的', '*导出的报表是乱码 | *已修复，改了响应头。 | 还是不行 | *根因是缺少 BOM，已经加上。'],
    ['Redis 超时怎么修的', '*Redis 经常超时 | *我先看一下配置。 | 配置在 config 目录 | *根因是连接池太小。'],
    [
      'How did we fix the leak?',
      '*The worker has a leak | *I will take a heap snapshot. | *ok | *I removed the listeners. | Why is CI red? | Root cause: a token.',
    ],
    [
      'What did we decide about the queue?',
      '*Which queue? | *Kafka or RabbitMQ. | *We decided on Kafka, for its replay and throughput.',
    ],
    [
      'What did we decide about the auth provider?',
      '*Which auth provider? | *Auth0 would do. | *Finance prefers cheaper vendors this year | *Then we decided on Keycloak.',
    ],
    ['分页最后怎么定的', '*分页怎么做 | *有两个方案：偏移量或游标。 | *第二个 | *好，开始实现游标。'],
    [
      'How did we fix the cron?',
      '*The cron runs twice | *I added a lock. Want me to add a test? | Fix the footer | Fixed the footer.',
    ],
    [
      'How did we fix the slow search?',
      '*Search is slow | *Fixed with an index. | The login page is slow | Fixed by caching the fonts.',
    ],
    [
      'What did we decide about the job queue?',
      '*Which job queue? | *We decided on SQS. | The job queue drops messages | Fixed the visibility timeout.',
    ],
    ['导出乱码是怎么解决的', '*导出的报表是乱码 | *加上了 BOM。 | 登录按钮点不动 | 已修复，是遮罩层挡住了。'],
    ...[
      'no, pino',
      'nah, the other one',
      'too slow for our workers, take bunyan',
      'please use the bunyan package instead',
      'actually ops already ships bunyan',
      'customers lost their audit trail, roll back',
      '不要，太重了，用另一个',
      '运维那边只认结构化输出，换成 pino',
    ].map((objection) => [
      'Which logger did we choose?',
      `*Which logger? | *I recommend winston. | *${objection} | *Done. | Thanks | Welcome.`,
    ]),
    ...[
      'nope',
      'doesnt work',
      'that broke the nightly billing export',
      'Error: InvalidSignature at verify',
      '又报错了',
    ].map((setback) => [
      'How did we fix the SAML login?',
      `*SAML login fails | *Fixed the ACS URL. | *${setback} | *The certificate had expired. I replaced it.`,
    ]),
    ...[
      'No tests run on Windows',
      'Use SVG instead of PNG in the footer',
      'Revert the footer colours',
      '不同浏览器的字体不一致',
      'Actually, can you fix the footer alignment?',
      'Same question about the CDN: Cloudflare or Fastly?',
      '另一个问题：首页图片加载很慢',
      '别忘了给登录页加验证码',
      '还没写 README，帮我写一下',
      'Wait, add a favicon first',
      'hold on, can you translate the footer?',
      'Wait, unrelated: the logo is blurry',
      '等等，先帮我写一下部署文档',
      '等一下，另外首页图片加载很慢',
    ].map((other) => ['Which logger did we choose?', `*Which logger? | *I recommend winston. | ${other} | Done.`]),
    ...[
      'Wait, write it with pino',
      'wait, add pino',
      'wait, add the Pino package',
      '等等，实现成本太高了',
      '等等，写个小函数就行',
      'hold on, ops only ships JSON',
    ].map((doubt) => ['Which logger did we choose?', `*Which logger? | *I recommend winston. | *${doubt} | *Done.`]),
    ['What is the backup retention?', '*Set up backup retention | *It is 7 days. | *make it 30 | *Done, 30 days.'],
    [
      'Which logger do we use?',
      '*Which logger? | *I recommend winston. | *no, pino | *Installed. | *Still no output | *Fixed the transport.',
    ],
    [
      'How did we fix the webhook?',
      '*The webhook crashes | *I added a guard. | same | *Root cause: the API version. Want me to pin it? | *ok do it | *Pinned.',
    ],
    ['Why is the sitemap slow?', '*The sitemap is slow | *I can cache it. Want me to? | *no, leave it | *OK.'],
    ['Why is the sitemap slow?', '*The sitemap is slow | *I cached it. Want me to add a test? | ok thanks | Welcome.'],
    ...['ok now add dark mode', 'Please translate the footer', '好，接下来加深色模式'].map((other) => [
      'Why is the sitemap slow?',
      `*The sitemap is slow | *I cached it. Anything else? | ${other} | Done.`,
    ]),
    [
      'How did we fix the webhook?',
      '*The webhook fails | *Root cause: two parsers. | Go on | *Fixed with the raw body. | *Wait, the logo is blurry | *Fixed the logo. | Wait, so is the favicon image | Fixed the favicon.',
    ],
    [
      'Why was the invoice release withdrawn?',
      '*Cut the invoice release | *Tagged. | *Totals are wrong, so it is withdrawn | *The sums used floats.',
    ],
  ])('is quoted for %j in %j', async (question, script) => {
    const lines = script.split(' | ')
    const plain = (line) => line.replace(/^\*/, '')
    expect(await quotesOf(question, lines.map(plain))).toEqual(lines.filter((line) => line[0] === '*').map(plain))
  })

  it('is the end of a long reply, unless that only offers more', async () => {
    const end = async (last) =>
      quotesOf('Why is search slow?', ['Why is search slow?', `Search is slow. ${checks}${last}`])
    expect((await end('I added a trigram index.')).at(-1)).toContain('trigram index')
    expect(await end('Let me know if you need more.')).toHaveLength(2)
  })

  it('is what was done, from the middle of a long reply', async () => {
    const reply = `Uploads are odd. ${checks}I raised client_max_body_size. ${checks}Let me know if you need more.`
    expect((await quotesOf('Why did uploads fail?', ['Uploads fail', reply])).at(-1)).toContain('client_max_body_size')
  })

  it('is the step that says most, where the turn ends in a few words', async () => {
    const finding = 'The image has no font for these names, so the renderer draws nothing at all.'
    const steps = ['Let me look.', finding, 'Running the tests.', 'All tests pass.'].map((text) => ['assistant', text])
    expect(await quotesOf('Why was the PDF blank?', ['The PDF is blank', ...steps])).toEqual([
      'The PDF is blank',
      finding,
      'All tests pass.',
    ])
  })

  it('comes with the advice that it turns down', async () => {
    const lines = [
      'Which ORM?',
      `Either ORM would do. ${checks}My advice is Prisma.`,
      'nah, the other one',
      'Installed.',
    ]
    expect((await quotesOf('Which ORM did we pick?', lines)).at(-3)).toContain('My advice is Prisma.')
  })

  it.each(['3', 'go with 3', 'the third one', '第三个'])(
    'comes with the lines of the list that %j picks from',
    async (pick) => {
      const lines = [
        'Where to store avatars?',
        `Three options:\nS3. ${checks}\nLocal disk\nBlobs\nWhich one?`,
        pick,
        'Done.',
      ]
      const [, list, ...rest] = await quotesOf('What did we decide about avatars?', lines)
      expect(list).toMatch(/^Three options:¶S3\..*¶Local disk¶Blobs¶Which one\?$/)
      expect(rest).toEqual([pick, 'Done.'])
    },
  )

  it('comes with no older list when a number answers a plain question', async () => {
    const lines = ['Set up', 'Created:\nsrc\ntests\ndocs', 'Configure upload retries', 'How many?', '3', 'Set to 3.']
    expect(await quotesOf('How many upload retries?', lines)).toEqual(lines.slice(2))
  })

  it('keeps the options that end a long reply', async () => {
    const lines = [
      'Review storage',
      `${checks}\n${checks}\nAvatars can go to:\nS3\nLocal disk\nWhich one?`,
      '2',
      'Done.',
    ]
    expect((await quotesOf('Where do avatars go?', lines)).join()).toContain('Local disk')
  })

  it('is followed by the number of turns that are not quoted', async () => {
    const lineFor = async (more) =>
      (await ask([chat('only', 5, ['Which logger?', 'Pino.', ...more])], 'Which logger?')).lines[1]
    expect(await lineFor(chores(3))).toMatch(/ · goes on for 3 turns$/)
    expect(await lineFor([])).not.toContain('goes on')
  })

  it('is found after a turn of many steps', async () => {
    const steps = Array.from({ length: 40 }, () => ['assistant', 'Reading the next file.'])
    const lines = [
      ['user', 'The import hangs'],
      ...steps,
      ['user', 'Still hangs'],
      ['assistant', 'Root cause: a lock.'],
    ]
    expect((await quotesOf('How did we fix the import?', lines)).at(-1)).toBe('Root cause: a lock.')
  })

  it('is found however far on a decision is changed', async () => {
    const lines = ['Log retention?', 'Decided: 30 days.', ...chores(30), 'Legal called', 'Agreed: retention is a year.']
    expect((await quotesOf('What did we decide about log retention?', lines)).at(-1)).toContain('a year')
  })

  it('is one of many attempts', async () => {
    const attempts = Array.from({ length: 9 }, (_, at) => ['Still broken', `Fixed the exporter, take ${at}.`]).flat()
    const quotes = await quotesOf('What is the status of the exporter?', [
      'Look',
      'The exporter is broken.',
      ...attempts,
    ])
    expect(quotes.length).toBeLessThanOrEqual(5)
    expect(quotes.at(-1)).toContain('take 8')
  })
})

it.each([
  [
    'invoice timezone',
    'What timezone for invoices? | Finance has to say. | Separately, tabs or spaces? | We decided on spaces.',
    'chat',
  ],
  [
    'invoice timezone',
    'What timezone for invoices? | What does finance say? | Tabs or spaces? | We decided on spaces.',
    'chat',
  ],
  ...[
    ['Add a dark mode to the settings page | We decided on CSS variables.', 'chat'],
    ['OK. Now please write the signup form | We decided on Formik.', 'chat'],
    ['帮我给设置页加上深色模式 | 决定用 CSS 变量。', 'chat'],
    ['Write up the yearly cost of both | We decided on the cheaper one.', 'conclusion'],
    ['Write a benchmark with production traffic | Kafka lags behind, so we decided on SQS.', 'conclusion'],
    ['Add Pulsar to the comparison | We decided on Pulsar.', 'conclusion'],
    ['Implement the cheaper managed option | We are going with SQS.', 'conclusion'],
    ['帮我加上 Pulsar 客户端依赖 | 决定用 Pulsar。', 'conclusion'],
    ['写入量其实很小 | 决定用 SQLite。', 'conclusion'],
    ['写个注册表单 | 决定用 Formik。', 'chat'],
    ['Nobody here can operate a cluster | Then we decided on SQS.', 'conclusion'],
  ].map(([next, standing]) => ['job queue', `Which job queue? | Kafka would do. | ${next}`, standing]),
  [
    'job queue',
    'The job queue drops messages | Fixed the timeout. | The navbar icons look blurry | We decided on SVG.',
    'chat',
  ],
  ['job queue', 'Is the job queue dashboard slow? | I decided to leave the chart colours alone.', 'chat'],
  ['job queue', 'Tidy the job queue | Moved the job queue helpers to a folder.', 'chat'],
  ['job queue', 'Can the job queue live elsewhere? | Switched the job queue to SQS.', 'conclusion'],
  ['job queue', 'The job queue costs too much | We decided to drop RabbitMQ and adopt Amazon SQS.', 'conclusion'],
  ['job queue', 'Which job queue? | Both would do. I decided on managed Kafka from Confluent Cloud.', 'conclusion'],
  ['logger', 'We need a logger | I compared three. We decided on pino, which has the lowest overhead.', 'conclusion'],
  ['发布周期', '发布周期太长了 | 发布周期改成每周一次。', 'conclusion'],
  ['发布周期', '发布周期改成每周一次可以吗 | 要问运维。', 'chat'],
  ['消息队列', '消息队列的看板很慢 | 两秒就能加载。图表颜色我决定暂时保持原样。', 'chat'],
  ['消息队列', '整理消息队列 | 消息队列的日志改成了 JSON。', 'chat'],
])('on the %s, %j is %s', async (subject, script, standing) =>
  expect((await resultOf(`What did we decide about ${subject}?`, script.split(' | '))).standing).toBe(standing),
)

describe('a later decision', () => {
  const FREEZE = 'What did we decide about the code freeze date?'
  const LAUNCH = '会员系统的上线日期最后怎么定的？'
  const earlier = [
    chat('old', 50, ['When is the code freeze date?', 'We decided the code freeze date is 1 March.']),
    chat('old-zh', 50, ['会员系统的上线日期定了吗', '决定了，会员系统上线日期是 3 月 1 日。']),
  ]

  it.each([
    [FREEZE, 'We decided to move the freeze to 20 March.', ['old > new']],
    [FREEZE, 'We agreed the code freeze is on 20 March.', ['old > new']],
    [LAUNCH, '决定把会员系统推迟到 3 月 20 日。', ['old-zh > new']],
    [FREEZE, 'We decided to move the hiring freeze to 20 March.', []],
    [FREEZE, 'We decided to move the code to a monorepo.', []],
    [FREEZE, 'We decided the release date is 20 March.', []],
    [LAUNCH, '决定把订单系统的上线日期推迟到 3 月 20 日。', []],
  ])('on %j in other words: %j', async (question, said, expected) =>
    expect(pointers(await ask([...earlier, chat('new', 3, ['News?', said])], question))).toEqual(expected),
  )

  it.each([
    ['Tidy the repo', 'Moved the cache to src/lib.'],
    ['How long should the CDN keep images?', 'We decided on one day for the cache TTL.'],
    ['The browser shows stale styles', 'We decided to change the cache.'],
  ])('is not seen where %j gives its words another subject', async (...lines) => {
    const sessions = [chat('old', 50, ['Redis cache TTL?', 'We decided on five minutes.']), chat('new', 3, lines)]
    expect(pointers(await ask(sessions, 'What did we decide about the Redis cache TTL?'))).toEqual([])
  })

  it.each([
    ['Pick the orders database.', 'Pick the analytics database. | We decided on ClickHouse.', false],
    ['Which database for orders?', 'Which database for analytics? | We decided on Postgres too.', false],
    ['Which database?', 'Pick the analytics database. | We decided on ClickHouse as the analytics database.', false],
    ['Pick the orders database.', 'The database is too slow. | We decided on MySQL.', true],
    ['Pick the orders database.', 'The Postgres database is too slow. | We decided on MySQL.', true],
    ['Which database for orders?', 'Rethink the orders database. | We decided on a MySQL database.', true],
    ['Which database?', 'Which database for scale? | We decided on MySQL.', true],
    ['Which database?', 'The shop database outgrew Postgres. | We decided to move the shop database to MySQL.', true],
    ['订单数据库用什么？', '报表的数据库用什么？ | 决定用 ClickHouse。', false],
    ['订单数据库用什么？', '数据库太慢了 | 决定改用 MySQL。', true],
    ['订单数据库用什么？', '更换数据库吧 | 决定改用 MySQL。', true],
  ])('on the database of %j is seen in %j: %s', async (request, later, isSeen) => {
    const sessions = [chat('old', 50, [request, 'We decided on Postgres.']), chat('new', 3, later.split(' | '))]
    expect(pointers(await ask(sessions, 'What did we decide about the database?'))).toEqual(isSeen ? ['old > new'] : [])
  })

  it('is not seen in another project, whose results name it and come second', async () => {
    const decides = (id, age, choice, cwd) => chat(id, age, ['Which database?', `We decided on ${choice}.`], { cwd })
    const rig = questionRig([
      decides('shop', 50, 'Postgres', '/projects/shop'),
      decides('blog', 3, 'SQLite', '/projects/blog'),
    ])
    const answer = await rig.ask('What did we decide about the database?', {}, { cwd: '/projects/shop' })
    expect(answer.places).toEqual(['shop', 'blog'])
    expect(pointers(answer)).toEqual([])
    expect(answer.lines.filter((line) => line.includes('in workspace'))).toEqual([
      expect.stringMatching(/^\d\. blog · .* · in workspace blog$/),
    ])
  })

  it.each([
    'Wait, the navbar needs an icon set',
    'Make the signup button blue, and use an icon instead',
    'TypeError: icon is undefined in Navbar.tsx',
    '登录页的图标太浅，改成深蓝色',
  ])('is not one that follows a new request such as %j', async (request) => {
    const sessions = [
      resumed(chat('old', 50, ['Which database?', 'We decided on Postgres.', request, 'We decided on Lucide.']), 2, 1),
      chat('new', 9, ['Rethink the database', 'We decided on MySQL.']),
    ]
    expect(pointers(await ask(sessions, 'What did we decide about the database?'))).toEqual(['old > new'])
  })

  it.each(['/projects/shop/backend', ''])('is seen in a session whose folder is %j', async (cwd) => {
    const rig = questionRig([
      chat('old', 50, ['Which database?', 'We decided on Postgres.']),
      chat('new', 3, ['Which database?', 'We decided on MySQL.'], { cwd }),
    ])
    const answer = await rig.ask('What did we decide about the database?', {}, { cwd: '/projects/shop' })
    expect([answer.places[0], ...pointers(answer)]).toEqual(['new', 'old > new'])
  })

  it('is not cut off by the limit', async () => {
    const talk = ['lint', 'docs', 'demo'].map((what) =>
      chat(what, 9, [`Is the ${what} due by the code freeze date?`, 'Yes.']),
    )
    const sessions = [...earlier, ...talk, chat('new', 3, ['News?', 'We decided to move the freeze to 20 March.'])]
    expect((await ask(sessions, FREEZE, { limit: 2 })).places).toEqual(['old', 'new'])
  })

  const retention = [
    resumed(
      chat('long', 100, [
        'How long is log retention?',
        'We decided on 30 days.',
        'Legal wants more',
        'Agreed: retention is now 180 days.',
      ]),
      2,
      2,
    ),
    chat('between', 30, ['Can we cut log retention?', 'We decided on 14 days.']),
  ]

  it('dates the session that made it', async () => {
    const answer = await ask(retention, 'What did we decide about log retention?')
    expect(pointers(answer)).toEqual(['between > long'])
    expect(answer.value.results[0].time).toBe(daysAgo(2))
  })

  it('leaves a session in the dates that the question names', async () => {
    const [best] = (await ask(retention, 'What did we decide about log retention in September?')).value.results
    expect(best).toMatchObject({ time: daysAgo(100), inNamedPeriod: true })
  })

  it('is pointed to only within one of the subjects that a clarifying question offers', async () => {
    const answer = await ask(
      [
        chat('db', 40, ['Plan the database migration.', 'We decided to dump the Postgres tables.']),
        chat('db-again', 20, ['The database migration is too slow.', 'We decided to replicate the Postgres tables.']),
        chat('mail', 3, ['Start the email migration.', 'We decided on Fastmail for all mailboxes.']),
      ],
      'What did we decide about the migration?',
    )
    expect(answer.value.clarify).toBeDefined()
    expect(pointers(answer)).toEqual(['db > db-again'])
  })
})

describe('a fork', () => {
  const asked = ['Kafka or RabbitMQ for the broker?', 'We decided on Kafka.']
  const withFork = (...own) => [
    chat('parent', 9, asked),
    chat('fork', 3, [...asked, ...own], { kind: 'fork', parentId: 'parent', inheritedBefore: 2 }),
  ]
  const QUESTION = 'What did we decide about the broker?'

  it('shows how it ended a thread of its parent', async () => {
    const answer = await ask(withFork('too heavy, use NATS instead', 'Switched to NATS.'), QUESTION)
    expect(pointers(answer)).toEqual(['parent > fork'])
    expect(answer.text).toContain('Switched to NATS.')
  })

  it('stays out if it went on to something else', async () =>
    expect((await ask(withFork('Now fix the footer', 'Fixed the footer.'), QUESTION)).places).toEqual(['parent']))

  it.each(['-NATS', '-is:fork'])('stays out with %s', async (exclusion) =>
    expect((await ask(withFork('no, NATS', 'Done.'), `${QUESTION} ${exclusion}`)).places).toEqual(['parent']),
  )
})

it('quotes the answer to a question that was put while the agent worked', async () => {
  const session = chat('a', 1, ['Rewrite the importer', ['assistant', 'Reading it.']])
  const rest = [
    ['user', 'Also, which port does the proxy use?'],
    ['assistant', 'It is 9911. Back to the work.'],
    ['assistant', 'Now the tests.'],
    ['assistant', 'The importer streams its rows.'],
  ].map(([source, text], at) => ({ ...session.fragments[0], source, text, seq: 2 + at }))
  const rig = questionRig([{ ...session, fragments: [...session.fragments, ...rest] }])
  expect((await rig.ask('Which port does the proxy use?')).lines[1]).toContain('It is 9911')
})

describe('a choice in a form', () => {
  const form = (question) => ['tool-call', `ask_user_question\nquestion: ${question}\nlabel: SendGrid\nlabel: Postmark`]
  const ANSWER = '{"answers":[{"id":"q1","selected":["Postmark"]}]}'
  const talk = (...steps) => ['Set up a mail provider', ...steps, ['assistant', 'Done.']]

  it.each(['Which mail provider did we choose?', 'Do we use SendGrid?'])(
    'is the conclusion for %j',
    async (question) => {
      const { standing, evidence } = await resultOf(
        question,
        talk(form('Which mail provider?'), ['tool-result', ANSWER]),
      )
      expect(standing).toBe('conclusion')
      expect(evidence.quotes.map(({ place }) => place.source)).toEqual([
        'user',
        'tool-call',
        'tool-result',
        'assistant',
      ])
      expect(evidence.quotes[2].snippet.text).toBe(ANSWER)
    },
  )

  it('is quoted for a fact that the reply leaves unsaid', async () => {
    const session = talk(form('Which one?'), ['tool-result', ANSWER])
    expect((await quotesOf('What is the mail provider?', session)).join()).toContain(ANSWER)
  })

  it('is, of several, the one on the subject of that fact', async () => {
    const branch = [form('Which branch?'), ['tool-result', ANSWER.replace('Postmark', 'main')]]
    const session = talk(form('Which mail provider?'), ['tool-result', ANSWER], ...branch)
    expect((await quotesOf('What is the mail provider?', session)).join()).toContain(ANSWER)
  })

  it.each(['Yes (Recommended)', '是'])('is no conclusion if it is only %j', async (label) => {
    const steps = [form('Restart the mail provider now?'), ['tool-result', ANSWER.replace('Postmark', label)]]
    expect((await resultOf('Which mail provider did we choose?', talk(...steps))).standing).toBe('chat')
  })

  it.each([
    ['is on another subject', [form('Which colour?'), ['tool-result', ANSWER]]],
    ['got no answer', [form('Which mail provider?'), form('Which colour?'), ['tool-result', ANSWER]]],
  ])('is left out if it %s', async (_, steps) =>
    expect(await quotesOf('Which mail provider did we choose?', talk(...steps))).toHaveLength(2),
  )
})

it("masks a secret in another workspace's name", async () => {
  const cwd = `/projects/ghp_${'a1B2c3D4e5F6'.repeat(3)}`
  const { lines } = await ask([chat('only', 5, ['Which logger?', 'Pino.'], { cwd })], 'Which logger?')
  expect(lines[1]).toContain('in workspace')
  expect(lines[1]).not.toContain('a1B2c3D4')
})

it('dates a status by its last word', async () => {
  const long = chat('long', 90, ['Start the billing rewrite', 'Started.', 'And today?', 'The billing rewrite is live.'])
  const between = chat('between', 30, ['Check the billing rewrite', 'The billing rewrite is half done.'])
  const { places } = await ask([resumed(long, 2, 1), between], 'What is the status of the billing rewrite?')
  expect(places).toEqual(['long', 'between'])
})

it.each([
  [
    'how did we fix the worker memory leak?',
    [
      'The worker leaks memory',
      'I capped the image cache.',
      'Try a newer Node',
      'RSS still grows.',
      'Take a heap snapshot',
      'Listeners pile up. They are gone now.',
    ],
  ],
  [
    '发票乱码最后怎么解决的',
    ['发票里中文是乱码', '先嵌入了 SimSun。', '那换 wkhtmltopdf 试试', '不行，装不了。', '用 Noto Sans 呢', '可以了。'],
  ],
  [
    'are we using Elasticsearch?',
    ['Set up Elasticsearch', 'It runs, but needs 4 GB.', 'Forget it, rip that out', 'Removed the container.'],
  ],
])('follows one attempt after another to the last for: %s', async (question, lines) => {
  const { value } = await questionRig([chat('a', 3, [...lines, 'Add a dark mode', 'Added the toggle.'])]).ask(question)
  expect(value.results[0].evidence.quotes.at(-1).snippet.text).toBe(lines.at(-1))
})

it.each([
  [
    '邮件队列堆积怎么解决的',
    ['邮件队列堆积了', '消费者没有启动。', '登录页打不开，你调试一下', '已修复，原因是 cookie 过期。'],
  ],
  [
    'why is the build slow?',
    [
      'The build is slow',
      'The build is slow because source maps are on.',
      'try the new login page in Safari',
      'Works. We decided to keep the cookie.',
    ],
  ],
  [
    'lodash upgrade',
    [
      'Upgrade lodash',
      'Upgraded, with no change in behaviour.',
      'Check the navbar on mobile',
      'Fixed: the root cause was the z-index.',
    ],
  ],
  [
    'how did we fix the websocket reconnect?',
    [
      'The websocket reconnect loops',
      'Fixed: it had no backoff.',
      'Try a dark theme on settings',
      'We decided on CSS variables.',
    ],
  ],
  [
    'what about the websocket reconnect?',
    [
      'The websocket reconnect loops',
      'A backoff did not help.',
      'What port does the docs site use?',
      'We decided on 4000.',
    ],
  ],
])('takes the next task for no attempt in: %s', async (question, lines) => {
  expect(await quotesOf(question, lines)).toEqual(lines.slice(0, 2))
})

it.each(['It might be because of source maps.', 'I cleared the cache because it was stale.'])(
  'follows the attempts past %j',
  async (guess) => {
    const lines = ['The build is slow', guess, 'try esbuild', 'Fixed: it takes 4 s now.']
    expect(await quotesOf('how did we fix the slow build?', lines)).toContain(lines[3])
  },
)

it.each([
  ['why did we drop Prisma?', true],
  ['when did we drop Prisma?', false],
])('quotes the turn that led up to a decision, if its reason is asked for: %s', async (question, isQuoted) => {
  const lines = ['Cold starts take 4 s with Prisma.', 'Its engine is 40 MB.', 'Then drop Prisma.', 'Decided: Drizzle.']
  expect((await questionRig([chat('orm', 3, lines)]).ask(question)).text.includes('engine is 40 MB')).toBe(isQuoted)
})

it.each([
  ['OK, move them to Valkey.', true],
  ['Move the rate limiter to Valkey.', false],
])('quotes a problem before its solution has a name, if the request goes on from it: %s', async (request, isQuoted) => {
  const lines = ['Users are logged out on each deploy.', 'Logins are kept in memory.', request, 'Moved to Valkey.']
  const { text } = await questionRig([chat('s', 3, lines)]).ask('why did we move to Valkey?')
  expect(text.includes('logged out')).toBe(isQuoted)
})
