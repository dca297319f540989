// A superseded record is often the shorter one, or names the subject more often, and would then read as the answer.
import { keywordsOf, type Query } from '../query.ts'
import { holdsTerm } from '../reading/places.ts'
import type { Ranked } from './rank.ts'

/** A record that only mentions GraphQL does not stand in for the rejected "Adopt GraphQL". */
function standsInFor(query: Query, record: Ranked, other: Ranked): boolean {
  const howWell = ({ title, counts }: Ranked, term: number): number =>
    holdsTerm(query, { text: title }, term) ? 2 : Number(Boolean(counts[term]))
  return (
    record.standing === 'decision-record' &&
    !record.isNotInForce &&
    (record.inNamedPeriod || !other.inNamedPeriod) &&
    keywordsOf(query).every((term) => howWell(record, term) >= howWell(other, term))
  )
}

/** A record in force goes ahead of one on the same subject that is not, unless the first of them is wanted. */
export function withRecordsInForceFirst(query: Query, results: readonly Ranked[]): readonly Ranked[] {
  if (query.occasion === 'earliest') return results
  const ahead = (result: Ranked): Ranked | undefined =>
    result.isNotInForce ? results.find((record) => standsInFor(query, record, result)) : undefined
  return [...new Set(results.flatMap((result) => [ahead(result) ?? result, result]))]
}
