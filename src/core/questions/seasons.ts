// Quarters, the ends of the year, and holidays. Each is as often a subject ("the Q3 roadmap", "春节活动") as a date,
// so it is a date only beside a word of time.
import type { Period } from '../history/corpus.ts'
import { dayOf, startOfDay, type CalendarDay, type Clock } from '../query/calendar.ts'
import type { TextRange } from '../text/range.ts'

type DaysOfYear = (year: number) => readonly [first: CalendarDay, afterLast: CalendarDay]

const YEARS_BACK = 3
/** More characters than any word of time before a season has. */
const LEAD_LENGTH = 16
const TIME_WORD_BEFORE = /(?:\b(?:in|during|over|around|at|on)(?: the)? |在|[今去]年)$/i
const TIME_WORD_AFTER = /^(?:假期期间|假期|期间|前后|当天|那天|的?时候|里|[，,])/

const months =
  (first: number, count: number): DaysOfYear =>
  (year) => [
    { year, month: first, day: 1 },
    { year, month: first + count, day: 1 },
  ]

const days =
  (month: number, day: number, count: number): DaysOfYear =>
  (year) => [
    { year, month, day },
    { year, month, day: day + count },
  ]

let lunarCalendar: Intl.DateTimeFormat | undefined

/** From the eve of a day of the Chinese calendar, which falls 20 to 50 days after the Western date of that number. */
const lunarDays =
  (month: number, day: number, count: number): DaysOfYear =>
  (year) => {
    const format = (lunarCalendar ??= new Intl.DateTimeFormat('en-u-ca-chinese', {
      month: 'numeric',
      day: 'numeric',
      timeZone: 'UTC',
    }))
    const nearby = Array.from({ length: 60 }, (_, later) => day + later)
    const found = nearby.find((date) => format.format(Date.UTC(year, month - 1, date)) === `${month}/${day}`)
    return days(month, (found ?? day) - 1, count + 1)(year)
  }

const SEASONS: readonly (readonly [RegExp, DaysOfYear])[] = [
  [/\bQ1\b|\bfirst quarter\b|第?[一1]季度/gi, months(1, 3)],
  [/\bQ2\b|\bsecond quarter\b|第?[二2]季度/gi, months(4, 3)],
  [/\bQ3\b|\bthird quarter\b|第?[三3]季度/gi, months(7, 3)],
  [/\bQ4\b|\bfourth quarter\b|第?[四4]季度/gi, months(10, 3)],
  [/\bfirst half of the year\b|上半年/gi, months(1, 6)],
  [/\bsecond half of the year\b|下半年/gi, months(7, 6)],
  [/\b(?:start|beginning) of the year\b|年初/gi, months(1, 2)],
  [/\bend of the year\b|年[底末终]/gi, months(11, 2)],
  [/\b(?:(?:chinese|lunar) new year|spring festival)\b|春节|过年/gi, lunarDays(1, 1, 8)],
  [/(?<!(?:chinese|lunar) )\bnew year(?:'s)?\b|元旦/gi, days(1, 0, 4)],
  [/清明节?/g, days(4, 3, 4)],
  [/劳动节|五一/g, days(5, 1, 5)],
  [/端午节?/g, lunarDays(5, 5, 3)],
  [/\bmid-autumn(?: festival)?\b|中秋节?/gi, lunarDays(8, 15, 3)],
  [/国庆节?/g, days(10, 1, 7)],
  [/\bchristmas\b|圣诞节?/gi, days(12, 23, 5)],
]

/** Each with its period in each of the last few years, the latest first. */
export function findSeasons(text: string, { now, timeZone }: Clock): (TextRange & { periods: Period[] })[] {
  const thisYear = dayOf(now, timeZone).year
  return SEASONS.flatMap(([name, daysOf]) => {
    // Found once for all mentions, since the Chinese calendar is slow.
    let periods: Period[] | undefined
    return [...text.matchAll(name)].flatMap(({ 0: season, index: start }) => {
      const before = TIME_WORD_BEFORE.exec(text.slice(0, start).slice(-LEAD_LENGTH))?.[0]
      const after = TIME_WORD_AFTER.exec(text.slice(start + season.length))?.[0]
      if (before === undefined && after === undefined) return []
      periods ??= Array.from({ length: YEARS_BACK + 1 }, (_, back) => daysOf(thisYear - back))
        .map(([first, afterLast]) => ({ since: startOfDay(first, timeZone), until: startOfDay(afterLast, timeZone) }))
        .filter(({ since }) => since <= now)
      return [{ start, end: start + season.length + (after ?? '').replace(/[，,]/, '').length, periods }]
    })
  })
}
