// A date under a negation may say when something was spoken of ("outages not from last week") or what was said of it
// ("we ship in April, not in March"). Leaving out the second kind would hide the answer, so only the first is left out.
import { isWithin } from '../../history/scan.ts'
import type { NamedDate } from './named-dates.ts'
import { namesEpisodes, opensClause, type Context } from './negation-contexts.ts'
import { contextOf, type Negation } from './negations.ts'

/** With more after it, the date only picks out what is negated: "not about last week's outage". */
const ENDS_NEGATION = /^(?:[以之除]外)?的?(?:那[个次些])?$/
/** "Any day except on Friday" is a rule for every week. */
const RECURS = /^(?:\w+(?<!yester|to|y)day|周.|星期.|礼拜.)$/i
/** "Not from March", 不是三月的. */
const TELLS_ORIGIN = /\bfrom\b|的(?:那[个次些])?$/i
const COUNTS_BACK = /\b(?:last|past|previous|ago|yesterday|yday)\b|[上昨前去近]/i
const SPEAKS_OF_HISTORY = /\b(?:(?:did|have|had) (?:we|i|you)|decisions?|discussions?|chats?)\b|决定|讨论|聊/i

/** "Select orders excluding yesterday" is about the orders' dates, and not the sessions'. */
function isAboutSearch(context: Context): boolean {
  const isAside = opensClause(context) && context.before.trim() !== ''
  return isAside || namesEpisodes(context) || SPEAKS_OF_HISTORY.test(context.before + context.after)
}

/** In "last week, not yesterday" the other date corrects this one. In "this month except last week" it holds it. */
function isCorrected({ periods: [own] }: NamedDate, affirmed: readonly NamedDate[]): boolean {
  const time = own?.since ?? -Infinity
  return affirmed.some(({ periods }) => !periods.some((period) => isWithin(time, period)))
}

/** The dates whose sessions the question surely does not want. */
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
  if (!isAboutSearch(context)) return []
  const tellsOrigin = TELLS_ORIGIN.test(context.wording)
  return negated.filter((date) => {
    const typed = text.slice(date.start, date.end)
    const isOfSessions = tellsOrigin || (!RECURS.test(typed) && (COUNTS_BACK.test(typed) || namesEpisodes(context)))
    return isOfSessions && !isCorrected(date, affirmed)
  })
}
