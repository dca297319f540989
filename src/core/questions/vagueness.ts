// Whether a question is too broad or too ambiguous to be answered as it stands.
import { clarify } from './clarify.ts'
import type { Merged } from './merge.ts'
import type { Plan } from './plan.ts'
import type { QuestionAnswer } from './protocol.ts'
import { hasSubject, type Query } from './query.ts'

/** A question of one keyword or none is very broad when this many results match it. */
const BROAD = 15

export type Vagueness = Pick<QuestionAnswer, 'tooBroad' | 'clarify'>

/** `results` are the best first, and `fullMatches` counts all that hold every keyword, read or not. */
export function judgeVagueness(plan: Plan, query: Query, results: readonly Merged[], fullMatches: number): Vagueness {
  const isUnbounded = query.namedPeriods.length === 0 && !query.period && query.filters.length === 0
  const isVague = plan.keywords.length <= 1 && plan.phrases.length === 0 && isUnbounded
  const isBroad =
    isVague && fullMatches >= BROAD && results.length > 0 && (hasSubject(query) || query.type !== 'status')
  const soleTerm = isVague && plan.entities.length === 0 ? query.terms[query.wordings[0]?.keywords[0] ?? -1] : undefined
  return {
    tooBroad: isBroad ? fullMatches : undefined,
    clarify: soleTerm && !isBroad ? clarify(soleTerm, results) : undefined,
  }
}
