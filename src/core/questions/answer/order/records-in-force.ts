// A superseded record is often the shorter one, or names the subject more often, and would then read as the answer.
import { quotedTexts } from '../../evidence.ts'
import { keywordsOf, type Query } from '../../query.ts'
import { conclusionsIn } from '../../reading/cues.ts'
import type { Text } from '../../reading/folded.ts'
import { holdsTerm } from '../../reading/places.ts'
import { sentencesByLine } from '../../words/sentences.ts'
import type { Ranked } from '../ranked.ts'
import { isAsTimely, withSuccessorsFirst } from './precedence.ts'

/** Its title, and the clauses of its quote that decide. */
function subjectOf({ title, evidence }: Ranked): Text {
  const deciding = quotedTexts(evidence)
    .flatMap(sentencesByLine)
    .flatMap((sentence) => sentence.split(/[,，]/))
    .filter((clause) => conclusionsIn(clause).length > 0)
  return { text: [title, ...deciding].join('\n') }
}

/** A record that only mentions GraphQL does not stand in for the rejected "Adopt GraphQL". */
function standsInFor(query: Query, record: Ranked, other: Ranked): boolean {
  const howWell = (one: Ranked, term: number): number =>
    holdsTerm(query, subjectOf(one), term) ? 2 : Number(Boolean(one.counts[term]))
  return (
    record.standing === 'decision-record' &&
    !record.isNotInForce &&
    isAsTimely(record, other) &&
    keywordsOf(query).every((term) => howWell(record, term) >= howWell(other, term))
  )
}

/** A record in force goes ahead of one on the same subject that is not, unless the first of them is wanted. */
export function withRecordsInForceFirst(query: Query, results: readonly Ranked[]): readonly Ranked[] {
  if (query.occasion === 'earliest') return results
  return withSuccessorsFirst(results, (result) =>
    result.isNotInForce ? results.find((record) => standsInFor(query, record, result)) : undefined,
  )
}
