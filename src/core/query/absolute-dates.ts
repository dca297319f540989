// Dates that name a day of the month, a month or a year.
import { isRealDay } from './calendar.ts'
import {
  AFTER_RECAP_ORDER,
  AFTER_RECORD_FROM,
  AFTER_WORK_FROM,
  beforeItsWork,
  DEED_FOLLOWS,
  ENDS_PHRASE,
  ENDS_REQUEST,
  EVENT_FOLLOWS,
  inRecapRequest,
  OPENS_PHRASE,
  readAs,
  unitsAgo,
  UNTIL_NOW,
  type DateForm,
  type Days,
  type Parts,
  type Today,
} from './date-forms.ts'
import { COUNT, readCount } from './numbers.ts'

export const MONTHS = 'january february march april may june july august september october november december'.split(' ')
export const ANY_MONTH = `(?:${MONTHS.join('|')}|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)`
/** "The last December release" is only the latest of its kind. */
const MAY_FOLLOW_LAST = String.raw`(?:(?<=(?<!\b(?:the|our|my) )\b(?<last>last) )|)`
const MONTH_NAME = String.raw`\b${MAY_FOLLOW_LAST}(?<month>${ANY_MONTH})\b\.?`
const DAY_NUMBER = String.raw`\b(?<day>\d{1,2})(?:st|nd|rd|th)?\b`
const LATE_DAY = String.raw`(?<day>1[3-9]|[23]\d)`
const AFTER_TIME_WORD = String.raw`(?<=\b(?:on|in|since|before|after|prior to) )`
export const ORDINAL_DAY = String.raw`\bthe (?<day>\d{1,2})(?:st|nd|rd|th)\b`
const YEAR = String.raw`(?<year>(?:19|20)\d\d)(?!\d)`
const ITS_YEAR = String.raw`(?:,? ?(?:of )?(?:(?<year>(?:19|20|['’])\d\d)(?!\d)|(?<which>last|this) year\b))`
const CHINESE_YEAR = String.raw`(?:(?<year>(?:19|20|(?<!\d))\d\d|二[〇零][〇零一二三四五六七八九]{2}) ?年 ?|(?<which>[今去前])年 ?)`
export const THROUGH = '(?:to|and|through)'
const AFTER_LISTED_MONTH = String.raw`(?<=\b(?:in|during) (?:${ANY_MONTH}(?:,|,? or|,? and) ){1,11})`
/** The list has an "or" or an "and", unlike "in March, April said so". */
const IN_LIST = String.raw`(?:(?<= (?:or|and) )|(?=(?:${ANY_MONTH},? ){1,11}(?:or|and) ${ANY_MONTH}\b))`
/** After a word and a space, the number is that word's: 工单 15 号. After a dash it ends a range. */
const BARE_DAY = String.raw`${OPENS_PHRASE}(?<![\p{L}\d#] |\d[日号]?[-~])(?<day>\d\d?) ?号`
/** What goes by a number, as in 8号线 and 3号机器. */
const NUMBERED = String.raw` ?(?:线(?!上)|[楼门机位口字库表桌床柜仓店厅馆房车盘卡槽包键码池]|[a-z]+\b(?<=bug|pr|mr|issue|gpu|cpu|pod|node|worker)|服务器|主机|节点|实例|容器|集群|分[片区库表]|[主从]库|副本|端口|接口|进程|设备|[磁硬]盘|[显网]卡|电池|窗口|[通频]道|会议室|工单|订单|任务|需求|问题|缺陷|补丁|用例|方案|版本|模板|文件|用户|员工|选手)`

function readMonth(text: string): number {
  return MONTHS.findIndex((name) => name.startsWith(text.toLowerCase())) + 1 || readCount(text)
}

