// Days without a year or a month's name, and ranges of them. They may as well be fractions, versions or counts.
import { dayOfRecentMonth, namedDate, ORDINAL_DAY, THROUGH } from './absolute-dates.ts'
import { isRealDay, type CalendarDay } from './calendar.ts'
import {
  DEED_FOLLOWS,
  ENDS_PHRASE,
  EVENT_FOLLOWS,
  OPENS_PHRASE,
  type DateForm,
  type Days,
  type Parts,
  type Today,
} from './date-forms.ts'

const AFTER_DAY_WORD = String.raw`(?<=\b(?:on|since|before|after|prior to) )`
/** A hyphen needs a leading zero or a late day, since 6-10 is a range. */
const DAY_IN_DIGITS = String.raw`(?!24/7)(?=\d\d?/|0\d-\d\d|1[0-2]-(?:0\d|1[3-9]|[23]\d))(?<month>\d\d?)[-/](?<day>\d\d?)`
const SLASHED_DAY = String.raw`(?<!/)(?<month>\d\d?)/(?<day>\d\d?)`
const LAST_SLASHED_DAY = String.raw`(?<lastMonth>\d\d?)/(?<lastDay>\d\d?)`
/** Chinese knows no other order. After a word and a space the digits are that word's, and 12-15号 is a range. */
const MONTH_FIRST = String.raw`${OPENS_PHRASE}(?<![\p{L}\d] |\d[-/.])(?![1-9]\d?-)(?<month>\d\d?)[-/.](?<day>\d\d?)`
/** 3.12 改了什么 asks about a version. */
const NOT_DOTTED = String.raw`(?!\d+\.)`
const NO_FRACTION = String.raw`(?!(?:1/[2-5]|2/[35]|3/[45]|4/5)(?!\d))`

const startOf = ({ year, month, day }: CalendarDay): number => Date.UTC(year, month - 1, day)

/** From a day up to `lastDay`, which is in the same month unless it has its own. */
function untilLastDay([first]: Days, { lastMonth, lastDay }: Parts): Days | undefined {
  const month = Number(lastMonth ?? first.month)
  const last = { year: first.year + Number(month < first.month), month, day: Number(lastDay) }
  return isRealDay(last) && startOf(last) > startOf(first) ? [first, { ...last, day: last.day + 1 }] : undefined
}

function orRange(read: DateForm[1]): DateForm[1] {
  return (parts, today) => {
    const days = read(parts, today)
    return days && parts.lastDay !== undefined ? untilLastDay(days, parts) : days
  }
}

/** 6/10 is in either order, and history is most often asked for what is recent. */
function inNearerOrder(parts: Parts, today: Today): Days | undefined {
  const { month, day, lastMonth, lastDay } = parts
  const readings = [parts, { month: day, day: month, lastMonth: lastDay, lastDay: lastMonth }]
  return readings
    .map((reading) => orRange(namedDate)(reading, today))
    .filter((days) => days !== undefined)
    .sort(([a], [b]) => startOf(b) - startOf(a))[0]
}

export const DOUBTFUL_DIGIT_FORMS: readonly DateForm[] = [
  [String.raw`(?<=\b(?:from|between) )${SLASHED_DAY} ${THROUGH} ${LAST_SLASHED_DAY}${ENDS_PHRASE}`, inNearerOrder],
  [`${OPENS_PHRASE}从? ?${SLASHED_DAY} ?[-~到至] ?${LAST_SLASHED_DAY}(?:之间)?${EVENT_FOLLOWS}`, orRange(namedDate)],
  [
    String.raw`(?<=\b(?:from|between) )${ORDINAL_DAY} ${THROUGH} the (?<lastDay>\d\d?)(?:st|nd|rd|th)${ENDS_PHRASE}`,
    orRange(dayOfRecentMonth),
  ],
  [
    String.raw`${OPENS_PHRASE}从?(?<day>\d\d?)号?[-~到至](?<lastDay>\d\d?)号(?:之间)?${EVENT_FOLLOWS}`,
    orRange(dayOfRecentMonth),
  ],
  [`${AFTER_DAY_WORD}${DAY_IN_DIGITS}${ENDS_PHRASE}`, inNearerOrder],
  [`${MONTH_FIRST} ?(?:(?:日(?![志期历])|号)(?:[那当]天)?|[那当]天)`, namedDate],
  [`${NOT_DOTTED}${MONTH_FIRST}${DEED_FOLLOWS}`, namedDate],
]

export const POSSIBLE_DIGIT_FORMS: readonly DateForm[] = [
  [String.raw`(?<=\b(?:on|from|the) )${NO_FRACTION}${DAY_IN_DIGITS}(?![\w/-]|\.\d)`, inNearerOrder],
  [String.raw`${NOT_DOTTED}${NO_FRACTION}${MONTH_FIRST}(?= ?\p{sc=Han})`, namedDate],
]
