import { describe, expect, it } from 'vitest'
import { TaskReader } from '../../src/host/dsh/events/tasks.ts'
import { chat, daysAgo, questionRig } from '../support/question-rig.ts'

/** A session whose tasks were last changed after all of its lines. */
function working(id, lines, tasks, age = 2) {
  const recorded = tasks.map(([text, state, more]) => ({
    ...{ kind: 'todo', text, state, turn: 1, seq: lines.length, time: daysAgo(age) },
    ...more,
  }))
  return { ...chat(id, age, lines, { title: 'CORS' }), tasks: recorded }
}

const GOAL = { kind: 'goal' }
const coupons = working(
  'coupons',
  [
    'migrate the coupons to the new schema',
    [
      'tool-call',
      'todo_write todos: content: Write coupon migration status: in_progress content: Backfill coupon rows status: pending',
    ],
    'The migration is written.',
  ],
  [
    ['Write coupon migration', 'completed'],
    ['Drop legacy table', 'pending'],
    ['Backfill coupon rows', 'in-progress'],
  ],
)
const lighthouse = working(
  'lighthouse',
  ['get lighthouse up', ['tool-call', 'create_goal objective: Raise the Lighthouse score to 90'], 'Done.'],
  [['Raise the Lighthouse score to 95', 'pending', GOAL]],
)
const orders = working(
  'orders',
  ['开始吧', ['tool-call', 'todo_write todos: content: 回填历史数据 status: pending'], '好的。'],
  [
    ['编写订单迁移脚本', 'completed'],
    ['回填历史数据', 'in-progress'],
    ['把首屏耗时降到一秒', 'in-progress', GOAL],
  ],
)
const talk = chat('talk', 9, ['Ana told me her running goal is a marathon. 她的跑步目标是马拉松。', 'Good for her.'])
const queue = chat('queue', 9, ['The task queue is stuck. 任务队列卡住了。', 'I restarted it.'])

async function answer(question, sessions = [coupons, lighthouse, orders, talk, queue], args = {}) {
  const { value } = await questionRig(sessions).ask(question, args)
  return value.results.map(({ evidence }) => evidence.task?.text ?? evidence.session.id)
}

describe('the open to-dos of a list', () => {
  const OPEN = ['Backfill coupon rows', 'Drop legacy table']

  it.each(['is the coupon migration done?', 'is the coupon schema migration done?', 'status of the Coupon Migration'])(
    'follow its finished one: %s',
    async (question) => expect((await answer(question)).join()).toContain(['Write coupon migration', ...OPEN].join()),
  )

  it('come first when what is left is asked for', async () => {
    expect((await answer('what is left on the coupon migration?')).slice(0, 2)).toEqual(OPEN)
    expect((await answer('what remains of the coupon migration?')).slice(0, 2)).toEqual(OPEN)
    for (const question of ['订单迁移还剩什么？', '订单迁移剩下什么？'])
      expect((await answer(question))[0]).toBe('回填历史数据')
  })

  it('are shown in Chinese', async () =>
    expect(await answer('订单迁移完成了吗？')).toEqual(['编写订单迁移脚本', '回填历史数据']))

  it('keep to filters and exclusions, and to status questions', async () => {
    expect(await answer('is the coupon migration done? is:done')).toEqual(['Write coupon migration'])
    expect(await answer('is the coupon migration done? -legacy')).not.toContain('Drop legacy table')
    expect(await answer('how did we write the coupon migration?')).not.toContain('Drop legacy table')
  })

  it('leave out one that another session has finished', async () => {
    const later = working('later', ['go on'], [['Drop legacy table', 'completed']], 1)
    expect(await answer('is the coupon migration done?', [coupons, later])).not.toContain('Drop legacy table')
  })

  it('are not those of a later list of the session', async () => {
    const tasks = [
      ['Generate sitemap', 'completed'],
      ['Write robots.txt', 'pending', { turn: 4 }],
    ]
    expect(await answer('is the sitemap done?', [working('a', ['go'], tasks)])).toEqual(['Generate sitemap'])
  })

  it('do not crowd out other results when there are many', async () => {
    const steps = Array.from({ length: 30 }, (_, at) => [`Step ${at}`, 'pending'])
    const sessions = [
      working('a', ['go'], [['Generate sitemap', 'completed'], ...steps]),
      chat('news', 90, ['Google rejected the sitemap', 'I see.']),
    ]
    const results = await answer('is the sitemap done?', sessions)
    expect(results).toHaveLength(10)
    expect(results).toContain('news')
  })

  it('do not crowd them out when there are several lists', async () => {
    const steps = (verb) => [1, 2, 3].map((at) => [`${verb} page ${at}`, 'pending'])
    const lists = ['Generate', 'Test', 'Deploy'].map((verb) =>
      working(verb, ['go'], [[`${verb} sitemap`, 'completed'], ...steps(verb)]),
    )
    const news = chat('news', 90, ['Google rejected the sitemap', 'I see.'])
    expect(await answer('is the sitemap done?', [...lists, news])).toContain('news')
  })
})

