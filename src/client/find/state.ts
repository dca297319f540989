import type { SourceCounts } from '../../core/find/found.ts'
import type { FindOptions } from './options.ts'
import type { Findings } from './search.ts'

/** How going to the active hit stands. */
export type Journey =
  | { readonly kind: 'loading'; readonly done: number }
  | { readonly kind: 'not-drawn' }
  | { readonly kind: 'failed'; readonly cause: string }

export interface FindState {
  readonly options: FindOptions
  /** Missing while there is nothing to search for, or nothing to show yet. */
  readonly findings: Findings | undefined
  /** False when the terms that were searched are not the query as typed. */
  readonly isLiteral: boolean
  /** The last counts of the sources that are not shown. */
  readonly hidden: SourceCounts
  /** The search has taken a while and is not over. */
  readonly slow: boolean
  /** Why the query is no regular expression. */
  readonly patternProblem: string | undefined
  /** The number of the current hit, or -1. */
  readonly active: number
  readonly journey: Journey | undefined
  /** Returns to the results from which the person came. */
  readonly back: (() => void) | undefined
}

export const NOTHING_FOUND = {
  findings: undefined,
  isLiteral: true,
  hidden: {},
  slow: false,
  patternProblem: undefined,
  active: -1,
  journey: undefined,
} as const satisfies Partial<FindState>
