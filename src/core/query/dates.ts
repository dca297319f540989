import type { TextRange } from '../text/range.ts'
import { isWordBoundary } from '../text/words.ts'
import { ABSOLUTE_FORMS, DOUBTFUL_ABSOLUTE_FORMS, POSSIBLE_ABSOLUTE_FORMS } from './absolute-dates.ts'
import { dayOf, startOfDay, wallClock, type Clock } from './calendar.ts'
import type { DateForm } from './date-forms.ts'
import { DOUBTFUL_DIGIT_FORMS, POSSIBLE_DIGIT_FORMS } from './days-in-digits.ts'
import { readUnit } from './numbers.ts'
import { DOUBTFUL_MOMENT_FORMS, MOMENT_FORMS } from './recent-moments.ts'
import { DOUBTFUL_RELATIVE_FORMS, RELATIVE_FORMS } from './relative-dates.ts'
import { DOUBTFUL_WEEKDAY_FORMS, POSSIBLE_WEEKDAY_FORMS, WEEKDAY_FORMS } from './weekday-dates.ts'

/** Whole calendar days: `since` is inclusive, `until` exclusive. */
export interface DatePeriod {
  readonly since: number
  readonly until: number
}

export interface DateMention extends TextRange, DatePeriod {}

type Form = readonly [pattern: RegExp, read: DateForm[1]]

const compile = ([pattern, read]: DateForm): Form => [new RegExp(pattern, 'giu'), read]

/** Longer forms come first: a later one may not overlap what an earlier one took. */
const FORMS = [...ABSOLUTE_FORMS, ...WEEKDAY_FORMS, ...RELATIVE_FORMS, ...MOMENT_FORMS].map(compile)
const DOUBTFUL_FORMS = [
  ...DOUBTFUL_DIGIT_FORMS,
  ...DOUBTFUL_ABSOLUTE_FORMS,
  ...DOUBTFUL_WEEKDAY_FORMS,
  ...DOUBTFUL_RELATIVE_FORMS,
  ...DOUBTFUL_MOMENT_FORMS,
].map(compile)
const POSSIBLE_FORMS = [
  ...DOUBTFUL_FORMS,
  ...[...POSSIBLE_DIGIT_FORMS, ...POSSIBLE_ABSOLUTE_FORMS, ...POSSIBLE_WEEKDAY_FORMS].map(compile),
]

/** Whether a date only seems to start here, as 前天 does in 目前天气. The dictionary also joins on a preposition. */
function startsInsideWord(text: string, start: number): boolean {
  return /^[^从自跟比][上本前去今]/.test(text.slice(Math.max(0, start - 1), start + 1)) && !isWordBoundary(text, start)
}

function findForms(forms: readonly Form[], text: string, { now, timeZone }: Clock): DateMention[] {
  const wall = wallClock(now, timeZone)
  const today = {
    ...dayOf(now, timeZone),
    daysSinceMonday: (wall.getUTCDay() + 6) % 7,
    minuteOfDay: 60 * wall.getUTCHours() + wall.getUTCMinutes(),
  }
  const taken: TextRange[] = []
  const mentions: DateMention[] = []
  for (const [pattern, read] of forms) {
    for (const { 0: match, index: start, groups = {} } of text.matchAll(pattern)) {
      const end = start + match.length
      if (startsInsideWord(text, start) || taken.some((other) => other.start < end && start < other.end)) continue
      taken.push({ start, end })
      const days = read(groups, today)
      if (days)
        mentions.push({ start, end, since: startOfDay(days[0], timeZone), until: startOfDay(days[1], timeZone) })
    }
  }
  return mentions.sort((a, b) => a.start - b.start)
}

/** The dates that English or Chinese text names, in the order of the text. */
export function findDates(text: string, clock: Clock): DateMention[] {
  return findForms(FORMS, text, clock)
}

/** Wordings that are as often part of a subject, such as "in the last 24 hours". The caller must judge each. */
export function findDoubtfulDates(text: string, clock: Clock): DateMention[] {
  return findForms(DOUBTFUL_FORMS, text, clock)
}

/** The doubtful ones, and those that are mostly part of a subject, as in "the Friday deploy". */
export function findPossibleDates(text: string, clock: Clock): DateMention[] {
  return findForms(POSSIBLE_FORMS, text, clock)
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
