import type { Task } from '../history/session.ts'
import { fold } from '../text/fold.ts'
import type { Filter } from './filters.ts'

/** The values of `is:` that each state fits. */
export const STATE_NAMES: Readonly<Record<Task['state'], readonly string[]>> = {
  pending: ['pending', 'open', 'todo'],
  'in-progress': ['in-progress', 'open', 'active'],
  completed: ['completed', 'done', 'closed'],
  dropped: ['dropped', 'closed'],
}

const ALL_NAMES: ReadonlySet<string> = new Set(Object.values(STATE_NAMES).flat())

/** `is:open` and `-is:done`, unlike `is:done`. */
export function keepsOpenTasks(filter: Filter): boolean {
  const isOpenState = [...STATE_NAMES.pending, ...STATE_NAMES['in-progress']].includes(fold(filter.value))
  return namesState(filter) && isOpenState !== filter.negated
}

export function namesState({ operator, value }: Filter): boolean {
  return operator === 'is' && ALL_NAMES.has(fold(value))
}
