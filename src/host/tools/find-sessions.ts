import { z } from 'zod'
import { PROSE, SOURCES, type Source } from '../../core/fragment.ts'
import type { Gaps } from '../../core/history/coverage.ts'
import { namesId } from '../../core/history/session-id.ts'
import { slicesOf, windowStart, type Slice } from '../../core/history/window.ts'
import { InputError, LIMITS } from '../../core/limits.ts'
import { formatDay } from '../../core/query/calendar.ts'
import { sourcesNamed } from '../../core/query/vocabulary.ts'
import { parseTopicQuery } from '../../core/topics/query.ts'
import { windowsTried } from '../../core/topics/search.ts'
import type { TopicAnswer, TopicCard, TopicQuery, TopicRow } from '../../core/topics/types.ts'
import type { History } from '../history.ts'
import type { Dsh, Tool } from '../ports.ts'
import { renderFoundSessions } from './find-sessions-text.ts'
import { describeScope, scopedFolder, scopeParameter } from './scope.ts'

const DEFAULT_LIMIT = 10
const MAX_LIMIT = 100
const MAX_DAYS = 36_500

const parameters = z.strictObject({
  query: z
    .string()
    .max(LIMITS.queryLength)
    .describe(
      'Keywords that must all occur, or the request as the user typed it. Also "a phrase", a OR b, -word, after:2026-03-01, before:, in:workspace, in:session-id.',
    ),
  days: z
    .int()
    .min(0)
    .max(MAX_DAYS)
    .optional()
    .describe('Sessions last active in this many days (default 30); 0 is all time.'),
  limit: z
    .int()
    .min(1)
    .max(MAX_LIMIT)
    .optional()
    .describe(`Sessions to return, 1-${MAX_LIMIT} (default ${DEFAULT_LIMIT}).`),
  scope: scopeParameter,
  sources: z
    .array(z.enum([...SOURCES, 'prose', 'all']))
    .optional()
    .describe(
      'The text to search (default prose: user and assistant). Add tool-call and tool-result for commands, paths and errors.',
    ),
})

export type FoundSession = TopicCard['rows'][number] & {
  /** The day of its last activity, in the user's zone. */
  readonly date: string
  /** Its subagent runs that match. */
  readonly runs: number
}

export interface FindSessionsValue
  extends TopicCard, Pick<TopicAnswer, 'isAnyAsAsked' | 'days' | 'searched' | 'older' | 'hiddenBy'> {
  readonly rows: readonly FoundSession[]
  /** The window that was asked for; `days` is wider if that one held nothing. */
  readonly askedDays: number
  /** The same window as `session_summary` would list it. */
  readonly slices: readonly Slice[]
  /** The scope and filters in force, in words. */
  readonly filters: readonly string[]
  readonly gaps: Gaps
}

function foundSession({ head, relatives, relativeCount }: TopicRow, timeZone: string): FoundSession {
  const distinct = (counts: readonly number[]): number => counts.filter(Boolean).length
  const [run] = relatives
  const via = run && distinct(run.counts) > distinct(head.counts) ? run : undefined
  const {
    counts,
    passages: [passage],
  } = via ?? head
  return {
    session: head.session,
    archived: head.archived,
    date: formatDay((via ?? head).session.updatedAt, timeZone),
    counts,
    runs: relativeCount,
    ...(passage && { passage }),
    ...(via && { via: via.session }),
  }
}

function describeFilters(
  { period, workspaces, without, archived }: TopicQuery,
  sources: readonly Source[],
  timeZone: string,
): string[] {
  return [
    period?.since !== undefined && `from ${formatDay(period.since, timeZone)}`,
    period?.until !== undefined && `before ${formatDay(period.until, timeZone)}`,
    workspaces.length > 0 && `in ${workspaces.join(', ')}`,
    without.length > 0 && `without ${without.join(', ')}`,
    archived !== undefined && (archived ? 'archived only' : 'not archived'),
    sources.join() !== PROSE.join() && `sources ${sources.join(' + ')}`,
  ].filter((filter) => filter !== false)
}

export function findSessionsTool(
  dsh: Pick<Dsh, 'settings' | 'archivedSessionIds'>,
  history: History,
): Tool<typeof parameters, FindSessionsValue> {
  return {
    id: 'find_sessions',
    describe: (names) =>
      'Find past sessions by keyword, as in "find sessions about X": substrings of the title or text, in any language, best first. ' +
      `With no match it widens to 90 days, then to any keyword. For a question such as "what did we decide about X?" call ${names.search_history}; ` +
      `to read a result, or to list sessions by date, ${names.session_summary}.`,
    parameters,
    async run(args, caller, names) {
      const { clock, signal } = caller
      const typed = parseTopicQuery(args.query, clock)
      if (typed.keywords.length === 0) throw new InputError('query needs at least one keyword, as in: redis timeout')
      const settings = dsh.settings()
      const cwd = scopedFolder(args.scope ?? typed.scope, caller, settings)
      const askedDays = args.days ?? Math.min(typed.days ?? (typed.period ? 0 : settings.defaultDays), MAX_DAYS)
      const named = SOURCES.filter((source) => args.sources?.some((name) => sourcesNamed(name)?.includes(source)))
      const query = named.length > 0 ? { ...typed, sources: undefined } : typed
      const sources = query.sources ?? (named.length > 0 ? named : PROSE)
      const widest = Math.max(...windowsTried(askedDays))

      const { value, gaps } = await history.search(
        'topics',
        {
          query,
          clock,
          sources,
          cwd,
          audience: 'agent',
          days: askedDays,
          callerId: caller.sessionId,
          archivedIds: dsh.archivedSessionIds(),
          forksApart: true,
          sort: 'relevance',
          offset: 0,
          limit: args.limit ?? Math.min(Math.max(1, typed.limit ?? DEFAULT_LIMIT), MAX_LIMIT),
          passages: 1,
        },
        {
          signal,
          catchUp: true,
          needs: { sources, cwd, since: widest > 0 ? windowStart(widest, clock) : query.period?.since },
        },
      )
      const { mode, isAnyAsAsked, days, searched, total, older, hiddenBy } = value
      const scope = describeScope(cwd, settings)
      const isFromIgnored = typed.sources !== undefined && typed.sources.join() !== sources.join()
      const filters = [
        ...(scope ? [scope] : []),
        ...describeFilters(query, sources, clock.timeZone),
        ...(namesId(query.workspaces, caller.sessionId ?? '')
          ? [`never this session, which ${names.search_history} searches`]
          : []),
        ...(isFromIgnored ? ['from: replaced by the argument sources'] : []),
      ]
      const rows = value.rows.map((row) => foundSession(row, clock.timeZone))
      return {
        keywords: query.keywords,
        ...(query.alternatives && { alternatives: query.alternatives }),
        sources,
        filters,
        mode,
        ...(isAnyAsAsked && { isAnyAsAsked }),
        askedDays,
        days,
        slices: slicesOf(days),
        searched,
        total,
        rows,
        older,
        hiddenBy,
        gaps,
      }
    },
    render: renderFoundSessions,
    card: ({ keywords, alternatives, sources, mode, total, rows }): TopicCard => ({
      keywords,
      ...(alternatives && { alternatives }),
      sources,
      mode,
      total,
      rows,
    }),
  }
}
