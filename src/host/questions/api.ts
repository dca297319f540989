// What other plugins see, as `ctx.dshSeek`. These types are public: add to them, and rename nothing.
import type { ConnectorQueries } from '../../core/questions/connectors/connector-queries.ts'

export interface SourceQuery {
  /** The question without its operators, dates and exclusions. */
  readonly question: string
  readonly type: 'decision' | 'status' | 'document' | 'person' | 'factual' | 'temporal' | 'exploratory'
  /** In lower case. */
  readonly keywords: readonly string[]
  readonly phrases: readonly string[]
  /** The asker's other wordings and translations. */
  readonly variants: readonly string[]
  /** Results that hold any of these are left out afterwards in any case. */
  readonly without: readonly string[]
  readonly filters: readonly {
    readonly operator: 'from' | 'in' | 'type' | 'has' | 'is'
    readonly value: string
    readonly negated: boolean
  }[]
  /** The question as a chat search, a wiki or a tracker takes it, with "still open" as a state. Older releases lack it. */
  readonly subQueries?: ConnectorQueries
  /** The period that the question asks about, in milliseconds since the epoch; `until` is exclusive. */
  readonly since?: number | undefined
  readonly until?: number | undefined
  /** The folder of the asking session. */
  readonly cwd?: string | undefined
  /** With `workspace`, give only what belongs to that folder. */
  readonly scope: 'owner' | 'workspace'
  /** How many results the answer will have. Give more if you can, since exclusions and filters may leave some out. */
  readonly limit: number
  /** Aborts at the deadline, and when the asker gives up. */
  readonly signal: AbortSignal
}

export interface SourceResult {
  /** A URL, a ticket's key or whatever else lets a reader find it. */
  readonly location: string
  /** Plain text. The passage that answers best is cut from it. */
  readonly text: string
  readonly title?: string | undefined
  /** Milliseconds since the epoch. */
  readonly time?: number | undefined
  readonly author?: string | undefined
  /** Decides its authority. The default is `document`. */
  readonly kind?:
    'official-doc' | 'decision-record' | 'status-doc' | 'document' | 'announcement' | 'task' | 'chat' | undefined
}

export interface SearchSource {
  /** Up to 40 letters, digits, `-` and `_`. Results are cited by it, and `in:<name>` picks it. */
  readonly name: string
  /** To report a rate limit, reject with an error that has `status: 429` or `retryAfterSeconds`. */
  search(query: SourceQuery): readonly SourceResult[] | Promise<readonly SourceResult[]>
}

export interface DshSeek {
  /** Adds a source to every question, and returns what removes it. Throws if the name is invalid or taken. */
  registerSource(source: SearchSource): () => void
}
