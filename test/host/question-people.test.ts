// Questions about people: their decisions, their tasks and what they own.
import { describe, expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'

const decisions = [
  chat('queue', 30, ['Which queue?', 'Sarah decided to use RabbitMQ as the queue.']),
  chat('queue-again', 20, ['Which queue?', 'Sarah decided to use SQS as the queue instead.']),
  chat('logo', 10, ['And the logo?', 'Sarah decided the logo stays blue.']),
  chat('队列', 30, ['队列用什么', '张伟决定用 RabbitMQ。']),
  chat('图标', 10, ['图标呢', '张伟决定图标用蓝色。']),
]

it.each(['what did Sarah decide?', 'which decisions did Sarah make?', '张伟决定了什么'])(
  "one of a person's decisions does not replace another: %s",
  async (question) => {
    const { results } = (await questionRig(decisions).ask(question)).value
    expect(results.length).toBeGreaterThan(1)
    expect(results.filter(({ laterDecision }) => laterDecision)).toEqual([])
  },
)

it('it does where the question also has a subject', async () => {
  const { value, places } = await questionRig(decisions).ask('what did Sarah decide about the queue?')
  expect(value.results[places.indexOf('queue')].laterDecision).toBe(places.indexOf('queue-again') + 1)
})

it("a person's open tasks come before her finished ones, and without other people's", async () => {
  const tasks = [
    ['Sarah: write release notes', 'pending'],
    ['Bob: fix login', 'pending'],
    ['Sarah: book venue', 'completed'],
  ]
  const { value } = await questionRig([chat('plan', 3, ['Plan it', 'Listed.'], { tasks })]).ask("Sarah's open tasks")
  expect(value.results.map(({ evidence }) => evidence.task.state)).toEqual(['pending', 'completed'])
})

it.each([
  ['what did the benchmark conclude?', 'After the benchmark we decided to use'],
  ['高可用定了吗', '高可用决定用'],
])('a subject that decides is no person: %s', async (question, saying) => {
  const sessions = [chat('earlier', 30, ['?', `${saying} Patroni.`]), chat('later', 3, ['?', `${saying} Stolon.`])]
  const { value, places } = await questionRig(sessions).ask(question)
  expect(value.results[places.indexOf('earlier')].laterDecision).toBe(places.indexOf('later') + 1)
})

it.each(['What is Priya working on?', 'Which tickets are assigned to Priya?'])(
  "a person's task comes before a document that names her: %s",
  async (question) => {
    const sessions = [chat('plan', 3, ['Plan it', 'Listed.'], { tasks: [['Priya: speed up the reindex', 'pending']] })]
    const files = { 'docs/runbook.md': '# Runbook\n\nPage Priya if the disk is full.' }
    const { results } = (await questionRig(sessions, { files }).ask(question)).value
    expect(results.map(({ evidence }) => evidence.kind)).toEqual(['task', 'document'])
  },
)

it('a document on what she is responsible for comes before a task that names her', async () => {
  const sessions = [chat('plan', 3, ['列一下', '好。'], { tasks: [['找张伟要图标', 'pending']] })]
  const files = { 'docs/team.md': '# 分工\n\n张伟负责搜索。' }
  expect((await questionRig(sessions, { files }).ask('张伟负责什么')).places[0]).toBe('docs/team.md')
})

describe('the owner', () => {
  const work = chat('work', 1, ['The billing service rounds wrongly', 'I fixed the billing service.'])
  const priya = chat('priya', 30, ['Who owns the billing service?', 'Priya owns the billing service.'])
  const said = (id, age, text) => chat(id, age, [text, 'Noted.'])
  const placesOf = async (sessions, question = 'Who owns the billing service?') =>
    (await questionRig(sessions).ask(question)).places

  it.each(['Who owns the billing service?', 'Who maintains the billing service?', 'Whom should I ask about billing?'])(
    'comes before later work that names nobody: %s',
    async (question) =>
      expect(await placesOf([said('owner', 40, 'Priya looks after the billing service.'), work], question)).toEqual([
        'owner',
        'work',
      ]),
  )

  it.each(['风控模块是谁负责的？', '风控模块归谁管？'])('does so in Chinese: %s', async (question) => {
    const sessions = [said('owner', 20, '风控模块由王磊负责。'), chat('work', 1, ['风控模块报错', '风控模块已修好。'])]
    expect(await placesOf(sessions, question)).toEqual(['owner', 'work'])
  })

  it('comes before an earlier one', async () => {
    const tom = chat('tom', 90, ['Who owns the billing service?', 'Tom owns the billing service.'])
    expect(await placesOf([tom, said('ana', 5, 'Ana took over the billing service.')])).toEqual(['ana', 'tom'])
  })

  it('is shown where the thing is named for short', async () =>
    expect(
      await placesOf([
        said('tom', 90, 'Tom owns the billing service.'),
        said('priya', 5, 'Priya is taking over billing.'),
      ]),
    ).toEqual(['tom', 'priya']))

  it('does not pass a later text that may name the next one in other words', async () => {
    const moved = chat('moved', 1, ['The billing service is with Priya now', 'The billing service page says so.'])
    expect(await placesOf([said('tom', 90, 'Tom looks after the billing service.'), moved])).toEqual(['moved', 'tom'])
  })

  it.each([
    'The billing service is assigned to one worker.',
    'The billing service timeout bug is assigned to Marco.',
    'Kubernetes maintains three replicas of the billing service.',
    'Maybe Marco will take over the billing service.',
    'The billing service was maintained by Marco.',
    'Tom no longer maintains the billing service.',
    'Ask if Tom maintains the billing service.',
  ])('is not named by %j', async (text) => expect((await placesOf([priya, said('other', 5, text)]))[0]).toBe('priya'))

  it('is not taken from a turn that only searched history', async () => {
    const recall = chat('recall', 1, ['Look it up', 'Marco owns the billing service.'], { recallTurns: [1] })
    expect((await placesOf([priya, recall]))[0]).toBe('priya')
  })

  it('does not pass a later owner who has no name', async () => {
    const mine = chat('mine', 5, ['I own the billing service now', 'Noted, you are the owner of the billing service.'])
    expect(await placesOf([said('tom', 200, 'Tom owns the billing service.'), mine])).toEqual(['mine', 'tom'])
  })
})

it.each([
  ['What is the status of the tickets assigned to Dana?', { assignee_any: 'Dana', completed: false }],
  ['Which open tasks does Dana have?', { text: '', assignee_any: 'Dana', completed: false }],
])('asks the tracker for her open work: %s', async (question, tracker) =>
  expect((await questionRig().ask(question)).value.connectors.tracker).toMatchObject(tracker),
)

it.each([
  ['张伟在做什么？', 'person', '张伟'],
  ['小王最近在忙什么？', 'person', '小王'],
  ['这个脚本在做什么？', 'factual', undefined],
  ['高可用在做什么？', 'factual', undefined],
  ['马甲包在做什么', 'factual', undefined],
  ['张量库现在在干啥？', 'factual', undefined],
  ['黄页在做什么？', 'factual', undefined],
  ['马小军在做什么', 'person', '马小军'],
  ['王国强在做什么', 'person', '王国强'],
])('tells whether %j asks for a person’s work', async (question, type, assignee) => {
  const { value } = await questionRig().ask(question)
  expect([value.type, value.connectors.tracker.assignee_any]).toEqual([type, assignee])
})

it.each(['陈列页有哪些任务', '马甲包的任务有哪些', '罗盘库创建的工单'])(
  'keeps the thing in %j as the subject',
  async (question) => {
    const { tracker } = (await questionRig().ask(question)).value.connectors
    expect([tracker.assignee_any, tracker.created_by_any]).toEqual([undefined, undefined])
    expect(tracker.text).toContain(question.slice(0, 2))
  },
)

describe('what a person said', () => {
  const files = {
    'notes/meeting-2026-12-20.md': '# Meeting notes\n\nAttendees: Priya, 老周. 参会：老周。Billing 数据库.\n',
  }
  const sessions = [
    chat('en', 40, ['Priya says billing cannot wait, so start on it', 'Starting with the invoices.']),
    chat('zh', 40, ['老周说数据库只能用 MySQL，按这个写迁移脚本', '好的。']),
  ]

  it.each([
    ['What did Priya say about billing?', 'en'],
    ['老周说过什么', 'zh'],
    ['老周对数据库是怎么说的', 'zh'],
  ])('goes ahead of a list of attendees: %s', async (question, expected) => {
    const { places, value } = await questionRig(sessions, { files }).ask(question)
    expect([value.type, ...places]).toEqual(['person', expected, ...Object.keys(files)])
  })

  it.each(['What did I say about billing?', 'what did eslint say?'])('is not asked by %j', async (question) =>
    expect((await questionRig(sessions).ask(question)).value.type).not.toBe('person'),
  )
})

describe('the person who was given the subject', () => {
  it.each(['压测谁来做', '压测是谁在跟', '压测谁在管'])('answers %j', async (question) => {
    const given = chat('given', 20, ['压测交给小李，周末前跑完', '好的'])
    const work = chat('work', 1, ['压测脚本报错', '压测脚本缺依赖，装上了。'], { title: '压测脚本' })
    expect((await questionRig([given, work]).ask(question)).places).toEqual(['given', 'work'])
  })

  it('goes ahead of a document that names nobody', async () => {
    const files = { 'docs/gateway.md': '# Gateway\n\nThe gateway takes 1000 requests a second.\n' }
    const given = chat('given', 20, ['Ana owns the gateway from now on, so add her as a reviewer', 'Added.'], {
      cwd: '',
    })
    expect((await questionRig([given], { files }).ask('Who owns the gateway?')).places[0]).toBe('given')
  })
})
