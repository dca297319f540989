import type { Corpus } from '../../history/corpus.ts'
import type { Findings } from '../candidate.ts'
import { SessionScope } from '../conversations/session-scope.ts'
import { searchItems } from '../items.ts'
import { hasSubject, tellingNeedles, type Query } from '../query.ts'
import { anyOf } from '../reading/needles.ts'
import { isVisible, type View } from '../view.ts'
import { namedKindsOf } from './named-kinds.ts'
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

/** "What is left to do?" gets the open tasks; with a date or a filter, finished ones too. */
function isListed({ task }: RecordedTask, { filters, namedPeriods }: Query): boolean {
  return isOpen(task) || filters.length > 0 || namedPeriods.length > 0
}

/** The tasks that hold a keyword. When tasks are asked for, their session's title may hold it instead. */
function itemsOnSubject(lists: readonly TaskList[], query: Query, view: View): TaskItem[] {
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
  const kinds = namedKindsOf(query)
  if (kinds?.areWholeSubject) {
    const ofKind = latestOfEach(lists, view, ({ task }) => kinds.wordsFor(task, '') !== '')
    for (const recorded of ofKind.values()) if (isListed(recorded, query)) noteIfLatest(matching, recorded, view)
  }
  // A task that matches by its session's title may have been finished in a session of another title.
  const latest =
    usesTitles && matching.size > 0 ? latestOfEach(lists, view, ({ identity }) => matching.has(identity)) : undefined
  return Array.from(
    matching.values(),
    (match, index) =>
      new TaskItem(latest?.get(match.identity) ?? match, view, index, {
        title: titleOf(match.list),
        namesSubject: pattern.test(match.folded),
        kinds,
      }),
  )
}

function itemsWithoutSubject(lists: readonly TaskList[], query: Query, view: View): TaskItem[] {
  if (!asksForTasks(query)) return []
  return [...latestOfEach(lists, view).values()]
    .filter((recorded) => isListed(recorded, query))
    .map((recorded, index) => new TaskItem(recorded, view, index))
}

/** The open to-dos, not yet found, of the sessions in which a to-do was found. */
function openBeside(found: readonly RecordedTask[], lists: readonly TaskList[], view: View): RecordedTask[] {
  const isOpenTodo = ({ task }: RecordedTask): boolean => task.kind === 'todo' && isOpen(task)
  const own = [...new Set(found.flatMap(({ task, list }) => (task.kind === 'todo' ? list : [])))]
  const wanted = new Set(own.flatMap(({ recorded }) => recorded.filter(isOpenTodo).map(({ identity }) => identity)))
  for (const { identity } of found) wanted.delete(identity)
  if (wanted.size === 0) return []
  const workspaces = new Set(own.map(({ session }) => session.cwd))
  const near = lists.filter(({ session }) => workspaces.has(session.cwd))
  return [...latestOfEach(near, view, ({ identity }) => wanted.has(identity)).values()].filter(isOpenTodo)
}

/** Searches the to-dos, goals and plans that sessions record. */
export async function searchTasks(corpus: Corpus, { query, view, limit }: TaskRequest): Promise<Findings> {
  const visible = taskListsOf(await corpus.tasks()).filter(({ session }) => isVisible(session, view))
  // A task is cited by its session, so a session that the question excludes takes its tasks with it.
  const scope = query.without.length > 0 ? await SessionScope.open(corpus, { ...query, filters: [] }, view) : undefined
  const excluded = scope && new Set(Array.from(await scope.excluded(), (row) => scope.all[row]))
  const lists = excluded ? visible.filter(({ session }) => !excluded.has(session)) : visible
  const items = hasSubject(query) ? itemsOnSubject(lists, query, view) : itemsWithoutSubject(lists, query, view)
  const findings = { ...searchItems(query, items, limit), searched: visible.reduce((sum, { size }) => sum + size, 0) }
  if (query.type !== 'status' || !hasSubject(query)) return findings

  const found = findings.candidates.flatMap(({ key }) => items[TaskItem.indexOf(key)]?.recorded ?? [])
  const beside = openBeside(found, lists, view).map(
    (recorded, at) => new TaskItem(recorded, view, items.length + at, { isBesideMatch: true }),
  )
  return { ...findings, candidates: [...findings.candidates, ...searchItems(query, beside, limit).candidates] }
}
