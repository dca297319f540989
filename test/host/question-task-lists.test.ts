import { describe, expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'

const tasksIn = ({ value }) =>
  value.results.flatMap(({ evidence: { kind, session, task } }) =>
    kind === 'task' ? `${session.id}: ${task.text}, ${task.state}` : [],
  )
const working = (id, age, tasks, more = {}) => chat(id, age, ['Go on', 'Done.'], { title: id, tasks, ...more })

describe('a routine to-do', () => {
  it.each([
    ['Write unit tests', 'what is left on the invoice?'],
    ['Run the test suite and fix failing tests', 'what are my open tasks?'],
    ['补充单元测试', '还有哪些任务没完成'],
  ])('is not finished by the same step of another feature: %s', async (step, question) => {
    const rig = questionRig([
      working('invoice', 9, [
        ['Render the PDF', 'completed'],
        [step, 'pending'],
      ]),
      working('wishlist', 2, [
        ['Add the wishlist table', 'completed'],
        [step, 'completed'],
      ]),
    ])
    expect(tasksIn(await rig.ask(question))[0]).toBe(`invoice: ${step}, pending`)
  })

  it('is finished by any session if it opens both lists', async () => {
    const step = 'Fix the failing CI build'
    const rig = questionRig([working('first', 9, [[step, 'pending']]), working('second', 2, [[step, 'completed']])])
    expect(tasksIn(await rig.ask('what are my open tasks?'))).toEqual([])
  })

  it('is finished by a session that carries its list on', async () => {
    const list = (state) => [
      ['Render the PDF', 'completed'],
      ['Write tests', state],
      ['Update docs', state],
    ]
    const rig = questionRig([working('first', 9, list('pending')), working('second', 2, list('completed'))])
    expect(tasksIn(await rig.ask('what are my open tasks?'))).toEqual([])
  })
})

describe('the list of tasks', () => {
  const sessions = [
    working('shop', 3, [
      ['Ship the cart', 'completed'],
      ['Add coupons', 'pending'],
      ['Try Elm', 'dropped'],
    ]),
    chat('slow', 1, ['The order list is slow, 列表很慢', 'Indexed.']),
  ]

  it.each([
    "what's on the todo list?",
    'show my todo list',
    'what is on our task list?',
    '待办列表里有什么？',
    'what is left to do? -is:archived',
    'what tasks do I need to get done?',
    'Did I finish my tasks?',
    'Are all my todos finished?',
    '哪些任务完成了，哪些没有？',
  ])('has the open ones for %j', async (question) =>
    expect(tasksIn(await questionRig(sessions).ask(question))).toEqual(['shop: Add coupons, pending']),
  )

  it.each([
    'what tasks have we finished?',
    'which tasks are done?',
    '哪些任务已经完成了？',
    'what tasks did we finish this week?',
  ])('has the finished ones for %j', async (question) =>
    expect(tasksIn(await questionRig(sessions).ask(question))).toEqual(['shop: Ship the cart, completed']),
  )

  it('has them all for in:Tasks', async () =>
    expect(tasksIn(await questionRig(sessions).ask('in:Tasks'))).toHaveLength(3))

  it.each(['why does the todo list flicker?', '待办列表为什么闪烁？'])('is not what %j asks for', async (question) => {
    const rig = questionRig([
      ...sessions,
      chat('app', 9, ['The todo list flickers, 待办列表闪烁', 'Keys were missing.']),
    ])
    expect((await rig.ask(question)).places[0]).toBe('app')
  })
})

it('keeps apart the same task in two workspaces if its states differ', async () => {
  const task = 'Upgrade the payment library'
  const rig = questionRig([
    working('shop', 1, [[task, 'completed']]),
    working('blog', 5, [[task, 'pending']], { cwd: '/projects/blog' }),
  ])
  expect(tasksIn(await rig.ask('status of the payment library')).toSorted()).toEqual([
    `blog: ${task}, pending`,
    `shop: ${task}, completed`,
  ])
})

it.each(['what is still open on the importer?', 'importer 还有哪些没完成'])(
  'puts open to-dos first for %j',
  async (question) => {
    const rig = questionRig([
      working('a', 1, [
        ['Write the importer', 'completed'],
        ['Backfill rows', 'pending'],
      ]),
    ])
    expect(tasksIn(await rig.ask(question))[0]).toBe('a: Backfill rows, pending')
  },
)

it('counts an open to-do once, however many of its list match', async () => {
  const done = ['parser', 'schema', 'retries'].map((part) => [`Importer ${part}`, 'completed'])
  const rig = questionRig([
    working('a', 1, [...done, ['Backfill rows', 'pending']]),
    working('b', 9, [
      ['Importer alerts', 'completed'],
      ['Page Ana', 'pending'],
    ]),
    chat('talk', 30, ['What does the importer read?', 'Files.']),
  ])
  expect((await rig.ask('status of the importer')).places.slice(-3)).toEqual(['b', 'b', 'talk'])
})

it.each(["what's on the todo list?", 'what is left to do?'])('searches a TODO file for %j', async (question) => {
  const rig = questionRig([], { files: { 'TODO.md': '# Todo list\n\n- [ ] buy domain', 'README.md': 'A shop.' } })
  expect((await rig.ask(question)).places).toEqual(['TODO.md'])
})

describe('a verb that says which tasks are meant', () => {
  const tasks = [
    ['Add PayPal', 'pending'],
    ['Add Alipay', 'dropped'],
    ['Add cards', 'completed'],
  ]
  const chats = Array.from({ length: 12 }, (_, at) => chat(`page${at}`, 7, [`Restyle page ${at}`, 'Restyled.']))
  const ask = (question) =>
    questionRig([chat('pay', 7, ['Payment methods', 'Started.'], { tasks }), ...chats]).ask(question)
  const tasksIn = ({ results }) => results.flatMap(({ evidence }) => evidence.task?.text ?? []).sort()

  it.each([
    ['what did we leave unfinished last Friday?', ['Add PayPal']],
    ['which tasks are open?', ['Add PayPal']],
    ['which tasks were dropped?', ['Add Alipay']],
    ['what tasks did we cancel last week?', ['Add Alipay']],
    ['放弃了哪些任务', ['Add Alipay']],
    ['哪些任务被取消了？', ['Add Alipay']],
    ['which tasks did we add?', ['Add Alipay', 'Add PayPal', 'Add cards']],
    ['上周新增了哪些任务', ['Add Alipay', 'Add PayPal', 'Add cards']],
  ])('lists them for: %s', async (question, expected) => expect(tasksIn((await ask(question)).value)).toEqual(expected))

  it.each([
    ['which tasks were cancelled?', 'Two tasks were cancelled: PayPal and Alipay.'],
    ['哪些任务被取消了？', '取消了两个任务：PayPal 和支付宝。'],
  ])('still finds a message that has it: %s', async (question, said) =>
    expect((await questionRig([chat('said', 60, ['Plan?', said]), ...chats]).ask(question)).text).toContain(said),
  )

  it('is held only by the tasks of that state and kind', async () => {
    const rig = questionRig([chat('pay', 7, ['Go on', 'Started.'], { tasks, title: 'Checkout' })])
    const holding = async (question, verb) =>
      tasksIn({ results: (await rig.ask(question)).value.results.filter(({ matched }) => matched.includes(verb)) })
    expect(await holding('which tasks were dropped from checkout?', 'dropped')).toEqual(['Add Alipay'])
    expect(await holding('which plans were rejected?', 'rejected')).toEqual([])
  })

  it('lists none where the tasks are those of some program', async () =>
    expect(tasksIn((await ask('which tasks were dropped by the pool?')).value)).toEqual([]))

  it.each(['how many open tasks are there?', 'which tasks are done?', 'which tasks were dropped?'])(
    'does not have a whole list called incomplete: %s',
    async (question) => expect((await ask(question)).value.beyondLimit).toBeUndefined(),
  )

  it('still says when the sessions of a named time are cut off', async () =>
    expect((await ask('which tasks did we finish last week?')).value.beyondLimit).toBeGreaterThan(0))

  it.each([
    ['which tasks are done?', true],
    ['which tasks were dropped?', true],
    ['which tasks are open?', false],
  ])('tells a tracker the state for: %s', async (question, completed) =>
    expect((await ask(question)).value.connectors.tracker.completed).toBe(completed),
  )
})
