// A date under a negation may say when something was spoken of ("outages not from last week") or belong to the subject
// ("the query for orders excluding yesterday"). Leaving out the second kind would hide the answer, so in doubt a date
// is not left out.
import type { NamedDate } from './date-qualifiers.ts'
import { contains } from './named-dates.ts'
import { adjoinsEpisodes, opensClause, qualifiesEpisodes, type Context } from './negation-contexts.ts'
import { contextOf, type Negation } from './negations.ts'

/** With more after it, the date only picks out what is negated: "not about last week's outage". */
const ENDS_NEGATION = /^(?:[以之除]外)?的?(?:那[个次些])?$/
/** "Not from March", 不是三月的. */
const TELLS_ORIGIN = /\bfrom\b|的(?:那[个次些])?$/i
const ASKS_OF_HISTORY = /\b(?:(?:did|have) (?:we|i|you)|decisions?|discussions?|chats?)\b|决定|讨论|聊|哪些/i
/** Work on records, which have dates of their own. */
const HANDLES_RECORDS =
  /\b(?:quer(?:y|ies)|sql|scripts?|cron|reports?|(?:delet|purg|prun|select|filter|count|export)\w*)\b|统计|查询|删除|清理|脚本|报表|导出/i
/** "Failures except on Friday" may mean every Friday. */
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)|^(?:周|星期|礼拜)/i
/** It is read as its whole day, of which the rest may be wanted. */
const PART_OF_DAY = /now|moment|hour|hr|\dh|min|morning|afternoon|evening|night|[刚时钟晚夜早晨]/i

function isAboutSessions(context: Context): boolean {
  const { before, wording, after } = context
  if (HANDLES_RECORDS.test(before + after)) return false
  const isLastAside = opensClause(context) && !/\p{L}/u.test(after)
  return (
    adjoinsEpisodes(context) ||
    (wording.endsWith('的') && qualifiesEpisodes(context)) ||
    (isLastAside && TELLS_ORIGIN.test(wording) && !TELLS_ORIGIN.test(before) && ASKS_OF_HISTORY.test(before))
  )
}

/** "This month except last week" cuts a gap, whereas "last week, not yesterday" only says which date is meant. */
function isInsideAll({ periods: [own] }: NamedDate, affirmed: readonly NamedDate[]): boolean {
  return affirmed.every(({ periods }) => own && periods.some((period) => contains(period, own)))
}

/** The dates under one negation whose sessions are surely not wanted. `text` has spaces for the `affirmed` dates. */
export function findRuledOutDates(
  text: string,
  negation: Negation,
  dates: readonly NamedDate[],
  affirmed: readonly NamedDate[],
): NamedDate[] {
  const negated = dates.filter(({ start }) => negation.start <= start && start < negation.end)
  const last = negated.at(-1)
  if (!last || !ENDS_NEGATION.test(text.slice(last.end, negation.end))) return []
  const context = contextOf(text, negation)
  if (!isAboutSessions(context)) return []
  return negated.filter((date) => {
    const typed = text.slice(date.start, date.end)
    const mayRecur = WEEKDAY.test(typed) && !TELLS_ORIGIN.test(context.wording)
    return !mayRecur && !PART_OF_DAY.test(typed) && isInsideAll(date, affirmed)
  })
}
