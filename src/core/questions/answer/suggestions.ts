import { formatDay } from '../../query/calendar.ts'
import { needleMatcher } from '../../text/match.ts'
import { hasUnspacedScript } from '../../text/words.ts'
import { namesSession, widensSearch } from '../filters.ts'
import type { Plan } from '../plan/plan.ts'
import { hasSubject } from '../query.ts'

const MOST_SUGGESTED_WORDS = 4
/** Where an identifier or a path comes apart into words. */
const JOINTS = /(?<=[a-z]{2})(?=[A-Z][a-z])|(?<=[a-zA-Z\d])[_./\\:]+(?=[a-zA-Z])/g

/** The first few keywords, as they were typed: `retryBudget` finds more than `retrybudget` does. */
function typedKeywords({ keywords, description }: Plan): string[] {
  const matcher = needleMatcher(keywords.map((text) => ({ text, edge: 'start' })))
  const typed = matcher(description).map(({ start, end }) => description.slice(start, end))
  return [...new Set(typed)].slice(0, MOST_SUGGESTED_WORDS)
}

/** Of the days that the question names, if it sought something in them. */
function recapOf({ query, description, timeZone, span }: Plan): string {
  const isChinese = hasUnspacedScript(description)
  if (!hasSubject(query) || span?.since === undefined || span.until === undefined)
    return isChinese ? '最近讨论了什么？' : 'What did we discuss recently?'
  const days = `after:${formatDay(span.since, timeZone)} before:${formatDay(span.until, timeZone)}`
  return `${isChinese ? '做了什么？' : 'What did we do?'} ${days}`
}

/**
 * Queries that reach what this one could not. Fewer keywords or fewer filters would not, since the search has tried
 * those itself.
 */
export function suggestQueries(plan: Plan): string[] {
  const { query, description, phrases } = plan
  const words = typedKeywords(plan).join(' ')
  const isNarrowed =
    phrases.length > 0 ||
    query.without.length + query.ruledOut.length > 0 ||
    query.filters.some(({ negated }) => negated)
  const isChinese = hasUnspacedScript(description)
  const pieces = words.replace(JOINTS, ' ')
  return [
    ...query.filters.filter(namesSession).map(({ value }) => `"${value}"`),
    // In "which open tasks are urgent?" the keyword may be for the reader to judge by.
    query.wantsWork === 'open' && hasSubject(query) && (isChinese ? '还有哪些待办？' : 'What is left to do?'),
    isNarrowed && words,
    pieces !== words && pieces,
    words !== '' && !query.filters.some(widensSearch) && `${words} from:all`,
    // With no subject it lists sessions, which show the words that were used instead.
    recapOf(plan),
  ].filter((suggestion): suggestion is string => Boolean(suggestion))
}
