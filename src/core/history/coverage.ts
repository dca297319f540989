export interface SessionProblem {
  readonly sessionId: string
  readonly reason: string
}

/** What an answer could not look at. Each answer also says how many sessions it did search. */
export interface Gaps {
  /** Sessions that may matter to the request and are not indexed yet, or not up to date. */
  readonly pending: number
  /** Those of `pending` that the answer also counts as searched, since it had some of their text. Missing for none. */
  readonly outdated?: number
  /** Logs that could be read only in part or not at all. */
  readonly unreadable: readonly SessionProblem[]
  /** Sessions in which a limit left text out. */
  readonly clipped: readonly SessionProblem[]
  /** Sessions in workspaces that the settings exclude. */
  readonly excluded: number
  /** Set when what other processes wrote in the last so many seconds may be missing. */
  readonly listedSecondsAgo?: number
  /** Set while answers do not come from a sound, settled index. */
  readonly notice?: {
    readonly kind: 'rebuilding' | 'scanning'
    readonly reason: string
  }
}

/** The sessions that were searched as they are now. With the pending ones, they add up to all that matter. */
export function searchedInFull(searched: number, gaps: Pick<Gaps, 'outdated'> | undefined): number {
  return searched - (gaps?.outdated ?? 0)
}

export interface Covered<Value> {
  readonly value: Value
  readonly gaps: Gaps
}
