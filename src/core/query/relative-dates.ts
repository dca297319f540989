// Dates that count back from today. Weeks start on Monday. "Tonight" and "this weekend" are mostly still to come.
import type { CalendarDay } from './calendar.ts'
import { unitsAgo, type DateForm, type Days, type Parts, type Today } from './date-forms.ts'
import { COUNT, readCount, readDays, readUnit, UNIT, type Unit } from './numbers.ts'

const WEEKDAYS = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ')
const WEEKDAY = String.raw`\b(?<weekday>${WEEKDAYS.join('|')})\b`
const SATURDAY = WEEKDAYS.indexOf('saturday')
const SOME = '(?<count>(?:a )?(?:few|couple(?: of)?)|several|好?几)'
/** Elsewhere 前 belongs to the word before it: 发布前两天 is "two days before the release". */
const OPENS_PHRASE = String.raw`(?<=^|[\s\p{P}我们你是在就])`

/** The most that a vague count may mean. */
function readSome(count: string): number {
  return /couple|两/i.test(count) ? 3 : 6
}

/** The calendar day, week, month or year that lies `ago` of them before the present one. */
function unitAgo(unit: Unit, ago: number, { year, month, day, daysSinceMonday }: Today): Days {
  const start = (back: number): CalendarDay =>
    ({
      day: { year, month, day: day - back },
      week: { year, month, day: day - daysSinceMonday - 7 * back },
      month: { year, month: month - back, day: 1 },
      year: { year: year - back, month: 1, day: 1 },
    })[unit]
  return [start(ago), start(ago - 1)]
}

function namedAgo({ which, unit = '' }: Parts, today: Today): Days {
  return unitAgo(readUnit(unit), unitsAgo(which), today)
}

function countedAgo({ count = '', unit = '' }: Parts, today: Today): Days {
  const whole = readUnit(unit)
  if (readCount(count) !== 0.5) return unitAgo(whole, readCount(count), today)
  if (whole === 'year') return unitAgo('month', 6, today)
  return whole === 'month' ? unitAgo('week', 2, today) : unitAgo(whole, 0, today)
}

function someAgo({ count = '', unit = '' }: Parts, today: Today): Days {
  return [unitAgo(readUnit(unit), readSome(count), today)[0], unitAgo(readUnit(unit), 1, today)[1]]
}

function recentSpan({ count = '1', unit = '' }: Parts, today: Today): Days {
  return [
    { ...today, day: today.day + 1 - readDays(count, unit) },
    { ...today, day: today.day + 1 },
  ]
}

function someRecent({ count = '', unit = '' }: Parts, today: Today): Days {
  return recentSpan({ count: String(readSome(count)), unit }, today)
}

function namedQuarter({ which }: Parts, { year, month }: Today): Days {
  const first = month - ((month - 1) % 3) - 3 * unitsAgo(which)
  return [
    { year, month: first, day: 1 },
    { year, month: first + 3, day: 1 },
  ]
}

/** How many days ago that day of the present week was; below 0 if it is still to come. */
function daysSince(weekday: string, { daysSinceMonday }: Today): number {
  const inEnglish = WEEKDAYS.indexOf(weekday.toLowerCase())
  return daysSinceMonday - (inEnglish >= 0 ? inEnglish : Math.min(6, '一二三四五六日天'.indexOf(weekday)))
}

/** "Tuesday last week" and 上周二 are in the week before this one. */
function dayOfNamedWeek({ weekday = '', which }: Parts, today: Today): Days {
  return unitAgo('day', daysSince(weekday, today) + 7 * unitsAgo(which), today)
}

/** "On Tuesday" may be today, while "last Tuesday" is the latest one before today. */
function latestWeekday({ weekday = '', which }: Parts, today: Today): Days {
  return unitAgo('day', (daysSince(weekday, today) + 7) % 7 || 7 * unitsAgo(which), today)
}

/** The latest that has begun, or with "last" the latest that is over. */
function latestWeekend({ which }: Parts, today: Today): Days {
  const weeksAgo = today.daysSinceMonday < SATURDAY ? 1 : unitsAgo(which)
  const [monday, nextMonday] = unitAgo('week', weeksAgo, today)
  return [{ ...monday, day: monday.day + SATURDAY }, nextMonday]
}

export const RELATIVE_FORMS: readonly DateForm[] = [
  [String.raw`(?:\b(?:last|past) |最近|过去|近) ?(?<count>${COUNT}) ?(?<unit>${UNIT})`, recentSpan],
  [String.raw`(?:\b(?:last|past) |最近这?|过去|近)${SOME} ?(?<unit>${UNIT})`, someRecent],
  [`${OPENS_PHRASE}这(?<count>[两几])(?<unit>${UNIT})`, someRecent],
  [String.raw`\bpast (?<unit>${UNIT})`, recentSpan],
  [String.raw`${WEEKDAY},? (?:of )?(?<which>this|last) week\b`, dayOfNamedWeek],
  [String.raw`\b(?<which>this|last) week,? (?:on )?${WEEKDAY}`, dayOfNamedWeek],
  [String.raw`\b(?<which>this) ${WEEKDAY}`, dayOfNamedWeek],
  [String.raw`(?:\b(?<which>last) |(?<=\b(?:on|since) ))${WEEKDAY}`, latestWeekday],
  [
    '(?<which>上上|[上本这])个?(?:周|星期|礼拜)(?<weekday>[一二三四五六天]|日(?!志))(?![个些下直起共次])',
    dayOfNamedWeek,
  ],
  [String.raw`(?:\b(?<which>last)|(?<=\bover )the) weekend\b`, latestWeekend],
  [String.raw`${SOME} ?(?<unit>${UNIT})(?: ago\b| back\b|[以之]?前)`, someAgo],
  [`${OPENS_PHRASE}前(?<count>[两几些])(?<unit>${UNIT})`, someAgo],
  [String.raw`\bthe other day\b`, someAgo],
  [String.raw`(?<count>${COUNT})(?:个半)? ?(?<unit>${UNIT})(?: ago\b| back\b|[以之]?前)`, countedAgo],
  [String.raw`\bthe (?<unit>week|month|year) (?<which>before last)\b(?! (?:${UNIT}))`, namedAgo],
  [String.raw`\b(?<which>this|last) (?<unit>week|month|year)\b(?! of\b)`, namedAgo],
  [String.raw`\b(?<which>this|last) quarter\b(?! of\b)`, namedQuarter],
  [String.raw`\b(?<which>(?:day before )?yesterday)\b`, namedAgo],
  [String.raw`\b(?:(?<which>last) night|today|this (?:morning|afternoon|evening))\b`, namedAgo],
  ['(?<which>上上|[上本这])个?季度', namedQuarter],
  ['(?<which>上上|[上本这])(?<unit>个?(?:星期|礼拜|月)|周(?!期(?!间)))', namedAgo],
  ['(?<which>大前|[今昨去前])(?<unit>天|年)', namedAgo],
  ['(?<which>昨)[晚夜]|今[早晨]', namedAgo],
]
