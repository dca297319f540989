// What the panel lists for an answer, and which words each line leads to.
import { expect, it } from 'vitest'
import { resultsToMarkdown } from '../../src/core/sessions/markdown.ts'
import { chat, daysAgo, questionRig, resumed } from '../support/question-rig.ts'

async function rowsFor(question, ...sessions) {
  const request = { question, removedChips: [], timeZone: 'UTC', limit: 10 }
  return (await questionRig(sessions).endpoint.serve(request, new AbortController().signal)).rows
}
const linesOf = ({ excerpts }) => excerpts.map(({ snippet, target }) => [snippet.text, target.keywords])

it('shows how a thread ended, and keeps what lies between for the preview', async () => {
  const lines = [
    'Avatar upload stalls',
    'Fixed: nginx body size.',
    'Still stalls.',
    'The root cause was a missing await.',
  ]
  const [row] = await rowsFor('How did we fix the avatar upload?', chat('a', 1, lines))
  expect(linesOf(row)).toEqual([
    [lines[0], undefined],
    [lines[3], [lines[3]]],
  ])
  expect(row.keywords).toEqual(['Avatar', 'upload'])
  expect(row.passages.map(({ snippet }) => snippet.text)).toEqual([lines[0], lines[1], lines[3]])
})

it('leads to the command that is asked for', async () => {
  const session = chat('a', 1, [
    'Bring back the staging database',
    ['tool-call', 'bash\ncommand: ls /var/backups'],
    ['tool-call', 'bash\ncommand: pg_restore --clean shop.dump\ndescription: Load it'],
    'It is back.',
  ])
  const [row] = await rowsFor('which command did we use for the staging database?', session)
  expect(linesOf(row)).toEqual([
    [expect.stringContaining('shop.dump'), ['pg_restore --clean shop.dump']],
    ['It is back.', ['It is back.']],
  ])
})

it("leads past an argument's name, which the chat does not show", async () => {
  const session = chat('a', 1, ['Go on', ['tool-call', 'bash\ncommand: pg_restore --clean'], 'Done.'])
  const [row] = await rowsFor('what was the pg_restore command?', session)
  expect(linesOf(row)[0]).toEqual(['bash command: pg_restore --clean', ['pg_restore']])
})

it('shows what was chosen in a form', async () => {
  const answer = '{"answers":[{"id":"q","selected":["pino"]}]}'
  const session = chat('a', 1, [
    'Set up logging',
    ['tool-call', 'ask_user_question\nquestion: Which logging library?'],
    ['tool-result', answer],
    'Set up as you chose.',
  ])
  const [row] = await rowsFor('which logging library did we choose?', session)
  expect(linesOf(row)).toContainEqual([answer, ['pino']])
  expect(row.passages.map(({ target }) => target.place.seq)).toEqual([0, 1, 2, 3])
})

it('gives each to-do of one list a row of its own, which leads to its words', async () => {
  const tasks = [
    ['Verify "live" webhooks', 'pending'],
    ['Update refunds', 'pending'],
  ]
  const rows = (await rowsFor('what is left to do?', chat('archived', 1, ['Go', 'ok'], { tasks }))).slice(0, 2)
  expect(new Set(rows.map(({ key }) => key)).size).toBe(2)
  expect(rows.flatMap(linesOf).sort()).toEqual([
    ['Update refunds', ['Update refunds']],
    ['Verify "live" webhooks', ['Verify']],
  ])
  expect(rows.map(({ own }) => own.archived)).toEqual([true, true])
})

it('leads to the command that has the keywords, though others are longer', async () => {
  const others = ['a', 'b', 'c'].map((name) => ['tool-call', `bash\ncommand: git add src/some/long/path/${name}.ts`])
  const session = chat('a', 1, ['Push the branch', ...others, ['tool-call', 'bash\ncommand: git push'], 'Done.'])
  const [row] = await rowsFor('which command did we use to push the branch?', session)
  expect(linesOf(row)[0]).toEqual(['bash command: git push', ['push']])
})

