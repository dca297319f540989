import { describe, expect, it } from 'vitest'
import { chat, daysAgo, questionRig } from '../support/question-rig.ts'

const states = ({ value }) =>
  value.results.flatMap(({ evidence }) => (evidence.task ? `${evidence.task.text}: ${evidence.task.state}` : [])).sort()

describe('a step that many features have', () => {
  const feature = (id, age, work, step, state) =>
    chat(id, age, [work, 'Started.'], {
      title: id,
      tasks: [
        [work, 'completed'],
        [step, state],
      ],
    })

  it.each(['Add error handling', 'Create database migration', 'Add input validation', '补充错误处理', '创建数据表'])(
    'is not finished by another feature: %s',
    async (step) => {
      const coupons = feature('coupons', 9, 'Build the coupon form', step, 'pending')
      const avatars = feature('avatars', 2, 'Build the avatar uploader', step, 'completed')
      expect(states(await questionRig([coupons, avatars]).ask('What is left to do?'))).toEqual([`${step}: pending`])
      const later = feature('later', 1, 'Build the coupon form', step, 'completed')
      expect(states(await questionRig([coupons, avatars, later]).ask('What is left to do?'))).toEqual([])
    },
  )

  const list = (id, age, ...tasks) => chat(id, age, ['Go on', 'Fine.'], { title: id, tasks })
  const STEP = 'Write the database migration'

  it.each(['list open tasks', 'What is left on orders?', 'status of the migration'])(
    'is finished by a list that opens with it: %s',
    async (question) => {
      const orders = list('orders', 9, ['Add the orders page', 'completed'], [STEP, 'pending'])
      const later = list('later', 2, [STEP, 'completed'], ['Show the totals', 'completed'])
      expect(states(await questionRig([orders]).ask(question))).toContain(`${STEP}: pending`)
      expect(states(await questionRig([orders, later]).ask(question))).not.toContain(`${STEP}: pending`)
    },
  )
})

describe('a task that a later session finished', () => {
  const first = 'session-aaaaaaaa-0000'
  const rig = () =>
    questionRig([
      chat(first, 9, ['Export the invoices', 'Started.'], {
        tasks: [
          ['Add CSV export for invoices', 'in-progress'],
          ['Email the accountant', 'pending'],
        ],
      }),
      chat('session-bbbbbbbb-0000', 2, ['Go on', 'I tested it in Docker.'], {
        tasks: [
          ['Add CSV export for invoices', 'completed'],
          ['Tidy the fonts', 'pending'],
        ],
      }),
    ])

  it.each(['What is left to do? -docker', 'status of the invoice CSV export, not about Docker'])(
    'does not open again when that session is excluded: %s',
    async (question) =>
      expect(states(await rig().ask(question))).not.toContain('Add CSV export for invoices: in-progress'),
  )

  it('is counted as excluded', async () => {
    const { value } = await rig().ask('status of the CSV export -docker')
    expect(value.sources.find(({ name }) => name === 'tasks').skipped).toEqual(['1 match with an excluded word'])
  })

  it('is still among the tasks of the first', async () => {
    const answer = await rig().ask('in:session-aaaaaaaa type:task')
    expect(states(answer)).toEqual(['Add CSV export for invoices: completed', 'Email the accountant: pending'])
    expect(answer.value.relaxed).toEqual([])
  })
})

it('lists the same task of two projects twice', async () => {
  const tasks = [['Upgrade to Node 24 in CI', 'pending']]
  const sessions = ['shop', 'blog'].map((name) => chat(name, 2, ['hi', 'hi'], { cwd: `/projects/${name}`, tasks }))
  expect((await questionRig(sessions).ask('list open tasks')).places.sort()).toEqual(['blog', 'shop'])
})

describe('recent chat', () => {
  const solved = chat('solved', 1, ['The feed failed', 'Fixed.'])
  const open = chat('open', 5, ['Do the tax run', 'Started.'], { tasks: [['Add VAT', 'pending']] })
  const kinds = async (sessions, question) =>
    (await questionRig(sessions).ask(question)).value.results.map(({ evidence }) => evidence.kind)

  it.each(['list open tasks', 'Which tasks are still open?', '还有哪些任务没完成'])(
    'does not pad %j',
    async (question) => expect(await kinds([solved, open], question)).toEqual(['task']),
  )

  it('stays if it is of the day that is asked about', async () =>
    expect((await questionRig([solved, open]).ask('Which tasks did we leave unfinished yesterday?')).places).toContain(
      'solved',
    ))

  it('stands in where no task is recorded, and follows the tasks of a wider question', async () => {
    expect(await kinds([solved], 'list open tasks')).toEqual(['conversation'])
    expect(await kinds([solved, open], 'What is left to do?')).toEqual(['task', 'conversation', 'conversation'])
  })
})