describe('a word for a kind of task', () => {
  it.each([
    ['what is the status of the Lighthouse goal?', 'Raise the Lighthouse score to 95'],
    ['what is the Lighthouse goal?', 'Raise the Lighthouse score to 95'],
    ['what is the goal for Lighthouse?', 'Raise the Lighthouse score to 95'],
    ['status of the backfill task', 'Backfill coupon rows'],
    ['status of the backfill to-do', 'Backfill coupon rows'],
    ['Lighthouse 目标的状态是什么？', 'Raise the Lighthouse score to 95'],
    ['回填任务进展如何？', '回填历史数据'],
    ['首屏目标是什么？', '把首屏耗时降到一秒'],
  ])('is not required of the task: %s', async (question, task) => {
    expect((await answer(question))[0]).toBe(task)
    expect((await questionRig([coupons, lighthouse, orders]).ask(question)).value.mode).toBe('all')
  })

  it.each(['what are my goals?', '我的目标有哪些？'])(
    'alone lists the open ones, and talk of it: %s',
    async (question) => {
      const results = await answer(question)
      expect(results.filter((result) => result !== 'lighthouse').toSorted()).toEqual([
        'Raise the Lighthouse score to 95',
        'talk',
        '把首屏耗时降到一秒',
      ])
      expect(results[0]).not.toBe('lighthouse')
    },
  )

  it.each([
    ['what is her running goal?', 'talk'],
    ['what are her goals?', 'talk'],
    ['她的跑步目标是什么？', 'talk'],
    ['why is the task queue stuck?', 'queue'],
    ['任务队列为什么卡住了？', 'queue'],
  ])('is an ordinary word elsewhere: %s', async (question, session) =>
    expect(await answer(question, [coupons, orders, talk, queue])).toEqual([session]),
  )

  it('leaves 状态 a keyword where it is the subject', async () =>
    expect((await questionRig().ask('状态怎么同步？')).first).toContain('for 状态, 同步'))

  it('does not tell what a secret holds', async () => {
    const secret = working('a', ['go'], [[`Rotate ghp_${'a1B2c3D4e5F6'.repeat(3)}`, 'pending', GOAL]])
    expect(await answer('status of the ghp_a1B2 goal', [secret])).toEqual([])
  })
})

describe('a tool call that recorded an earlier state', () => {
  it.each([
    ['what Lighthouse score do we want?', 'Raise the Lighthouse score to 90', 'Raise the Lighthouse score to 95'],
    ['what is the objective of the Lighthouse score?', 'Lighthouse score of 90', 'Raise the Lighthouse score to 95'],
    ['首屏耗时要多少？', '把首屏耗时降到两秒', '把首屏耗时降到一秒'],
  ])('comes after the latest state: %s', async (question, first, latest) => {
    const lines = ['Lighthouse, Lighthouse! 首屏，首屏！', ['tool-call', `create_goal objective: ${first}`], 'Done.']
    expect(await answer(question, [working('a', lines, [[latest, 'pending', GOAL]])])).toEqual([latest, 'a'])
  })

  it('is not just any command on the subject', async () => {
    const lines = ['go', ['tool-call', 'bash command: ./backfill --batch 500'], 'Ran it.']
    const session = working('ran', lines, [['Backfill coupon rows', 'completed']])
    expect((await answer('what batch did the backfill use?', [session]))[0]).toBe('ran')
  })
})

