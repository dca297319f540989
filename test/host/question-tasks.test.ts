import { expect, it } from 'vitest'
import { chat, questionRig } from '../support/question-rig.ts'

const done = Array.from({ length: 20 }, (_, at) => [`Port screen ${at}`, 'completed'])
const revamp = chat('revamp', 3, ['Start the billing revamp', 'Listed.'], {
  title: 'Billing revamp',
  tasks: [
    ...done,
    ['Create the invoice index', 'completed'],
    ['Remove the old flag once finance has agreed', 'pending'],
  ],
})
const other = chat('other', 1, ['Tidy the docs', 'Listed.'], { tasks: [['Fix the broken links', 'in-progress']] })

async function tasksFor(question) {
  const { value } = await questionRig([revamp, other]).ask(question)
  return value.results.map(({ evidence }) => evidence.task?.text ?? evidence.kind)
}

it.each(['What is left to do on the billing revamp?', "What's the status of the billing revamp?"])(
  'puts the open task before many closed ones and before its session: %s',
  async (question) => expect((await tasksFor(question))[0]).toBe('Remove the old flag once finance has agreed'),
)

it('puts the open task that names the subject before one that only shares its title', async () => {
  const tasks = [
    ['Buy milk', 'pending'],
    ['Add retry to billing export', 'pending'],
  ]
  const rig = questionRig([chat('a', 3, ['Start', 'Listed.'], { title: 'Billing export', tasks })])
  const [best] = (await rig.ask('What is the status of the billing export?')).value.results
  expect(best.evidence.task.text).toBe('Add retry to billing export')
})

it('puts a closed task first where it is the one that is asked about', async () =>
  expect((await tasksFor('Is the billing invoice index done?'))[0]).toBe('Create the invoice index'))

it.each(['What tasks are still open?', 'status of my tasks', '任务进展怎么样', '还有哪些任务没完成'])(
  'lists the open tasks for %s',
  async (question) =>
    expect((await tasksFor(question)).slice(0, 2)).toEqual([
      'Fix the broken links',
      'Remove the old flag once finance has agreed',
    ]),
)

it.each(['list my sessions from this week', '这周的对话'])('lists the sessions for %s', async (question) =>
  expect((await questionRig([revamp, other]).ask(question)).places).toEqual(['other', 'revamp']),
)

it.each([
  ['anything unfinished from last week?', 1],
  ['open todos from last week', 1],
  ['what is left to be done from last week?', 1],
  ["which tasks weren't finished last week?", 1],
  ['上周还有哪些任务没完成', 1],
  ['上周还剩哪些任务要完成？', 1],
  ['what was done last week, and what is left?', 2],
  ['which of the pending tasks did we resolve last week?', 2],
  ['上周的任务哪些搞定了，还剩哪些？', 2],
])('lists a finished task only if it is asked for: %s', async (question, count) => {
  const tasks = [
    ['Update the matrix', 'pending'],
    ['Bump sharp', 'completed'],
  ]
  const { value } = await questionRig([chat('node', 8, ['upgrade node', 'ok'], { tasks })]).ask(question)
  const listed = value.results.flatMap(({ evidence }) => evidence.task?.text ?? [])
  expect(listed.toSorted().toReversed()).toEqual(['Update the matrix', 'Bump sharp'].slice(0, count))
})

it.each(['list tasks on:2026-12-20', 'list tasks in the last 7 days'])(
  'lists finished tasks too for %j',
  async (question) => {
    const rig = questionRig([chat('a', 5, ['Go', 'Yes.'], { tasks: [['Write the importer', 'completed']] })])
    expect((await rig.ask(question)).text).toContain('completed: “Write the importer”')
  },
)

it('holds a person’s name for tasks beside from:all', async () => {
  const rig = questionRig([
    chat('a', 5, ['Go', 'Yes.'], { tasks: [['Write the importer', 'pending']] }),
    chat('b', 5, ['Alice wants the importer', 'Yes.']),
  ])
  expect((await rig.ask('importer from:all from:alice')).places).toEqual(['b'])
})

it('lists open tasks of any age for a time to act that has the word "last"', async () => {
  const rig = questionRig([
    chat('a', 20, ['Go', 'Yes.'], { tasks: [['Ship the exporter', 'pending']] }),
    chat('b', 1, ['Go', 'Yes.'], { tasks: [['Write the feed', 'pending']] }),
  ])
  expect((await rig.ask('What is left to do in the last week of December?')).text).toContain('Ship the exporter')
})
