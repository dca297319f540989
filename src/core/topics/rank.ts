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

export function topicScore(hits: number, age: number): number {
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

/**
 * The sessions that match in this mode, best first. One that has only inherited hits is left out when
 * that text is reported elsewhere: by its parent, by a better sibling, or because the parent is the caller.
 */
export function rankSessions(candidates: readonly Tally[], mode: TopicAnswer['mode'], request: TopicRequest): Ranked[] {
  const needed = mode === 'all' ? request.query.keywords.length : 1
  const ranked = candidates
    .map((tally) => scored(tally, request.clock.now))
    .filter(({ distinct }) => distinct >= needed)
    .sort(request.sort === 'date' ? byDate : byRelevance)

  const echoes = new Set(
    candidates.filter((tally) => tally.inherited && !tally.counts.some(Boolean)).map((tally) => tally.session),
  )
  if (echoes.size === 0) return ranked
  const reported = new Set([request.callerId, ...ranked.map(({ session }) => session.id)])
  return ranked.filter(({ session }) => {
    if (!echoes.has(session) || session.parentId === undefined) return true
    const isRepeat = reported.has(session.parentId)
    reported.add(session.parentId)
    return !isRepeat
  })
}
