import type { HitPlace, Source } from '../fragment.ts'
import type { Audience, Period } from '../history/corpus.ts'
import type { SessionInfo } from '../history/session.ts'
import type { Clock } from '../query/calendar.ts'
import type { Snippet } from '../text/snippet.ts'

/** One way to match: a session needs a keyword of each list. `timeout (redis OR valkey)` has two lists. */
export type Alternative = readonly (readonly string[])[]

/** What a typed query asks for. */
export interface TopicQuery {
  readonly keywords: readonly string[]
  /** Only where the query has an `OR`. Otherwise a session needs all the keywords. */
  readonly alternatives?: readonly Alternative[] | undefined
  /** A session that holds any of these is left out. */
  readonly without: readonly string[]
  /** From `after:`, `before:` and `on:`. It applies to each message. */
  readonly period?: Period | undefined
  /** From `in:`: folder names or paths, any of which may match. */
  readonly workspaces: readonly string[]
  /** From `from:`. */
  readonly sources?: readonly Source[] | undefined
  /** From `is:archived` (true) and `-is:archived` (false); both kinds when missing. */
  readonly archived?: boolean | undefined
}

export type FilterName = 'period' | 'workspaces' | 'sources' | 'archived' | 'without'

export interface TopicRequest {
  readonly query: TopicQuery
  readonly clock: Clock
  readonly audience: Audience
  /** What to search when the query has no `from:`; prose when missing. */
  readonly sources?: readonly Source[] | undefined
  /** Only sessions last active in this many calendar days; 0 is all time. */
  readonly days: number
  /** Only sessions of exactly this folder. */
  readonly cwd?: string | undefined
  /** The session that asks. It never matches. */
  readonly callerId?: string | undefined
  readonly archivedIds: readonly string[]
  readonly sort: 'relevance' | 'date'
  readonly offset: number
  readonly limit: number
  /** Passages for each matching session on the page. */
  readonly passages: number
  readonly withHistogram?: boolean | undefined
  /** Gives each fork its own row; subagent runs still fold under their parent. */
  readonly forksApart?: boolean | undefined
  /** Lists the relatives in one row's family instead, a row each. */
  readonly familyId?: string | undefined
}

export interface Passage {
  /** The first marked hit. For the agent, the offset is into the masked text. */
  readonly place: HitPlace
  readonly time: number
  readonly snippet: Snippet
  /** The hit is in a link's target. */
  readonly inLink: boolean
}

export interface SessionMatch {
  readonly session: SessionInfo
  readonly archived: boolean
  /** Hits by keyword, the title's among them. */
  readonly counts: readonly number[]
  /** The best first. Empty when only the title matches. */
  readonly passages: readonly Passage[]
}

/** A session with its subagent runs and forks. */
export interface TopicRow {
  readonly familyId: string
  /** The head of the family. Its counts are all zero when only its relatives match. */
  readonly head: SessionMatch
  /** The best of the matching relatives. */
  readonly relatives: readonly SessionMatch[]
  /** How many relatives match in all. */
  readonly relativeCount: number
}

export interface HistogramBar {
  readonly since: number
  readonly until: number
  /** Messages with a hit. */
  readonly count: number
}

export interface TopicAnswer {
  /** `any` when no session has all that is asked for, or the query has several alternatives. */
  readonly mode: 'all' | 'any'
  /** The mode is `any` only because the query says so, and there are rows. */
  readonly isAnyAsAsked?: boolean | undefined
  /** The window that was searched, which is wider than the one asked for if that held nothing. */
  readonly days: number
  readonly searched: number
  /** Rows on all pages. */
  readonly total: number
  readonly rows: readonly TopicRow[]
  /** Further rows that have all the keywords but were last active before the window. */
  readonly older: number
  /** When no session has all the keywords: the rows that there would be without each filter that hides some. */
  readonly hiddenBy: Readonly<Partial<Record<FilterName, number>>>
  readonly histogram: readonly HistogramBar[]
}

/** What the chat needs to draw a `find_sessions` result. It is stored with the result, so it only ever gains fields. */
export interface TopicCard {
  readonly keywords: readonly string[]
  readonly alternatives?: TopicQuery['alternatives']
  readonly sources: readonly Source[]
  readonly mode: TopicAnswer['mode']
  /** The rows there are, of which `rows` holds the first. */
  readonly total: number
  readonly rows: readonly {
    readonly session: SessionInfo
    readonly archived: boolean
    readonly counts: readonly number[]
    readonly passage?: Passage
    /** The subagent run that holds the passage. */
    readonly via?: SessionInfo
  }[]
}
