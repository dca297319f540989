// Which kinds of a session's text a question searches.
import { PROSE, SOURCES, TOOL_TEXT, type Source } from '../../fragment.ts'
import { sourcesNamed } from '../../query/vocabulary.ts'
import type { Query } from '../query.ts'

/** Where no `from:` names others. */
export const QUESTION_SOURCES: readonly Source[] = [...PROSE, ...TOOL_TEXT]

/** The text that `from:user` and its like leave. */
export function sourcesOf({ filters }: Query): Source[] {
  const named = (negated: boolean): Source[] =>
    filters.flatMap(
      (filter) => (filter.operator === 'from' && filter.negated === negated && sourcesNamed(filter.value)) || [],
    )
  const wanted = named(false).length > 0 ? named(false) : QUESTION_SOURCES
  return SOURCES.filter((source) => wanted.includes(source) && !named(true).includes(source))
}
