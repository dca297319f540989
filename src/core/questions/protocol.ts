// What the panel and the host say to each other about a question. The client imports this file alone.
import type { HitPlace } from '../fragment.ts'
import type { Period } from '../history/corpus.ts'
import type { Gaps } from '../history/coverage.ts'
import type { SessionInfo, Task } from '../history/session.ts'
import type { ResultRow } from '../sessions/rows.ts'
import type { Snippet } from '../text/snippet.ts'

export const QUESTION_ENDPOINT = 'question'
export const MAX_RESULTS = 50

export interface QuestionRequest {
  readonly question: string
  /** The ids of chips that the person has removed from this question's plan. */
  readonly removedChips: readonly string[]
  readonly timeZone: string
  /** The open session, if any. The documents of its workspace are searched. */
  readonly sessionId?: string | undefined
  /** From 1 to `MAX_RESULTS`. */
  readonly limit: number
}

export type QuestionType = 'decision' | 'status' | 'document' | 'person' | 'factual' | 'temporal' | 'exploratory'

/** One part of a plan. Asking again with its id in `removedChips` searches without it. */
export interface Chip {
  readonly id: string
  /** A `date` was named in words and favours its period; a `filter` was typed as an operator. */
  readonly kind: 'type' | 'keyword' | 'phrase' | 'variant' | 'without' | 'date' | 'filter'
  /** As typed; for `type`, a `QuestionType`. */
  readonly text: string
  /** How a date was read. A `without` has it if it leaves out a date, and not a word. */
  readonly period?: Period
}

/** Something that was asked for and then dropped, because too little matched it. */
export interface Relaxation {
  readonly step: 'dates' | 'filters' | 'lesser-keywords' | 'all-but-core'
  readonly dropped: readonly string[]
  /** Where it is the exact wording that was dropped: the phrases, which `dropped` describes in English. */
  readonly phrases?: readonly string[]
}

/** A keyword that nothing holds, and a word one edit away that conversations have. It was not searched for. */
export interface Respelling {
  readonly typed: string
  readonly found: string
}

/** Why a result ranks where it does. Each factor lies between 0 and 1. */
export interface Factors {
  readonly keyword: number
  readonly freshness: number
  readonly authority: number
  readonly completeness: number
}

/** What kind of text a result is, which decides its authority. */
export type Standing =
  | 'official-doc'
  | 'decision-record'
  | 'status-doc'
  | 'document'
  | 'announcement'
  | 'task'
  | 'conclusion'
  | 'confirmation'
  | 'chat'

/** A message, or the part of it that matters. */
export interface Quote {
  readonly place: HitPlace
  readonly time: number
  readonly snippet: Snippet
  /** Where in the message each of the snippet's marks begins. */
  readonly markStarts?: readonly number[]
}

export interface LaterTalk {
  readonly session: SessionInfo
  readonly quotes: readonly Quote[]
}

export type Evidence =
  | {
      readonly kind: 'conversation'
      readonly session: SessionInfo
      /** In the order of the conversation: the passage, and the reply that settled it. */
      readonly quotes: readonly Quote[]
      /** For the agent's first result, up to two of the quoted replies, whole or else their ends from `place.start` on. */
      readonly fullReplies?: readonly Quote[] | undefined
      /** In order, the fullest of the agent's other messages in the passage's turn. Its last one may overturn them. */
      readonly interim?: readonly Quote[] | undefined
      /** From a few other turns that match or replace what was chosen, in order. They may be on another subject. */
      readonly otherPassages: readonly Quote[]
      /** The first words of the short turns just after the last quote, and for a status of the last. They may be on another subject. */
      readonly nextTurns?: readonly Quote[] | undefined
      /** All its work is asked for, so `otherPassages` is an outline of its further turns instead. */
      readonly isRecap?: boolean | undefined
      /** How many turns come after the last quote. They seemed to be on other subjects. */
      readonly laterTurns: number
      /** In order, further turns that have every keyword in one sentence. */
      readonly unquotedTurns?: readonly number[] | undefined
      /** The turns that only searched history. Their replies tell of what is older than their date. */
      readonly retoldTurns?: readonly number[] | undefined
      /** How many of the calls that are asked for, such as the files that were written, have no quote. */
      readonly unquotedCalls?: number | undefined
    }
  | {
      readonly kind: 'task'
      readonly session: SessionInfo
      readonly task: Task
      readonly snippet: Snippet
      /** For an open task, the last that was said of it since, which may be that it is done or given up. */
      readonly laterTalk?: LaterTalk | undefined
    }
  | {
      readonly kind: 'document'
      /** From the workspace's folder, with forward slashes. */
      readonly path: string
      readonly line: number
      readonly snippet: Snippet
      /** Who changed it in git, besides the result's `author`; the latest first. */
      readonly editors: readonly string[]
      /** The history does not show who added it, so the result's `author` is only its latest editor. */
      readonly isAuthorUnknown?: boolean | undefined
      /** Set for a decision record whose file has changed since the decision. */
      readonly decidedAt?: number | undefined
      /** The date of the file's first commit, if the question is about writing or creating and it has changed since. */
      readonly createdAt?: number | undefined
      /** The result's `time` is the day of the quoted release or of a log's entry, and its hour means nothing. */
      readonly isDatedByRelease?: boolean | undefined
    }
  | {
      readonly kind: 'external'
      /** The name under which another plugin registered its source. */
      readonly source: string
      /** A URL, a ticket's key or whatever else lets a reader find it. */
      readonly location: string
      readonly snippet: Snippet
    }

