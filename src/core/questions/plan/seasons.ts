// Quarters, seasons and holidays. Each is as often a subject ("the Q3 roadmap", "春节活动") as a date,
// so it is a date only beside a word of time.
import { createMemo } from '../../memo.ts'
import { dayOf, startOfDay, type CalendarDay, type Clock } from '../../query/calendar.ts'
import type { DatePeriod } from '../../query/dates.ts'
import type { Readings } from './date-qualifiers.ts'

type DaysOfYear = (year: number) => readonly [first: CalendarDay, afterLast: CalendarDay]

const YEARS_BACK = 3
/** More characters than any word of time before a season has. */
const LEAD_LENGTH = 16
const TIME_WORD_BEFORE =
  /(?:\b(?:in|during|over|around|at|on|since|before|after|early|late|(?:start|end) of)(?: the)? |\b(?<which>last|this) |在|[今去]年的?)$/i
const TIME_WORD_AFTER =
  /^(?:假期期间|假期|期间|前后|当天|那天|的?时候|里|[前后](?![端台])|(?=[，,]|[以之][前后]|以来)| (?:of )?(?<year>20\d\d)\b(?= *(?:$|\p{P})))/u

const months =
  (first: number, count: number): DaysOfYear =>
  (year) => [
    { year, month: first, day: 1 },
    { year, month: first + count, day: 1 },
  ]

const days =
  (month: number, day: number, count: number): DaysOfYear =>
  (year) => [
    { year, month, day },
    { year, month, day: day + count },
  ]

let lunarCalendar: Intl.DateTimeFormat | undefined
/** The Chinese calendar is slow, and a text may name one holiday many times. */
const lunarDates = createMemo<string>(2_000)

function lunarDateAt(time: number): string {
  lunarCalendar ??= new Intl.DateTimeFormat('en-u-ca-chinese', { month: 'numeric', day: 'numeric', timeZone: 'UTC' })
  return lunarCalendar.format(time)
}

/** From the eve of a day of the Chinese calendar, which falls 20 to 50 days after the Western date of that number. */
const lunarDays =
  (month: number, day: number, count: number): DaysOfYear =>
  (year) => {
    const isHoliday = (time: number): boolean => lunarDates(String(time), () => lunarDateAt(time)) === `${month}/${day}`
    const nearby = Array.from({ length: 60 }, (_, later) => day + later)
    const found = nearby.find((date) => isHoliday(Date.UTC(year, month - 1, date)))
    return days(month, (found ?? day) - 1, count + 1)(year)
  }

const SEASONS: readonly (readonly [RegExp, DaysOfYear])[] = [
  [/\bQ1\b|\bfirst quarter\b|第?[一1]季度/gi, months(1, 3)],
  [/\bQ2\b|\bsecond quarter\b|第?[二2]季度/gi, months(4, 3)],
  [/\bQ3\b|\bthird quarter\b|第?[三3]季度/gi, months(7, 3)],
  [/\bQ4\b|\bfourth quarter\b|第?[四4]季度/gi, months(10, 3)],
  [/\bfirst half of the year\b|上半年/gi, months(1, 6)],
  [/\bsecond half of the year\b|下半年/gi, months(7, 6)],
  [/\b(?:start|beginning) of the year\b|年初/gi, months(1, 2)],
  [/\bend of the year\b|年[底末终]/gi, months(11, 2)],
  // The northern hemisphere's. Spring with a capital is a framework, and "fall" is mostly a verb.
  [/\bspring\b(?= *(?:$|20\d\d|\p{P}))|春天/gu, months(3, 3)],
  [/\bsummer\b|夏天/gi, months(6, 3)],
  [/\bautumn\b(?<!mid-autumn)|(?<=\b(?:last|this|the) )fall\b(?= *(?:$|[\d\p{P}]))|秋天/giu, months(9, 3)],
  [/\bwinter\b|冬天/gi, months(12, 3)],
  [/\b(?:(?:chinese|lunar) new year|spring festival)\b|春节|过年/gi, lunarDays(1, 1, 8)],
  [/(?<!(?:chinese|lunar) )\bnew year(?:'s)?\b|元旦/gi, days(1, 0, 4)],
  [/清明节?/g, days(4, 3, 4)],
  [/劳动节|五一/g, days(5, 1, 5)],
  [/端午节?/g, lunarDays(5, 5, 3)],
  [/\bmid-autumn(?: festival)?\b|中秋节?/gi, lunarDays(8, 15, 3)],
  [/国庆节?/g, days(10, 1, 7)],
  [/\bchristmas\b|圣诞节?/gi, days(12, 23, 5)],
]

/** The periods that a season may mean, the latest first. "Last" picks the latest that is over. */
function periodsOf(daysOf: DaysOfYear, { which, year }: Partial<Record<string, string>>, clock: Clock): DatePeriod[] {
  const inYear = (some: number): DatePeriod => {
    const [first, afterLast] = daysOf(some)
    return { since: startOfDay(first, clock.timeZone), until: startOfDay(afterLast, clock.timeZone) }
  }
  if (year !== undefined) return [inYear(Number(year))]
  const thisYear = dayOf(clock.now, clock.timeZone).year
  const recent = Array.from({ length: YEARS_BACK + 1 }, (_, back) => inYear(thisYear - back))
  const isLast = which?.toLowerCase() === 'last'
  return recent.filter(({ since, until }) => (isLast ? until : since) <= clock.now).slice(0, which ? 1 : undefined)
}

export function findSeasons(text: string, clock: Clock): Readings<DatePeriod>[] {
  return SEASONS.flatMap(([name, daysOf]) =>
    [...text.matchAll(name)].flatMap(({ 0: season, index }) => {
      const before = TIME_WORD_BEFORE.exec(text.slice(0, index).slice(-LEAD_LENGTH))
      const after = TIME_WORD_AFTER.exec(text.slice(index + season.length))
      if (!before && !after) return []
      return {
        start: index - (before?.groups?.which ? before[0].length : 0),
        end: index + season.length + (after?.[0].length ?? 0),
        periods: periodsOf(daysOf, { ...before?.groups, ...after?.groups }, clock),
      }
    }),
  )
}
