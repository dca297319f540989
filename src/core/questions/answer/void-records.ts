// A superseded record is often the shorter one, or names the subject more often, and would then read as the answer.
import { keywordsOf, type Query } from '../query.ts'
import type { Ranked } from './rank.ts'

function standsInFor(query: Query, record: Ranked, voided: Ranked): boolean {
  return (
    record.standing === 'decision-record' &&
    (record.inNamedPeriod || !voided.inNamedPeriod) &&
    keywordsOf(query).every((term) => record.counts[term] || !voided.counts[term])
  )
}

/** A record that holds goes ahead of one that does not, unless that has more of the question or the first is wanted. */
export function withValidRecordsFirst(query: Query, results: readonly Ranked[]): readonly Ranked[] {
  if (query.occasion === 'earliest') return results
  const ahead = (result: Ranked): Ranked | undefined =>
    result.isVoid ? results.find((other) => standsInFor(query, other, result)) : undefined
  return [...new Set(results.flatMap((result) => [ahead(result) ?? result, result]))]
}
