// Hours and minutes that count back from now. Each is read as the whole day or days in which it falls. They more often
// date a symptom ("it broke just now, what was the fix?") or name a window ("errors in the last 24 hours") than the
// conversation that is sought, so they are sure dates only where the question asks what was done or said then.
import {
  DEED_FOLLOWS,
  ENDS_PHRASE,
  EVENT_FOLLOWS,
  OPENS_PHRASE,
  readAs,
  TALK_FOLLOWS,
  unitAgo,
  type DateForm,
  type Days,
  type Parts,
  type Today,
} from './date-forms.ts'
import { COUNT, readCount, readSome, SOME } from './numbers.ts'

const MINUTES_IN_DAY = 1440
const SPAN = String.raw`(?<![\d.])(?<count>\bhalf an|${SOME}|${COUNT}) ?(?<unit>(?:hours?|hrs?|(?<=\d)h|minutes?|mins?)\b|个?多?(?:小时|钟头)|分钟)`
const ENDS_RECALL = String.raw`(?=[?. ]*$)(?<=\b(?:did|have|was|were) (?:we|i|you) [^,.;]{0,80})`
const AFTER_WHAT_WE_DID = String.raw`(?<=\bwhat (?:did|have) (?:we|i|you) \w+(?: \w+)? (?:in|over|during) the )`
const AFTER_TALK_OF = String.raw`(?<=(?:(?:^|\b(?:list|show|me|my|our) )(?:the )?(?:sessions|conversations|chats) from|recap(?: of)?|catch me up on) the )`
const RECALL_FOLLOWS = `${DEED_FOLLOWS}(?!.{0,60}(?:[以之]前|上次))`
const ONE_HOUR: Parts = { count: '1', unit: 'hour' }

function daysBack({ count = '', unit = '' }: Parts, { minuteOfDay }: Today): number {
  const units = new RegExp(SOME, 'i').test(count) ? readSome(count) : readCount(count.replace(/ an$/i, ''))
  const minutes = units * (/^m|分/i.test(unit) ? 1 : 60)
  return Math.ceil((minutes - minuteOfDay) / MINUTES_IN_DAY)
}

function sinceThen(parts: Parts, today: Today): Days {
  return [unitAgo('day', daysBack(parts, today), today)[0], unitAgo('day', 0, today)[1]]
}

/** People round such counts, so one of less than a day may still mean today. */
function thatLongAgo(parts: Parts, today: Today): Days {
  const days = daysBack(parts, today)
  return days > 1 ? unitAgo('day', days, today) : sinceThen(parts, today)
}

export const MOMENT_FORMS: readonly DateForm[] = [
  [`${AFTER_WHAT_WE_DID}(?:last|past) ${SPAN}${ENDS_RECALL}`, sinceThen],
  [`${AFTER_WHAT_WE_DID}(?:last|past) hour${ENDS_RECALL}`, readAs(ONE_HOUR, sinceThen)],
  [`${AFTER_TALK_OF}(?:last|past) ${SPAN}(?=[?. ]*$)`, sinceThen],
  [`${SPAN} ago${ENDS_RECALL}`, thatLongAgo],
  [String.raw`\b(?:just now|a moment ago)${ENDS_RECALL}`, readAs(ONE_HOUR, sinceThen)],
  [`(?:最近|过去) ?${SPAN}[内里]?${RECALL_FOLLOWS}`, sinceThen],
  [`(?<=^|列出|一下)(?:最近|过去) ?${SPAN}[内里]?${TALK_FOLLOWS}`, sinceThen],
  [`${OPENS_PHRASE}(?<!不是)${SPAN}[以之]?前${RECALL_FOLLOWS}`, thatLongAgo],
  [`(?<!不是你?)刚才${RECALL_FOLLOWS}`, readAs(ONE_HOUR, sinceThen)],
]

export const DOUBTFUL_MOMENT_FORMS: readonly DateForm[] = [
  [String.raw`\b(?:last|past) ${SPAN}${ENDS_PHRASE}`, sinceThen],
  [String.raw`\b(?:last|past) hour${ENDS_PHRASE}`, readAs(ONE_HOUR, sinceThen)],
  [`${SPAN} ago${ENDS_PHRASE}`, thatLongAgo],
  [`(?:最近|过去的?|${OPENS_PHRASE}[近这]) ?${SPAN}(?:[之以]?内(?![存容部网核])|里|以?来)?`, sinceThen],
  [`${OPENS_PHRASE}${SPAN}(?<!分钟)[之以]?内${EVENT_FOLLOWS}`, sinceThen],
]
