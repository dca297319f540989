// No wording tells "the Friday deploy" that was done last Friday from the one that is called so. History does. The words
// are first sought as the subject, and say when only if those days hold the rest better than any text that has them.
import type { Candidate } from '../candidate.ts'
import { keywordsHeld } from '../matching.ts'
import type { Plan } from '../plan/plan.ts'
import { keywordsOf, withoutVariants } from '../query.ts'
import { fallsIn, timeAskedAbout } from '../timeliness.ts'
import { hasFullMatch } from './inside-words.ts'
import type { Attempt } from './relax.ts'

export interface Reading {
  readonly plan: Plan
  readonly attempt: Attempt
}

function matchesOf({ findings }: Attempt): Candidate[] {
  return findings.flatMap(({ candidates }) => candidates).filter(({ isEarlierAsking }) => !isEarlierAsking)
}

/** For each match that has the date's words as some wording gives them, how many of the other keywords it holds. */
function heldBesideDateWords(attempt: Attempt, { query: dated }: Plan): number[] {
  const { terms, wordings } = attempt.query
  const subject = keywordsOf(dated).map((term) => dated.terms[term]?.text)
  const isOfSubject = (term: number): boolean => subject.includes(terms[term]?.text)
  const dateWords = wordings.map(({ keywords }) => keywords.filter((term) => !isOfSubject(term)))
  return matchesOf(attempt)
    .filter(({ counts }) => dateWords.some((words) => words.length > 0 && words.every((term) => counts[term])))
    .map(({ counts }) => keywordsOf(attempt.query).filter((term) => isOfSubject(term) && counts[term]).length)
}

/** How many keywords the best match holds, or 0 unless one of the named days holds as many. */
function heldOnNamedDays(attempt: Attempt): number {
  const { query } = attempt
  const mostHeldBy = (matches: readonly Candidate[]): number =>
    Math.max(0, ...matches.map(({ counts }) => keywordsHeld(query, counts)))
  const matches = matchesOf(attempt)
  const most = mostHeldBy(matches)
  // The date's chip was removed.
  if (query.namedPeriods.length === 0) return most
  const ofThoseDays = matches.filter((match) => fallsIn(query.namedPeriods, timeAskedAbout(query, match)))
  return mostHeldBy(ofThoseDays) === most ? most : 0
}

export async function likelierReading(
  first: Reading,
  planWithAnyDates: () => Plan,
  search: (plan: Plan) => Promise<Attempt>,
): Promise<Reading> {
  const own = withoutVariants(first.attempt.query)
  // The April of "who got the report from April?" is a person.
  if (own.type === 'person' || hasFullMatch({ ...first.attempt, query: own })) return first
  const plan = planWithAnyDates()
  const { keywords } = plan
  if (keywords.length === 0 || first.plan.keywords.every((keyword) => keywords.includes(keyword))) return first
  const attempt = await search(plan)
  const isLikelier = heldOnNamedDays(attempt) > Math.max(0, ...heldBesideDateWords(first.attempt, plan))
  return isLikelier ? { plan, attempt } : first
}
