// Words beside a date that pick a part of it, or the time before or after it: "early March", 3月中旬, "since May".
import type { Period } from '../../history/corpus.ts'
import { dayOf, startOfDay } from '../../query/calendar.ts'
import { PAST_FOLLOWS, UNTIL_NOW } from '../../query/date-forms.ts'
import type { DatePeriod } from '../../query/dates.ts'
import type { TextRange } from '../../text/range.ts'
import type { Word } from '../words/word.ts'

type Narrow = (period: DatePeriod, timeZone: string) => Period
type Qualifier = readonly [before: RegExp, after: RegExp, narrow: Narrow, needsBothSides?: boolean]

/** More characters than any qualifier has. */
const LEAD_LENGTH = 32

/** The whole days of one of so many equal parts, counted from 0. A single day has no parts. */
const part =
  (which: number, parts: number): Narrow =>
  ({ since, until }, timeZone) => {
    const at = (share: number): number =>
      startOfDay(dayOf(since + ((until - since) * share) / parts, timeZone), timeZone)
    return at(which) < at(which + 1) ? { since: at(which), until: at(which + 1) } : { since, until }
  }

/** Seven days from the period's first, since people do not agree on which calendar week is a month's second. */
const week =
  (which: number): Narrow =>
  (period, timeZone) => {
    const first = dayOf(period.since, timeZone)
    const at = (weeks: number): number => startOfDay({ ...first, day: first.day + 7 * weeks }, timeZone)
    return at(which) < period.until ? { since: at(which), until: Math.min(period.until, at(which + 1)) } : period
  }

const onwards: Narrow = ({ since }) => ({ since })

const QUALIFIERS: readonly Qualifier[] = [
  // These two need both their sides: 三月开始的项目 began in March, and "in March on staging" is March too.
  [/[从自] ?$/, /^ ?(?:开始|起)/, onwards, true],
  [/\bfrom $/i, /^ on(?=$|[,.?!])/i, onwards, true],
  [/\b(?:early|(?:beginning|start) of) (?:the |last )?$/i, /^的?(?:上旬|月?初)/, part(0, 3)],
  [/\b(?:mid[ -]|middle of (?:the |last )?)$/i, /^的?中旬/, part(1, 3)],
  [/\b(?:late|(?:end|last week) of) (?:the |last )?$/i, /^的?(?:下旬|月?[底末]|最后一周)/, part(2, 3)],
  [/\bfirst half of $/i, /^的?[上前]半个?[月年]/, part(0, 2)],
  [/\b(?:second|latter) half of $/i, /^的?[下后]半个?[月年]/, part(1, 2)],
  [/\b(?:first|1st) week (?:of|in) $/i, /^的?第[一1]个?(?:周|星期)/, week(0)],
  [/\b(?:second|2nd) week (?:of|in) $/i, /^的?第[二2]个?(?:周|星期)/, week(1)],
  [/\b(?:third|3rd) week (?:of|in) $/i, /^的?第[三3]个?(?:周|星期)/, week(2)],
  [/\b(?:fourth|4th) week (?:of|in) $/i, /^的?第[四4]个?(?:周|星期)/, week(3)],
  // "The week before 9 June" is near that day, not all time before it.
  [
    /(?<!(?:day|week|weekend|month) )\b(?:since|after)(?: last | |: ?)$/i,
    new RegExp(String.raw`^(?:${UNTIL_NOW}|[以之]后|后(?=$|[，,？? 我你有都还做改])|后${PAST_FOLLOWS}| onwards?\b)`),
    onwards,
  ],
  [
    /(?<!(?:day|week|weekend|month) )\b(?:before:?|prior to) (?:last )?$/i,
    new RegExp(`^(?:[以之]前|前${PAST_FOLLOWS})`),
    ({ since }) => ({ until: since }),
  ],
  [/(?:\buntil: ?|(?:截至|截止到) ?)$/i, /^为止/, ({ until }) => ({ until })],
]

/** A date with each of its readings, the likeliest first. */
export interface Readings<Reading extends Period> extends TextRange {
  readonly periods: readonly Reading[]
}

/** An open end takes in other years, so it leaves one reading. */
function withQualifier(text: string, date: Readings<DatePeriod>, timeZone: string): Readings<Period> {
  for (const [before, after, narrow, needsBothSides] of QUALIFIERS) {
    const lead = before.exec(text.slice(0, date.start).slice(-LEAD_LENGTH))?.[0] ?? ''
    const tail = after.exec(text.slice(date.end))?.[0] ?? ''
    if (needsBothSides ? lead === '' || tail === '' : lead + tail === '') continue
    const periods = date.periods.map((period) => narrow(period, timeZone))
    const isOpen = periods.some(({ since, until }) => since === undefined || until === undefined)
    return {
      start: date.start - lead.length,
      end: date.end + tail.length,
      periods: isOpen ? periods.slice(0, 1) : periods,
    }
  }
  return date
}

/** With any other date, "since the" opens an event: "since the 3 March outage". */
const NAMES_A_PART = /^(?:early|mid|late|(?:start|beginning|middle|end|\w+ (?:week|half)) of)\b|[初旬底末]$/i
const SINCE = /\bsince (?:the )?$/i
const UP_TO_NOW = new RegExp(`^${UNTIL_NOW}`)

/** Extends a date over its qualifier, if it has one. A part may be a start in turn: "since early March", 3月初以来. */
export function qualify(text: string, unqualified: Readings<DatePeriod>, timeZone: string): Readings<Period> {
  const date = withQualifier(text, unqualified, timeZone)
  const since = date.periods[0]?.since
  if (since === undefined || !NAMES_A_PART.test(text.slice(date.start, date.end))) return date
  const lead = SINCE.exec(text.slice(0, date.start).slice(-LEAD_LENGTH))?.[0] ?? ''
  const tail = UP_TO_NOW.exec(text.slice(date.end))?.[0] ?? ''
  return lead + tail === ''
    ? date
    : { start: date.start - lead.length, end: date.end + tail.length, periods: [{ since }] }
}

/** A date that a question names, with the words that qualify it. "In March" has a period for each year. */
export interface NamedDate extends Readings<Period> {
  /** Set for a day of the calendar, such as "3 March", which a text of any other day may name too. */
  readonly day?: Word | undefined
  /** What came before it may be meant too. */
  readonly mayBeDeadline?: boolean
  /** Its words may belong to the subject, so it hides nothing of other dates. */
  readonly mayBeSubject?: boolean
}
