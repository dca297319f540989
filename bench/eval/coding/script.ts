// The shorthand in which the invented histories and their questions are written.
import type { Turn } from '../../../scripts/sandbox/session-events.ts'
import { sessionId, type SessionSpec } from '../../../scripts/sandbox/session-log.ts'
import type { QuestionType } from '../../../src/core/questions/protocol.ts'
import type { Group } from '../group.ts'

/** The right results are sessions' labels and documents' paths, separated by spaces. */
type Labelled = readonly [question: string, gold: string, ...variants: string[]]
export type Questions = Readonly<Record<QuestionType, readonly Labelled[]>>

export function session(label: string, day: string, title: string, ...turns: Turn[]): SessionSpec {
  return { label, at: Date.parse(`2026-${day}T09:00:00Z`), title, turns }
}

export function say(user: string, assistant: string, more: Partial<Turn> = {}): Turn {
  return { user, assistant, ...more }
}

export function ran(command: string, result: string): Partial<Turn> {
  return { tools: [{ name: 'bash', args: { command }, result }] }
}

export function todos(states: Record<string, string>): Partial<Turn> {
  const list = Object.entries(states).map(([content, status]) => ({ content, status }))
  return { events: [{ type: 'todo/write', data: { todos: list } }] }
}

export function groupOf(sessions: Group['sessions'], documents: Group['documents'], questions: Questions): Group {
  return {
    sessions,
    documents,
    questions: Object.entries(questions).flatMap(([category, labelled]) =>
      labelled.map(([text, gold, ...variants]) => ({
        text,
        variants,
        category,
        gold: gold.split(' ').map((place) => (place in documents ? place : sessionId(place))),
      })),
    ),
  }
}
