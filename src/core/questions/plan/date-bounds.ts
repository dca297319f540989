// "Less than a week ago" and "over a month ago" name one edge of a period, and leave its other side open.
import type { Period } from '../../history/corpus.ts'
import { dayOf, startOfDay, type CalendarDay, type Clock } from '../../query/calendar.ts'
import { OPENS_PHRASE } from '../../query/date-forms.ts'
import { COUNT, readCount, readDays, readUnit, UNIT } from '../../query/numbers.ts'
import { tellsOfPast, tellsOfRule } from './date-doubts.ts'
import type { NamedDate } from './date-qualifiers.ts'

/** More characters than a comparative and the few words before it have. */
const REACH = 64
const COUNTS_BACK = /(?: ago| back|前)$/i
const EXACT_COUNT = new RegExp(`^(?<count>${COUNT}) ?(?<unit>${UNIT})(?: ago| back|[以之]?前)$`, 'i')
const LATER = String.raw`\b(?:(?:less|fewer|not? (?:more|longer)) than|(?:just )?under|at most) |${OPENS_PHRASE}(?:不到|不超过) ?`
const EARLIER = String.raw`\b(?:(?:more|longer|not? less) than|(?:just |well )?over|at least) |${OPENS_PHRASE}(?:超过|至少) ?`
const COMPARATIVE = new RegExp(`(?:(?<later>${LATER})|${EARLIER})$`, 'iu')
/** "Why do we pay more than a year ago?" compares two amounts. */
const COMPARES_AMOUNTS =
  /(?:\b(?:costs?|costing|uses?|using|pay(?:s|ing)?|spend(?:s|ing)?|takes?|taking|weighs?|much|far|lot|times)|\d ?[%x]|(?:^|\bwhy )(?:is|are|do|does) (?:\w+ ){0,3}\w+) $/i
/** "What did we go over a week ago?" */
const OWNS_PARTICLE =
  /\b(?:go(?:es|ne|ing)?|went|left|t(?:ake|ook|aken)|f[ae]ll(?:en)?|(?:hand|switch|cut|mov|fail|roll|look|talk|argu|start|carr|cop|port|trip|skip|fil)(?:e|y|i?ed|ped)?)(?: (?:it|that|this|them))? $/i

function dayCountedBack(count: string, unit: string, today: CalendarDay): CalendarDay {
  const months = { day: 0, week: 0, month: 1, year: 12 }[readUnit(unit)] * readCount(count)
  if (months === 0 || !Number.isInteger(months)) return { ...today, day: today.day - readDays(count, unit) }
  const daysInMonth = new Date(Date.UTC(today.year, today.month - months, 0)).getUTCDate()
  return { ...today, month: today.month - months, day: Math.min(today.day, daysInMonth) }
}

/** Alone, "a week ago" is all of last week. As an edge it is one day, which counts for either side. */
function edgeOf(typed: string, { now, timeZone }: Clock): Period | undefined {
  const { count, unit } = EXACT_COUNT.exec(typed)?.groups ?? {}
  if (count === undefined || unit === undefined) return undefined
  const edge = dayCountedBack(count, unit, dayOf(now, timeZone))
  return { since: startOfDay(edge, timeZone), until: startOfDay({ ...edge, day: edge.day + 1 }, timeZone) }
}

export function asBound(text: string, date: NamedDate, clock: Clock): NamedDate {
  const typed = text.slice(date.start, date.end)
  const before = text.slice(Math.max(0, date.start - REACH), date.start)
  const comparative = COUNTS_BACK.test(typed) ? COMPARATIVE.exec(before) : null
  if (!comparative) return date
  const otherSense = /^(?:over|under)/i.test(comparative[0]) ? OWNS_PARTICLE : COMPARES_AMOUNTS
  const lead = before.slice(0, comparative.index)
  if (otherSense.test(lead) || (/than $/i.test(comparative[0]) && !tellsOfPast(lead))) return date
  const { since, until } = edgeOf(typed, clock) ?? date.periods[0] ?? {}
  if (since === undefined || until === undefined) return date
  const start = date.start - comparative[0].length
  const periods = [comparative.groups?.later === undefined ? { until } : { since }]
  return { start, end: date.end, periods, mayBeSubject: tellsOfRule(text, start) }
}
