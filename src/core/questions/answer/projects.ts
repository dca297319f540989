import { isExcluded as isWithin } from '../../history/workspace.ts'

/** A session may be started in a subfolder of its project, or have no folder. */
export function mayBeOneProject(first: string, second: string): boolean {
  return first === '' || second === '' || isWithin(first, [second]) || isWithin(second, [first])
}
