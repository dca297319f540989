import { PROSE, TOOL_TEXT, type Fragment, type Source } from '../fragment.ts'
import { activeDuring } from '../history/activity.ts'
import type { Corpus, Period } from '../history/corpus.ts'
import { isWithin } from '../history/scan.ts'
import type { SessionInfo } from '../history/session.ts'
import { periodOfTurns } from '../history/turn-period.ts'
import { isSameWorkspace } from '../history/workspace.ts'
import { InputError } from '../limits.ts'
import { formatTimestamp } from '../query/calendar.ts'
import { maskSecrets } from '../secrets/mask.ts'
import { byteLength } from '../text/bytes.ts'
import { clip, oneLine } from '../text/snippet.ts'
import { linesAround, MESSAGE_LENGTH, newestLines, shareBytes, type Excerpt } from './excerpts.ts'

/** A session is listed only if there is room for this many of its messages. */
const LINES_PROMISED = 2

export interface SummaryRequest {
  /** Of last activity. Ignored for a session that is asked for by id. */
  readonly period: Period
  readonly sessionId?: string | undefined
  readonly turn?: number | undefined
  /** Words of that turn, around which a long message is cut. */
  readonly near?: string | undefined
  /** The characters of that turn to pass over. */
  readonly offset?: number | undefined
  readonly sources: readonly Source[]
  /** The calls of that turn and their output are shown too. */
  readonly withToolText?: boolean | undefined
  readonly maxMessages: number
  /** Sessions to pass over, newest first. */
  readonly skip: number
  /** Only sessions of exactly this folder. */
  readonly cwd?: string | undefined
  /** Not listed, since the model has it already. */
  readonly callerId?: string | undefined
  readonly timeZone: string
  /** Room for the sessions as JSON. */
  readonly bytes: number
}

export interface SessionSummary {
  readonly sessionId: string
  readonly title: string
  readonly createdAt: string
  readonly updatedAt: string
  readonly messageCount: number
  readonly excerpt: readonly string[]
  /** The first and last turn in the excerpt, when it is not the whole session. */
  readonly turns?: readonly [number, number]
}

export interface Summary {
  /** Undefined when the session that was asked for is not in the corpus. */
  readonly matchedSessions: number | undefined
  readonly sessions: readonly SessionSummary[]
  /** Subagent runs in the window that are not listed because their parent is. */
  readonly foldedRuns: number
  /** The ids of the listed sessions that are subagent runs. */
  readonly listedRunIds: readonly string[]
  /** For a session that is asked for by id, those of the runs that it sent. */
  readonly sentRunIds?: readonly string[]
  /** The ids of sessions that were worked on in the window, but are not listed because they went on after it. */
  readonly resumedIds: readonly string[]
  /** Where the turn that was asked for goes on, if not all of it is shown. */
  readonly nextOffset?: number | undefined
}

interface Wanted extends Excerpt {
  /** The session's messages of the asked sources. */
  readonly available: number
}

/** Room kept for `turns`, which is known only once the bytes are shared. */
const TURNS_BYTES = ',"turns":[99999,99999]'.length

/** More than a summary takes without its excerpt. */
const HEAD_BYTES = 1_200

function summaryOf(session: SessionInfo, timeZone: string): SessionSummary {
  return {
    sessionId: session.id,
    title: clip(oneLine(maskSecrets(session.title)), MESSAGE_LENGTH),
    createdAt: formatTimestamp(session.createdAt, timeZone),
    updatedAt: formatTimestamp(session.updatedAt, timeZone),
    messageCount: session.messageCount,
    excerpt: [],
  }
}

/** A search may cite a turn of which only a tool call, or the other side's message, is left. */
async function hasTurn(corpus: Corpus, { id }: SessionInfo, turn: number): Promise<boolean> {
  const fragments = await corpus.fragments(id, { sources: [...PROSE, 'tool-call'], audience: 'agent' })
  return fragments.some((one) => one.turn === turn)
}

async function toolTextOf(corpus: Corpus, { id }: SessionInfo, turn: number): Promise<Fragment[]> {
  const period = periodOfTurns(await corpus.fragments(id, { sources: PROSE, audience: 'agent' }), turn, turn)
  const near = await corpus.fragments(id, { sources: TOOL_TEXT, audience: 'agent', period })
  return near.filter((one) => one.turn === turn)
}

