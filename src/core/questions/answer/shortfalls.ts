// What the results lack of that which was asked, so that a near miss does not read as a yes.
import { isWithin } from '../../history/scan.ts'
import { seeksDeed } from '../asked.ts'
import type { Statistics } from '../candidate.ts'
import { narrowing } from '../filters.ts'
import { holdsAll } from '../matching.ts'
import type { Plan } from '../plan/plan.ts'
import type { QuestionAnswer, Relaxation } from '../protocol.ts'
import {
  hasSubject,
  ownKeywords,
  searchedSpan,
  translatedKeywords,
  withoutBroaderVariants,
  type Query,
  type Wording,
} from '../query.ts'
import type { Merged } from './merge.ts'
import type { Attempt } from './relax.ts'

export type Shortfalls = Pick<QuestionAnswer, 'mode' | 'relaxed' | 'absentKeywords'>

export function missesNamedDates({ namedDates }: Plan, query: Query, [best]: readonly Merged[]): boolean {
  if (!best || namedDates.length === 0) return false
  return !best.inNamedPeriod && !(best.namesDay && hasSubject(query))
}

/** Typed dates are dropped first, though a filter may have been all that was in the way. */
function withoutIdleDates(
  { query }: Plan,
  relaxed: readonly Relaxation[],
  shown: readonly Merged[],
): readonly Relaxation[] {
  const times = shown.flatMap(({ evidence, time }) =>
    evidence.kind === 'conversation' ? evidence.quotes.map((quote) => quote.time) : (time ?? NaN),
  )
  const areMet = times.length > 0 && times.every((time) => isWithin(time, query.period))
  return areMet && relaxed.length > 1 ? relaxed.filter(({ step }) => step !== 'dates') : relaxed
}

/** Whether some text was left unsearched at the question's own wish. */
function isNarrowed(query: Query): boolean {
  return searchedSpan(query) !== undefined || query.without.length > 0 || narrowing(query.filters).length > 0
}

/** What a full match must hold. A variant may leave out "annoying", but not a name, nor any of what is to be done. */
export function strictQuery({ entities }: Plan, query: Query): Query {
  return withoutBroaderVariants(query, (keyword) => seeksDeed(query) || entities.includes(keyword))
}

export function shortfallsOf(
  plan: Plan,
  { query, relaxed }: Attempt,
  shown: readonly Merged[],
  { holding }: Statistics,
): Shortfalls {
  const strict = strictQuery(plan, query)
  const lacking = shown.some(({ counts }) => holdsAll(strict, counts)) ? undefined : shown[0]
  const lackedOf = (terms: readonly number[]): number[] =>
    lacking ? terms.filter((term) => !lacking.counts[term]) : []
  const own = ownKeywords(query)
  const translated = translatedKeywords(query) ?? own
  // A text in the other language lacks all of the question's own words, and yet may hold most of its sense.
  const keywords = lackedOf(translated).length < lackedOf(own).length ? translated : own
  const dropped = lackedOf(keywords)
  const textsOf = (terms: readonly number[]): string[] => terms.map((term) => query.terms[term]?.text ?? '')
  // A variant may have found the same thing under another word.
  const findsOtherwise = (term: number, { keywords: others }: Wording): boolean =>
    !others.includes(term) && others.some((other) => !own.includes(other) && lacking?.counts[other])
  const absent = dropped.filter((term) => !holding[term] && !strict.wordings.some((one) => findsOtherwise(term, one)))
  const steps: (Relaxation | false)[] = [
    missesNamedDates(plan, query, shown) && { step: 'dates', dropped: plan.namedDates },
    ...withoutIdleDates(plan, relaxed, shown),
    dropped.length > 0 && {
      step: 2 * dropped.length <= keywords.length ? 'lesser-keywords' : 'all-but-core',
      dropped: textsOf(dropped),
    },
  ]
  return {
    mode: lacking ? 'any' : 'all',
    relaxed: steps.filter((step) => step !== false),
    absentKeywords: absent.length > 0 && !isNarrowed(query) ? textsOf(absent) : undefined,
  }
}
