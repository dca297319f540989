// Dates that name a day of the week.
import {
  AFTER_RECORD_FROM,
  AFTER_WORK_FROM,
  beforeItsWork,
  DEED_FOLLOWS,
  ENDS_PHRASE,
  EVENT_FOLLOWS,
  inRecapRequest,
  OPENS_PHRASE,
  TALK_FOLLOWS,
  unitAgo,
  unitsAgo,
  UNTIL_NOW,
  type DateForm,
  type Days,
  type Parts,
  type Today,
} from './date-forms.ts'
import { readCount, SMALL_COUNT } from './numbers.ts'

const WEEKDAYS = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ')
const SATURDAY = WEEKDAYS.indexOf('saturday')
const FULL_NAME = `(?:${WEEKDAYS.join('|')})`
const IN_FULL = String.raw`\b(?<weekday>${FULL_NAME})\b`
/** "Mon", "sat" and "sun" are words too, so they must end their clause. */
const WEEKDAY = String.raw`\b(?<weekday>${FULL_NAME}|(?:tues?|weds?|thu(?:rs?)?|fri)(?![-/])|(?:mon|sat|sun)(?=$|[,.?!]))\b`
/** In 上周一直 and 上周二维码, the numeral opens the next word. */
const CHINESE_WEEKDAY =
  '(?:周|星期|礼拜)(?<weekday>[一二三四五六天]|日(?!志))(?![个些下直起共次]|维码|致性|进制|级缓存|对[一多])'
const CHINESE_DAY_OF_WEEK = `(?<which>上上|[上本这])个?${CHINESE_WEEKDAY}`

/** How many days ago that day of the present week was; below 0 if it is still to come. */
function daysSince(weekday: string, { daysSinceMonday }: Today): number {
  const inEnglish = WEEKDAYS.findIndex((name) => name.startsWith(weekday.toLowerCase().slice(0, 3)))
  return daysSinceMonday - (inEnglish >= 0 ? inEnglish : Math.min(6, '一二三四五六日天'.indexOf(weekday)))
}

/** "Tuesday last week" and 上周二 are in the week before this one. */
function dayOfNamedWeek({ weekday = '', which }: Parts, today: Today): Days {
  return unitAgo('day', daysSince(weekday, today) + 7 * unitsAgo(which), today)
}

/** 上周五到周一 runs into the next week. */
function untilLastWeekday([first]: Days, parts: Parts, today: Today): Days {
  const later = (daysSince(parts.weekday ?? '', today) - daysSince(parts.lastWeekday ?? '', today) + 7) % 7
  return [first, { ...first, day: first.day + later + 1 }]
}

function daysOfNamedWeek(parts: Parts, today: Today): Days {
  return untilLastWeekday(dayOfNamedWeek(parts, today), parts, today)
}

/** "On Tuesday" may be today, while "last Tuesday" is the latest one before today. */
function latestWeekday({ weekday = '', which }: Parts, today: Today): Days {
  return unitAgo('day', (daysSince(weekday, today) + 7) % 7 || 7 * unitsAgo(which), today)
}

/** "Monday to Wednesday" starts on the latest Monday before today, unless it names its week. */
function latestWeekdays(parts: Parts, today: Today): Days {
  if (parts.which) return daysOfNamedWeek(parts, today)
  return untilLastWeekday(latestWeekday({ ...parts, which: 'last' }, today), parts, today)
}

function weekdaysAgo({ count = '', weekday = '' }: Parts, today: Today): Days {
  const [{ day }] = latestWeekday({ weekday, which: 'last' }, today)
  return unitAgo('day', today.day - day + 7 * (readCount(count) - 1), today)
}

/** The latest that has begun, or with "last" the latest that is over. */
function latestWeekend({ which }: Parts, today: Today): Days {
  const weeksAgo = today.daysSinceMonday < SATURDAY ? 1 : unitsAgo(which)
  const [monday, nextMonday] = unitAgo('week', weeksAgo, today)
  return [{ ...monday, day: monday.day + SATURDAY }, nextMonday]
}

function startOfWeek(_: Parts, today: Today): Days {
  const [monday] = unitAgo('week', 0, today)
  return [monday, { ...monday, day: monday.day + 2 }]
}

/** "What did we move from Monday to Tuesday?" is about a schedule. */
const AFTER_WHAT_WAS_DONE = String.raw`(?<=\bwhat (?:did (?:we|i|you) \w+(?: on)?|happened|changed) (?:from |between |on )?)(?<!\b(?:move|changed?|switch|shift|reschedule|postpone) from )`

