import { InputError, LIMITS } from '../../core/limits.ts'
import type { Clock } from '../../core/query/calendar.ts'
import { FilterError } from '../../core/query/filters.ts'
import { quoteIfNeeded } from '../../core/query/tokens.ts'
import { parseQuery } from '../../core/query/parse.ts'
import { readRequest } from '../../core/query/request.ts'
import type { QueryProblem } from '../../core/sessions/protocol.ts'
import { TOPIC_OPERATORS } from '../../core/query/vocabulary.ts'
import { parseTopicQuery } from '../../core/topics/query.ts'
import type { TopicQuery } from '../../core/topics/types.ts'

/** Reads what was typed. The parser words its refusals for the model, in English; here they become data. */
export async function readQuery(
  typed: string,
  clock: Clock,
  openFolder: () => Promise<string | undefined>,
): Promise<{ text: string; query: TopicQuery } | { problem: QueryProblem }> {
  // "Last 7 days" and "in this workspace" become filters, which the panel can show and remove like any other.
  const { query, days, scope } = readRequest(typed, TOPIC_OPERATORS)
  const filters = days ? [`after:${days}d`] : []
  if (scope === 'workspace') {
    const folder = await openFolder()
    if (!folder) return { problem: { kind: 'no-workspace' } }
    filters.push(`in:${quoteIfNeeded(folder)}`)
  }
  const text = filters.length > 0 ? [query.trim(), ...filters].join(' ') : typed

  if (text.length > LIMITS.queryLength) return { problem: { kind: 'too-long' } }
  try {
    return { text, query: parseTopicQuery(text, clock) }
  } catch (error) {
    if (error instanceof FilterError) {
      const { operator = '', start, end } = error.token
      return {
        problem: { kind: 'bad-filter', operator, typed: readRequest(text, TOPIC_OPERATORS).query.slice(start, end) },
      }
    }
    if (error instanceof InputError) return { problem: { kind: 'too-many-keywords' } }
    throw error
  }
}

export function exclusionsIn(text: string): string[] {
  const excluded = parseQuery(text, TOPIC_OPERATORS).filter(({ negated, operator }) => negated && !operator)
  return [...new Set(excluded.map(({ start, end }) => text.slice(start, end)))]
}
