// A record's file changes whenever it is reformatted or checked out, but its decision is no newer for that.
import { ANY_MONTH } from '../../query/absolute-dates.ts'
import { DAY, dayOf, startOfDay } from '../../query/calendar.ts'
import { headOf } from './head.ts'
import { joinedText, type Block } from './outline.ts'

export const DATE = String.raw`(20\d\d)[-./年] ?(\d\d?)[-./月] ?(\d\d?)(?!\d)`
const DATE_LINE = new RegExp(
  String.raw`^[| ]{0,3}(?:date|decided|(?:会议|决策)?(?:日期|时间))[ :：|"'\n]{1,9}${DATE}`,
  'gim',
)
const DATED_NAME = new RegExp(String.raw`${DATE}[^/]*$`, 'g')
const ANY_DATE = new RegExp(DATE, 'g')
const ORDINAL_END = /(?<=\d)(?:st|nd|rd|th)/i
const DAY_NUMBER = String.raw`\d\d?(?:${ORDINAL_END.source})?`
const SPELT_DATE = new RegExp(
  String.raw`\b(?:${ANY_MONTH}\.? ${DAY_NUMBER}|${DAY_NUMBER} ${ANY_MONTH}),? 20\d\d\b`,
  'i',
)
/** A date in another form, or a line that opens an amendment. */
const MAY_BE_AMENDED = new RegExp(
  String.raw`\b${ANY_MONTH}\.? \d|\d ${ANY_MONTH}\b|\d/\d\d?/20\d\d|(?<![年\d] ?)\d\d?月\d|^(?:amend|update|revis|addendum|修订|更新|补充)`,
  'im',
)

/** Each is noon of its day in UTC, since a file is parsed once for every time zone. */
function timesOf(dates: readonly RegExpExecArray[]): number[] {
  return dates.map(([, year, month, day]) => Date.UTC(Number(year), Number(month) - 1, Number(day), 12))
}

export function datesIn(text: string): number[] {
  return timesOf([...text.matchAll(ANY_DATE)])
}

/** The first date of a heading, which may also have the month's English name. */
export function dayNamedIn(heading: string): number | undefined {
  const [spelt] = SPELT_DATE.exec(heading) ?? []
  const day = spelt ? Date.parse(`${spelt.replace(ORDINAL_END, '')} 12:00 UTC`) : NaN
  return datesIn(heading)[0] ?? (Number.isNaN(day) ? undefined : day)
}

/** That of a line such as `Date: 2026-03-01`. */
export function dayStatedIn(text: string): number | undefined {
  return timesOf([...text.matchAll(DATE_LINE)])[0]
}

/** The same day of the calendar where the question is asked. */
export function noonIn(timeZone: string, day: number): number {
  return startOfDay(dayOf(day, 'UTC'), timeZone) + DAY / 2
}

/** The date that a record gives as its own, unless its text hints at a later decision. */
export function recordDate(path: string, blocks: readonly Block[]): number | undefined {
  const text = joinedText(blocks)
  const stated = timesOf([...joinedText(headOf(blocks)).matchAll(DATE_LINE), ...path.matchAll(DATED_NAME)])
  if (stated.length === 0 || MAY_BE_AMENDED.test(text)) return undefined
  const first = stated.reduce((a, b) => Math.min(a, b))
  return datesIn(text).every((time) => time < first + DAY) ? first : undefined
}

export function statedIn(timeZone: string, { statedAt }: { statedAt?: number | undefined }): number | undefined {
  return statedAt === undefined ? undefined : noonIn(timeZone, statedAt)
}
