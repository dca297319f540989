// The days of the holidays that people date things by, in any year.
import { createMemo } from '../../memo.ts'
import type { CalendarDay } from '../../query/calendar.ts'
import { PAST_FOLLOWS, type Days } from '../../query/date-forms.ts'

type DayOfYear = (year: number) => CalendarDay
export type DaysOfYear = (year: number) => Days
export type Season = readonly [name: RegExp, days: DaysOfYear]

let lunarCalendar: Intl.DateTimeFormat | undefined
/** The Chinese calendar is slow, and a text may name one holiday many times. */
const lunarDates = createMemo<string>(2_000)

function lunarDateAt(time: number): string {
  lunarCalendar ??= new Intl.DateTimeFormat('en-u-ca-chinese', { month: 'numeric', day: 'numeric', timeZone: 'UTC' })
  return lunarCalendar.format(time)
}

const onDay =
  (month: number, day: number): DayOfYear =>
  (year) => ({ year, month, day })

/** A day of the Chinese calendar falls 20 to 50 days after the Western date of that number. */
const onLunarDay =
  (month: number, day: number): DayOfYear =>
  (year) => {
    const isHoliday = (time: number): boolean => lunarDates(String(time), () => lunarDateAt(time)) === `${month}/${day}`
    const nearby = Array.from({ length: 60 }, (_, later) => day + later)
    return { year, month, day: nearby.find((date) => isHoliday(Date.UTC(year, month - 1, date))) ?? day }
  }

/** From `first` days after a day to `last` days after it. */
const around =
  (dayOfYear: DayOfYear, first: number, last: number): DaysOfYear =>
  (year) => {
    const own = dayOfYear(year)
    return [
      { ...own, day: own.day + first },
      { ...own, day: own.day + last + 1 },
    ]
  }

/** The days off around a holiday, unless its own day, its eve or the two weeks before them are named. */
function holiday(name: string, dayOfYear: DayOfYear, first: number, last: number): Season[] {
  return [
    [new RegExp(String.raw`(?:${name})(?: day\b|(?=[当那]天))`, 'gi'), around(dayOfYear, 0, 0)],
    [new RegExp(String.raw`(?:${name}) eve\b`, 'gi'), around(dayOfYear, -1, -1)],
    [
      new RegExp(`(?:${name})(?=前(?:夕|[一两几][天周])?${PAST_FOLLOWS})`, 'gi'),
      around(dayOfYear, first - 14, first - 1),
    ],
    [new RegExp(name, 'gi'), around(dayOfYear, first, last)],
  ]
}

export const HOLIDAYS: readonly Season[] = [
  ...holiday(String.raw`\b(?:(?:chinese|lunar) new year|spring festival)\b|春节|过年`, onLunarDay(1, 1), -1, 7),
  [/除夕/g, around(onLunarDay(1, 1), -1, -1)],
  ...holiday(
    String.raw`\bthe new year(?=$|[,.?!])|(?<!(?:chinese|lunar) )\bnew year(?:['’]s)?\b|元旦`,
    onDay(1, 1),
    -1,
    2,
  ),
  // Its own day is the 4th or the 5th.
  [/清明节?/g, around(onDay(4, 4), -1, 2)],
  ...holiday('劳动节|五一', onDay(5, 1), 0, 4),
  ...holiday('端午节?', onLunarDay(5, 5), -1, 2),
  ...holiday(String.raw`\bmid-autumn(?: festival)?\b|中秋节?`, onLunarDay(8, 15), -1, 2),
  ...holiday('国庆节?|(?<![双第二三])十一(?=假期|期间)', onDay(10, 1), 0, 6),
  ...holiday('双(?:十一|11)(?=期间|当天)', onDay(11, 11), -1, 1),
  ...holiday(String.raw`\bchristmas\b|圣诞节?`, onDay(12, 25), -2, 2),
]
