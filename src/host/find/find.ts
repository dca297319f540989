import { z } from 'zod'
import {
  type CountsAnswer,
  type CountsRequest,
  type ExcerptsAnswer,
  type ExcerptsRequest,
  FIND_ENDPOINTS,
  FIND_LIMITS,
  type HitsAnswer,
  type HitsRequest,
  type TimedOut,
} from '../../core/find/protocol.ts'
import { patternProblem } from '../../core/find/query.ts'
import { PatternTimeout } from '../../core/find/scanner.ts'
import { type PanelSettings, panelSettings, SETTINGS_ENDPOINT } from '../../core/find/settings.ts'
import { SOURCES } from '../../core/fragment.ts'
import { LIMITS } from '../../core/limits.ts'
import type { Dsh, Endpoint } from '../ports.ts'
import { ConversationCache } from './cache.ts'

const offset = z.int().nonnegative()
const source = z.enum(SOURCES)
const earlierHistory = z.object({ sessionId: z.string().min(1).max(512), beforeSeq: offset })

const countsRequest = earlierHistory.extend({
  sources: z.array(source).max(SOURCES.length),
  query: z
    .object({
      terms: z.array(z.string().max(LIMITS.queryLength)).max(LIMITS.keywords),
      matchCase: z.boolean(),
      wholeWord: z.boolean(),
      regex: z.boolean(),
    })
    .refine(
      ({ regex, terms }) => !regex || (terms.length === 1 && patternProblem(terms[0] ?? '') === undefined),
      'With regex, the terms must be one valid regular expression.',
    ),
})

const excerptsRequest = earlierHistory.extend({
  excerpts: z
    .array(
      z.object({
        kind: z.enum(['row', 'passage']),
        seq: z.number().nonnegative(),
        source,
        focus: offset,
        marks: z.array(z.object({ start: offset, end: offset })).max(FIND_LIMITS.marksPerExcerpt),
      }),
    )
    .max(FIND_LIMITS.excerpts),
})

function asTimedOut(error: unknown): TimedOut {
  if (error instanceof PatternTimeout) return { timedOut: true }
  throw error
}

export interface FindOptions {
  readonly dsh: Pick<Dsh, 'logs' | 'settings' | 'toolNames' | 'onUnload'>
}

/** The host's side of find in a conversation. It reads logs and not the index, so excluded workspaces work too. */
export function createFind({ dsh }: FindOptions): Endpoint[] {
  const cache = new ConversationCache(dsh.logs)
  dsh.onUnload(dsh.logs.watch((sessionId) => cache.noteChange(sessionId)))
  dsh.onUnload(() => cache.clear())

  const hits: Endpoint<HitsRequest, HitsAnswer> = {
    name: FIND_ENDPOINTS.hits,
    payload: countsRequest.extend({ skip: offset }),
    serve: (request, signal) => cache.use(request, (stored) => stored.hits(request, signal)).catch(asTimedOut),
  }
  const counts: Endpoint<CountsRequest, CountsAnswer> = {
    name: FIND_ENDPOINTS.counts,
    payload: countsRequest,
    serve: (request, signal) =>
      cache.use(request, async (stored) => ({ counts: await stored.counts(request, signal) })).catch(asTimedOut),
  }
  const excerpts: Endpoint<ExcerptsRequest, ExcerptsAnswer> = {
    name: FIND_ENDPOINTS.excerpts,
    payload: excerptsRequest,
    serve: (request) =>
      cache.use(request, (stored) => ({ snippets: request.excerpts.map((one) => stored.excerpt(one)) })),
  }
  const settings: Endpoint<unknown, PanelSettings> = {
    name: SETTINGS_ENDPOINT,
    payload: z.object({}),
    serve: async () => panelSettings({ ...dsh.settings(), toolNames: dsh.toolNames() }),
  }
  return [hits, counts, excerpts, settings]
}