it('cuts a line where most keywords stand together', async () => {
  const reply = `The library is small. ${'It builds. '.repeat(9)}The prompt library is clack.`
  const [{ excerpts }] = await rowsFor('what is the prompt library?', chat('a', 1, ['Go on', reply]))
  const { text, marks } = excerpts[0].snippet
  expect(text.slice(marks[0].start)).toBe('prompt library is clack.')
})

it('leads to the reply if that has more of the keywords than the request', async () => {
  const lines = ['Deploy the worker', 'The worker has 2 GB of memory.']
  const [row] = await rowsFor('how much memory does the worker have?', chat('a', 1, lines))
  expect(row.excerpts.map(({ snippet }) => snippet.text)).toEqual(lines.toReversed())
})

it('ends with the reply to an objection, however long that is', async () => {
  const done = `Done. The app writes through pino. ${'It has a new option. '.repeat(12)}`
  const session = chat('a', 1, ['Which logger?', 'I suggest winston as the logger.', 'no, pino', done])
  const [{ excerpts }] = await rowsFor('which logger do we use?', session)
  expect(excerpts.at(-1).snippet.text).toContain('through pino')
})

it('exports a list of options line by line', async () => {
  const lines = ['Which queue?', 'Two options:\nRedis\n- *NATS*\nWhich one?', '2', 'Done.']
  const [row] = await rowsFor('what did we decide about the queue?', chat('a', 1, lines))
  const report = {
    heading: '',
    notes: [],
    exportedAt: new Date(),
    titleOf: () => '',
    tagsOf: () => [],
    labelOf: () => '',
  }
  expect(resultsToMarkdown({ ...report, rows: [{ ...row, answer: {} }] })).toContain(
    '- Two options:  \n  Redis  \n  \\- \\*NATS\\*  \n',
  )
})

it.each([
  ['who is it for?', true],
  ['where is the heron?', true],
  ['where did we leave off?', false],
  ['what should I do next?', false],
  ['where is the cart?', false],
])('tells the panel whether the results for %j owe nothing to it', async (question, isAimless) => {
  const { endpoint } = questionRig([chat('a', 1, ['Fix the cart', 'Begun.'], { tasks: [['Add coupons', 'pending']] })])
  const request = { question, removedChips: [], timeZone: 'UTC', limit: 10 }
  expect(await endpoint.serve(request, new AbortController().signal)).toMatchObject({ isAimless })
})

it("gives the preview of a recap each request's time", async () => {
  const session = resumed(chat('a', 3, ['Add coupons', 'Added.', 'Release it', 'Released.']), 2, 1)
  const [{ passages }] = await rowsFor('what did we do this week?', session)
  expect(passages.map(({ time }) => time)).toEqual([daysAgo(3), undefined, daysAgo(1), undefined])
})

const marksOf = ({ excerpts }) =>
  excerpts.map(({ snippet: { text, marks } }) => marks.map(({ start, end }) => text.slice(start, end)))
const QUEUE = ['Which job queue?', 'We decided to use BullMQ, which suits us better than any other job queue.']
const REPLACING = ['Unrelated: workers lose messages', 'They were kept in memory. I replaced BullMQ with RabbitMQ.']

it('marks what was chosen, and leads to where a later session replaces it', async () => {
  const [chose, later] = await rowsFor(
    'what did we decide about the job queue?',
    chat('a', 9, QUEUE),
    chat('b', 1, REPLACING),
  )
  expect(marksOf(chose).at(-1)).toEqual(['BullMQ', 'job', 'queue'])
  expect(marksOf(later)).toEqual([['BullMQ']])
  expect(later).toMatchObject({ keywords: ['BullMQ'], excerpts: [{ target: { place: { seq: 1 } } }] })
})

it('does not mark what was turned down', async () => {
  const session = chat('a', 9, ['Which one?', 'We decided to use BullMQ for the job queue, and not go with Kafka.'])
  const [row] = await rowsFor('what did we decide about the job queue?', session)
  expect(marksOf(row).flat()).toEqual(['job', 'queue'])
})

it('ends with the replacement that its own session made', async () => {
  const chores = Array.from({ length: 20 }, (_, at) => [`Rename helper ${at}`, 'Renamed.']).flat()
  const [row] = await rowsFor('which job queue do we use?', chat('a', 9, [...QUEUE, ...chores, ...REPLACING]))
  expect(row.excerpts.map(({ snippet }) => snippet.text)).toEqual([...QUEUE, REPLACING[1]])
})

