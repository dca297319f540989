// A task that several sessions of a workspace record is in the state that the last of them gave it.
import type { RecordedTask, TaskList } from './task-lists.ts'

/** By identity. */
export type Latest = Map<string, RecordedTask>

export function noteIfLatest(latest: Latest, recorded: RecordedTask): void {
  const { task, identity } = recorded
  if (task.time > (latest.get(identity)?.task.time ?? -Infinity)) latest.set(identity, recorded)
}

/** Every identity under which one of the tasks may be recorded again. */
export function identitiesOf(tasks: Iterable<RecordedTask>): Set<string> {
  return new Set([...tasks].flatMap(({ identity, bareIdentity = identity }) => [identity, bareIdentity]))
}

/** The last record of a task, or of the same step where it opens a list. */
export function latestOf(latest: Latest, recorded: RecordedTask): RecordedTask {
  const own = latest.get(recorded.identity) ?? recorded
  const bare = latest.get(recorded.bareIdentity ?? '')
  return bare && bare.task.time > own.task.time ? bare : own
}

export function distinctTasks(latest: Latest): RecordedTask[] {
  return [...new Set(Array.from(latest.values(), (recorded) => latestOf(latest, recorded)))]
}

export function latestOfEach(lists: readonly TaskList[], isWanted?: (task: RecordedTask) => boolean): Latest {
  const latest: Latest = new Map()
  for (const { recorded } of lists)
    for (const task of recorded) if (isWanted?.(task) !== false) noteIfLatest(latest, task)
  return latest
}
