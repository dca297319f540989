// Shorthands for writing sample sessions.
import { daysAgo, type SessionSpec, type ToolUse, type Turn } from '../sandbox/index.ts'

const MINUTES_PER_TURN = 4

export interface Sample {
  readonly title: string
  readonly workspace: string
  readonly ageInDays: number
  readonly turns: readonly Turn[]
}

/** A session whose turns are a few minutes apart. Its label is its title. */
export function sample({ title, workspace, ageInDays, turns }: Sample): SessionSpec {
  const at = daysAgo(ageInDays)
  const timed = turns.map((turn, index) => ({ at: at + index * MINUTES_PER_TURN * 60_000, ...turn }))
  return { label: title, title, workspace, at, turns: timed }
}

export function bash(description: string, command: string, result: string): ToolUse {
  return { name: 'bash', args: { command, description }, result }
}

export function paragraphs(...texts: readonly string[]): string {
  return texts.join('\n\n')
}

export function lines(...texts: readonly string[]): string {
  return texts.join('\n')
}

export function code(language: string, ...source: readonly string[]): string {
  return lines('```' + language, ...source, '```')
}
