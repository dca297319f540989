import type { Tally } from '../history/corpus.ts'
import type { SessionInfo } from '../history/session.ts'
import { DAY } from '../query/calendar.ts'
import type { TopicAnswer, TopicRequest } from './types.ts'

const RECENCY_BONUS = 3
const RECENCY_HALF_LIFE = 14 * DAY

export interface Ranked {
  readonly session: SessionInfo
  readonly counts: readonly number[]
  /** How many of the keywords it has. */
  readonly distinct: number
  readonly score: number
  readonly times: readonly number[] | undefined
}

function topicScore(hits: number, age: number): number {
  return hits + RECENCY_BONUS * 2 ** (-Math.max(0, age) / RECENCY_HALF_LIFE)
}

function scored({ session, counts: own, inherited, times }: Tally, now: number): Ranked {
  // Inherited hits are the parent's to count; here they only stand in for a keyword that is otherwise missing.
  const counts = inherited ? own.map((count, index) => count || (inherited[index] ?? 0)) : own
  let distinct = 0
  let hits = 0
  for (const count of counts) {
    hits += count
    if (count > 0) distinct++
  }
  return { session, counts, distinct, score: topicScore(hits, now - session.updatedAt), times }
}

const byDate = ({ session: a }: Ranked, { session: b }: Ranked): number =>
  b.updatedAt - a.updatedAt || (a.id < b.id ? -1 : 1)
const byRelevance = (a: Ranked, b: Ranked): number => b.distinct - a.distinct || b.score - a.score || byDate(a, b)

export function orderOf({ sort }: TopicRequest): (a: Ranked, b: Ranked) => number {
  return sort === 'date' ? byDate : byRelevance
}

/**
 * The sessions that match in this mode, in no order. One that has only inherited hits is left out when
 * that text is reported elsewhere: by its parent, by a better sibling, or because the parent is the caller.
 */
export function scoreSessions(
  candidates: readonly Tally[],
  mode: TopicAnswer['mode'],
  request: TopicRequest,
): Ranked[] {
  const needed = mode === 'all' ? request.query.keywords.length : 1
  const ranked: Ranked[] = []
  const echoes: Ranked[] = []
  for (const tally of candidates) {
    const match = scored(tally, request.clock.now)
    if (match.distinct < needed) continue
    if (tally.inherited && !tally.counts.some(Boolean) && tally.session.parentId !== undefined) echoes.push(match)
    else ranked.push(match)
  }
  if (echoes.length === 0) return ranked

  const unreported = new Set(echoes.map(({ session }) => session.parentId))
  unreported.delete(request.callerId)
  for (const matches of [ranked, echoes]) for (const { session } of matches) unreported.delete(session.id)
  return ranked.concat(echoes.sort(orderOf(request)).filter(({ session }) => unreported.delete(session.parentId)))
}
