// The last session and the first are asked for by their place in time, and by no word in them.
import { expect, it } from 'vitest'
import { answerRow } from '../../src/core/sessions/answer-rows.ts'
import { chat, planOf, questionRig, resumed } from '../support/question-rig.ts'

const chatter = Array.from({ length: 15 }, (_, at) => [`Polish widget ${at}`, 'Polished.']).flat()
const ENDING = ['Now do the CSV parser', 'Headers work; quoting is half written.']
const sessions = [
  chat('oldest', 300, ['Set up the repo', 'Created it.']),
  ...Array.from({ length: 20 }, (_, at) =>
    chat(`older${at}`, 22 - at, [`Let us talk and work on part ${at}`, `We decided on library ${at} last. 聊了。`]),
  ),
  resumed(chat('last', 30, ['Start the importer', 'Scaffolded.', ...chatter, ...ENDING]), 32, 1),
]
const quotesOf = ({ results }) => results[0].evidence.quotes.map(({ snippet }) => snippet.text)

it.each([
  'where did we leave off?',
  'continue where we left off',
  'where were we?',
  'where did we stop?',
  'what did we talk about last time?',
  'summarize our last conversation',
  'what did we do in the previous session?',
  'what was my last question?',
  'what did I ask you last?',
  'what did we change in the last session?',
  'what was I working on?',
  'what were we in the middle of?',
  '上次聊到哪了',
  '上次做到哪一步了',
  '上一个会话说了什么',
  '总结一下上次的对话',
  '我上次问了你什么',
  '接着上次的继续',
  '我之前在忙什么',
  'recap this project',
  '回顾一下这个项目',
])('gives the end of the last session for: %s', async (question) => {
  const { places, value } = await questionRig(sessions).ask(question)
  expect(places.slice(0, 3)).toEqual(['last', 'older19', 'older18'])
  expect(quotesOf(value).slice(-2)).toEqual(ENDING)
})

it.each([
  'what was my first conversation?',
  'what was our very first chat about?',
  'what was the first thing I asked you?',
  '最早的一次对话是什么',
  '我们的第一个会话聊了啥',
])('gives the oldest session for: %s', async (question) =>
  expect((await questionRig(sessions).ask(question)).places.slice(0, 2)).toEqual(['oldest', 'last']),
)

it.each([
  ['how do I delete the oldest session?', 'session'],
  ['why is the last message cut off?', 'message'],
  ['where did we stop the server?', 'stop'],
  ['how do we resume an upload?', 'resume'],
  ['how do I resume where I left off in vim?', 'resume'],
  ['为什么第一个会话过期了', '会话'],
])('keeps the subject of: %s', (question, keyword) => {
  const { keywords, query } = planOf(question)
  expect(keywords).toContain(keyword)
  expect(query.end).toBeUndefined()
})

it.each([
  'what was the last thing we decided?',
  'what was left to do last time?',
  'which command did we run last time?',
  'how did we fix it last time?',
  '上次怎么解决的',
  'what was I working on yesterday?',
])('does not go by time alone for: %s', (question) => expect(planOf(question).query.end).toBeUndefined())

it('gives the end of the work on a subject, but not of a session that only touched on it', async () => {
  const rig = questionRig(sessions)
  expect(quotesOf((await rig.ask('where did we leave off with the importer?')).value).slice(-2)).toEqual(ENDING)
  expect(quotesOf((await rig.ask('where were we on widget 3?')).value)).not.toContain(ENDING[1])
})

it('keeps to a named day', async () => {
  const { places } = await questionRig(sessions).ask('where did we leave off 20 days ago?')
  expect(places).toEqual(['older2'])
})

it('lists the open tasks just after the last session', async () => {
  const withTask = chat('chores', 9, ['List it', 'Listed.'], { tasks: [['Renew the domain', 'pending']] })
  const { lines } = await questionRig([...sessions, withTask]).ask('where did we leave off?')
  expect([lines[1], lines[2]]).toEqual([
    expect.stringContaining(ENDING[1]),
    expect.stringContaining('Renew the domain'),
  ])
})

it("puts the asking project's sessions first, and the asking session last", async () => {
  const rig = questionRig([
    chat('caller', 0, ['Good morning', 'Hello.', 'What did we do last time?']),
    chat('blog', 1, ['Write the post', 'Written.'], { cwd: '/projects/blog' }),
    chat('shop', 2, ['Fix the cart', 'Done.']),
  ])
  const { places } = await rig.ask('What did we do last time?', {}, { turn: 2, cwd: '/projects/shop' })
  expect(places).toEqual(['shop', 'blog', 'caller'])
})

it('leads a row to the last request', async () => {
  const question = 'where were we?'
  const { value } = await questionRig(sessions).ask(question)
  const { excerpts } = answerRow(planOf(question).query, value.results[0], { archivedIds: [] })
  expect(excerpts.map(({ snippet }) => snippet.text)).toEqual(ENDING)
})

it('passes over a goodbye', async () => {
  const session = chat('a', 1, ['Start', 'Done.', 'Unrelated: open a PR', 'Opened #212.', 'ok thanks, bye', 'Bye!'])
  expect(quotesOf((await questionRig([session]).ask('where did we leave off?')).value).at(-1)).toBe('Opened #212.')
})

it('does not put a passing mention of the subject first, nor date its work by another matter', async () => {
  const rig = questionRig([
    chat('work', 5, ['Continue the importer', 'The importer now handles XML. Only the importer docs are left.']),
    chat('git', 1, ['How do I undo a commit?', 'Use git reset. It will not touch the importer.']),
    resumed(chat('old', 20, ['Start the importer', 'Started.', 'Write a haiku', 'Rain on the roof.']), 2, 1),
  ])
  expect((await rig.ask('where did we leave off with the importer?')).places[0]).toBe('work')
})

it("finds the asking project's last session behind many newer ones, and the asker's own run is not it", async () => {
  const elsewhere = Array.from({ length: 30 }, (_, at) =>
    chat(`b${at}`, 1, [`Post ${at}`, 'Written.'], { cwd: '/projects/blog' }),
  )
  const run = chat('run', 0, ['Count the usages', 'Found 3.'], { kind: 'subagent', parentId: 'caller' })
  const rig = questionRig([...elsewhere, run, chat('shop', 9, ['Fix the cart', 'Done.'])])
  expect((await rig.ask('where did we leave off?', {}, { cwd: '/projects/shop' })).places[0]).toBe('shop')
})

it("gives a row's passages in the order of the conversation", async () => {
  const question = 'where were we?'
  const { value } = await questionRig(sessions).ask(question)
  const seqs = answerRow(planOf(question).query, value.results[0], { archivedIds: [] }).passages.map(
    ({ target }) => target.place.seq,
  )
  expect(seqs.length).toBeGreaterThan(4)
  expect(seqs).toEqual(seqs.toSorted((a, b) => a - b))
})
