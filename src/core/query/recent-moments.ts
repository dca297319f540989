// Hours and minutes that count back from now. Each is read as the whole day or days in which it falls.
import { AGO, OPENS_PHRASE, readAs, unitAgo, type DateForm, type Days, type Parts, type Today } from './date-forms.ts'
import { COUNT, readCount, readSome, SOME } from './numbers.ts'

const MINUTES_IN_DAY = 1440
const SPAN = String.raw`(?<count>\bhalf an|${SOME}|${COUNT}) ?(?<unit>(?:hours?|hrs?|(?<=\d)h|minutes?|mins?)\b|个?多?(?:小时|钟头)|分钟)`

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
  [String.raw`(?:\b(?:last|past) |最近|过去|近) ?${SPAN}(?! of\b)`, sinceThen],
  // Not 会议开始30分钟前, which counts back from the meeting.
  [`${OPENS_PHRASE}${SPAN}${AGO}`, thatLongAgo],
  [
    String.raw`\b(?:just now|a moment ago|(?:last|past) hour(?! of\b))\b|刚才`,
    readAs({ count: '1', unit: 'hour' }, sinceThen),
  ],
]
