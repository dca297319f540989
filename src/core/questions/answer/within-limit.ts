// Which results get the places that the limit allows.
import type { Query } from '../query.ts'
import { decidesSubject } from './later-decisions.ts'
import type { Merged } from './merge.ts'

/**
 * The first `limit` results. Where partial matches would fill them, the best full one takes the last place, since the
 * answer would otherwise say that there is none. The best result keeps its place, and so does what may overturn it.
 */
export function withinLimit(
  query: Query,
  inOrder: readonly Merged[],
  limit: number,
  isFull: (result: Merged) => boolean,
): Merged[] {
  const first = inOrder.slice(0, limit)
  const full = inOrder.find(isFull)
  if (!full || first.includes(full)) return first
  const displaced = first.slice(1).findLast((result) => !result.replaces && !decidesSubject(query, result))
  return displaced ? [...first.filter((result) => result !== displaced), full] : first
}
