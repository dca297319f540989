// Counts pick a few dozen sessions out of all of them; only those are read.
import type { Corpus } from '../../history/corpus.ts'
import type { SessionInfo } from '../../history/session.ts'
import { foldsRuns } from '../asked.ts'
import { excludedNote, sessionKey, type Candidate, type Findings } from '../candidate.ts'
import { UNSEARCHED, whyReadingStopped, type Note } from '../notes.ts'
import { askedPeriods, hasSubject, type Query } from '../query.ts'
import { Quota } from '../quota.ts'
import { createScorer } from '../relevance.ts'
import { withPlacesOf } from '../scope/named-places.ts'
import { SessionScope } from '../scope/session-scope.ts'
import { distance, fallsIn } from '../timeliness.ts'
import type { View } from '../view.ts'
import { readForks } from './forks.ts'
import { findLeads, type Leads } from './leads.ts'
import { readNeighbours } from './neighbours.ts'
import { lackingOfDates } from './of-dates.ts'
import type { ConversationSearch, Neighbour } from './search.ts'
import { readCandidate } from './session-reading.ts'
import { inReadingOrder } from './shortlist.ts'
import { sourcesOf } from './sources.ts'
import { withSuccessors } from './successors.ts'
import { survey, type Matching } from './survey.ts'

/** Bounds the sessions that are read only to be turned down by a `has:` or `from:` filter, or merged with another. */
const MOST_READ = 400
/** Keeps hundreds of alike subagent runs from filling the shortlist. */
const MOST_RUNS_PER_PARENT = 3
/** For a subject, so many earlier askings, and sessions that only lasted through the named days, are read beyond the quota. */
const MOST_SPARE = 32

export interface ConversationRequest {
  readonly query: Query
  readonly view: View
  readonly limit: number
  /** The asking session's folder. */
  readonly workspace?: string | undefined
  /** The closest first. Only their sessions are read, whatever words those hold. */
  readonly neighbours?: readonly Neighbour[] | undefined
}

/** A session that was begun before the named days and resumed after them looks as if it were of them. */
function onlySpansDates(
  { namedPeriods }: Query,
  { createdAt, updatedAt }: SessionInfo,
  { time = NaN }: Candidate,
): boolean {
  return fallsIn(namedPeriods, createdAt, updatedAt) && distance(namedPeriods, time) > 0
}

/** Without a subject, a session that is shown tells of its runs. */
function unreadRuns(query: Query, candidates: readonly Candidate[], families: ReadonlySet<string>): Note[] {
  const days = askedPeriods(query)
  const isTold = (family: string): boolean =>
    foldsRuns(query) &&
    candidates.some(({ key, time = NaN }) => key === family && (days.length === 0 || fallsIn(days, time)))
  if (families.size === 0 || (!hasSubject(query) && [...families].every(isTold))) return []
  return [UNSEARCHED.furtherRuns(MOST_RUNS_PER_PARENT, hasSubject(query))]
}

async function readLeads(
  search: ConversationSearch,
  leads: Leads,
  matching: Matching,
  limit: number,
): Promise<Pick<Findings, 'candidates' | 'skipped' | 'unread'>> {
  const byKey = new Map<string, Candidate>()
  const runs: { parent: string; isFull: boolean }[] = []
  const withMoreRuns = new Set<string>()
  const quota = new Quota(search.query, limit)
  let read = 0
  let spare = hasSubject(search.query) ? MOST_SPARE : Infinity
  for (const lead of inReadingOrder(search, leads, matching, quota)) {
    const parent = lead.session.kind === 'subagent' ? search.scope.familyOf(lead.session) : undefined
    const { isFull } = lead
    if (runs.filter((run) => run.parent === parent && (run.isFull || !isFull)).length >= MOST_RUNS_PER_PARENT) {
      if (isFull && parent !== undefined) withMoreRuns.add(sessionKey(parent))
      continue
    }
    if (read++ === MOST_READ) {
      const cause = whyReadingStopped(MOST_READ, byKey.size, quota.taken)
      return {
        candidates: [...byKey.values()],
        skipped: leads.skipped,
        unread: UNSEARCHED.beyondBest(MOST_READ, 'sessions', cause),
      }
    }
    const candidate = await readCandidate(search, lead)
    if (!candidate) continue
    if (!byKey.has(candidate.key)) byKey.set(candidate.key, candidate)
    // A fork that was read by itself is better read with what it copied.
    for (const fork of await readForks(search, leads, lead.session, candidate)) {
      byKey.delete(fork.key)
      byKey.set(fork.key, fork)
    }
    if (parent !== undefined) runs.push({ parent, isFull })
    const isNoAnswer = candidate.isEarlierAsking || onlySpansDates(search.query, lead.session, candidate)
    if (!isNoAnswer || spare-- <= 0) quota.add(candidate)
  }
  const candidates = [...byKey.values()]
  return { candidates, skipped: [...unreadRuns(search.query, candidates, withMoreRuns), ...leads.skipped] }
}

export async function searchConversations(corpus: Corpus, request: ConversationRequest): Promise<Findings> {
  const { query, view, limit, workspace, neighbours } = await withPlacesOf(corpus, request)
  const scope = await SessionScope.open(corpus, query, view)
  const sources = sourcesOf(query)
  const leads = await findLeads(scope, query, sources)

  const { statistics, fullMatches, excludedMatches, meanLength, ...matching } = survey(query, scope, leads)
  const search = { query, view, scope, sources, scorer: createScorer(query, statistics), meanLength, workspace }
  const { candidates, skipped, unread } = neighbours
    ? await readNeighbours(search, leads, neighbours)
    : await readLeads(search, leads, matching, limit)
  const ofDates = neighbours ? undefined : lackingOfDates(search, leads.excluded, candidates)
  return {
    ...statistics,
    candidates: await withSuccessors(search, leads, candidates),
    skipped: [...excludedNote(excludedMatches, query), ...(ofDates?.skipped ?? []), ...skipped],
    unread,
    unreadOfDates: ofDates?.unreadOfDates,
    fullMatches,
  }
}
