import type { Task } from '../../history/session.ts'
import { fold } from '../../text/fold.ts'
import type { Filter } from '../filters.ts'

/** The values of `is:` that each state fits. */
export const STATE_NAMES: Readonly<Record<Task['state'], readonly string[]>> = {
  pending: ['pending', 'open', 'todo'],
  'in-progress': ['in-progress', 'open', 'active'],
  completed: ['completed', 'done', 'closed'],
  dropped: ['dropped', 'closed'],
}

export function isOpen({ state }: Task): boolean {
  return state === 'pending' || state === 'in-progress'
}

export function namesState({ operator, value }: Filter): boolean {
  return operator === 'is' && Object.values(STATE_NAMES).flat().includes(fold(value))
}