async function wantedLines(
  corpus: Corpus,
  session: SessionInfo,
  request: SummaryRequest,
  fromSeq: number,
): Promise<Wanted> {
  const { sources, turn, near, offset, maxMessages } = request
  const all = await corpus.fragments(session.id, { sources, audience: 'agent' })
  const messages = all.filter((message) => message.seq >= fromSeq)
  const [first, last] = [messages[0]?.turn, messages.at(-1)?.turn]
  if (turn !== undefined && last !== undefined && turn > last && !(await hasTurn(corpus, session, turn))) {
    throw new InputError(`turn must be from ${first ?? 1} to ${last} for this session, not ${turn}.`)
  }
  if (turn === undefined) return { ...newestLines(messages, maxMessages), available: all.length }
  const toolText = request.withToolText ? await toolTextOf(corpus, session, turn) : []
  const inOrder = [...messages, ...toolText].sort((a, b) => a.seq - b.seq)
  return {
    ...linesAround(inOrder, { turn, near, offset }, maxMessages, request.bytes - HEAD_BYTES),
    available: all.length + toolText.length,
  }
}

const idsOfRuns = (sessions: readonly SessionInfo[]): string[] =>
  sessions.flatMap(({ id, kind }) => (kind === 'subagent' ? id : []))

/** Lists as many sessions as fit, then shares what room is left evenly among their messages. */
async function fit(
  corpus: Corpus,
  matched: readonly SessionInfo[],
  request: SummaryRequest,
): Promise<Pick<Summary, 'sessions' | 'listedRunIds' | 'nextOffset'>> {
  const ids = new Set(matched.map((session) => session.id))
  const listed: (Wanted & { summary: SessionSummary })[] = []
  let lineRoom = request.bytes
  let promised = 0
  for (const session of matched.slice(request.skip)) {
    const summary = summaryOf(session, request.timeZone)
    const wanted = await wantedLines(
      corpus,
      session,
      request,
      ids.has(session.parentId ?? '') ? session.inheritedBefore : 0,
    )
    const ownBytes = byteLength(JSON.stringify(summary)) + TURNS_BYTES + 1
    promised += wanted.lines.slice(0, LINES_PROMISED).reduce((sum, line) => sum + line.bytes, 0)
    if (listed.length > 0 && promised > lineRoom - ownBytes) break
    lineRoom -= ownBytes
    listed.push({ summary, ...wanted })
  }
  const shares = shareBytes(
    listed.map(({ lines }) => lines),
    lineRoom,
  )
  const sessions = listed.map(({ summary, available }, index): SessionSummary => {
    const share = shares[index] ?? []
    const [first, last] = [share[0], share.at(-1)]
    const isPart = first && last && share.length < available
    return { ...summary, excerpt: share.map((line) => line.text), ...(isPart && { turns: [first.turn, last.turn] }) }
  })
  const shown = matched.slice(request.skip, request.skip + listed.length)
  return { sessions, listedRunIds: idsOfRuns(shown), nextOffset: listed[0]?.nextOffset?.(shares[0] ?? []) }
}

/** The sessions last active in a period, or one session, with excerpts. Dates are tested before any cap. */
export async function summarizeSessions(corpus: Corpus, request: SummaryRequest): Promise<Summary> {
  const { sessionId, cwd, callerId, period } = request
  const inScope = (session: SessionInfo): boolean => cwd === undefined || isSameWorkspace(session.cwd, cwd)
  const sessions = await corpus.sessions()
  if (sessionId !== undefined) {
    const matched = sessions.filter((session) => session.id === sessionId && inScope(session))
    return {
      matchedSessions: matched.length || undefined,
      ...(await fit(corpus, matched, { ...request, skip: 0 })),
      sentRunIds: idsOfRuns(sessions.filter((session) => session.parentId === sessionId && inScope(session))),
      foldedRuns: 0,
      resumedIds: [],
    }
  }
  const active = sessions.filter(
    (session) => isWithin(session.updatedAt, period) && session.messageCount > 0 && inScope(session),
  )
  const activeIds = new Set(active.map((session) => session.id))
  const others = active.filter((session) => session.id !== callerId)
  const matched = others
    .filter((session) => session.kind !== 'subagent' || !activeIds.has(session.parentId ?? ''))
    .sort((a, b) => b.updatedAt - a.updatedAt || (a.id < b.id ? -1 : 1))
  const later = sessions.filter(
    (session) =>
      session.updatedAt >= (period.until ?? Infinity) &&
      session.id !== callerId &&
      session.kind !== 'subagent' &&
      inScope(session),
  )
  return {
    resumedIds: (await activeDuring(corpus, later, period)).map(({ id }) => id),
    matchedSessions: matched.length,
    ...(await fit(corpus, matched, request)),
    foldedRuns: others.length - matched.length,
  }
}
