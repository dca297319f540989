// What the "All sessions" tab and the host say to each other.
import type { FragmentId, HitPlace, Source } from '../fragment.ts'
import type { Gaps, SessionProblem } from '../history/coverage.ts'
import type { Snippet } from '../text/snippet.ts'
import type { TopicAnswer } from '../topics/types.ts'

export const MAX_PAGE_ROWS = 200

export type SortOrder = 'relevance' | 'date'

export interface SessionSearch {
  /** The query as typed, with its filters. */
  readonly text: string
  /** The browser's, in which dates are read. */
  readonly timeZone: string
  readonly sort: SortOrder
  readonly offset: number
  /** At most `MAX_PAGE_ROWS`; 0 only counts. */
  readonly limit: number
  /** The open session, whose workspace is meant by "in this workspace". */
  readonly openId?: string | undefined
  /** A session that never matches. */
  readonly exceptId?: string | undefined
  /** Lists the matching subagent runs and forks of one row, a row each. */
  readonly familyId?: string | undefined
}

/** The first few of a list that can be as long as the history. */
export interface Problems {
  readonly count: number
  readonly first: readonly SessionProblem[]
}

/** `Gaps`, bounded in size. */
export interface GapSummary extends Omit<Gaps, 'unreadable' | 'clipped'> {
  readonly unreadable: Problems
  readonly clipped: Problems
}

/** Why a query cannot be searched, as data, so that the panel can say it in its own language. */
export type QueryProblem =
  | { readonly kind: 'too-long' }
  | { readonly kind: 'too-many-keywords' }
  | { readonly kind: 'no-workspace' }
  | { readonly kind: 'bad-filter'; readonly operator: string; readonly typed: string }

export interface SessionPage extends Omit<TopicAnswer, 'days' | 'older'> {
  /** The query as it was read: days or a workspace that were named in words are filters here. */
  readonly text: string
  /** The excluded words and phrases as they stand in it, each with its minus. */
  readonly exclusions: readonly string[]
  /** What `counts` count, in their order. */
  readonly keywords: readonly string[]
  readonly sources: readonly Source[]
  readonly gaps: GapSummary
}

export interface ExchangeRequest {
  readonly sessionId: string
  /** Without one, the session's first exchange is given. */
  readonly hit?: (FragmentId & { readonly start: number }) | undefined
  /** To be marked. */
  readonly keywords: readonly string[]
  /** Where to look for the session's other hits. */
  readonly sources: readonly Source[]
}

export interface ExchangePart extends FragmentId {
  readonly turn: number
  readonly time: number
  readonly snippet: Snippet
  /** The index among the snippet's marks of the hit that was asked for, in the part that holds it. */
  readonly hitMark?: number
}

/** A passage between its question and its reply. */
export interface Exchange {
  /** Empty when the session or the message is gone. */
  readonly parts: readonly ExchangePart[]
  /** The passage's place among the session's messages that have a hit, counted from 1. */
  readonly among?: {
    readonly position: number
    readonly total: number
    readonly previous?: HitPlace | undefined
    readonly next?: HitPlace | undefined
  }
}

export interface Workspace {
  readonly cwd: string
  readonly sessions: number
}

export interface Progress {
  readonly sessions: number
  readonly gaps: GapSummary
}

export interface SessionCalls {
  'sessions.search': { payload: SessionSearch; value: { page: SessionPage } | { problem: QueryProblem } }
  'sessions.exchange': { payload: ExchangeRequest; value: Exchange }
  /** The most recently active first. */
  'sessions.workspaces': { payload: object; value: readonly Workspace[] }
  /** Which of these sessions are archived. The panel has no need of it, since an answer's rows say so. */
  'sessions.archived': { payload: { readonly ids: readonly string[] }; value: readonly string[] }
  'sessions.progress': { payload: object; value: Progress }
}

const PROBLEMS_NAMED = 20

export function summarizeGaps(gaps: Gaps): GapSummary {
  const summarize = (all: readonly SessionProblem[]): Problems => ({
    count: all.length,
    first: all.slice(0, PROBLEMS_NAMED),
  })
  return { ...gaps, unreadable: summarize(gaps.unreadable), clipped: summarize(gaps.clipped) }
}
