// A filter such as `-is:archived` is about a session. A task that several of them share passes if any of them does.
import { fold } from '../../text/fold.ts'
import { sessionFacets, type Filter } from '../filters.ts'
import type { Query } from '../query.ts'
import { namesState } from '../task-states.ts'
import type { View } from '../view.ts'
import { latestOf, latestOfEach } from './latest.ts'
import type { RecordedTask, TaskList } from './task-lists.ts'

/** Gives the record by which a task is cited. */
export type Citing = (recorded: RecordedTask) => RecordedTask

/** An `in:` that keeps to a session is read by `tasksOfNamedSessions`. */
function rulesOutSessions(filter: Filter): boolean {
  const { operator, negated, namesSource } = filter
  return operator === 'is' ? !namesState(filter) : operator === 'in' && negated && !namesSource
}

/** Where the filters rule out a record's session, the last that passes stands in, with the latest state and date. */
export function citingWithin(query: Query, lists: readonly TaskList[], { archivedIds }: View): Citing {
  const filters = query.filters.filter(rulesOutSessions)
  if (filters.length === 0) return (recorded) => recorded
  const passing = new Set(
    lists.filter(({ session }) => {
      const facets = sessionFacets(session, archivedIds)
      return filters.every(
        ({ operator, value, negated }) => facets[operator === 'is' ? 'is' : 'in'](fold(value)) !== negated,
      )
    }),
  )
  if (passing.size === 0 || passing.size === lists.length) return (recorded) => recorded
  const latest = latestOfEach(lists)
  const standIns = new Map<RecordedTask, RecordedTask>()
  for (const own of [...latestOfEach([...passing]).values()].sort((a, b) => a.task.time - b.task.time)) {
    const last = latestOf(latest, own)
    standIns.set(last, last === own ? own : own.inState(last.task.state, last.task.time))
  }
  return (recorded) => (passing.has(recorded.list) ? recorded : (standIns.get(latestOf(latest, recorded)) ?? recorded))
}
