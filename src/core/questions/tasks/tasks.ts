import type { Corpus } from '../../history/corpus.ts'
import type { Findings } from '../candidate.ts'
import { SessionScope } from '../conversations/session-scope.ts'
import { searchItems, type Item } from '../items.ts'
import { hasSubject, tellingNeedles, type Query } from '../query.ts'
import { anyOf } from '../reading/needles.ts'
import { isVisible, type View } from '../view.ts'
import { isOpen, TaskItem } from './task-item.ts'
import { taskListsOf, type Label, type RecordedTask, type TaskList } from './task-lists.ts'

export interface TaskRequest {
  readonly query: Query
  readonly view: View
  readonly limit: number
}

/** By identity. A task that several sessions of a workspace record is in the state that the last of them gave it. */
type Latest = Map<string, RecordedTask>

/** The turn that asks records nothing yet. */
function noteIfLatest(latest: Latest, recorded: RecordedTask, { asking }: View): void {
  const { list, task, identity } = recorded
  if (list.session.id === asking?.sessionId && task.turn >= (asking.turn ?? Infinity)) return
  if (task.time > (latest.get(identity)?.task.time ?? -Infinity)) latest.set(identity, recorded)
}

function latestOfEach(lists: readonly TaskList[], view: View, isWanted?: (task: RecordedTask) => boolean): Latest {
  const latest: Latest = new Map()
  for (const { recorded } of lists)
    for (const task of recorded) if (isWanted?.(task) !== false) noteIfLatest(latest, task, view)
  return latest
}

function asksForTasks({ type, filters }: Query): boolean {
  return (
    type === 'status' ||
    filters.some(({ operator, value }) => operator === 'is' || operator === 'type' || value === 'tasks')
  )
}

/** The tasks that hold a keyword. When tasks are asked for, their session's title may hold it instead. */
function itemsOnSubject(lists: readonly TaskList[], query: Query, view: View): Item[] {
  const usesTitles = asksForTasks(query)
  const titleOf = ({ session, title }: TaskList): Label | undefined =>
    usesTitles && session.id !== view.asking?.sessionId ? title : undefined
  // It sees unmasked text, so it may only turn tasks away.
  const pattern = anyOf(tellingNeedles(query))
  const matching: Latest = new Map()
  for (const list of lists) {
    const title = titleOf(list)
    const isTitled = title !== undefined && pattern.test(title.folded)
    if (!isTitled && !pattern.test(list.folded)) continue
    for (const task of list.recorded) if (isTitled || pattern.test(task.folded)) noteIfLatest(matching, task, view)
  }
  // A task that matches by its session's title may have been finished in a session of another title.
  const latest =
    usesTitles && matching.size > 0 ? latestOfEach(lists, view, ({ identity }) => matching.has(identity)) : undefined
  return Array.from(
    matching.values(),
    (match, index) =>
      new TaskItem(latest?.get(match.identity) ?? match, titleOf(match.list), view, index, pattern.test(match.folded)),
  )
}

/** "What is left to do?" gets the open tasks; with a date or a filter, finished ones too. */
function itemsWithoutSubject(lists: readonly TaskList[], query: Query, view: View): Item[] {
  if (!asksForTasks(query)) return []
  const wantsAll = query.filters.length > 0 || query.namedPeriods.length > 0
  return [...latestOfEach(lists, view).values()]
    .filter(({ task }) => wantsAll || isOpen(task))
    .map((recorded, index) => new TaskItem(recorded, undefined, view, index))
}

/** Searches the to-dos, goals and plans that sessions record. */
export async function searchTasks(corpus: Corpus, { query, view, limit }: TaskRequest): Promise<Findings> {
  const visible = taskListsOf(await corpus.tasks()).filter(({ session }) => isVisible(session, view))
  // A task is cited by its session, so a session that the question excludes takes its tasks with it.
  const scope = query.without.length > 0 ? await SessionScope.open(corpus, { ...query, filters: [] }, view) : undefined
  const excluded = scope && new Set(Array.from(await scope.excluded(), (row) => scope.all[row]))
  const lists = excluded ? visible.filter(({ session }) => !excluded.has(session)) : visible
  const items = hasSubject(query) ? itemsOnSubject(lists, query, view) : itemsWithoutSubject(lists, query, view)
  return { ...searchItems(query, items, limit), searched: visible.reduce((sum, { size }) => sum + size, 0) }
}
