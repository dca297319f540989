// The short run of a text in which the terms stand closest together.
import type { Hit } from './hits.ts'

export interface StretchKind {
  /** In characters of English. */
  readonly reach: number
  /** What each hit adds to its term's total. */
  readonly measure: 'weight' | 'emphasis'
  /** From 0 to 1: how much of its weight a term with that total earns. */
  readonly share: (total: number) => number
}

/** A term is in a sentence or is not. */
export const SENTENCE: StretchKind = { reach: 130, measure: 'weight', share: (total) => Math.min(1, total) }
/** About one exchange. A term that comes up again there earns more. */
export const PASSAGE: StretchKind = { reach: 500, measure: 'emphasis', share: (total) => total / (total + 1.5) }

/** A running sum drifts by less than this, which must not make a later stretch beat its equal. */
const ROUNDING = 1e-9

/** The hits of the first stretch in which the terms, with these weights, earn most. */
export function bestStretch(hits: readonly Hit[], weights: readonly number[], kind: StretchKind): Hit[] {
  const { reach, measure, share } = kind
  const totals = weights.map(() => 0)
  let earned = 0
  const add = (hit: Hit, sign: 1 | -1): void => {
    const before = totals[hit.term] ?? 0
    const after = (totals[hit.term] = before + sign * hit[measure])
    earned += (weights[hit.term] ?? 0) * (share(after) - share(before))
  }
  let best = { earned: 0, from: 0, to: 0 }
  let to = 0
  hits.forEach((first, from) => {
    for (let hit = hits[to]; hit && (hit.start - first.start) * hit.density < reach; hit = hits[++to]) add(hit, 1)
    if (earned > best.earned + ROUNDING) best = { earned, from, to }
    add(first, -1)
  })
  return hits.slice(best.from, best.to)
}
