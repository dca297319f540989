import type { Source } from '../core/fragment.ts'
import type { Covered, Gaps } from '../core/history/coverage.ts'
import type { SearchName, SearchRequest, SearchResult } from './searches.ts'

export interface SearchOptions {
  readonly signal: AbortSignal
  /** The text that the answer depends on. Only sessions that lack it count as pending. */
  readonly needs: {
    readonly sources: readonly Source[]
    /** Sessions last active before this do not matter. */
    readonly since?: number | undefined
    /** Sessions that are known to be of another folder do not matter. */
    readonly cwd?: string | undefined
    /** No other session matters. */
    readonly sessionId?: string | undefined
    /** Of this session, only the turns before this one matter. */
    readonly asking?: { readonly sessionId: string; readonly turn?: number | undefined } | undefined
  }
  /** Whether to spend a few seconds indexing what is needed, as a tool call does, or to answer at once. */
  readonly catchUp: boolean
}

export interface HistoryStatus {
  readonly sessions: number
  readonly gaps: Gaps
  readonly indexBytes: number
}

/** Runs searches over all past sessions: on the index where it can, by a plain scan where it cannot. */
export interface History {
  /** An InputError that the search throws arrives as an InputError. */
  search<Name extends SearchName>(
    name: Name,
    request: SearchRequest<Name>,
    options: SearchOptions,
  ): Promise<Covered<SearchResult<Name>>>
  status(): Promise<HistoryStatus>
  /** Empties the index and starts to build it again. */
  rebuild(): Promise<void>
  close(): Promise<void>
}
