import type { TextRange } from '../text/range.ts'
import { dayOf, startOfDay, wallClock, type CalendarDay, type Clock } from './calendar.ts'
import { COUNT, readCount, readDays, readUnit, UNIT, type Unit } from './numbers.ts'

/** Whole calendar days: `since` is inclusive, `until` exclusive. */
export interface DatePeriod {
  readonly since: number
  readonly until: number
}

export interface DateMention extends TextRange, DatePeriod {}

type Days = readonly [first: CalendarDay, afterLast: CalendarDay]
type Today = CalendarDay & { readonly daysSinceMonday: number }
type Parts = Partial<Record<'year' | 'month' | 'day' | 'weekday' | 'count' | 'unit' | 'which', string>>

const MONTHS = 'january february march april may june july august september october november december'.split(' ')
const MONTH_NAME = String.raw`\b(?<month>${MONTHS.join('|')}|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\b\.?`
const WEEKDAYS = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ')
const DAY_NUMBER = String.raw`\b(?<day>\d{1,2})(?:st|nd|rd|th)?\b`
const YEAR = String.raw`(?<year>(?:19|20)\d\d)(?!\d)`
const UNITS_AGO: Readonly<Record<string, number>> = { last: 1, yesterday: 1, 上: 1, 昨: 1, 去: 1, 上上: 2, 前: 2 }

function readMonth(text: string): number {
  return MONTHS.findIndex((name) => name.startsWith(text.toLowerCase())) + 1 || readCount(text)
}

