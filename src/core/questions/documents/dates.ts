// Dates as documents write them.
import { ANY_MONTH } from '../../query/absolute-dates.ts'
import { DAY, dayOf, isRealDay, startOfDay } from '../../query/calendar.ts'

export const DATE = String.raw`(20\d\d)[-./年] ?(\d\d?)[-./月] ?(\d\d?)(?!\d)`
export const DATE_LINE = new RegExp(
  String.raw`^[| ]{0,3}(?:date|decided|(?:会议|决策)?(?:日期|时间))[ :：|"'\n]{1,9}${DATE}`,
  'gim',
)
const ANY_DATE = new RegExp(DATE, 'g')
const ORDINAL_END = /(?<=\d)(?:st|nd|rd|th)/i
const DAY_NUMBER = String.raw`\d\d?(?:${ORDINAL_END.source})?`
const SPELT_DATE = new RegExp(
  String.raw`\b(?:${ANY_MONTH}\.? ${DAY_NUMBER}|${DAY_NUMBER} ${ANY_MONTH}),? 20\d\d\b`,
  'i',
)
/** Each is noon of its day in UTC, since a file is parsed once for every time zone. */
export function timesOf(dates: readonly RegExpExecArray[]): number[] {
  return dates
    .map(([, year, month, day]) => ({ year: Number(year), month: Number(month), day: Number(day) }))
    .filter(isRealDay)
    .map(({ year, month, day }) => Date.UTC(year, month - 1, day, 12))
}

export function datesIn(text: string): number[] {
  return timesOf([...text.matchAll(ANY_DATE)])
}

/** The first date of a heading, which may also have the month's English name. */
export function dayNamedIn(heading: string): number | undefined {
  const [spelt] = SPELT_DATE.exec(heading) ?? []
  const noon = spelt ? Date.parse(`${spelt.replace(ORDINAL_END, '')} 12:00 UTC`) : NaN
  // `Date.parse` reads 30 February as a day in March.
  const isReal = new Date(noon).getUTCDate() === Number(spelt?.match(/\d+/)?.[0])
  return datesIn(heading)[0] ?? (isReal ? noon : undefined)
}

/** That of a line such as `Date: 2026-03-01`. */
export function dayStatedIn(text: string): number | undefined {
  return timesOf([...text.matchAll(DATE_LINE)])[0]
}

/** The same day of the calendar where the question is asked. */
export function noonIn(timeZone: string, day: number): number {
  return startOfDay(dayOf(day, 'UTC'), timeZone) + DAY / 2
}
