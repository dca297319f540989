// Writes sessions where and how DSH stores them, so that a real DSH takes them for its own past.
import { hash } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { constants, zstdCompressSync } from 'node:zlib'
import type { Home } from './home.ts'
import { storeSampleImage } from './sample-image.ts'
import { conversationEvents, type SessionEvent, type Turn } from './session-events.ts'

export interface SessionSpec {
  /** Any unique name; `sessionId(label)` is the session's id. */
  readonly label: string
  readonly title?: string
  /** When it was created, in epoch milliseconds. */
  readonly at: number
  /** A workspace's name, or an absolute path. */
  readonly workspace?: string
  readonly turns: readonly Turn[]
  /** The session starts with a copy of that session's first `turns` turns, or of all. */
  readonly forkOf?: { readonly session: SessionSpec; readonly turns?: number }
  /** The label of the session that ran this one as a subagent. */
  readonly subagentOf?: string
  /** Fields to add to the log's header, or to replace in it. */
  readonly header?: Readonly<Record<string, unknown>>
}

export interface SessionLog {
  readonly header: Readonly<Record<string, unknown>>
  readonly events: readonly SessionEvent[]
}

/** A place for logs: a `Home`, or any folder that need not hold a DSH. */
export type LogRoot = Pick<Home, 'dir' | 'workspace'>

export const DAY = 86_400_000

export function daysAgo(days: number): number {
  return Math.round(Date.now() - days * DAY)
}

/** An id in DSH's shape. It is a hash, so that no search can find a session by the words of its label. */
export function sessionId(label: string): string {
  return hash('sha256', label).replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, 'session-$1-$2-$3-$4-$5')
}

/** The header and events of a session, in memory. */
export function sessionLog(session: SessionSpec, cwd: string): SessionLog {
  const { label, at, forkOf, subagentOf } = session
  const inherited = forkOf
    ? sessionLog({ ...forkOf.session, turns: forkOf.session.turns.slice(0, forkOf.turns) }, cwd).events
    : []
  const header = {
    type: 'session',
    version: 0,
    id: sessionId(label),
    createdAt: at,
    cwd,
    delegationDepth: 0,
    ...(forkOf && { parentSession: sessionId(forkOf.session.label), seedLength: inherited.length }),
    ...(subagentOf && { parentSession: sessionId(subagentOf), origin: 'subagent', delegationDepth: 1 }),
    ...session.header,
  }
  return { header, events: conversationEvents({ ...session, isSubagent: subagentOf !== undefined }, inherited) }
}

/** Writes a session's log, over any earlier one with that label, and returns the file's path. */
export function writeSession(home: LogRoot, session: SessionSpec): string {
  const cwd = home.workspace(session.workspace)
  const { header, events } = sessionLog(session, cwd)
  const path = join(home.dir, 'sessions', projectFolder(cwd), String(header.id), 'session.jsonl.zstd')
  // DSH shows a workspace only if its folder exists.
  mkdirSync(cwd, { recursive: true })
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, Buffer.concat([frameOf([header]), ...(events.length > 0 ? [frameOf(events)] : [])]))
  if (session.turns.some(({ images }) => images)) storeSampleImage(home.dir)
  return path
}

function frameOf(records: readonly object[]): Buffer {
  const lines = records.map((record) => `${JSON.stringify(record)}\n`).join('')
  return zstdCompressSync(lines, { params: { [constants.ZSTD_c_checksumFlag]: 1 } })
}

function projectFolder(cwd: string): string {
  const escape = (unit: string): string => `~${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`
  const name = cwd
    .replace(/[/\\:]+/g, '-')
    .replace(/[^\w.-]/g, escape)
    .replace(/^-+/, '')
  return `--${name.slice(0, 251)}--`
}
