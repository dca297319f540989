// The question pipeline over a plain scan of invented sessions, with a workspace and a data folder of its own.
import { mkdirSync, utimesSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { makeTempDir, removeTempDir } from '../../scripts/sandbox/temp-dir.ts'
import type { Source } from '../../src/core/fragment.ts'
import { scanCorpus } from '../../src/core/history/scan.ts'
import { foldersOf, type SessionInfo, type Task, type Transcript } from '../../src/core/history/session.ts'
import { isAnyExcluded } from '../../src/core/history/workspace.ts'
import { placeOf } from '../../src/core/questions/evidence.ts'
import { planQuestion, type Plan, type PlanRequest } from '../../src/core/questions/plan/plan.ts'
import { DEFAULT_SETTINGS, type Settings } from '../../src/core/settings.ts'
import { TOOL_SHAPES } from '../../src/host/dsh/tool-shapes.ts'
import type { Caller } from '../../src/host/ports.ts'
import { createQuestions, type Questions } from '../../src/host/questions/questions.ts'
import { runSearch } from '../../src/host/searches.ts'
import type { SearchHistoryValue } from '../../src/host/tools/search-history.ts'

type Line = string | readonly [source: Source, text: string]
type Details = Partial<SessionInfo> & { tasks?: readonly (readonly [text: string, state: Task['state']])[] }

interface QuestionRig extends Questions {
  readonly workspace: string
  readonly dataDirectory: string
  changeSettings(change: Partial<Settings>): void
  /** Calls the tool in the first turn of the session `caller`. `places` are the results' session ids and paths. */
  ask(
    question: string,
    args?: object,
    caller?: Partial<Caller>,
  ): Promise<{ value: SearchHistoryValue; text: string; lines: string[]; first: string; places: string[] }>
}

/** A Friday. */
const NOW = Date.UTC(2026, 11, 25, 12)
export const CLOCK = { now: NOW, timeZone: 'UTC' }
export const daysAgo = (days: number): number => NOW - days * 86_400_000

export function planOf(question: string, more: Partial<PlanRequest> = {}): Plan {
  return planQuestion({ question, aliases: [], clock: CLOCK, ...more })
}

/** Strings take turns between the person and the agent; `[source, text]` is anything else. A turn starts with the person. */
export function chat(
  id: string,
  age: number,
  lines: readonly Line[],
  { tasks = [], ...info }: Details = {},
): Transcript {
  const time = daysAgo(age)
  let turn = 0
  let isUser = false
  const fragments = lines.map((line, seq) => {
    if (typeof line === 'string') isUser = !isUser
    const [source, text] = typeof line === 'string' ? [isUser ? 'user' : 'assistant', line] : line
    if (source === 'user') turn++
    return { source, text, turn, seq, time }
  })
  const prose = lines.filter((line) => typeof line === 'string')
  const counts = { messageCount: prose.length, proseLength: prose.join('').length, inheritedBefore: 0 }
  return {
    info: { id, title: '', cwd: '/projects/shop', createdAt: time, updatedAt: time, kind: 'main', ...counts, ...info },
    fragments,
    tasks: tasks.map(([text, state]) => ({ kind: 'todo', text, state, turn: 1, seq: 1, time })),
  }
}

/** The session's messages from `seq` on are `age` days old. */
export function resumed(session: Transcript, seq: number, age: number): Transcript {
  return {
    ...session,
    info: { ...session.info, updatedAt: daysAgo(age) },
    fragments: session.fragments.map((one) => (one.seq < seq ? one : { ...one, time: daysAgo(age) })),
  }
}

function testFolder() {
  const folder = makeTempDir('questions')
  onTestFinished(() => removeTempDir(folder))
  return folder
}

export function writeFiles(root: string, files: Record<string, string | Buffer>): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true })
    writeFileSync(join(root, name), content)
  }
}

export function questionRig(
  transcripts: readonly Transcript[] = [],
  { files = {}, settings = {}, gaps = {}, fails = (_name, _request) => false, dataDirectory = testFolder() } = {},
): QuestionRig {
  const workspace = join(testFolder(), 'workspace')
  mkdirSync(workspace)
  writeFiles(workspace, files)
  // Questions are asked at `NOW`, whatever the day of the run.
  for (const name of Object.keys(files)) utimesSync(join(workspace, name), new Date(NOW), new Date(NOW))
  let current = { ...DEFAULT_SETTINGS, ...settings }
  const listeners = []
  const names = DEFAULT_SETTINGS.toolNames
  const read = async (id) => transcripts.find(({ info }) => info.id === id)
  const dsh = {
    dataDirectory,
    logs: { read },
    settings: () => current,
    onSettingsChange: (listener) => listeners.push(listener),
    archivedSessionIds: () => ['archived'],
    toolShapes: TOOL_SHAPES,
    toolNames: () => names,
    warn: console.warn,
  }
  const history = {
    async search(name, request) {
      if (fails(name, request)) throw new Error('The index is gone.')
      const corpus = scanCorpus(
        transcripts
          .map(({ info }) => info)
          .filter((info) => !isAnyExcluded(foldersOf(info), current.excludedWorkspaces)),
        read,
      )
      const value = structuredClone(await runSearch(corpus, name, structuredClone(request)))
      return { value, gaps: { pending: 0, unreadable: [], clipped: [], excluded: 0, ...gaps } }
    },
  }
  const questions = createQuestions({ dsh, history })
  return {
    ...questions,
    workspace,
    dataDirectory,
    changeSettings(change) {
      current = { ...current, ...change }
      for (const listener of listeners) listener()
    },
    async ask(question, args = {}, caller = {}) {
      const { tool } = questions
      const from = { sessionId: 'caller', turn: 1, cwd: workspace, clock: CLOCK, signal: new AbortController().signal }
      const value = await tool.run(tool.parameters.parse({ question, ...args }), { ...from, ...caller }, names)
      const text = tool.render(value, names)
      const lines = text.split('\n')
      return { value, text, lines, first: lines[0], places: value.results.map(({ evidence }) => placeOf(evidence)) }
    },
  }
}
