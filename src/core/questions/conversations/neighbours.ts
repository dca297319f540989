// Which sessions are read for their meaning. Those that a filter turns down neither take a place nor set the bar.
import type { Candidate, Findings } from '../candidate.ts'
import { SlotCounter } from '../duplicates.ts'
import { UNSEARCHED, whyReadingStopped } from '../notes.ts'
import { fallsIn } from '../timeliness.ts'
import { readForks } from './forks.ts'
import type { Leads } from './leads.ts'
import type { ConversationSearch, Neighbour } from './search.ts'
import { readCandidate } from './session-reading.ts'

const MOST_FOUND = 10
/** Bounds the sessions that are read only to be turned down, or merged with another. */
const MOST_READ = 100
/** Models differ in how they spread their cosines, so a neighbour must be near the closest one. */
const LEAST_OF_CLOSEST = 0.8

/** `neighbours` are the closest first. Sessions of the days that the question names have places of their own. */
export async function readNeighbours(
  search: ConversationSearch,
  leads: Leads,
  neighbours: readonly Neighbour[],
): Promise<Pick<Findings, 'candidates' | 'skipped' | 'unread'>> {
  const { scope, query } = search
  const candidates: Candidate[] = []
  const found = { ofNamedDays: new SlotCounter(), others: new SlotCounter() }
  let least = 0
  let read = 0
  for (const [sessionId, turns] of Map.groupBy(neighbours, (near) => near.sessionId)) {
    const close = turns.filter(({ similarity }) => similarity >= least)
    if (close.length === 0) break
    const session = scope.find(sessionId)
    if (!session) continue
    const ranThen = fallsIn(query.namedPeriods, session.createdAt, session.updatedAt)
    const kind = ranThen ? 'ofNamedDays' : 'others'
    const lead = found[kind].taken < MOST_FOUND && leads.at(scope.all.indexOf(session))
    if (!lead) continue
    if (read++ === MOST_READ) {
      const cause = whyReadingStopped(MOST_READ, candidates.length, found.ofNamedDays.taken + found.others.taken)
      return { candidates, skipped: [], unread: UNSEARCHED.beyondClosest(MOST_READ, cause) }
    }
    const candidate = await readCandidate(search, lead, close)
    if (!candidate) continue
    candidates.push(candidate, ...(await readForks(search, leads, session, candidate)))
    found[kind].add(candidate)
    least = Math.max(least, LEAST_OF_CLOSEST * (candidate.similarity ?? 0))
  }
  return { candidates, skipped: [] }
}
