import { readFileSync } from 'node:fs'
import { z } from 'zod'
import { sessionId, type SessionSpec } from '../../scripts/sandbox/session-log.ts'

export interface Question {
  readonly text: string
  readonly variants?: readonly string[]
  /** The session ids and paths that count as a right result. */
  readonly gold: readonly string[]
  readonly category: string
}

/** One haystack, and what is asked of it. */
export interface Group {
  readonly sessions: readonly SessionSpec[]
  /** The workspace's files, by path. */
  readonly documents: Readonly<Record<string, string>>
  readonly questions: readonly Question[]
}

const message = z.object({ role: z.enum(['user', 'assistant']), text: z.string() })
const dataSet = z.object({
  groups: z.array(
    z.object({
      sessions: z.array(
        z.object({ id: z.string(), date: z.iso.datetime({ offset: true }), messages: z.array(message) }),
      ),
      questions: z.array(z.object({ text: z.string(), gold: z.array(z.string()), category: z.string() })),
    }),
  ),
})

function turnsOf(messages: readonly z.output<typeof message>[]): SessionSpec['turns'] {
  const turns: { user: string; assistant?: string }[] = []
  for (const { role, text } of messages) {
    const last = turns.at(-1)
    if (role === 'user') turns.push({ user: text })
    else if (last && last.assistant === undefined) last.assistant = text
    else turns.push({ user: '', assistant: text })
  }
  return turns
}

export function readDataSet(path: string): Group[] {
  const { data, error } = dataSet.safeParse(JSON.parse(readFileSync(path, 'utf8')))
  if (!data) throw new Error(`${path} is not in the format that docs/quality.md describes:\n${z.prettifyError(error)}`)
  return data.groups.map(({ sessions, questions }) => ({
    sessions: sessions.map(({ id, date, messages }) => ({ label: id, at: Date.parse(date), turns: turnsOf(messages) })),
    documents: {},
    questions: questions.map((question) => ({ ...question, gold: question.gold.map(sessionId) })),
  }))
}
