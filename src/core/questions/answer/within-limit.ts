// Which results get the places that the limit allows.
import { holdsAll, holdsKeywordsOf } from '../matching.ts'
import type { Standing } from '../protocol.ts'
import type { Query } from '../query.ts'
import type { Merged } from './merge.ts'

/** These tell how a matter stands, and so may overturn the best result without every word of the question. */
const TELLS_STATE: readonly Standing[] = ['conclusion', 'decision-record', 'task']

function mayOverturn(query: Query, best: Merged, { standing, time = -Infinity, counts }: Merged): boolean {
  const isNewer = time > (best.time ?? Infinity)
  return TELLS_STATE.includes(standing) || (isNewer && holdsKeywordsOf(query, counts, best.counts))
}

/**
 * The first `limit` results. Where partial matches would fill them, the best full one takes the last place, since the
 * answer would otherwise say that there is none. The best result keeps its place, and so does what may overturn it.
 */
export function withinLimit(query: Query, inOrder: readonly Merged[], limit: number): Merged[] {
  const first = inOrder.slice(0, limit)
  const full = inOrder.find(({ counts }) => holdsAll(query, counts))
  const [best, ...others] = first
  if (!best || !full || first.includes(full)) return first
  const displaced = others.findLast((result) => !mayOverturn(query, best, result))
  return displaced ? [...first.filter((result) => result !== displaced), full] : first
}