describe('a to-do that changed in the asking turn', () => {
  const NOW = { turn: 2, time: daysAgo(0) }
  /** `tasks` are in the order in which they were first written. */
  async function statesFor(question, tasks, ...others) {
    const caller = working('caller', ['Start', 'Listed.', 'Go on'], tasks)
    const { value } = await questionRig([caller, ...others]).ask(question, {}, { turn: 2 })
    return value.results.flatMap(({ evidence: { task } }) => (task ? `${task.text}: ${task.state}` : []))
  }
  const rewritten = [
    ['Write coupon migration', 'completed', NOW],
    ['Backfill rows', 'in-progress', NOW],
  ]

  it('is among what is left to do', async () =>
    expect(await statesFor('What is left to do?', rewritten)).toEqual(['Backfill rows: in-progress']))

  it('answers for its status once it is closed, with the open ones of its list', async () =>
    expect(await statesFor('Is the coupon migration done?', rewritten)).toEqual([
      'Write coupon migration: completed',
      'Backfill rows: in-progress',
    ]))

  it('is found if it was written before one that has not changed', async () => {
    const tasks = [...rewritten, ['Drop legacy table', 'pending']]
    expect((await statesFor('Is the backfill done?', tasks))[0]).toBe('Backfill rows: in-progress')
  })

  it('keeps the place at which it was first written, wherever a later list puts it', () => {
    const reader = new TaskReader()
    const write = (turn, ...todos) => reader.take({ type: 'todo/write', seq: turn, time: turn, data: { todos } }, turn)
    write(1, { content: 'A' }, { content: 'B' })
    write(2, { content: 'C' }, { content: 'B' }, { content: 'A', status: 'in_progress' })
    expect(reader.tasks().map(({ text, turn }) => `${text}${turn}`)).toEqual(['A2', 'B1', 'C2'])
  })

  it('replaces the state that another session gave it', async () => {
    const tasks = rewritten.map(([text]) => [text, 'pending'])
    const old = working('old', ['Plan', 'Listed.'], tasks, 9)
    expect(await statesFor('What is left to do?', rewritten, old)).toEqual(['Backfill rows: in-progress'])
    expect(await statesFor('Is the backfill done?', rewritten, old)).toEqual(['Backfill rows: in-progress'])
  })

  it.each([
    ['What is the status of the walrus?', 'in-progress'],
    ['How did we fix the walrus?', 'in-progress'],
    ['How did we fix the walrus?', 'completed'],
  ])('is no answer to %j if it may only repeat the request (%s)', async (question, state) => {
    const tasks = [
      ['Drop legacy table', 'pending'],
      ['Look up the walrus', state, NOW],
    ]
    expect(await statesFor(question, tasks)).toEqual([])
  })
})

describe('to-dos that do not name their work', () => {
  const todo = (text, state, turn) => ({ kind: 'todo', text, state, turn, seq: turn, time: daysAgo(6) })
  const session = (request, tasks, info, next = 'go on') => ({
    ...chat('long', 6, ['Fix the footer', 'Fixed.', request, 'On it.', next, 'Still on it.'], info),
    tasks,
  })
  const written = [todo('Create the table', 'completed', 3), todo('Send the reward email', 'pending', 2)]
  const waiting = [todo('Send the reward email', 'pending', 3)]
  const REQUEST = 'Now build the referral programme'
  const QUESTION = 'What is left on the referral programme?'

  it.each([
    [REQUEST, QUESTION],
    ['做一下邀请返利', '邀请返利做到哪一步了？'],
  ])('are found by the request that they were written for: %s', async (request, question) =>
    expect(await answer(question, [session(request, written)])).toContain('Send the reward email'),
  )

  it.each(['go on', 'Looks good, go ahead.', 'Make a list', '好的，开始吧', '列个待办'])(
    'may be written after %j',
    async (next) =>
      expect(await answer(QUESTION, [session(REQUEST, waiting, {}, next)])).toContain('Send the reward email'),
  )

  it('are not found for another, finished part of the request', async () => {
    const tasks = [todo('Fix the login typo', 'completed', 3), todo('Write the CSV writer', 'pending', 2)]
    const sessions = [session('Fix the login typo, then build the CSV export', tasks)]
    expect(await answer('login typo is:open', sessions)).not.toContain('Write the CSV writer')
  })

  it.each(['is:open', 'is:pending', '-is:done'])('are all found by it with %s', async (filter) => {
    const tasks = [todo('Create the billing table', 'completed', 3), ...written, todo('Add refunds', 'pending', 2)]
    const sessions = [session('Now build billing', tasks)]
    expect(await answer(`billing ${filter}`, sessions)).toEqual(
      expect.arrayContaining(['Send the reward email', 'Add refunds']),
    )
    expect(await answer('billing is:done', sessions)).not.toContain('Add refunds')
  })

  it('leave room for the conversation, however many they are', async () => {
    const steps = Array.from({ length: 12 }, (_, at) => todo(`Write step ${at}`, 'pending', 2))
    expect((await answer(QUESTION, [session(REQUEST, steps)])).slice(0, 5)).toContain('long')
  })

  it.each([
    ['are older than it', session(REQUEST, [todo('Pad the footer', 'completed', 1), ...written])],
    ['came after the next one', session(REQUEST, waiting, {}, 'Then the newsletter')],
    ['are for other work of that request', session('The referral programme is done. Now add a dark mode.', written)],
    ['belong to a search of history', session(REQUEST, written, { recallTurns: [2] })],
    ['have only a part of the subject there', session('Now build the loyalty programme', written)],
  ])('are not if they %s', async (_, one) =>
    expect(await answer(QUESTION, [one])).not.toContain('Send the reward email'),
  )
})
