// The plugin as it ships, from the events of a log to the tool's answer, without DSH around it.
import { mkdirSync, utimesSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { sessionId, sessionLog, type SessionSpec } from '../../scripts/sandbox/session-log.ts'
import { makeTempDir, removeTempDir } from '../../scripts/sandbox/temp-dir.ts'
import type { QuestionAnswer } from '../../src/core/questions/protocol.ts'
import { DEFAULT_SETTINGS, type Settings } from '../../src/core/settings.ts'
import { transcriptOf } from '../../src/host/dsh/events/transcript.ts'
import { TOOL_SHAPES } from '../../src/host/dsh/tool-shapes.ts'
import { openHistory } from '../../src/host/index/open-history.ts'
import type { SessionLogs } from '../../src/host/ports.ts'
import { createQuestions } from '../../src/host/questions/questions.ts'
import type { SearchHistoryValue } from '../../src/host/tools/search-history.ts'
import type { Group, Question } from './group.ts'

export interface Shipped {
  /** With `asking`, the tool is called in that session's last turn. */
  ask(
    question: Pick<Question, 'text' | 'variants'>,
    now: number,
    asking?: SessionSpec,
  ): Promise<{ value: SearchHistoryValue; text: string }>
  /** Adds or replaces a session, and reports the change as DSH does for a running one. It does not wait for the index. */
  record(session: SessionSpec): void
  close(): Promise<void>
}

function logsOf(sessions: readonly SessionSpec[], cwd: string): SessionLogs & Pick<Shipped, 'record'> {
  const byId = new Map(sessions.map((session) => [sessionId(session.label), session]))
  const listeners = new Set<(sessionId: string) => void>()
  return {
    list: () => Promise.resolve(Array.from(byId.keys(), (id) => ({ id, cwd, revision: '1' }))),
    async read(id) {
      const session = byId.get(id)
      if (!session) return undefined
      const { header, events } = sessionLog(session, cwd)
      return transcriptOf(
        { header: { ...header, id, version: 0, createdAt: session.at }, events },
        DEFAULT_SETTINGS.toolNames,
      )
    },
    watch(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
    record(session) {
      const id = sessionId(session.label)
      byId.set(id, session)
      for (const listener of listeners) listener(id)
    },
  }
}

/** Each question embeds a few more sessions, and names the rest as skipped. */
function isIncomplete({ gaps, sources }: QuestionAnswer): boolean {
  const notes = sources.flatMap(({ name, skipped }) => (name === 'embeddings' ? skipped : []))
  const left = notes.find((note) => note.includes('will embed'))
  // The note goes on to name what stopped the endpoint, if anything did.
  if (left && !left.endsWith('will embed')) throw new Error(`The embeddings are incomplete: ${left}`)
  return gaps.pending > 0 || left !== undefined
}

/** Resolves when the index, and the embeddings if there are any, are complete. The documents are dated `savedAt`. */
export async function openShipped(
  { sessions, documents }: Omit<Group, 'questions'>,
  savedAt: number,
  settings: Settings = DEFAULT_SETTINGS,
): Promise<Shipped> {
  const root = makeTempDir('eval')
  const cwd = join(root, 'workspace')
  mkdirSync(cwd)
  for (const [name, text] of Object.entries(documents)) {
    const path = join(cwd, name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, text)
    utimesSync(path, new Date(savedAt), new Date(savedAt))
  }
  const names = DEFAULT_SETTINGS.toolNames
  const dsh = {
    dataDirectory: join(root, 'dsh-seek'),
    logs: logsOf(sessions, cwd),
    settings: () => settings,
    onSettingsChange: () => () => undefined,
    archivedSessionIds: () => [],
    toolShapes: TOOL_SHAPES,
    toolNames: () => names,
    warn: console.warn,
  }
  const history = openHistory(dsh)
  const { tool, endpoint } = createQuestions({ dsh, history })
  // The panel's search does not wait or scan, so it reports nothing pending only once all text is indexed.
  const probe = { question: '"probe"', removedChips: [], timeZone: 'UTC', limit: 1 }
  await history.status()
  while (isIncomplete(await endpoint.serve(probe, new AbortController().signal))) await setTimeout(250)
  return {
    record: dsh.logs.record,
    async ask({ text, variants }, now, asking) {
      const from = asking && { sessionId: sessionId(asking.label), turn: asking.turns.length }
      const caller = { ...from, cwd, clock: { now, timeZone: 'UTC' }, signal: new AbortController().signal }
      const value = await tool.run(tool.parameters.parse({ question: text, variants }), caller, names)
      if (value.partial || value.gaps.pending > 0)
        throw new Error(`The answer is partial:\n${tool.render(value, names)}`)
      return { value, text: tool.render(value, names) }
    },
    async close() {
      await history.close()
      removeTempDir(root)
    },
  }
}
