import type { Fragment } from '../fragment.ts'
import { UNSEARCHED, type Note } from './notes.ts'
import type { Evidence, FurtherSession, Standing } from './protocol.ts'
import { hasSubject, type Query } from './query.ts'

/** Something that a source found, with what ranking needs to know of it. */
export interface Candidate {
  /** The same whichever source finds it. */
  readonly key: string
  /** Candidates of one family take one place among the results, as a session and the runs that it retells do. */
  readonly family: string
  readonly evidence: Evidence
  readonly title: string
  /** Of the replies that it quotes, the first and the last, to be quoted at length if it comes first. */
  readonly replies?: readonly Fragment[] | undefined
  readonly time?: number | undefined
  /** It is a file whose date is not known, but is no later than `time`. */
  readonly mayBeOlder?: boolean | undefined
  /** When it last decided on the subject, where `time` may not say. */
  readonly decidedAt?: number | undefined
  /** When its file was first written, if that is asked about and `time` does not say. */
  readonly createdAt?: number | undefined
  /** When its thread last changed something, as "changed it to 300" does without naming the subject. */
  readonly changedAt?: number | undefined
  /** It is a record or a long session, and has the keywords only away from what it decides. */
  readonly decidesSomethingElse?: boolean | undefined
  /** It is the record of a decision that is superseded, rejected or only proposed. */
  readonly isNotInForce?: boolean | undefined
  /** The folded names of the products that it last chose. */
  readonly chosen?: readonly string[] | undefined
  /** A later session that replaces one of those, or the record that supersedes it, perhaps without a word of the question. */
  readonly successor?: Candidate | undefined
  /** The folded name of a chosen product that it replaces, or the file name of a record. */
  readonly replaces?: string | undefined
  readonly author?: string | undefined
  readonly standing: Standing
  /** Its folder, as in the main git worktree. It is set when the sources' candidates are put together. */
  readonly project?: string | undefined
  /** Hits by term. */
  readonly counts: readonly number[]
  /** By term, above 0 if it is in the sentence that answers best. */
  readonly together: readonly number[]
  /** By term, from 0 to 1: how often it occurs, and how close to the others. */
  readonly strengths: readonly number[]
  /** From 0 for a question that got no reply to 1 for a matter that was closed. */
  readonly settled: number
  /** Only the named days of its session were read, though the others have every keyword too. */
  readonly matchesOtherDates?: boolean | undefined
  /** It is a fork, and its counts include the title of its parent, whatever it went on to. */
  readonly hasCopiedTitle?: boolean | undefined
  /** By term, above 0 for the words by which the question names its project. */
  readonly byFolder?: readonly number[] | undefined
  /** When its session ended, if the question asks where that session's work was left. */
  readonly leftAt?: number | undefined
  /** The question asks when something was last done, and its passage shows that being done. */
  readonly isOccasion?: boolean | undefined
  /** The question has no subject, and what was read of the session only greets, thanks or searches history. */
  readonly isSmallTalk?: boolean | undefined
  /** No keyword is in its text. The question names its project, and nothing else. */
  readonly isOnlyInProject?: boolean | undefined
  /** It is of the session that asks, of one that sent that, or of one of their runs. */
  readonly isAsking?: boolean | undefined
  /** It has the question's words because the question was asked there before, so it proves nothing to be found. */
  readonly isEarlierAsking?: boolean | undefined
  /** Its cosine with the question, if embeddings found it. */
  readonly similarity?: number | undefined
  /** Its place among another plugin's results, from 0. */
  readonly givenOrder?: number | undefined
}

/** The `key` of a session's candidate, and the `family` of its runs'. */
export function sessionKey(sessionId: string): string {
  return `session:${sessionId}`
}

/** For two that score alike. A plugin may have ranked them by meaning, which says more than their dates do. */
export function breakTie(a: Pick<Candidate, 'givenOrder' | 'time'>, b: Pick<Candidate, 'givenOrder' | 'time'>): number {
  return (a.givenOrder ?? 0) - (b.givenOrder ?? 0) || (b.time ?? 0) - (a.time ?? 0)
}

/** How common the terms are in a source. Those of all sources are pooled, so that their scores can be compared. */
export interface Statistics {
  /** Sessions, tasks or files searched. */
  readonly searched: number
  /** By term, how many of them hold it. */
  readonly holding: readonly number[]
  /** By term, the sum over those of the logarithm of its count. */
  readonly repeats: readonly number[]
}

export interface Findings extends Statistics {
  readonly candidates: readonly Candidate[]
  /** How many files `searched` stands for, where each entry of a log counts as one. */
  readonly files?: number | undefined
  /** How many hold every keyword, including those beyond the candidates. */
  readonly fullMatches: number
  /** For a question without a subject, how many sessions of its dates are beyond the candidates, and some of them. */
  readonly unreadOfDates?: { readonly count: number; readonly some: readonly FurtherSession[] } | undefined
  /** What was left out and why. */
  readonly skipped: readonly Note[]
  /** What was left out because reading stopped. It holds even if a looser query then gives the answer. */
  readonly unread?: Note | undefined
}

/** One passing mention of an excluded word hides a whole session or file, which may be the very answer. */
export function excludedNote(fullMatches: number, query: Query): Note[] {
  if (fullMatches === 0 || !hasSubject(query)) return []
  return [UNSEARCHED.excludedMatches(fullMatches)]
}
