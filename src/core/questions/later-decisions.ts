// An earlier and a later decision on one subject are both shown, and the earlier points to the later.
import type { Merged } from './merge.ts'
import { hasSubject, holdsAll, keywordsOf, type Query } from './query.ts'

/** The rank of the latest result that concludes on the same keywords after this one did. */
export function laterDecision(query: Query, result: Merged, shown: readonly Merged[]): number | undefined {
  const decides = ({ standing }: Merged): boolean => standing === 'conclusion' || standing === 'decision-record'
  const isAlike = (other: Merged): boolean =>
    keywordsOf(query).every((term) => !result.counts[term] === !other.counts[term])
  if (query.type !== 'decision' || !hasSubject(query) || !decides(result) || !holdsAll(query, result.counts))
    return undefined
  const [latest] = shown
    .filter((other) => decides(other) && isAlike(other) && (other.time ?? 0) > (result.time ?? Infinity))
    .sort((a, b) => (b.time ?? 0) - (a.time ?? 0))
  return latest && shown.indexOf(latest) + 1
}
