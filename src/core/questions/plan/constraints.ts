// The parts of a plan that narrow or steer a search, apart from its words: exclusions, dates and filters.
import type { Period } from '../../history/corpus.ts'
import { InputError, LIMITS } from '../../limits.ts'
import type { Clock } from '../../query/calendar.ts'
import { periodOf } from '../../query/filters.ts'
import type { TextRange } from '../../text/range.ts'
import { formatFilter, type Filter } from '../filters.ts'
import { isTimeToAct } from './agenda.ts'
import type { Chips } from './chips.ts'
import type { NamedDate } from './date-qualifiers.ts'
import { withoutSymptomDates } from './precedents.ts'
import { withinRequest } from './remarks.ts'
import type { QuestionSyntax } from './syntax.ts'
import { filterOf } from './typed-syntax.ts'

interface Asked {
  readonly syntax: QuestionSyntax
  readonly variants: readonly QuestionSyntax[]
  /** The dates that say when. */
  readonly times: readonly NamedDate[]
  readonly isRemark: boolean
  /** It asks for the status of no subject in particular. */
  readonly listsWork: boolean
  readonly clock: Clock
}

export interface Constraints {
  readonly without: readonly string[]
  readonly dates: readonly NamedDate[]
  /** The same, as typed. */
  readonly namedDates: readonly string[]
  readonly ruledOut: readonly Period[]
  readonly filters: readonly Filter[]
  /** The `after:`, `before:` and `on:` filters, as typed. */
  readonly dateFilters: readonly string[]
  /** What those filters leave. */
  readonly period: Period | undefined
}

/** A variant may translate what the question excludes, but excludes nothing of its own accord. */
function exclusionsOf({ syntax, variants }: Asked, chips: Chips): string[] {
  const translated = syntax.without.length > 0 ? variants.flatMap(({ without }) => without) : []
  const without = [...new Set([...syntax.without, ...translated])].filter((word) => chips.offer('without', word))
  if (without.length > LIMITS.keywords) {
    throw new InputError(`The question excludes ${without.length} words; at most ${LIMITS.keywords} are allowed.`)
  }
  return without
}

function datesToFavour({ syntax, times, isRemark, listsWork, clock }: Asked): NamedDate[] {
  const { sentence } = syntax
  // A remark looks ahead, so its "in May" is more likely the coming one than any that has been.
  const asked = isRemark
    ? withinRequest(sentence, times).filter(({ periods }) => periods.length === 1)
    : withoutSymptomDates(sentence, times)
  return asked.filter((date) => !(listsWork && isTimeToAct(sentence, syntax.meant, date, clock.now)))
}

/** Throws an InputError for a bad date filter, or for too many exclusions. */
export function readConstraints(asked: Asked, chips: Chips): Constraints {
  const { syntax, clock } = asked
  const typed = ({ start, end }: TextRange): string => syntax.sentence.slice(start, end)
  const without = exclusionsOf(asked, chips)
  const dates = datesToFavour(asked).filter((date) => chips.offer('date', typed(date), date.periods[0]))
  // A month stands for its latest year alone here, since that is the one that its chip shows.
  const ruledOut = syntax.ruledOutDates.flatMap((date) =>
    date.periods.slice(0, 1).filter((period) => chips.offer('without', typed(date), period)),
  )
  const operators = syntax.operators.filter((token) =>
    chips.offer('filter', filterOf(token).map(formatFilter)[0] ?? token.typed),
  )
  const implied = syntax.impliedFilters.filter((filter) => chips.offer('filter', formatFilter(filter)))
  return {
    without,
    dates,
    namedDates: dates.map(typed),
    ruledOut,
    filters: [...operators.flatMap(filterOf), ...implied],
    dateFilters: operators.filter((token) => filterOf(token).length === 0).map((token) => token.typed),
    period: periodOf(operators, clock),
  }
}
