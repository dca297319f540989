import { z } from 'zod'
import { PROSE, TOOL_TEXT } from '../../core/fragment.ts'
import type { Gaps } from '../../core/history/coverage.ts'
import { SLICE_DAYS, slicePeriod } from '../../core/history/window.ts'
import { InputError, LIMITS } from '../../core/limits.ts'
import { formatTimestamp, startOfDaysAgo } from '../../core/query/calendar.ts'
import type { ToolNames } from '../../core/settings.ts'
import { ASKED_TURN_MESSAGE_LENGTH, MESSAGE_LENGTH } from '../../core/summary/excerpts.ts'
import type { SessionSummary, Summary } from '../../core/summary/summarize.ts'
import type { History } from '../history.ts'
import type { Dsh, Tool } from '../ports.ts'
import { describeScope, scopedFolder, scopeParameter } from './scope.ts'
import { counted, describeGaps, list, QUOTED_HISTORY } from './wording.ts'

/** Of the whole answer, what is kept for the notes. */
const NOTE_BYTES = 3_000
const MOST_NAMED = 10
const WITHOUT_TOOL_TEXT = [
  'Tool calls and their output, such as plans and forms, are not shown.',
  'Pass includeToolText to read those of this turn.',
]

const parameters = z.strictObject({
  days: z.int().min(1).max(SLICE_DAYS).default(3).describe(`Calendar days in the window, 1-${SLICE_DAYS} (default 3).`),
  offsetDays: z
    .int()
    .min(0)
    .max(365)
    .default(0)
    .describe('The window ends this many days ago, 0-365 (default 0: today).'),
  sessionId: z.string().max(200).optional().describe('Read this one session, whatever its date.'),
  turn: z
    .int()
    .min(0)
    .optional()
    .describe(`With sessionId: read around this turn, its own messages up to ${ASKED_TURN_MESSAGE_LENGTH} characters.`),
  near: z
    .string()
    .max(LIMITS.queryLength)
    .optional()
    .describe('With turn: a few words from a quote. A longer message is cut around them.'),
  offset: z.int().min(0).default(0).describe('With turn: read on from here, as a note of the last answer says.'),
  includeUserMessages: z.boolean().default(true),
  includeAssistantMessages: z.boolean().default(true),
  includeToolText: z
    .boolean()
    .default(false)
    .describe('With turn: also its tool calls and their output, such as commands, plans and answers to forms.'),
  maxMessagesPerSession: z
    .int()
    .min(5)
    .max(500)
    .default(200)
    .describe('The newest messages of each session, 5-500 (default 200).'),
  skip: z.int().min(0).default(0).describe('Pass over this many of the newest sessions, to go on after a full answer.'),
  scope: scopeParameter,
})

export interface SessionSummaryValue {
  readonly ok: true
  readonly since: string
  /** Exclusive. */
  readonly until: string
  readonly matchedSessions: number
  readonly sessions: readonly SessionSummary[]
  /** What was left out or not read, and how to get it. */
  readonly notes: readonly string[]
}

/** Some models fill in every argument. */
function unlessBlank(text: string | undefined): string | undefined {
  return text?.trim() === '' ? undefined : text?.trim()
}

function unknownSession(sessionId: string, scope: string | undefined, gaps: Gaps, names: ToolNames): InputError {
  const own = gaps.unreadable.filter((problem) => problem.sessionId === sessionId)
  if (own.length > 0 || gaps.pending > 0) {
    return new InputError(
      [`Session ${sessionId} cannot be read.`, ...describeGaps({ ...gaps, unreadable: own })].join(' '),
    )
  }
  return new InputError(
    `Unknown sessionId ${JSON.stringify(sessionId)}${scope ? ` (${scope})` : ''}. Pass a whole id from ${names.find_sessions}, or leave it out to list sessions.`,
  )
}

