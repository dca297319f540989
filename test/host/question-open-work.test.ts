import { describe, expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'

/** Each task is its text, its state and any other fields. */
function working(id, age, tasks, info = {}) {
  const session = chat(id, age, ['Go on', 'It is finished, 完成了.'], { ...info, tasks })
  return { ...session, tasks: session.tasks.map((task, at) => ({ ...task, ...tasks[at][2] })) }
}

async function tasksFor(question, sessions, caller = {}) {
  const { value } = await questionRig(sessions).ask(question, {}, caller)
  return value.results.flatMap(({ evidence }) => evidence.task?.text ?? [])
}

const upgrade = working(
  'upgrade',
  2,
  [
    ['Bump Dockerfile', 'completed'],
    ['Fix bcrypt', 'pending'],
  ],
  { title: 'Node upgrade 升级' },
)

describe('the open tasks', () => {
  it.each([
    "what's pending?",
    'What else needs to be done?',
    "what's still to be done?",
    "what's open?",
    'is there anything left to do?',
    'any loose ends?',
    'what am I working on?',
    "what's on my plate?",
    "what's the status of the project?",
    'project status',
    'anything left from the Node upgrade?',
    "what's the next step for the Node upgrade?",
    'Next steps for the Node upgrade',
    'What are our next steps on the Node upgrade?',
    'What comes next for the Node upgrade?',
    '升级的下一步是什么？',
    '升级接下来该干嘛',
    '升级还要做什么？',
    '升级后续还有什么要做的？',
    '下一步计划是什么',
    '还有什么要做的？',
    '还有哪些任务？',
    '有没有未完成的任务？',
    '哪些任务正在进行中？',
    '项目进展怎么样？',
    '这个项目还剩什么？',
    '升级还有什么要做的？',
  ])('come first for: %s', async (question) => {
    const { value } = await questionRig([upgrade]).ask(question)
    expect(value.results[0].evidence.task?.text).toBe('Fix bcrypt')
    expect(value).toMatchObject({ type: 'status', mode: 'all' })
  })

  it.each([
    ['what is open source?', 'open, source'],
    ['What is Next.js used for?', 'next.js'],
    ['What was the next step after the backup?', 'next, step, backup'],
    ['注册页面的下一步是什么', '注册, 页面, 下一步'],
    ['what comes next in the onboarding wizard?', 'next, onboarding, wizard'],
    ['下一步按钮为什么点不了', '下一步, 按钮'],
    ['装完依赖下一步做什么', '装完, 依赖, 下一步'],
    ['what is the project status page?', 'project, status, page'],
  ])('are not asked for by: %s', async (question, keywords) => {
    expect((await questionRig().ask(question)).first).toContain(`for ${keywords} (`)
  })

  it.each(["what's left in this session?", '当前会话还有哪些没做完？'])('of the asker lead: %s', async (question) => {
    const others = Array.from({ length: 30 }, (_, at) => working(`other${at}`, 1, [[`Port page ${at}`, 'pending']]))
    const own = working('caller', 5, [['Add tax', 'pending']])
    expect((await tasksFor(question, [own, ...others], { turn: 2 }))[0]).toBe('Add tax')
  })

  it('of a subagent come after the others, and are marked', async () => {
    const run = working('run', 1, [['Write up findings', 'in-progress']], { kind: 'subagent', parentId: 'upgrade' })
    expect(await tasksFor("what's left?", [upgrade, run])).toEqual(['Fix bcrypt', 'Write up findings'])
    expect((await questionRig([run]).ask("what's left?")).text).toContain('todo of a subagent, in-progress')
  })

  it('of an interrupted list are not shown with the list that interrupted it', async () => {
    const tasks = [
      ['Send via SES', 'pending'],
      ['Fix cart total', 'completed', { list: 1 }],
    ]
    expect(await tasksFor('is the cart total done?', [working('a', 1, tasks)])).toEqual(['Fix cart total'])
  })

  it('leave out one that a later session finished in almost the same words', async () => {
    const later = working('later', 1, [['Fix the bcrypt.', 'completed']])
    expect(await tasksFor("what's left?", [upgrade, later])).toEqual([])
  })

  it('are not asked for by "anything to do with"', async () =>
    expect((await questionRig().ask('do we have anything to do with Redis?')).value.type).toBe('exploratory'))

  it('include those that differ from a finished one only in a count', async () => {
    const batches = [
      ['Migrate tables (1/2)', 'completed'],
      ['Migrate tables (2/2)', 'pending'],
    ]
    expect(await tasksFor("what's left?", [working('a', 1, batches)])).toEqual(['Migrate tables (2/2)'])
  })

  it('include a to-do that names a plan, where the plan is asked about', async () => {
    const session = working('a', 1, [['Write the migration plan', 'pending']])
    expect(await tasksFor('what is left on the plan?', [session])).toEqual(['Write the migration plan'])
  })

  it('keep a step of any work, though other work has finished its own', async () => {
    const listOf = (id, age, work, state) =>
      working(id, age, [
        [work, 'completed'],
        ['Deploy to staging', state],
      ])
    const sessions = [listOf('node', 5, 'Bump Node', 'pending'), listOf('typo', 1, 'Fix footer', 'completed')]
    expect(await tasksFor("what's left?", sessions)).toEqual(['Deploy to staging'])
  })
})

describe('goals and plans', () => {
  const sessions = [
    working('size', 9, [['Bundle under 2 MB', 'completed', { kind: 'goal' }]]),
    working('score', 3, [['Score 90 (blocked: no CDN key)', 'pending', { kind: 'goal' }]]),
    working('old', 20, [['Stripe plan: plan the port, then plan the cutover', 'in-progress', { kind: 'plan' }]]),
    working('new', 4, [['Limit requests in nginx', 'completed', { kind: 'plan' }]]),
    upgrade,
  ]

  it.each([
    ['which goals are completed?', 'Bundle under 2 MB'],
    ['which goals did we achieve?', 'Bundle under 2 MB'],
    ['which plans are finished?', 'Limit requests in nginx'],
    ['what have we completed so far?', 'Bump Dockerfile'],
    ["what's blocked?", 'Score 90 (blocked: no CDN key)'],
    ['any blockers?', 'Score 90 (blocked: no CDN key)'],
  ])('are listed by state: %s', async (question, task) => expect((await tasksFor(question, sessions))[0]).toBe(task))

  it('include a finished one where the latest is asked for', async () =>
    expect(await tasksFor('what was the latest plan?', sessions)).toContain('Limit requests in nginx'))
})

it('puts what was said of the subject before the to-dos that only share its list', async () => {
  const tasks = [
    ['Implement SSO login', 'completed'],
    ['Upgrade eslint', 'pending'],
  ]
  const sessions = [
    chat('list', 3, ['Carry on', 'Done.'], { tasks }),
    chat('blocker', 5, ['SSO login is blocked on the Okta certificate', 'Waiting for IT.']),
  ]
  const { results } = (await questionRig(sessions).ask('What is the status of the SSO login?')).value
  expect(results.map(({ evidence }) => evidence.task?.text ?? evidence.session.id)).toEqual([
    tasks[0][0],
    'blocker',
    tasks[1][0],
  ])
})

it('puts the reply that finishes the work before the to-do that it left unticked', async () => {
  const lines = ['Finish the SSO login', 'The SSO login is done and deployed to production.']
  const rig = questionRig([chat('work', 3, lines, { tasks: [['Implement SSO login', 'in-progress']] })])
  const { results } = (await rig.ask('What is the status of the SSO login?')).value
  expect(results.map(({ evidence }) => evidence.kind)).toEqual(['conversation', 'task'])
})
