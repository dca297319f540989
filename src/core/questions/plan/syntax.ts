// Separates a question's operators, phrases, exclusions and dates from the words that are left.
import type { Clock } from '../../query/calendar.ts'
import { parseQuery } from '../../query/parse.ts'
import type { Token } from '../../query/tokens.ts'
import type { TextRange } from '../../text/range.ts'
import { FILTER_OPERATORS, type Filter } from '../filters.ts'
import { withSimplifiedCharacters } from '../phrasing/traditional.ts'
import type { NamedDate } from './date-qualifiers.ts'
import { withTies } from './description.ts'
import { DATE_MARK } from './excluded-subjects.ts'
import { questionMeantBy } from './listings.ts'
import { isSpokenOf } from './minus-signs.ts'
import { findNamedDates } from './named-dates.ts'
import { findNegations } from './negations.ts'
import { isErrorValue } from './pasted-errors.ts'
import { findRuledOutDates } from './ruled-out-dates.ts'

export const OPERATORS = [...FILTER_OPERATORS, 'after', 'before', 'on'] as const
export type QuestionToken = Token<(typeof OPERATORS)[number]>

/** English puts it inside the closing quote, though it belongs to the sentence. */
const MARK_IN_QUOTES = /(?<=\p{L})[,.]$/u
const CLOSING_MARKS = /(?<=[^.?!)。？！）])[.?!)。？！）]+$/

export interface QuestionSyntax {
  readonly operators: readonly QuestionToken[]
  readonly phrases: readonly string[]
  /** Every phrase is a value in a pasted error. */
  readonly quotesOnlyValues: boolean
  readonly without: readonly string[]
  readonly dates: readonly NamedDate[]
  readonly ruledOutDates: readonly NamedDate[]
  /** The text with spaces in place of its operators, exclusions and dates. */
  readonly rest: string
  /** The same, or the question that it stands for if it is an order or a heading. */
  readonly meant: string
}

/** None for a date's operator. */
export function filterOf({ operator, text, negated }: QuestionToken): Filter[] {
  const known = FILTER_OPERATORS.find((name) => name === operator)
  return known ? [{ operator: known, value: text, negated }] : []
}

/** Offsets stay as they were. */
function blank(text: string, ranges: readonly TextRange[], filler = ' '): string {
  return ranges.reduce(
    (rest, { start, end }) => rest.slice(0, start) + filler.repeat(end - start) + rest.slice(end),
    text,
  )
}

function startingOutside<Range extends TextRange>(outer: readonly TextRange[], ranges: readonly Range[]): Range[] {
  return ranges.filter((range) => !outer.some(({ start, end }) => start <= range.start && range.start < end))
}

/** In "why is it slow -docker?" the mark ends the sentence, and is no part of the word. */
function withoutClosingMarks(token: QuestionToken): QuestionToken {
  const text = token.quoted ? token.text : token.text.replace(CLOSING_MARKS, '')
  return { ...token, text, end: token.end - (token.text.length - text.length) }
}

export function takeApart(text: string, clock: Clock): QuestionSyntax {
  const tokens = parseQuery(text, OPERATORS).map(withoutClosingMarks)
  const operators = tokens.filter(({ operator }) => operator !== undefined)
  const excluded = tokens.filter(
    (token) => token.negated && !token.operator && (token.quoted || !isSpokenOf(text, token)),
  )
  const syntax = [...operators, ...excluded]
  const sentence = blank(text, syntax)
  const quotations = tokens.filter((token) => token.quoted && !syntax.includes(token))
  const allDates = findNamedDates(withSimplifiedCharacters(blank(sentence, quotations)), clock)
  const negations = startingOutside(quotations, findNegations(blank(sentence, allDates, DATE_MARK)))
  const affirmed = blank(sentence, negations)
  const dates = startingOutside(negations, allDates)
  const tiedDates = dates.map((date) => withTies(affirmed, date))
  const undated = blank(sentence, tiedDates)
  const rest = blank(affirmed, tiedDates)
  const isDated = dates.length > 0 || operators.some((token) => filterOf(token).length === 0)
  return {
    operators,
    phrases: quotations
      .filter(({ start }) => affirmed[start] !== ' ')
      .map((quote) => quote.text.replace(MARK_IN_QUOTES, '')),
    quotesOnlyValues: quotations.every((quote) => isErrorValue(text, quote)),
    without: [...excluded.map((token) => token.text), ...negations.flatMap(({ subjects }) => subjects)],
    dates,
    ruledOutDates: negations.flatMap((negation) => findRuledOutDates(undated, negation, allDates, dates)),
    rest,
    meant: quotations.length === 0 ? questionMeantBy(rest, isDated) : rest,
  }
}
