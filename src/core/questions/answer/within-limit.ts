// Which results get the places that the limit allows.
import type { Standing } from '../protocol.ts'
import type { Merged } from './merge.ts'

/** These tell how a matter stands, and so may overturn the best result without every word of the question. */
const TELLS_STATE: readonly Standing[] = ['conclusion', 'decision-record', 'task']

/**
 * The first `limit` results. Where partial matches would fill them, the best full one takes the last place, since the
 * answer would otherwise say that there is none. The best result keeps its place, and so does what may overturn it.
 */
export function withinLimit(inOrder: readonly Merged[], limit: number, isFull: (result: Merged) => boolean): Merged[] {
  const first = inOrder.slice(0, limit)
  const full = inOrder.find(isFull)
  if (!full || first.includes(full)) return first
  const displaced = first.slice(1).findLast(({ standing }) => !TELLS_STATE.includes(standing))
  return displaced ? [...first.filter((result) => result !== displaced), full] : first
}
