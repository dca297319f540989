// A filter does what it says, and leaves the rest of the question as it was.
import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { chat, planOf, questionRig } from '../support/question-rig.ts'

describe('the sentence is read the same wherever a filter stands', () => {
  const wordings = readFileSync(new URL('../../bench/eval/wordings.tsv', import.meta.url), 'utf8')
    .split('\n')
    .flatMap((line) => line.split('\t').filter((cell) => /[?？]$/.test(cell)))
  const knownByTheirEnds = [
    'what was the last command?',
    '上一条命令是什么？',
    'what should I do next?',
    'why did we add -race?',
    'Which session mentions 14 December?',
    'what did we decide on kafka, briefly?',
    'Also, which port does the proxy use?',
    'I got ECONNRESET today, have we seen it before?',
    '1月15日有什么安排？',
    '分配给我的任务有哪些？',
  ]
  function reading(question) {
    const { query, description, keywords, namedDates, listsOpenTasks, seeksPrecedent } = planOf(question)
    const sentence = { ...query, filters: [], without: [], withoutProjects: [] }
    return { sentence, description, keywords, namedDates, listsOpenTasks, seeksPrecedent }
  }

  it.each([
    ['before it', (question) => `in:shop ${question}`],
    ['after it', (question) => `${question} in:shop -is:archived`],
    ['before its question mark', (question) => question.replace(/.$/, ' in:shop$&')],
    ['as an exclusion', (question) => `${question} -"blue green"`],
  ])('%s', (_, withFilter) => {
    expect(wordings).not.toEqual([])
    for (const question of [...knownByTheirEnds, ...wordings])
      expect(reading(withFilter(question)), question).toEqual(reading(question))
  })

  it('and the words on its two sides stay apart', () => {
    expect(planOf('cache -"blue green"warmup').keywords).toEqual(['cache', 'warmup'])
  })

  it('and "not" before it negates it, and nothing after it', () => {
    const { query, keywords, without } = planOf('anything not in:blog about Docker')
    expect([query.filters, keywords, without]).toEqual([
      [{ operator: 'in', value: 'blog', negated: true }],
      ['docker'],
      [],
    ])
  })

  it.each([
    ['is:open type:todo, keep it short', []],
    ['plain text in:shop', ['plain', 'text']],
    ['plain text, in:shop', ['plain', 'text']],
  ])('and %j has the keywords %j', (question, keywords) => expect(planOf(question).keywords).toEqual(keywords))

  it('and "or not" leaves it as it is', () => {
    expect(planOf('Did we ship the export or not in:shop').query.filters[0].negated).toBe(false)
  })

  it('and a suggested clause keeps it', () => {
    expect(planOf("I've been on holiday. What is left to do? in:shop").wholeList).toBe('What is left to do? in:shop')
  })
})

describe.each(['from:all', '-is:archived', '-in:documents'])('%s, which leaves nothing out here,', (filter) => {
  const placesFor = async (sessions, question) => (await questionRig(sessions).ask(`${question} ${filter}`)).places

  it('keeps the session that replaces a choice', async () => {
    const sessions = [
      chat('jest', 30, ['Which test runner?', 'We decided to use Jest as the test runner.']),
      chat('vitest', 5, ['Speed it up', 'I replaced Jest with Vitest.']),
    ]
    expect(await placesFor(sessions, 'what did we decide about the test runner?')).toEqual(['jest', 'vitest'])
  })

  it('keeps the project that the question names', async () => {
    const sessions = [
      chat('blog', 30, ['Which database?', 'We picked SQLite.'], { cwd: '/projects/blog' }),
      chat('shop', 5, ['Which database?', 'We picked Postgres.']),
    ]
    expect((await placesFor(sessions, 'which database did we pick for the blog?'))[0]).toBe('blog')
  })

  it('adds no task by the title of its session', async () => {
    const tasks = [['Paint the fence', 'pending']]
    const sessions = [chat('cache', 5, ['Set up the Redis cache', 'Done.'], { title: 'Redis cache', tasks })]
    const { results } = (await questionRig(sessions).ask(`redis cache ${filter}`)).value
    expect(results.map(({ evidence }) => evidence.kind)).toEqual(['conversation'])
  })

  it('lists the open tasks alone, with what was said of them since', async () => {
    const tasks = [
      ['Add elevation smoothing', 'pending'],
      ['Parse GPX files', 'completed'],
    ]
    const sessions = [
      chat('list', 20, ['Go', 'Begun.'], { tasks }),
      chat('done', 5, ['Go', 'Elevation smoothing is in.']),
    ]
    const { results } = (await questionRig(sessions).ask(`project status ${filter}`)).value
    const listed = results.flatMap(({ evidence }) => (evidence.kind === 'task' ? evidence : []))
    expect(listed.map(({ task, laterTalk }) => [task.text, laterTalk?.session.id])).toEqual([[tasks[0][0], 'done']])
  })
})
