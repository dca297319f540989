import { z } from 'zod'
import { PROSE, SOURCES } from '../../core/fragment.ts'
import { LIMITS } from '../../core/limits.ts'
import { isTimeZone } from '../../core/query/calendar.ts'
import { MAX_PAGE_ROWS, summarizeGaps, type SessionCalls } from '../../core/sessions/protocol.ts'
import type { History } from '../history.ts'
import type { Dsh, Endpoint } from '../ports.ts'
import { exclusionsIn, readQuery } from './read-query.ts'

const PASSAGES_PER_SESSION = 2
const MAX_WORKSPACES = 500
/** A question's plan marks its keywords' variants too. */
const MAX_MARKED_WORDS = 8 * LIMITS.keywords

const count = z.int().nonnegative()
const sessionId = z.string().min(1).max(256)

const searchPayload = z.object({
  text: z.string().max(LIMITS.queryLength),
  timeZone: z.string().max(64).refine(isTimeZone, 'Expected an IANA time zone, such as Asia/Shanghai'),
  sort: z.enum(['relevance', 'date']),
  offset: count,
  limit: count.max(MAX_PAGE_ROWS),
  openId: sessionId.optional(),
  exceptId: sessionId.optional(),
  familyId: sessionId.optional(),
})

const exchangePayload = z.object({
  sessionId,
  hit: z.object({ seq: count, source: z.enum(SOURCES), start: count }).optional(),
  keywords: z.array(z.string().max(LIMITS.queryLength)).max(MAX_MARKED_WORDS),
  sources: z.array(z.enum(SOURCES)).max(SOURCES.length),
})

function endpoint<Name extends keyof SessionCalls>(
  name: Name,
  payload: z.ZodType<SessionCalls[Name]['payload']>,
  serve: (payload: SessionCalls[Name]['payload'], signal: AbortSignal) => Promise<SessionCalls[Name]['value']>,
): Endpoint<SessionCalls[Name]['payload']> {
  return { name, payload, serve }
}

export interface SessionEndpointParts {
  readonly dsh: Pick<Dsh, 'archivedSessionIds'>
  readonly history: Pick<History, 'search' | 'status'>
}

/** The calls behind the "All sessions" tab. None waits for the index: each answers at once, with its gaps. */
export function createSessionEndpoints({ dsh, history }: SessionEndpointParts): Endpoint[] {
  async function folderOf(id: string | undefined, signal: AbortSignal): Promise<string | undefined> {
    if (id === undefined) return undefined
    return (await history.search('folder', id, { signal, needs: { sources: [], sessionId: id }, catchUp: false })).value
  }

  return [
    endpoint('sessions.search', searchPayload, async ({ text, timeZone, openId, exceptId, ...paging }, signal) => {
      const clock = { now: Date.now(), timeZone }
      const read = await readQuery(text, clock, () => folderOf(openId, signal))
      if ('problem' in read) return read
      const { query } = read
      const { keywords, sources = PROSE } = query
      const { value, gaps } = await history.search(
        'topics',
        {
          ...paging,
          query,
          clock,
          audience: 'person',
          days: 0,
          callerId: exceptId,
          archivedIds: dsh.archivedSessionIds(),
          passages: PASSAGES_PER_SESSION,
          withHistogram: paging.offset === 0 && paging.limit > 0 && paging.familyId === undefined,
        },
        { signal, needs: { sources, since: query.period?.since }, catchUp: false },
      )
      const { days, older, ...answer } = value
      return {
        page: {
          ...answer,
          text: read.text,
          exclusions: exclusionsIn(read.text),
          keywords,
          sources,
          gaps: summarizeGaps(gaps),
        },
      }
    }),

    endpoint('sessions.exchange', exchangePayload, async (request, signal) => {
      const needs = { sources: request.sources, sessionId: request.sessionId }
      return (await history.search('exchange', request, { signal, needs, catchUp: false })).value
    }),

    endpoint('sessions.workspaces', z.object({}), async (_, signal) => {
      const options = { signal, needs: { sources: PROSE }, catchUp: false }
      return (await history.search('workspaces', { limit: MAX_WORKSPACES }, options)).value
    }),

    endpoint('sessions.archived', z.object({ ids: z.array(sessionId).max(MAX_PAGE_ROWS) }), async ({ ids }) =>
      dsh.archivedSessionIds().filter((id) => ids.includes(id)),
    ),

    endpoint('sessions.progress', z.object({}), async () => {
      const { sessions, gaps } = await history.status()
      return { sessions, gaps: summarizeGaps(gaps) }
    }),
  ]
}
