import type { QuestionResult } from '../protocol.ts'
import { keywordsOf, type Query } from '../query.ts'
import type { Merged } from './merge.ts'

/** What a caller is told of a result, but for what depends on the other results. */
export function explain(query: Query, result: Merged): QuestionResult {
  const { evidence, title, time, author, standing, factors, inNamedPeriod, alsoIn, counts, similarity } = result
  const matched = [
    ...new Set(keywordsOf(query).flatMap((term) => (counts[term] ? (query.terms[term]?.text ?? []) : []))),
  ]
  return {
    evidence,
    title,
    time,
    mayBeOlder: result.mayBeOlder,
    author,
    standing,
    factors,
    inNamedPeriod,
    namesDay: result.namesDay || undefined,
    replaces: result.replaces,
    alsoIn,
    alsoAt: query.type === 'temporal' && result.alsoAt.length > 0 ? result.alsoAt : undefined,
    matched,
    semantic: similarity !== undefined,
  }
}
