import type { Period } from '../../history/corpus.ts'
import { isWithin } from '../../history/scan.ts'
import { DAY, dayOf, startOfDay, type Clock } from '../../query/calendar.ts'
import {
  findDates,
  findDoubtfulDates,
  findPossibleDates,
  type DateMention,
  type DatePeriod,
} from '../../query/dates.ts'
import { intersect } from '../../text/range.ts'
import type { Query, Term } from '../query.ts'
import { dayWord, monthWord } from '../words/days.ts'
import { liesAhead } from './agenda.ts'
import { asBound } from './date-bounds.ts'
import { withDoubtfulDates, withPossibleDates } from './date-doubts.ts'
import { qualify, type NamedDate, type Readings } from './date-qualifiers.ts'
import { isOneDay, joinRanges, withBareDays } from './date-ranges.ts'
import { isPartOfName } from './dates-in-names.ts'
import { asDeadline, isDeadlineAhead } from './deadlines.ts'
import { findQuartersOfYears, findSeasons } from './seasons.ts'

const YEARS_BACK = 10
/** Each earlier year costs a period for every date, so a text full of dates gets the latest year alone. */
const MOST_WITH_YEARS = 16
/** A day has some thirty spellings, each a pass over the text. A pasted list of dates is sought as written. */
const MOST_WITH_SPELLINGS = 4
const IN_DIGITS = /\d[-/.]\d+[-/.]\d|^\d\d?[-/.]\d\d?(?![\d-])/
const NAMES_A_MONTH = /\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|[\d一二三四五六七八九十] ?月/i
const FIXES_THE_YEAR = /\d{4}|['’]\d\d|year|[年前近去]/i

function yearsEarlier(time: number, years: number, timeZone: string): number {
  const day = dayOf(time, timeZone)
  return startOfDay({ ...day, year: day.year - years }, timeZone)
}

/** "The last weekend before 10 April" counts back from that day, and not from today. */
function countsFrom(text: string, mention: DateMention, next: DateMention | undefined): boolean {
  return next !== undefined && /^last \w+ before $/i.test(text.slice(mention.start, next.start))
}

/** In December, "last December" is said to tell it from this one. Other months are less sure of their year. */
function isSameMonthLastYear(text: string, { start, since }: DateMention, { now, timeZone }: Clock): boolean {
  const [then, today] = [dayOf(since, timeZone), dayOf(now, timeZone)]
  return then.month === today.month && then.year < today.year && /\blast $/i.test(text.slice(0, start))
}

function findCalendarDates(text: string, clock: Clock): Readings<DatePeriod>[] {
  const { timeZone } = clock
  const mentions = joinRanges(text, findDates(text, clock))
    .filter((mention, at, all) => !countsFrom(text, mention, all[at + 1]))
    .map((mention) => withBareDays(text, mention, timeZone))
  return mentions.map((mention) => {
    const { start, end, since, until } = mention
    const typed = text.slice(start, end)
    const hasYear = FIXES_THE_YEAR.test(typed) || isSameMonthLastYear(text, mention, clock)
    const isOfAnyYear = NAMES_A_MONTH.test(typed) && !hasYear && mentions.length <= MOST_WITH_YEARS
    const periods = Array.from({ length: isOfAnyYear ? YEARS_BACK + 1 : 1 }, (_, years) => ({
      since: yearsEarlier(since, years, timeZone),
      until: yearsEarlier(until, years, timeZone),
    }))
    return { start, end, periods }
  })
}

function withDay(text: string, date: Readings<Period>, timeZone: string): NamedDate {
  const typed = text.slice(date.start, date.end)
  const [latest, earlier] = date.periods
  if (!latest || !isOneDay(latest, timeZone) || !(NAMES_A_MONTH.test(typed) || IN_DIGITS.test(typed))) return date
  const day = dayOf(latest.since ?? NaN, timeZone)
  // Without a year it may also be the coming one. In digits, older years are mostly the versions of some API.
  return { ...date, day: dayWord(typed, day, earlier ? [day.year, day.year + 1] : [day.year]) }
}

const withOneReading = ({ start, end, ...period }: DateMention): Readings<DatePeriod> => ({
  start,
  end,
  periods: [period],
})

function withQualifiers(text: string, dates: readonly Readings<DatePeriod>[], clock: Clock): NamedDate[] {
  return dates
    .map((date) => asBound(text, qualify(text, date, clock.timeZone), clock))
    .map((date) => withDay(text, date, clock.timeZone))
}

function saysWhen(text: string, date: NamedDate, { now }: Clock): boolean {
  return !isPartOfName(text, date) && !liesAhead(text, date, now) && !isDeadlineAhead(text, date)
}

export type FindDates = (text: string, clock: Clock) => NamedDate[]

export function findNamedDates(text: string, clock: Clock): NamedDate[] {
  const dates = findCalendarDates(text, clock)
    .map((date) => asBound(text, qualify(text, date, clock.timeZone), clock))
    .map((date, _, all) => (all.length > MOST_WITH_SPELLINGS ? date : withDay(text, date, clock.timeZone)))
    .map((date) => asDeadline(text, date, clock.now))
  const seasons = findSeasons(text, clock)
    .filter((season) => !dates.some((date) => intersect(date, season)))
    .map((season) => {
      // "去年国庆" is that year's alone.
      const inNamedYear = season.periods.filter((period) =>
        dates.some((date) => date.periods.some((outer) => contains(outer, period))),
      )
      return qualify(text, inNamedYear.length > 0 ? { ...season, periods: inNamedYear } : season, clock.timeZone)
    })
  const doubtful = [...findDoubtfulDates(text, clock).map(withOneReading), ...findQuartersOfYears(text, clock)]
  return withDoubtfulDates(text, [...dates, ...seasons], withQualifiers(text, doubtful, clock)).filter((date) =>
    saysWhen(text, date, clock),
  )
}

/** Also the words that are mostly part of a subject, as in "the Friday deploy" and "the Q3 roadmap". */
export function findAnyDates(text: string, clock: Clock): NamedDate[] {
  const quarters = findQuartersOfYears(text, clock)
  const seasons = findSeasons(text, clock, true).filter((season) => !quarters.some((one) => intersect(one, season)))
  const possible = [...findPossibleDates(text, clock).map(withOneReading), ...quarters, ...seasons]
  return withPossibleDates(text, findNamedDates(text, clock), withQualifiers(text, possible, clock), clock).filter(
    (date) => saysWhen(text, date, clock),
  )
}

/** A year contains its winter and the days off at its New Year, though they reach into another. */
export function contains(outer: Period, inner: Period): boolean {
  const length = ({ since = -Infinity, until = Infinity }: Period): number => until - since
  const isYear = Math.abs(length(outer) - 365.5 * DAY) < DAY
  if (isYear && length(inner) > DAY && length(inner) < 100 * DAY) return isWithin((inner.since ?? NaN) + DAY, outer)
  return (
    length(inner) < length(outer) &&
    (inner.since ?? -Infinity) >= (outer.since ?? -Infinity) &&
    (inner.until ?? Infinity) <= (outer.until ?? Infinity)
  )
}

/** The periods of all the dates, without any that only contains another, as "2025" does "3 March". */
export function narrowestPeriods(dates: readonly NamedDate[]): Period[] {
  const all = dates.flatMap((date) => date.periods)
  const periods = [...new Map(all.map((period) => [`${period.since} ${period.until}`, period])).values()]
  return periods.filter((outer) => !periods.some((inner) => contains(outer, inner)))
}

/** From the start of the first date to the end of the last, or on to an open side. One that may be of any year is of the latest. */
export function spanOf(dates: readonly NamedDate[], openSides: readonly Period[]): Period | undefined {
  const latest = [
    ...narrowestPeriods(dates.map((date) => ({ ...date, periods: date.periods.slice(0, 1) }))),
    ...openSides,
  ]
  const since = Math.min(...latest.map((period) => period.since ?? -Infinity))
  const until = Math.max(...latest.map((period) => period.until ?? Infinity))
  if (![since, until].some(Number.isFinite)) return undefined
  return { ...(Number.isFinite(since) && { since }), ...(Number.isFinite(until) && { until }) }
}

/** November's figures are told in December. `typed` are the dates as the question has them. */
export function reportedMonth(
  dates: readonly NamedDate[],
  typed: readonly string[],
  terms: readonly Term[],
): Query['reported'] {
  const { since, until } = dates[0]?.periods[0] ?? {}
  const word = typed.length === 1 ? monthWord(typed.join('')) : undefined
  const term = terms.findIndex(({ text }) => text === word?.text)
  if (term < 0 || since === undefined || until === undefined) return undefined
  return { term, period: { since: until, until: 2 * until - since } }
}
