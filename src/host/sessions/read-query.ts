import { InputError, LIMITS } from '../../core/limits.ts'
import type { Clock } from '../../core/query/calendar.ts'
import { FilterError } from '../../core/query/filters.ts'
import { readRequest } from '../../core/query/request.ts'
import type { QueryProblem } from '../../core/sessions/protocol.ts'
import { TOPIC_OPERATORS } from '../../core/query/vocabulary.ts'
import { parseTopicQuery } from '../../core/topics/query.ts'
import type { TopicQuery } from '../../core/topics/types.ts'

/** Reads what was typed. The parser words its refusals for the model, in English; here they become data. */
export function readQuery(
  typed: string,
  clock: Clock,
): { text: string; query: TopicQuery } | { problem: QueryProblem } {
  const text = withSpanAsFilter(typed)
  if (text.length > LIMITS.queryLength) return { problem: { kind: 'too-long' } }
  try {
    return { text, query: parseTopicQuery(text, clock) }
  } catch (error) {
    if (error instanceof FilterError) {
      const { operator = '', start, end } = error.token
      return { problem: { kind: 'bad-filter', operator, typed: text.slice(start, end) } }
    }
    if (error instanceof InputError) return { problem: { kind: 'too-many-keywords' } }
    throw error
  }
}

/** Turns "last 7 days" into a filter, which the panel can show and remove like any other. */
function withSpanAsFilter(text: string): string {
  const { query, days } = readRequest(text, TOPIC_OPERATORS)
  return days ? `${query.trim()} after:${days}d` : text
}
