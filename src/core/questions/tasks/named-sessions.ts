// A task is cited by the last session that recorded it, but `in:` with an earlier one's id asks for it too.
import { isInSession } from '../../history/session-id.ts'
import { fold } from '../../text/fold.ts'
import { namesPlace, namesSession } from '../filters.ts'
import type { Query } from '../query.ts'
import { identitiesOf } from './latest.ts'
import type { TaskList } from './task-lists.ts'

interface OfNamedSessions {
  readonly identities: ReadonlySet<string>
  /** Without the filters that `identities` stand for. */
  readonly query: Query
}

/** Undefined unless every place in an `in:` is a session. */
export function tasksOfNamedSessions(query: Query, lists: readonly TaskList[]): OfNamedSessions | undefined {
  const places = query.filters.filter(namesPlace)
  if (places.length === 0 || !places.every(namesSession)) return undefined
  const named = lists.filter(({ session }) => places.some(({ value }) => isInSession(session, fold(value))))
  return {
    identities: identitiesOf(named.flatMap(({ recorded }) => recorded)),
    query: { ...query, filters: query.filters.filter((filter) => !places.includes(filter)) },
  }
}
