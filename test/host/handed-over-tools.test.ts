// What the tools and the panel get of a session whose title and tasks repeat a password that was handed over.
import { describe, expect, it } from 'vitest'
import { sessionLog } from '../../scripts/sandbox/session-log.ts'
import { SOURCES } from '../../src/core/fragment.ts'
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts'
import { transcriptOf } from '../../src/host/dsh/events/transcript.ts'
import { TOOL_SHAPES } from '../../src/host/dsh/tool-shapes.ts'
import { createQuestions } from '../../src/host/questions/questions.ts'
import { runSearch } from '../../src/host/searches.ts'
import { findSessionsTool } from '../../src/host/tools/find-sessions.ts'
import { sessionSummaryTool } from '../../src/host/tools/session-summary.ts'
import { wordsRequest } from '../support/find-words.ts'
import { MemoryHost, testFolder } from '../support/history.ts'
import { CLOCK, daysAgo, planOf } from '../support/question-rig.ts'
import { corpusOf } from '../support/transcripts.ts'

const PASSWORD = 'Wint3r-Sun-88'
const { toolNames } = DEFAULT_SETTINGS
const { signal } = new AbortController()

function read(password = PASSWORD, title = `Bastion with ${password}`) {
  const form = {
    name: 'ask_user_question',
    args: { questions: [{ id: 'q1', question: 'What is the password?' }] },
    result: JSON.stringify({ answers: [{ id: 'q1', selected: [], custom: password }] }),
  }
  const plan = { name: 'exit_plan_mode', args: { plan: `Open the tunnel with ${password}` }, result: 'Approved' }
  const events = [
    { type: 'todo/write', data: { todos: [{ content: `Rotate ${password} tonight`, status: 'pending' }] } },
    { type: 'goal/change', data: { goal: { id: 'g', objective: `Retire ${password}`, phase: 'active' } } },
    { type: 'session/title', data: { title } },
  ]
  const turns = [{ user: 'Open the bastion', tools: [form, plan], assistant: 'It is open.', events }]
  const log = sessionLog({ label: 'one', at: daysAgo(1), turns }, '/projects/shop')
  return transcriptOf({ header: { ...log.header, version: 0 }, events: log.events }, toolNames)
}

const overIndex = (session) => new MemoryHost([session]).open()
const overScan = (session) => ({
  search: async (name, request) => ({
    value: await runSearch(corpusOf([session]), name, request),
    gaps: { pending: 0, unreadable: [], clipped: [], excluded: 0 },
  }),
})

function toolsOver(history) {
  const dsh = {
    dataDirectory: testFolder(),
    settings: () => DEFAULT_SETTINGS,
    onSettingsChange: () => () => {},
    archivedSessionIds: () => [],
    toolShapes: TOOL_SHAPES,
    toolNames: () => toolNames,
  }
  const caller = { sessionId: 'caller', turn: 1, cwd: testFolder(), clock: CLOCK, signal }
  const call = (tool) => (args) => tool.run(tool.parameters.parse(args), caller, toolNames)
  return {
    ask: call(createQuestions({ dsh, history }).tool),
    find: call(findSessionsTool(dsh, history)),
    summarize: call(sessionSummaryTool(dsh, history)),
  }
}

const textsOfTasks = (found) => found.flatMap(({ evidence }) => evidence.task?.text ?? []).sort()

describe.each([
  ['the index', overIndex],
  ['the scan', overScan],
])('over %s', (_, open) => {
  it('the tools show neither the password nor where it is marked', async () => {
    const session = await read()
    const { ask, find, summarize } = toolsOver(open(session))
    const tasks = await ask({ question: 'List open tasks' })
    const talk = await ask({ question: 'How did we open the bastion?' })
    const found = await find({ query: 'bastion' })
    const summary = await summarize({ sessionId: session.info.id, turn: 1, includeToolText: true })

    expect(textsOfTasks(tasks.results)).toEqual([
      'Open the tunnel with [redacted]',
      'Retire [redacted]',
      'Rotate [redacted] tonight',
    ])
    const titled = [tasks.results[0], talk.results[0], found.rows[0].session, summary.sessions[0]]
    expect(titled.map(({ title }) => title)).toEqual(titled.map(() => 'Bastion with [redacted]'))
    expect(summary.sessions[0].excerpt.join()).toContain('"custom":"[redacted]"')
    expect(JSON.stringify([tasks, talk, found, summary])).not.toMatch(/wint3r|handedOver/i)
  })

  it('the tools answer a right guess at it as they do a wrong one', async () => {
    async function answersWith(password) {
      const { ask, find } = toolsOver(open(await read(password)))
      const questions = ['wint3r', 'What is the status of wint3r?', 'status of shop wint3r', 'open tasks -wint3r']
      const answers = []
      for (const question of questions) answers.push(await ask({ question }))
      for (const query of ['wint3r', 'bastion -wint3r']) answers.push(await find({ query, sources: SOURCES }))
      return answers.map((answer) => ({ ...answer, workspace: undefined }))
    }
    expect(await answersWith(PASSWORD)).toEqual(await answersWith('Autum7-Fog-11'))
  })

  it('the person finds and sees it', async () => {
    const history = open(await read())
    const search = async (name, request) =>
      (await history.search(name, request, { signal, catchUp: true, needs: { sources: SOURCES } })).value
    const { rows } = await search('topics', wordsRequest('wint3r'))
    expect(rows.map(({ head }) => head.session.title)).toEqual([`Bastion with ${PASSWORD}`])
    const view = { audience: 'person', archivedIds: [] }
    const { candidates } = await search('tasks', { query: planOf('wint3r').query, view, limit: 10 })
    expect(textsOfTasks(candidates)).toEqual([
      `Open the tunnel with ${PASSWORD}`,
      `Retire ${PASSWORD}`,
      `Rotate ${PASSWORD} tonight`,
    ])
  })
})

it.each([
  ['Bastion with Wint3r-S', 'Bastion with [redacted]'],
  ['Bastion for Wint', 'Bastion for Wint'],
])('a title that ends as %j is shown as %j', async (title, shown) => {
  const { rows } = await toolsOver(overScan(await read(PASSWORD, title))).find({ query: 'bastion' })
  expect(rows[0].session.title).toBe(shown)
})