/** Two digits are a year from 1970 to 2069. */
function readYear(text: string): number {
  const digits = text.replace(/['’]/, '').replace(/\D/g, (digit) => String(readCount(digit)))
  return Number(digits.padStart(4, Number(digits) < 70 ? '20' : '19'))
}

/** A named day, month or year. Without a year it is the latest one that has begun, or after "last" that is over. */
export function namedDate(parts: Parts, today: Today): Days | undefined {
  const month = parts.month === undefined ? 1 : readMonth(parts.month)
  const day = parts.day === undefined ? 1 : readCount(parts.day)
  const isAhead =
    month > today.month ||
    (month === today.month &&
      (parts.last === undefined ? day > today.day : parts.day === undefined || day >= today.day))
  const yearsAgo = parts.which === undefined ? Number(isAhead) : unitsAgo(parts.which)
  const year = parts.year === undefined ? today.year - yearsAgo : readYear(parts.year)
  const first = { year, month, day }
  if (!isRealDay(first)) return undefined
  if (parts.day !== undefined) return [first, { ...first, day: day + 1 }]
  return [first, { ...first, month: month + (parts.month === undefined ? 12 : 1) }]
}

/** A day of this month or the last. Where neither is named, it is the latest one that has begun. */
export function dayOfRecentMonth({ day = '', which }: Parts, today: Today): Days | undefined {
  const monthsAgo = which === undefined ? Number(readCount(day) > today.day) : unitsAgo(which)
  const month = new Date(Date.UTC(today.year, today.month - 1 - monthsAgo))
  return namedDate({ year: String(month.getUTCFullYear()), month: String(month.getUTCMonth() + 1), day }, today)
}

/** 三四月份 is March and April. */
function twoMonths(parts: Parts, today: Today): Days | undefined {
  const [first] = namedDate(parts, today) ?? []
  return first && [first, { ...first, month: first.month + 2 }]
}

/** 月初, 月中 or 月底 alone is the latest such third of a month that has begun. */
function thirdOfRecentMonth({ which = '' }: Parts, { year, month, day }: Today): Days {
  const firstDay = 1 + 10 * Math.min(2, '初中底末'.indexOf(which))
  const first = { year, month: month - Number(firstDay > day), day: firstDay }
  return [first, firstDay > 20 ? { year, month: first.month + 1, day: 1 } : { ...first, day: firstDay + 10 }]
}

export const ABSOLUTE_FORMS: readonly DateForm[] = [
  [String.raw`(?<![\d.])${YEAR}[-/.](?<month>\d{1,2})(?:[-/.](?<day>\d{1,2}))?(?!\d)`, namedDate],
  // With the year last, only a day above 12 tells the order. Alone it is as often a version, or text from a screen.
  [String.raw`${AFTER_TIME_WORD}(?<month>0?\d|1[0-2])[-/.]${LATE_DAY}[-/.]${YEAR}`, namedDate],
  [String.raw`${AFTER_TIME_WORD}${LATE_DAY}[-/.](?<month>0?\d|1[0-2])[-/.]${YEAR}`, namedDate],
  [`${CHINESE_YEAR}?(?<!十)(?<month>[一二三四五六七八])[二三四五六七八九]月份?`, twoMonths],
  [
    `${CHINESE_YEAR}?(?!半)(?<month>${COUNT}) ?月份?(?: ?(?<day>${COUNT}) ?(?:[日号]|(?=[至到~-][0-9]{1,2}[日号])))?`,
    namedDate,
  ],
  [`${CHINESE_YEAR}?(?<month>${COUNT})(?=[到至~-]${COUNT}月)`, namedDate],
  [`(?<which>上上|[上本这])个?月的? ?(?<day>${COUNT}) ?[日号]`, dayOfRecentMonth],
  [`${BARE_DAY}(?:[那当]天)?(?=(?:[上中下]午|[早晚]上|凌晨)?${DEED_FOLLOWS})`, dayOfRecentMonth],
  [`${OPENS_PHRASE}月(?<which>[初中底末])${DEED_FOLLOWS}(?!.{1,4}的)`, thirdOfRecentMonth],
  [`(?:${OPENS_PHRASE}|(?<=[从自]))月(?<which>[初中底末])(?=${UNTIL_NOW})`, thirdOfRecentMonth],
  [`${DAY_NUMBER} (?:of )?${MONTH_NAME}${ITS_YEAR}?`, namedDate],
  [`${MONTH_NAME} ${DAY_NUMBER}${ITS_YEAR}?`, namedDate],
  [`${MONTH_NAME}(?=[, ])${ITS_YEAR}`, namedDate],
  [String.raw`${ORDINAL_DAY} of (?<which>last|this) month\b`, dayOfRecentMonth],
  // "On the 2nd" is a day only where no noun follows, as in "on the 2nd retry".
  [String.raw`(?<=\b(?:on|since) )${ORDINAL_DAY}(?! *[\p{L}\p{N}-])`, dayOfRecentMonth],
  // May, Jan and April are also people, so a month alone needs a word of time or another month beside it.
  [String.raw`(?<=\b(?:in|during|since|before|after|until|around|of|early|late|mid|last)[ -])${MONTH_NAME}`, namedDate],
  [`${AFTER_RECORD_FROM}${MONTH_NAME}`, namedDate],
  [String.raw`${AFTER_WORK_FROM}(?!(?:may|jan|april|june)\b)${MONTH_NAME}${ENDS_PHRASE}`, namedDate],
  ...inRecapRequest(MONTH_NAME).map((pattern): DateForm => [pattern, namedDate]),
  [`${AFTER_RECAP_ORDER}${MONTH_NAME}(?= ${THROUGH} ${ANY_MONTH}${ENDS_REQUEST})`, namedDate],
  [`(?<=${AFTER_RECAP_ORDER}${ANY_MONTH} ${THROUGH} )${MONTH_NAME}${ENDS_REQUEST}`, namedDate],
  [beforeItsWork(String.raw`(?!(?:may|jan)\b)${MONTH_NAME}`), namedDate],
  [String.raw`(?<=\bfrom )${MONTH_NAME}(?= onwards?\b| on(?:$|[,.?!]))`, namedDate],
  [String.raw`(?<=\b(?:from|between) )${MONTH_NAME}(?= ${THROUGH} ${ANY_MONTH}\b)`, namedDate],
  [String.raw`(?<=\b(?:from|between|in) ${ANY_MONTH} ${THROUGH} )${MONTH_NAME}`, namedDate],
  [`${AFTER_LISTED_MONTH}${IN_LIST}(?!may (?:we|i|you) )${MONTH_NAME}${ENDS_PHRASE}`, namedDate],
  [String.raw`(?<=\bprior to )${MONTH_NAME}${ENDS_PHRASE}`, namedDate],
  [String.raw`(?<=\b(?:in|during|since|before|after|until) |(?=\d{4} ?年))${YEAR}(?: ?年)?`, namedDate],
]

const thirdInEnglish = (name: string, which: string): DateForm => [
  String.raw`(?<=\b(?:since|at|in|around) the )${name} of the month${ENDS_PHRASE}`,
  readAs({ which }, thirdOfRecentMonth),
]

export const DOUBTFUL_ABSOLUTE_FORMS: readonly DateForm[] = [
  [`${OPENS_PHRASE}月(?<which>[初中底末])${EVENT_FOLLOWS}`, thirdOfRecentMonth],
  [`${BARE_DAY}(?!${NUMBERED})(?:${EVENT_FOLLOWS}|(?=[^,，。号]{2,12}${DEED_FOLLOWS}))`, dayOfRecentMonth],
  [String.raw`(?<=\bprior to )${YEAR}${ENDS_PHRASE}`, namedDate],
  thirdInEnglish('(?:start|beginning)', '初'),
  thirdInEnglish('middle', '中'),
  thirdInEnglish('end', '底'),
]

export const POSSIBLE_ABSOLUTE_FORMS: readonly DateForm[] = [
  [`${BARE_DAY}(?!${NUMBERED})(?:[那当]天)?`, dayOfRecentMonth],
  [String.raw`(?<=\b(?:from|the|our|my) )${MONTH_NAME}(?![-/])`, namedDate],
  // These are no names, and no other words.
  [String.raw`(?=\b(?:january|february|july|september|october|november|december)\b)${MONTH_NAME}(?![-/])`, namedDate],
]
