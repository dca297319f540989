// A record's file changes whenever it is reformatted or checked out, but its decision is no newer for that.
import { ANY_MONTH } from '../../query/absolute-dates.ts'
import { DAY } from '../../query/calendar.ts'
import { DATE, DATE_LINE, datesIn, noonIn, timesOf } from './dates.ts'
import { headOf } from './head.ts'
import { joinedText, type Block } from './outline.ts'

const DATED_NAME = new RegExp(String.raw`${DATE}[^/]*$`, 'g')
const AMENDMENT = /^(?:amend|revis(?:ed|ion)|addendum|修订|补充)/im
/** A date in another form, or a line that opens an amendment. */
const MAY_BE_AMENDED = new RegExp(
  String.raw`\b${ANY_MONTH}\.? \d|\d ${ANY_MONTH}\b|\d/\d\d?/20\d\d|(?<![年\d] ?)\d\d?月\d|^(?:amend|update|revis|addendum|修订|更新|补充)`,
  'im',
)

/**
 * The date that a record gives as its own, unless its text hints at a later decision. The minutes of one meeting are of
 * its day, whatever deadlines they set.
 */
export function recordDate(path: string, blocks: readonly Block[], isOfOneMeeting: boolean): number | undefined {
  const text = joinedText(blocks)
  const stated = timesOf([...joinedText(headOf(blocks)).matchAll(DATE_LINE), ...path.matchAll(DATED_NAME)])
  if (stated.length === 0) return undefined
  const first = stated.reduce((a, b) => Math.min(a, b))
  if (isOfOneMeeting && !AMENDMENT.test(text)) return first
  return !MAY_BE_AMENDED.test(text) && datesIn(text).every((time) => time < first + DAY) ? first : undefined
}

export function statedIn(timeZone: string, { statedAt }: { statedAt?: number | undefined }): number | undefined {
  return statedAt === undefined ? undefined : noonIn(timeZone, statedAt)
}
