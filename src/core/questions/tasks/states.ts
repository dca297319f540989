import type { Task } from '../../history/session.ts'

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