function omissions(summary: Summary, { skip, offset, turn, includeToolText }: z.output<typeof parameters>): string[] {
  const { matchedSessions = 0, sessions, foldedRuns, listedRunIds, sentRunIds = [], resumedIds, nextOffset } = summary
  const next = skip + sessions.length
  const partial = sessions.filter((session) => session.turns).length
  return [
    next < matchedSessions &&
      `Left out for size: ${counted(matchedSessions - next, 'older session')}. Call again with skip: ${next}, or fewer days.`,
    partial > 0 &&
      offset === 0 &&
      `Messages were left out of ${counted(partial, 'session')}; "turns" gives those shown. Call with sessionId for more of one, and with turn for earlier ones.`,
    nextOffset !== undefined &&
      `The turn goes on. To read on, call again with offset: ${nextOffset} and without near; from its start, without either.`,
    foldedRuns > 0 && `Left out: ${counted(foldedRuns, 'subagent run')} of these sessions or of this one.`,
    sentRunIds.length > 0 && `Left out: its subagent runs ${list(sentRunIds, MOST_NAMED)}. Read one by its sessionId.`,
    listedRunIds.length > 0 &&
      `Subagent runs, whose user is the agent that sent them: ${list(listedRunIds, MOST_NAMED)}.`,
    ...(turn !== undefined && offset === 0 && !includeToolText ? WITHOUT_TOOL_TEXT : []),
    turn === undefined && includeToolText && 'Tool text is shown only with sessionId and turn.',
    resumedIds.length > 0 &&
      `The window goes by last activity. Also worked on in it, and again later: ${list(resumedIds, MOST_NAMED)}.`,
  ].filter((sentence) => sentence !== false)
}

export function sessionSummaryTool(
  dsh: Pick<Dsh, 'settings'>,
  history: History,
): Tool<typeof parameters, SessionSummaryValue> {
  return {
    id: 'session_summary',
    describe: (names) =>
      `List the user's other sessions by date, newest first, with their latest messages cut at ${MESSAGE_LENGTH} characters. ` +
      'Use it for "what did I work on this week?", or with sessionId and turn to read around a search result. ' +
      `It does not search: for a topic call ${names.find_sessions}, for a question ${names.search_history}.`,
    parameters,
    async run(args, caller, names) {
      const { turn, offset, skip } = args
      const [sessionId, near] = [unlessBlank(args.sessionId), unlessBlank(args.near)]
      if (turn !== undefined && sessionId === undefined) throw new InputError('turn needs a sessionId.')
      if (near !== undefined && turn === undefined) throw new InputError('near needs a sessionId and a turn.')
      if (offset > 0 && turn === undefined) throw new InputError('offset needs a sessionId and a turn.')
      // Some models fill in every argument, so without a turn it is only noted.
      const withToolText = args.includeToolText && turn !== undefined
      const { timeZone } = caller.clock
      const cwd = scopedFolder(args.scope, caller, dsh.settings())
      const period = slicePeriod(args, caller.clock)
      const sources = PROSE.filter((source) =>
        source === 'user' ? args.includeUserMessages : args.includeAssistantMessages,
      )
      const { value, gaps } = await history.search(
        'summary',
        {
          period,
          sessionId,
          turn,
          near,
          offset,
          sources,
          withToolText,
          skip,
          cwd,
          timeZone,
          maxMessages: args.maxMessagesPerSession,
          callerId: caller.sessionId,
          bytes: LIMITS.answerBytes - NOTE_BYTES,
        },
        {
          signal: caller.signal,
          catchUp: true,
          needs: {
            sources: withToolText ? [...PROSE, ...TOOL_TEXT] : PROSE,
            cwd,
            ...(sessionId ? { sessionId } : { since: period.since }),
          },
        },
      )
      const scope = describeScope(cwd, dsh.settings())
      if (value.matchedSessions === undefined) throw unknownSession(sessionId ?? '', scope, gaps, names)
      return {
        ok: true,
        since: formatTimestamp(period.since, timeZone),
        until: formatTimestamp(period.until ?? startOfDaysAgo(-1, caller.clock), timeZone),
        matchedSessions: value.matchedSessions,
        sessions: value.sessions,
        notes: [
          ...(scope ? [`Covers ${scope}.`] : []),
          ...omissions(value, args),
          ...describeGaps(gaps),
          QUOTED_HISTORY,
        ],
      }
    },
    render: (value) => JSON.stringify(value),
  }
}