it('answers "what is the plan?" with the recorded plan', async () => {
  const plan = {
    kind: 'plan',
    text: '# Auth overhaul\n- Rotate tokens',
    state: 'in-progress',
    turn: 1,
    seq: 1,
    time: daysAgo(12),
  }
  const planned = { ...chat('auth', 12, ['Plan the auth overhaul', 'Starting.']), tasks: [plan] }
  const later = chat('later', 3, ['Is the login in the auth overhaul plan?', 'The auth overhaul did not plan for it.'])
  const { value } = await questionRig([planned, later]).ask('What is the plan for the auth overhaul?')
  expect(value.results[0].evidence.task?.kind).toBe('plan')
})

describe('a task that is recorded twice', () => {
  const recording = (id, age, text, state, more = {}) =>
    chat(id, age, ['Go', 'Yes.'], { tasks: [[text, state]], ...more })
  const waiting = recording('a', 20, 'Rotate the key (waiting on Priya)', 'pending')

  it.each(['completed', 'in-progress'])('is found by a note that was then removed, as %s', async (state) => {
    const rig = questionRig([waiting, recording('b', 2, 'Rotate the key', state)])
    expect(states(await rig.ask('Priya'))).toEqual([`Rotate the key (waiting on Priya): ${state}`])
  })

  it('is closed by a later goal of its name', async () => {
    const later = recording('b', 2, 'Migrate billing', 'completed')
    const goal = { ...later, tasks: [{ ...later.tasks[0], kind: 'goal' }] }
    const rig = questionRig([recording('a', 20, 'Migrate billing', 'pending'), goal])
    expect(states(await rig.ask('list open tasks'))).toEqual([])
  })

  it('is two if one is the goal of its own session', async () => {
    const session = recording('a', 3, 'Migrate billing', 'completed')
    const goal = { ...session.tasks[0], kind: 'goal', state: 'in-progress', time: daysAgo(4) }
    const rig = questionRig([{ ...session, tasks: [goal, ...session.tasks] }])
    expect(states(await rig.ask('list open tasks'))).toEqual(['Migrate billing: in-progress'])
  })

  it('is in its first session, whatever other place is asked for too', async () => {
    const id = 'session-3f9c1a2b-0000-4000-8000-000000000000'
    const rig = questionRig([
      recording(id, 9, 'Write the importer', 'pending'),
      recording('b', 2, 'Write the importer', 'in-progress'),
      recording('c', 2, 'Write the feed', 'pending', { cwd: '/projects/blog' }),
      recording('d', 2, 'Write the exporter', 'pending'),
    ])
    expect(states(await rig.ask(`list open tasks in:${id} in:blog`))).toEqual([
      'Write the feed: pending',
      'Write the importer: in-progress',
    ])
  })
})

describe('a shared task whose last session a filter rules out', () => {
  const LAST = 'session-3f9c1a2b-0000-4000-8000-000000000000'
  const listing = (id, age, tasks, more) => chat(id, age, ['Go', 'Yes.'], { tasks, ...more })
  const importer = (id, age, state, more) => listing(id, age, [['Write the importer', state]], more)
  const cited = async (sessions, question) =>
    (await questionRig(sessions).ask(question)).value.results.flatMap(({ evidence, time }) =>
      evidence.task ? [[evidence.session.id, evidence.task.state, time]] : [],
    )

  describe.each(['list open tasks', 'status of the importer', 'importer'])('for %j', (question) =>
    it.each([
      ['-is:archived', 'archived', {}],
      ['-is:subagent', LAST, { kind: 'subagent' }],
      ['-is:fork', LAST, { kind: 'fork' }],
      [`-in:${LAST}`, LAST, {}],
    ])('is cited by the last one that passes %s', async (filter, id, info) => {
      const sessions = [importer('a', 20, 'pending'), importer('b', 9, 'pending'), importer(id, 2, 'in-progress', info)]
      expect(await cited(sessions, `${question} ${filter}`)).toEqual([['b', 'in-progress', daysAgo(2)]])
    }),
  )

  it('is found by is:archived in an earlier session', async () => {
    const sessions = [importer('archived', 9, 'pending'), importer('b', 2, 'in-progress')]
    expect(await cited(sessions, 'list open tasks is:archived')).toEqual([['archived', 'in-progress', daysAgo(2)]])
  })

  it('does not open again', async () => {
    const sessions = [importer('a', 9, 'pending'), importer('archived', 2, 'completed')]
    expect(await cited(sessions, 'list open tasks -is:archived')).toEqual([])
    expect(await cited(sessions, 'is:done -is:archived')).toEqual([['a', 'completed', daysAgo(2)]])
  })

  it('is listed once with the open to-dos beside it, and without those of that session alone', async () => {
    const shared = ['Write the importer', 'Email the accountant'].map((text) => [text, 'pending'])
    const rig = questionRig([
      listing('a', 9, shared),
      listing('archived', 2, [...shared, ['Tidy the fonts', 'pending']]),
    ])
    expect(states(await rig.ask('status of the importer -is:archived'))).toEqual([
      'Email the accountant: pending',
      'Write the importer: pending',
    ])
  })
})
