// Quarters, seasons and holidays. Each is as often a subject ("the Q3 roadmap", "春节活动") as a date,
// so it is a date only beside a word of time.
import { dayOf, startOfDay, type Clock } from '../../query/calendar.ts'
import {
  beforeItsWork,
  DEED_FOLLOWS,
  ENDS_PHRASE,
  EVENT_FOLLOWS,
  inRecapRequest,
  UNTIL_NOW,
} from '../../query/date-forms.ts'
import type { DatePeriod } from '../../query/dates.ts'
import { readCount } from '../../query/numbers.ts'
import type { Readings } from './date-qualifiers.ts'
import { HOLIDAYS, type DaysOfYear, type Season } from './holidays.ts'

const YEARS_BACK = 3
/** More characters than any word of time before a season has. */
const LEAD_LENGTH = 16
/** More than any request for a recap has on either side of it. */
const ORDER_LENGTH = 40
const TIME_WORD_BEFORE =
  /(?:\b(?:in|during|over|around|at|on|since|before|after|early|late|(?:start|end) of)(?: the)? |\b(?<which>last|this) |在|[今去]年的?)$/i
const TIME_WORD_AFTER =
  /^(?:假期期间|假期|期间|前后|当天|那天|的?时候|里|前(?![端台])(?:夕|[一两几](?:天|周))?|(?=[，,]|后(?![端台])|[以之][前后]|以来)| (?:of )?(?<year>20\d\d)\b(?= *(?:$|\p{P})))/u
/** These count only where no noun follows, as one does in "prior to Q3 planning". */
const WEAK_WORD_BEFORE = /\b(?:prior to|(?:in|during) Q\d (?:or|and)) $/i
const ENDS_HERE = new RegExp(`^${ENDS_PHRASE}`, 'i')
/** 年初我们定了什么, unlike 年底对账是怎么做的. */
const DEED_AFTER = new RegExp(`^${DEED_FOLLOWS}`)
/** For a text with `§` in place of the season. */
const ASKS_FOR_RECAP = new RegExp([...inRecapRequest('§'), beforeItsWork('§')].join('|'), 'i')

const YEAR_AND_QUARTER = new RegExp(
  String.raw`(?<![\w/.#-])(?<year>20\d\d)(?:[ -]| ?年的? ?)?(?:Q(?<number>[1-4])|第?(?<numeral>[一二三四1-4])季度)(?:${ENDS_PHRASE}|${EVENT_FOLLOWS}|(?=${UNTIL_NOW}))`,
  'gi',
)

const months =
  (first: number, count: number): DaysOfYear =>
  (year) => [
    { year, month: first, day: 1 },
    { year, month: first + count, day: 1 },
  ]

/** A longer name comes first: a later one may not start where an earlier one did. */
const SEASONS: readonly Season[] = [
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
  ...HOLIDAYS,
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

/** With `isAnyTaken`, also those beside no word of time. */
export function findSeasons(text: string, clock: Clock, isAnyTaken = false): Readings<DatePeriod>[] {
  const taken = new Set<number>()
  return SEASONS.flatMap(([name, daysOf]) =>
    [...text.matchAll(name)].flatMap(({ 0: season, index }) => {
      if (taken.has(index)) return []
      taken.add(index)
      const [lead, tail] = [text.slice(0, index).slice(-LEAD_LENGTH), text.slice(index + season.length)]
      const before = TIME_WORD_BEFORE.exec(lead) ?? (ENDS_HERE.test(tail) ? WEAK_WORD_BEFORE.exec(lead) : null)
      const after = TIME_WORD_AFTER.exec(tail)
      const isRecalled =
        (index === 0 && DEED_AFTER.test(tail)) ||
        ASKS_FOR_RECAP.test(`${text.slice(0, index).slice(-ORDER_LENGTH)}§${tail.slice(0, ORDER_LENGTH)}`)
      if (!before && !after && !isRecalled && !isAnyTaken) return []
      return {
        start: index - (before?.groups?.which ? before[0].length : 0),
        end: index + season.length + (after?.[0].length ?? 0),
        periods: periodsOf(daysOf, { ...before?.groups, ...after?.groups }, clock),
      }
    }),
  )
}

/** "2026 Q4" and 2026年第四季度, which may as well name a plan or a report. One still to come can only do that. */
export function findQuartersOfYears(text: string, clock: Clock): Readings<DatePeriod>[] {
  return [...text.matchAll(YEAR_AND_QUARTER)].flatMap(({ 0: typed, index, groups = {} }) => {
    const quarter = readCount(groups.number ?? groups.numeral ?? '')
    const periods = periodsOf(months(3 * quarter - 2, 3), groups, clock).filter(({ since }) => since <= clock.now)
    return periods.length > 0 ? { start: index, end: index + typed.length, periods } : []
  })
}