export const WEEKDAY_FORMS: readonly DateForm[] = [
  [
    String.raw`${AFTER_WHAT_WAS_DONE}${IN_FULL} (?:to|through|until|(?<=between \w+ )and) (?<lastWeekday>${FULL_NAME})(?:,? (?:of )?(?<which>this|last) week)?(?=$|[,.?!])`,
    latestWeekdays,
  ],
  [String.raw`${WEEKDAY},? (?:of )?(?<which>this|last) week\b`, dayOfNamedWeek],
  [String.raw`\b(?<which>this|last) week,? (?:on )?${WEEKDAY}`, dayOfNamedWeek],
  [String.raw`(?<=\b(?<which>this|last) week,? on ${FULL_NAME} (?:and|or) )${IN_FULL}`, dayOfNamedWeek],
  [String.raw`(?<=\bon )${IN_FULL}(?= (?:and|or) ${FULL_NAME},? (?:of )?(?<which>this|last) week\b)`, dayOfNamedWeek],
  [String.raw`\b(?<which>this) ${WEEKDAY}`, dayOfNamedWeek],
  [String.raw`(?:\b(?<which>last|this past) |(?<=\b(?:on|since) ))${WEEKDAY}`, latestWeekday],
  [String.raw`(?<count>${SMALL_COUNT}) (?<weekday>${FULL_NAME})s ago\b`, weekdaysAgo],
  [String.raw`(?<=\bon ${FULL_NAME} (?:and|or) )${IN_FULL}`, latestWeekday],
  // Without "on" a weekday is as often the subject: "the Friday deploy", "why did we move it to Monday?"
  [`${AFTER_RECORD_FROM}${IN_FULL}`, latestWeekday],
  [`${AFTER_WORK_FROM}${IN_FULL}${ENDS_PHRASE}`, latestWeekday],
  ...inRecapRequest(IN_FULL).map((pattern): DateForm => [pattern, latestWeekday]),
  [beforeItsWork(IN_FULL), latestWeekday],
  [
    String.raw`(?<=\bwhat did (?:we|i|you) \w+ )${IN_FULL}(?: (?:morning|afternoon|evening|night))?(?=$|[,.?!])`,
    latestWeekday,
  ],
  [`${CHINESE_DAY_OF_WEEK}[到至](?:周|星期|礼拜)(?<lastWeekday>[一二三四五六日天])`, daysOfNamedWeek],
  [CHINESE_DAY_OF_WEEK, dayOfNamedWeek],
  [`(?<=(?<which>上上|[上本这])个?(?:周|星期|礼拜).[和跟或、])${CHINESE_WEEKDAY}`, dayOfNamedWeek],
  [
    `${OPENS_PHRASE}从?${CHINESE_WEEKDAY}[到至](?:周|星期|礼拜)(?<lastWeekday>[一二三四五六日天])${DEED_FOLLOWS}`,
    latestWeekdays,
  ],
  [`(?:${OPENS_PHRASE}|(?<=一下|列出))${CHINESE_WEEKDAY}(?:${TALK_FOLLOWS}|${DEED_FOLLOWS})`, latestWeekday],
  [
    `(?:${OPENS_PHRASE}|(?<=[从自]|一下|列出))${CHINESE_WEEKDAY}(?=${UNTIL_NOW}|(?:[以之]后|(?<=[从自]..)开始)(?!改到)${DEED_FOLLOWS})`,
    latestWeekday,
  ],
  // 周一的会定了什么, unlike a meeting that is moved (改到周几) or 会 for "will" (周五会讨论).
  [
    `${OPENS_PHRASE}${CHINESE_WEEKDAY}(?=(?:开的?会|的?[周例]会|的会|的?会议|会(?=上))议?上?(?:(?!改|定[在到]|讨论的)${DEED_FOLLOWS}|(?:的|有啥|有什么)结论))`,
    latestWeekday,
  ],
  [String.raw`(?:\b(?<which>last|this past)|(?<=\bover )the) weekend\b`, latestWeekend],
  ['(?<which>上)个?周末', latestWeekend],
  [`${OPENS_PHRASE}周末${DEED_FOLLOWS}`, latestWeekend],
]

export const DOUBTFUL_WEEKDAY_FORMS: readonly DateForm[] = [
  [
    String.raw`(?<=\b(?:between|from) )${IN_FULL} (?:to|through|until|(?<=between \w+ )and) (?<lastWeekday>${FULL_NAME})(?:,? (?:of )?(?<which>this|last) week)?${ENDS_PHRASE}`,
    latestWeekdays,
  ],
  [
    `${OPENS_PHRASE}从?${CHINESE_WEEKDAY}[到至](?:周|星期|礼拜)(?<lastWeekday>[一二三四五六日天])(?:之间)?${EVENT_FOLLOWS}`,
    latestWeekdays,
  ],
  [`${OPENS_PHRASE}${CHINESE_WEEKDAY}(?=的|那[个次])`, latestWeekday],
  [String.raw`(?<=\b(?:since|at) the )(?:start|beginning) of the week${ENDS_PHRASE}`, startOfWeek],
]

export const POSSIBLE_WEEKDAY_FORMS: readonly DateForm[] = [
  [String.raw`(?<!(?:black|cyber|good|patch|next|coming) |[-/])${IN_FULL}(?![-/.]\w)`, latestWeekday],
  [`${OPENS_PHRASE}${CHINESE_WEEKDAY}`, latestWeekday],
]