export type ConversationEvidence = Extract<Evidence, { kind: 'conversation' }>

export interface QuestionResult {
  readonly evidence: Evidence
  readonly title: string
  readonly time?: number | undefined
  /** It is a file that has not changed since `time`, before which git's history was not read. */
  readonly mayBeOlder?: boolean | undefined
  readonly author?: string | undefined
  readonly standing: Standing
  /** The keywords and phrases that it holds. */
  readonly matched: readonly string[]
  readonly factors: Factors
  /** It is from the period that the question names. */
  readonly inNamedPeriod: boolean
  /** It names a day that the question names, or follows the named month or quarter and names that. */
  readonly namesDay?: boolean | undefined
  /** Embeddings found it close in meaning. */
  readonly semantic: boolean
  /** The rank, from 1, of a later decision on the same subject. */
  readonly laterDecision?: number | undefined
  /** It replaces this product, which it or another result chose before, in small letters; or the record in this file. */
  readonly replaces?: string | undefined
  /** It is later than the result of this rank, from 1, and shares these rare words with it. It may change that or not. */
  readonly followsUp?: { readonly rank: number; readonly words: readonly string[] } | undefined
  /** Session ids and paths that hold the same text, and were merged into this result. */
  readonly alsoIn: readonly string[]
  /** For a temporal question, the other times at which a conversation said the very same. */
  readonly alsoAt?: readonly number[] | undefined
}

export interface SourceReport {
  /** `conversations`, `tasks`, `documents`, `embeddings`, or a plugin's own name. */
  readonly name: string
  readonly state: 'searched' | 'failed' | 'timed-out' | 'rate-limited'
  /** How many sessions, tasks or files it looked at, where it knows. */
  readonly searched?: number | undefined
  /** The cause of a failure. */
  readonly reason?: string | undefined
  readonly retryAfterSeconds?: number | undefined
  /** What it left out and why, in English. */
  readonly skipped: readonly string[]
}

/** A session that a recap has no place for. */
export interface FurtherSession {
  readonly session: SessionInfo
  /** Within the asked dates. */
  readonly time: number
}

export interface QuestionAnswer {
  readonly type: QuestionType
  readonly chips: readonly Chip[]
  /** `any` when no result has all the keywords, so that each has only some. */
  readonly mode: 'all' | 'any'
  readonly relaxed: readonly Relaxation[]
  /** Those of the dropped keywords that no text has. Missing if the search was narrowed or is incomplete. */
  readonly absentKeywords?: readonly string[] | undefined
  /** Keywords that were found only inside longer words. */
  readonly insideWords?: readonly string[] | undefined
  /** Set when a date in words has left out results, or days of a session, that match too: at least how many. */
  readonly ofOtherDates?: number | undefined
  /** Set when the limit has cut off results that hold every keyword: at least how many. */
  readonly beyondLimit?: number | undefined
  /** Of those that are cut off a recap, up to 30 that have a title, from all over its dates. The oldest first. */
  readonly furtherSessions?: readonly FurtherSession[] | undefined
  readonly respellings?: readonly Respelling[] | undefined
  /** The best first. */
  readonly results: readonly QuestionResult[]
  /** Further passages, which have the words of the caller's guesses. Nothing else in the answer depends on them. */
  readonly byGuess?: readonly QuestionResult[] | undefined
  /** Set when the question is so broad that only the top five are given: about how many match. */
  readonly tooBroad?: number | undefined
  /** Set when the results fall into different subjects. Adding an option to the question picks that one. */
  readonly clarify?: { readonly subject: string; readonly options: readonly string[] } | undefined
  /** Other queries to try: the question with its `respellings`, if it has any, and more if there are no results. */
  readonly suggestions: readonly string[]
  readonly sources: readonly SourceReport[]
  /** A source did not answer, or a fault stopped it partway, so asking again may find more. */
  readonly partial: boolean
  readonly gaps: Gaps
}

/** What the panel gets. Each of the `results` has a row. */
export interface PanelAnswer extends QuestionAnswer {
  readonly rows: readonly ResultRow[]
  /** What `sources` say in English, each with its Chinese. */
  readonly inChinese?: readonly (readonly [string, string])[] | undefined
  /** For each option of `clarify`, the question that asks for it. */
  readonly narrowed?: readonly string[] | undefined
  /** Its results, if any, owe nothing to the question's words or dates. "Who is it for" has only stop words. */
  readonly isAimless: boolean
}

export { isChineseSentence, isQuestion, isWordy } from './is-question.ts'
