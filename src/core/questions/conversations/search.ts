import type { Source } from '../../fragment.ts'
import type { Query } from '../query.ts'
import type { Scorer } from '../relevance.ts'
import type { SessionScope } from '../scope/session-scope.ts'
import type { View } from '../view.ts'

/** A message that embeddings found close to the question. */
export interface Neighbour {
  readonly sessionId: string
  readonly seq: number
  readonly similarity: number
}

export interface ConversationSearch {
  readonly query: Query
  readonly view: View
  readonly scope: SessionScope
  readonly sources: readonly Source[]
  readonly scorer: Scorer
  readonly meanLength: number
  /** The asking session's folder. */
  readonly workspace: string | undefined
}