it('shows the decision, and not the reason that was asked for after it', async () => {
  const lines = ['Which cache should the condor API use?', 'We decided to use Redis.', 'Why?', 'It is already running.']
  const [row] = await rowsFor('what did we decide about the condor cache?', chat('a', 1, lines))
  expect(linesOf(row).map(([text]) => text)).toEqual(lines.slice(0, 2))
})

it('shows the later decision where "why" opens an objection', async () => {
  const lines = [
    'Which cache?',
    'We decided the cache is Redis.',
    "Why don't we use Memcached instead?",
    'We decided on Memcached.',
  ]
  const [row] = await rowsFor('what did we decide about the cache?', chat('a', 1, lines))
  expect(linesOf(row).at(-1)[0]).toBe(lines[3])
})

it('has no mark at which the row would cut off the cause', async () => {
  const reply = 'The DNS record was missing. Added it, and the deploy works now.'
  const marksFor = async (question) =>
    (await rowsFor(question, chat('a', 1, ['The deploy fails', reply])))[0].excerpts[1].snippet.marks
  expect(await marksFor('why did the deploy fail?')).toEqual([])
  expect(await marksFor('did the deploy fail?')).toHaveLength(1)
})

it("keeps a document's headings and table rows on lines of their own", async () => {
  const files = { 'runbook.md': '# Failover\n\nStop it.\n\n## Contacts\n\n| Role | Who |\n|---|---|\n| Lead | Ana |' }
  const request = { question: 'where is the failover runbook?', removedChips: [], timeZone: 'UTC', limit: 10 }
  const sessions = []
  const rig = questionRig(sessions, { files })
  sessions.push(chat('open', 1, ['Hello'], { cwd: rig.workspace }))
  const { rows } = await rig.endpoint.serve({ ...request, sessionId: 'open' }, new AbortController().signal)
  expect(rows[0].excerpts[0].snippet.text).toBe('Failover¶Stop it.¶Contacts¶| Role | Who |¶|---|---|¶| Lead | Ana |')
})

it("shows the person's pick rather than its acknowledgement, and the next turns in the preview", async () => {
  const lines = ['Offset or cursor pagination?', 'Cursor is stable.', 'Cursor it is.', 'Done.', 'mobile team objects']
  const [row] = await rowsFor('what did we decide about pagination?', chat('a', 1, lines))
  expect(row.excerpts.map(({ snippet }) => snippet.text)).toEqual([lines[0], lines[2]])
  expect(row.passages.map(({ snippet }) => snippet.text)).toEqual(lines)
  expect(row.passages.findIndex(({ isOfNextTurn }) => isOfNextTurn)).toBe(4)
})

it.each([
  [
    'first',
    'command: pg_restore --clean shop.dump\ndescription: Restore the quail database',
    'bash command: pg_restore',
  ],
  ['last', 'description: Restore the quail database\ncommand: pg_restore --clean shop.dump', '…pg_restore'],
])('shows a command that stands %s, though its description has the keywords', async (_, args, start) => {
  const session = chat('a', 1, ['Bring it back', ['tool-call', `bash\n${args}`], 'It is back.'])
  const [{ excerpts }] = await rowsFor('what command did we use for the quail database?', session)
  const [{ snippet, target }] = excerpts
  expect([snippet.text.slice(0, start.length), snippet.marks]).toEqual([start, []])
  expect(target.keywords).toEqual(['pg_restore --clean shop.dump'])
})

it.each([
  [
    'what did we decide about the job queue?',
    'Jobs in the queue peak at 40. Decision: the job queue moves to sqs. We also agreed on a job advert.',
    'job queue moves',
  ],
  ['邮件服务是怎么决定的', '最后决定用阿里云，对比价格和送达率之后觉得它最适合做邮件服务', '阿里云'],
])('starts a line at what was decided: %s', async (question, reply, start) => {
  const [{ excerpts }] = await rowsFor(question, chat('a', 1, ['Go on', reply]))
  const { text, marks } = excerpts[0].snippet
  expect(text.slice(marks[0].start, marks[0].start + start.length)).toBe(start)
})
