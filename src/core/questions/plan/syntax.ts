// Separates a sentence's phrases, exclusions and dates from the words that are left.
import type { Clock } from '../../query/calendar.ts'
import { blankRanges, type TextRange } from '../../text/range.ts'
import type { Filter } from '../filters.ts'
import { withSimplifiedCharacters } from '../phrasing/traditional.ts'
import { ANY_ERROR, asksForAnyError } from './any-error.ts'
import type { NamedDate } from './date-qualifiers.ts'
import { withTies } from './description.ts'
import { DATE_MARK } from './excluded-subjects.ts'
import { questionMeantBy } from './listings.ts'
import { findNamedDates, type FindDates } from './named-dates.ts'
import { findNegations } from './negations.ts'
import { isErrorValue } from './pasted-errors.ts'
import { findRuledOutDates } from './ruled-out-dates.ts'
import { filterOf, tokensOf, type TypedSyntax } from './typed-syntax.ts'

/** English puts it inside the closing quote, though it belongs to the sentence. */
const MARK_IN_QUOTES = /(?<=\p{L})[,.]$/u

export interface QuestionSyntax extends TypedSyntax {
  readonly phrases: readonly string[]
  /** Every phrase is a value in a pasted error. */
  readonly quotesOnlyValues: boolean
  readonly without: readonly string[]
  readonly dates: readonly NamedDate[]
  readonly ruledOutDates: readonly NamedDate[]
  /** The sentence with spaces in place of its exclusions and dates. */
  readonly rest: string
  /** The same, or the question that it stands for if it is an order or a heading. */
  readonly meant: string
  /** Those that `meant` needs to say the same. */
  readonly impliedFilters: readonly Filter[]
}

function startingOutside<Range extends TextRange>(outer: readonly TextRange[], ranges: readonly Range[]): Range[] {
  return ranges.filter((range) => !outer.some(({ start, end }) => start <= range.start && range.start < end))
}

function meaningOf(rest: string, isDated: boolean): Pick<QuestionSyntax, 'meant' | 'impliedFilters'> {
  return isDated && asksForAnyError(rest)
    ? { meant: ANY_ERROR.question, impliedFilters: [ANY_ERROR.filter] }
    : { meant: questionMeantBy(rest, isDated), impliedFilters: [] }
}

export function takeApart(typed: TypedSyntax, clock: Clock, findDates: FindDates = findNamedDates): QuestionSyntax {
  const { sentence, operators, excluded } = typed
  const quotations = tokensOf(sentence).filter(({ quoted }) => quoted)
  const allDates = findDates(withSimplifiedCharacters(blankRanges(sentence, quotations)), clock)
  const negations = startingOutside(quotations, findNegations(blankRanges(sentence, allDates, DATE_MARK)))
  const affirmed = blankRanges(sentence, negations)
  const dates = startingOutside(negations, allDates)
  const tiedDates = dates.map((date) => withTies(affirmed, date))
  const undated = blankRanges(sentence, tiedDates)
  const rest = blankRanges(affirmed, tiedDates)
  const isDated = dates.length > 0 || operators.some((token) => filterOf(token).length === 0)
  return {
    ...typed,
    phrases: quotations
      .filter(({ start }) => affirmed[start] !== ' ')
      .map((quote) => quote.text.replace(MARK_IN_QUOTES, '')),
    quotesOnlyValues: quotations.every((quote) => isErrorValue(sentence, quote)),
    without: [...excluded.map((token) => token.text), ...negations.flatMap(({ subjects }) => subjects)],
    dates,
    ruledOutDates: negations.flatMap((negation) => findRuledOutDates(undated, negation, allDates, dates)),
    rest,
    ...(quotations.length === 0 ? meaningOf(rest, isDated) : { meant: rest, impliedFilters: [] }),
  }
}
