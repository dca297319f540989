export interface SessionProblem {
  readonly sessionId: string
  readonly reason: string
}

/** What an answer could not look at. Each answer also says how many sessions it did search. */
export interface Gaps {
  /** Sessions that may matter to the request and are not indexed yet, or not up to date. */
  readonly pending: number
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

export interface Covered<Value> {
  readonly value: Value
  readonly gaps: Gaps
}
