// A task is cited by the last session that recorded it, but `in:` with an earlier one's id asks for it too.
import { fold } from '../../text/fold.ts'
import { namesPlace, namesSession, sessionFacets } from '../filters.ts'
import type { Query } from '../query.ts'
import { identitiesOf } from './latest.ts'
import type { RecordedTask, TaskList } from './task-lists.ts'

interface OfNamedSessions {
  holds(recorded: RecordedTask): boolean
  /** Without the filters that `holds` stands for. */
  readonly query: Query
}

/** Undefined unless a place in an `in:` is a session. */
export function tasksOfNamedSessions(query: Query, lists: readonly TaskList[]): OfNamedSessions | undefined {
  const places = query.filters.filter(namesPlace)
  if (!places.some(namesSession)) return undefined
  const named = lists.filter(({ session }) => places.some(({ value }) => sessionFacets(session, []).in(fold(value))))
  const identities = identitiesOf(named.flatMap(({ recorded }) => recorded))
  return {
    holds: ({ identity }) => identities.has(identity),
    query: { ...query, filters: query.filters.filter((filter) => !places.includes(filter)) },
  }
}
