// Two dates, or a date and a bare day, that name the time between them.
import type { Period } from '../../history/corpus.ts'
import { dayOf, startOfDay } from '../../query/calendar.ts'
import type { DateMention } from '../../query/dates.ts'

const LAST_DAY = /^(?:[至到~-](\d{1,2})[日号]|(?:[-–]| to | and )(\d{1,2})\b)/
const FIRST_DAY = /(?<![\w#.:/-])(\d{1,2})[-–]$/
const RANGE_WORD = /^\s*(?:to|until|through|[-–~]|到|至)\s*$/i

const followsBetween = (text: string, { start }: DateMention): boolean => /between $/i.test(text.slice(0, start))

/** Joins "from 3 March to 9 March" and "between March and May" into one mention each. */
export function joinRanges(text: string, mentions: readonly DateMention[]): DateMention[] {
  const joined: DateMention[] = []
  for (const mention of mentions) {
    const last = joined.at(-1)
    const between = text.slice(last?.end, mention.start)
    const isRange = last && (RANGE_WORD.test(between) || (between === ' and ' && followsBetween(text, last)))
    if (isRange && last.since < mention.until) joined.splice(-1, 1, { ...last, end: mention.end, until: mention.until })
    else joined.push(mention)
  }
  return joined
}

export function isOneDay({ since, until }: Period, timeZone: string): boolean {
  const first = since === undefined ? undefined : dayOf(since, timeZone)
  return first !== undefined && startOfDay({ ...first, day: first.day + 1 }, timeZone) === until
}

/** Extends a day over a range whose end gives only a day, as in "March 3-9" and "9月9日至12日". */
function withLastDay(text: string, mention: DateMention, timeZone: string): DateMention {
  const [tail = '', chinese, english] = LAST_DAY.exec(text.slice(mention.end)) ?? []
  if (tail.startsWith(' and') && !followsBetween(text, mention)) return mention
  const first = dayOf(mention.since, timeZone)
  const lastDay = Number(chinese ?? english)
  if (!isOneDay(mention, timeZone) || !(lastDay > first.day && lastDay <= 31)) return mention
  return { ...mention, end: mention.end + tail.length, until: startOfDay({ ...first, day: lastDay + 1 }, timeZone) }
}

/** Likewise where the start gives only a day, as in "3-9 March". */
function withFirstDay(text: string, mention: DateMention, timeZone: string): DateMention {
  const [lead = '', number] = FIRST_DAY.exec(text.slice(0, mention.start)) ?? []
  const last = dayOf(mention.since, timeZone)
  const day = Number(number)
  if (!/^\d\d? [a-z]/i.test(text.slice(mention.start)) || !(day > 0 && day < last.day)) return mention
  return { ...mention, start: mention.start - lead.length, since: startOfDay({ ...last, day }, timeZone) }
}

export function withBareDays(text: string, mention: DateMention, timeZone: string): DateMention {
  return withFirstDay(text, withLastDay(text, mention, timeZone), timeZone)
}
