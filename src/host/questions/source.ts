import type { Gaps } from '../../core/history/coverage.ts'
import type { Findings } from '../../core/questions/candidate.ts'
import type { FollowUp, FollowUpRequest } from '../../core/questions/follow-ups/follow-ups.ts'
import type { Note } from '../../core/questions/notes.ts'
import type { Plan } from '../../core/questions/plan/plan.ts'
import type { Query } from '../../core/questions/query.ts'
import type { View } from '../../core/questions/view.ts'

/** One question, as every source gets it. */
export interface Inquiry {
  readonly plan: Plan
  /** The plan in which every word that may be a date is one. */
  readonly planWithAnyDates: () => Plan
  /** The plan of the question without its secrets. No other may reach an endpoint or another plugin. */
  planToSend(): Plan
  readonly variants: readonly string[]
  readonly view: View
  /** The folder of the asking session, if it has one. */
  readonly workspace: string | undefined
  /** The session that asks, or that is open behind the panel. */
  readonly sessionId: string | undefined
  readonly limit: number
  /** Whether to wait a few seconds for the index. */
  readonly catchUp: boolean
}

export interface Found extends Findings {
  readonly gaps?: Gaps
  /** A fault stopped the source partway, so asking again may find more. */
  readonly isCutShort?: boolean
}

export interface QuestionSource {
  readonly name: string
  /** Milliseconds that it may take for one question. */
  readonly deadline: number
  /** Does the slow work once. What it gives is called for the query as asked, and for each looser one. */
  open(inquiry: Inquiry, signal: AbortSignal): Promise<(query: Query) => Found | Promise<Found>>
  /** It is searched once more for the caller's guesses, which reach no other source. */
  readonly takesGuesses?: boolean
  /** Seeks what was said after the best result, once that is known. */
  followUp?(request: FollowUpRequest, signal: AbortSignal): Promise<readonly FollowUp[]>
}

/** A failure whose cause is given in both languages. */
export class SourceError extends Error {
  readonly note: Note
  readonly retryAfterSeconds: number | undefined

  constructor(note: Note, options?: ErrorOptions & { readonly retryAfterSeconds?: number | undefined }) {
    super(note.english, options)
    this.note = note
    this.retryAfterSeconds = options?.retryAfterSeconds
  }
}

export class RateLimited extends SourceError {
  /** The server's own words, masked. They tell a spent quota from a busy minute. */
  readonly explanation: string | undefined

  constructor(note: Note, retryAfterSeconds: number | undefined, explanation: string | undefined) {
    super(note, { retryAfterSeconds })
    this.explanation = explanation
  }
}