/** A named day, month or year. Without a year it is the latest one that has begun. */
function namedDate(parts: Parts, today: Today): Days | undefined {
  const month = parts.month === undefined ? 1 : readMonth(parts.month)
  const day = parts.day === undefined ? 1 : readCount(parts.day)
  const isAhead = month > today.month || (month === today.month && day > today.day)
  const yearsAgo = parts.which === undefined ? Number(isAhead) : (UNITS_AGO[parts.which] ?? 0)
  const year = parts.year === undefined ? today.year - yearsAgo : Number(parts.year)
  const real = new Date(Date.UTC(year, month - 1, day))
  if (real.getUTCMonth() !== month - 1 || real.getUTCDate() !== day) return undefined
  const first = { year, month, day }
  if (parts.day !== undefined) return [first, { ...first, day: day + 1 }]
  return [first, { ...first, month: month + (parts.month === undefined ? 12 : 1) }]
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

/** "Last Tuesday" is the latest one before today, while 上周二 is the one of the week before. */
function namedWeekday({ weekday = '', which }: Parts, today: Today): Days {
  const inEnglish = WEEKDAYS.indexOf(weekday.toLowerCase())
  const sinceMonday = inEnglish >= 0 ? inEnglish : Math.min(6, '一二三四五六日天'.indexOf(weekday))
  const back = today.daysSinceMonday - sinceMonday
  if (which === undefined) return unitAgo('day', (back + 7) % 7, today)
  if (which.toLowerCase() === 'last') return unitAgo('day', (back + 7) % 7 || 7, today)
  return unitAgo('day', back + 7 * (UNITS_AGO[which] ?? 0), today)
}

const recentSpan = ({ count = '1', unit = '' }: Parts, today: Today): Days => [
  { ...today, day: today.day + 1 - readDays(count, unit) },
  { ...today, day: today.day + 1 },
]
const countedAgo = ({ count = '', unit = '' }: Parts, today: Today): Days =>
  unitAgo(readUnit(unit), Math.ceil(readCount(count)), today)
const namedAgo = ({ which = '', unit = '' }: Parts, today: Today): Days =>
  unitAgo(readUnit(unit), UNITS_AGO[which.toLowerCase()] ?? 0, today)

/** Longer forms come first: a later one may not overlap what an earlier one took. */
const FORMS: readonly (readonly [RegExp, (parts: Parts, today: Today) => Days | undefined])[] = (
  [
    [String.raw`(?<![\d.])${YEAR}[-/.](?<month>\d{1,2})(?:[-/.](?<day>\d{1,2}))?(?!\d)`, namedDate],
    [
      String.raw`(?:${YEAR} ?年 ?|(?<which>[今去前])年 ?)?(?<month>${COUNT}) ?月份?(?: ?(?<day>${COUNT}) ?[日号])?`,
      namedDate,
    ],
    [String.raw`${DAY_NUMBER} (?:of )?${MONTH_NAME}(?:,? ?${YEAR})?`, namedDate],
    [String.raw`${MONTH_NAME} ${DAY_NUMBER}(?:,? ?${YEAR})?`, namedDate],
    [String.raw`${MONTH_NAME},? (?:of )?${YEAR}`, namedDate],
    [String.raw`(?<=\b(?:in|during|since|before|after|until|of|early|late|mid|last)[ -])${MONTH_NAME}`, namedDate],
    [String.raw`(?<=\b(?:in|during|since|before|after|until) |(?=\d{4} ?年))${YEAR}(?: ?年)?`, namedDate],
    [String.raw`(?:\b(?:last|past) |最近|过去|近) ?(?<count>${COUNT}) ?(?<unit>${UNIT})`, recentSpan],
    [String.raw`\bpast (?<unit>${UNIT})`, recentSpan],
    [String.raw`(?:\b(?<which>this|last) |(?<=\b(?:on|since) ))(?<weekday>${WEEKDAYS.join('|')})\b`, namedWeekday],
    [
      String.raw`(?<which>上上|[上本这])个?(?:周|星期|礼拜)(?<weekday>[一二三四五六天]|日(?!志))(?![个些下直起共次])`,
      namedWeekday,
    ],
    [String.raw`(?<count>${COUNT}) ?(?<unit>${UNIT})(?: ago\b|[以之]?前)`, countedAgo],
    [String.raw`\b(?<which>this|last) (?<unit>week|month|year)\b|\b(?:today)\b`, namedAgo],
    [String.raw`\b(?<which>yesterday)\b`, namedAgo],
    [String.raw`(?<which>上上|[上本这])(?<unit>个?(?:星期|礼拜|月)|周)`, namedAgo],
    [String.raw`(?<which>[今昨去前])(?<unit>天|年)`, namedAgo],
  ] as const
).map(([source, read]) => [new RegExp(source, 'giu'), read])

/** The dates that English or Chinese text names, in the order of the text. Weeks start on Monday. */
export function findDates(text: string, { now, timeZone }: Clock): DateMention[] {
  const today = { ...dayOf(now, timeZone), daysSinceMonday: (wallClock(now, timeZone).getUTCDay() + 6) % 7 }
  const taken: TextRange[] = []
  const mentions: DateMention[] = []
  for (const [pattern, read] of FORMS) {
    for (const { 0: match, index: start, groups = {} } of text.matchAll(pattern)) {
      const end = start + match.length
      if (taken.some((other) => other.start < end && start < other.end)) continue
      taken.push({ start, end })
      const days = read(groups, today)
      if (days)
        mentions.push({ start, end, since: startOfDay(days[0], timeZone), until: startOfDay(days[1], timeZone) })
    }
  }
  return mentions.sort((a, b) => a.start - b.start)
}

/** Reads the value of a date filter, which may also be a bare month or year, or a span such as `7d` or `2w`. */
export function parseDate(value: string, clock: Clock): DatePeriod | undefined {
  const [, count, unit] = /^(\d+)([dwmy])$/i.exec(value) ?? []
  const spelled = count && unit ? `last ${count} ${readUnit(unit)}` : value.normalize('NFKC')
  const lead = 'in '
  const [mention] = findDates(lead + spelled, clock)
  const isWhole = mention?.start === lead.length && mention.end === lead.length + spelled.length
  return isWhole ? { since: mention.since, until: mention.until } : undefined
}
