import type { Period } from '../history/corpus.ts'
import { dayOf, startOfDay, type Clock } from '../query/calendar.ts'
import { findDates, type DateMention } from '../query/dates.ts'
import type { TextRange } from '../text/range.ts'
import { findSeasons } from './seasons.ts'

/** A date that a question names, with the words that qualify it. */
export interface NamedDate extends TextRange {
  /** The likeliest reading first. "In March" has one for each year. */
  readonly periods: readonly Period[]
}

const YEARS_BACK = 10
/** More characters than any qualifier has. */
const LEAD_LENGTH = 32
/** Each earlier year costs a period for every date, so a text full of dates gets the latest year alone. */
const MOST_WITH_YEARS = 16
const NAMES_A_MONTH = /\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|[\d一二三四五六七八九十] ?月/i
const FIXES_THE_YEAR = /\d{4}|[年前近去]/
const LAST_DAY = /^(?:[至到~-](\d{1,2})[日号]|(?:[-–]| to )(\d{1,2})\b)/
const RANGE_WORD = /^\s*(?:to|until|through|[-–~]|到|至)\s*$/i

interface Qualifier {
  readonly before: RegExp
  readonly after: RegExp
  readonly apply: (since: number, until: number, timeZone: string) => Period
}

const third =
  (which: number): Qualifier['apply'] =>
  (since, until, timeZone) => {
    const at = (share: number): number => startOfDay(dayOf(since + ((until - since) * share) / 3, timeZone), timeZone)
    return at(which) < at(which + 1) ? { since: at(which), until: at(which + 1) } : { since, until }
  }

const QUALIFIERS: readonly Qualifier[] = [
  { before: /\b(?:early|(?:beginning|start|first week) of) $/i, after: /^的?(?:上旬|初)/, apply: third(0) },
  { before: /\b(?:mid[ -]|middle of )$/i, after: /^的?中旬/, apply: third(1) },
  { before: /\b(?:late|(?:end|last week) of) $/i, after: /^的?(?:下旬|底|末)/, apply: third(2) },
  // "The week before 9 June" is near that day, not all time before it.
  {
    before: /(?<!(?:day|week|weekend|month) )\b(?:since|after) $/i,
    after: /^(?:以来|[以之]后)/,
    apply: (since) => ({ since }),
  },
  { before: /(?<!(?:day|week|weekend|month) )\bbefore $/i, after: /^[以之]前/, apply: (until) => ({ until }) },
]

function yearsEarlier(time: number, years: number, timeZone: string): number {
  const day = dayOf(time, timeZone)
  return startOfDay({ ...day, year: day.year - years }, timeZone)
}

/** Joins "from 3 March to 9 March" and "between March and May" into one mention each. */
function joinRanges(text: string, mentions: readonly DateMention[]): DateMention[] {
  const joined: DateMention[] = []
  for (const mention of mentions) {
    const last = joined.at(-1)
    const between = text.slice(last?.end, mention.start)
    const isRange =
      last && (RANGE_WORD.test(between) || (between === ' and ' && /between $/i.test(text.slice(0, last.start))))
    if (isRange && last.since < mention.until) joined.splice(-1, 1, { ...last, end: mention.end, until: mention.until })
    else joined.push(mention)
  }
  return joined
}

/** Extends a day over a range whose end gives only a day, as in "March 3-9" and "9月9日至12日". */
function withLastDay(text: string, mention: DateMention, timeZone: string): DateMention {
  const [tail = '', chinese, english] = LAST_DAY.exec(text.slice(mention.end)) ?? []
  const first = dayOf(mention.since, timeZone)
  const lastDay = Number(chinese ?? english)
  const isOneDay = startOfDay({ ...first, day: first.day + 1 }, timeZone) === mention.until
  if (!isOneDay || !(lastDay > first.day && lastDay <= 31)) return mention
  return { ...mention, end: mention.end + tail.length, until: startOfDay({ ...first, day: lastDay + 1 }, timeZone) }
}

function findCalendarDates(text: string, clock: Clock): NamedDate[] {
  const { timeZone } = clock
  const mentions = joinRanges(text, findDates(text, clock)).map((mention) => withLastDay(text, mention, timeZone))
  return mentions.map(({ start, end, since, until }) => {
    const qualified = QUALIFIERS.map(({ before, after, apply }) => ({
      apply,
      lead: before.exec(text.slice(0, start).slice(-LEAD_LENGTH))?.[0].length ?? 0,
      tail: after.exec(text.slice(end))?.[0].length ?? 0,
    })).find(({ lead, tail }) => lead + tail > 0)
    const range = { start: start - (qualified?.lead ?? 0), end: end + (qualified?.tail ?? 0) }
    const period = qualified?.apply(since, until, timeZone) ?? { since, until }
    const { since: first, until: last } = period
    const typed = text.slice(start, end)
    if (first === undefined || last === undefined || !NAMES_A_MONTH.test(typed) || FIXES_THE_YEAR.test(typed)) {
      return { ...range, periods: [period] }
    }
    const periods = Array.from({ length: mentions.length > MOST_WITH_YEARS ? 1 : YEARS_BACK + 1 }, (_, years) => ({
      since: yearsEarlier(first, years, timeZone),
      until: yearsEarlier(last, years, timeZone),
    }))
    return { ...range, periods }
  })
}

export function findNamedDates(text: string, clock: Clock): NamedDate[] {
  const dates = findCalendarDates(text, clock)
  const seasons = findSeasons(text, clock)
    .filter((season) => !dates.some((date) => date.start < season.end && season.start < date.end))
    .map((season) => {
      // "去年国庆" is that year's alone.
      const inNamedYear = season.periods.filter((period) =>
        dates.some((date) => date.periods.some((outer) => contains(outer, period))),
      )
      return inNamedYear.length > 0 ? { ...season, periods: inNamedYear } : season
    })
  return [...dates, ...seasons]
}

function contains(outer: Period, inner: Period): boolean {
  const length = ({ since = -Infinity, until = Infinity }: Period): number => until - since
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
