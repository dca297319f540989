// What the results lack of that which was asked, so that a near miss does not read as a yes.
import type { Statistics } from '../candidate.ts'
import type { Plan } from '../plan/plan.ts'
import type { QuestionAnswer, Relaxation } from '../protocol.ts'
import { isWithin } from '../../history/scan.ts'
import { hasSubject, holdsAll, type Query, type Wording } from '../query.ts'
import type { Merged } from './merge.ts'
import type { Attempt } from './relax.ts'

export type Shortfalls = Pick<QuestionAnswer, 'mode' | 'relaxed' | 'absentKeywords'>

/** The variant "login bug" finds results for "the login bug on Firefox", but cannot stand for that question. */
function withoutBroaderVariants(query: Query): Query {
  const isBroader = ({ keywords }: Wording): boolean =>
    query.wordings.some(
      (other) => keywords.length < other.keywords.length && keywords.every((term) => other.keywords.includes(term)),
    )
  const [asked] = query.wordings
  const repeatsAsked = ({ keywords }: Wording): boolean =>
    asked?.keywords.every((term) => keywords.includes(term)) ?? false
  return { ...query, wordings: query.wordings.filter((wording) => repeatsAsked(wording) || !isBroader(wording)) }
}

export function missesNamedDates({ namedDates }: Plan, query: Query, [best]: readonly Merged[]): boolean {
  if (!best || namedDates.length === 0) return false
  return !best.inNamedPeriod && !(best.namesDay && hasSubject(query))
}

/** Typed dates are dropped first, though a filter may have been all that was in the way. */
function isInVain({ step }: Relaxation, { query: { period } }: Plan, shown: readonly Merged[]): boolean {
  const isOfPeriod = ({ time }: Merged): boolean => time !== undefined && isWithin(time, period)
  return step === 'dates' && shown.length > 0 && shown.every(isOfPeriod)
}

export function shortfallsOf(
  plan: Plan,
  { query, relaxed }: Attempt,
  shown: readonly Merged[],
  { holding }: Statistics,
): Shortfalls {
  const strict = withoutBroaderVariants(query)
  const lacking = shown.some(({ counts }) => holdsAll(strict, counts)) ? undefined : shown[0]
  const keywords = query.wordings[0]?.keywords ?? []
  const dropped = lacking ? keywords.filter((term) => !lacking.counts[term]) : []
  const textsOf = (terms: readonly number[]): string[] => terms.map((term) => query.terms[term]?.text ?? '')
  // A variant may have found the same thing under another word.
  const absent = dropped.filter((term) => !holding[term] && strict.wordings.every((one) => one.keywords.includes(term)))
  const steps: (Relaxation | false)[] = [
    missesNamedDates(plan, query, shown) && { step: 'dates', dropped: plan.namedDates },
    ...relaxed.filter((step) => !isInVain(step, plan, shown)),
    dropped.length > 0 && {
      step: 2 * dropped.length <= keywords.length ? 'lesser-keywords' : 'all-but-core',
      dropped: textsOf(dropped),
    },
  ]
  return {
    mode: lacking ? 'any' : 'all',
    relaxed: steps.filter((step) => step !== false),
    absentKeywords: absent.length > 0 ? textsOf(absent) : undefined,
  }
}
