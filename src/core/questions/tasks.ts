import type { Corpus } from '../history/corpus.ts'
import type { SessionInfo, Task } from '../history/session.ts'
import { sourcesNamed } from '../query/vocabulary.ts'
import { fold } from '../text/fold.ts'
import { clip } from '../text/snippet.ts'
import type { Findings } from './candidate.ts'
import { hasIn, namedIn, oneOf, sessionFacets } from './filters.ts'
import { foldedOf } from './folded.ts'
import { searchItems, type Item } from './items.ts'
import { anyOf } from './needles.ts'
import { hasSubject, tellingNeedles, type Query } from './query.ts'
import { sum } from './relevance.ts'
import { SessionScope } from './session-scope.ts'
import { isVisible, shownSession, shownTo, type View } from './view.ts'

const STATE_NAMES: Readonly<Record<Task['state'], readonly string[]>> = {
  pending: ['pending', 'open', 'todo'],
  'in-progress': ['in-progress', 'open', 'active'],
  completed: ['completed', 'done', 'closed'],
  dropped: ['dropped', 'closed'],
}
/** Every task of a session shares its title, so the title tells less about one than its own text does. */
const TITLE_WEIGHT = 0.6
const STORED_LENGTH = 200

export interface TaskRequest {
  readonly query: Query
  readonly view: View
  readonly limit: number
}

type TaskLists = Awaited<ReturnType<Corpus['tasks']>>

interface Recorded {
  readonly session: SessionInfo
  readonly task: Task
}

function isOpen({ state }: Task): boolean {
  return state === 'pending' || state === 'in-progress'
}

/** A task that several sessions of a workspace record is in the state that the last of them gave it. */
function latestOfEach(recorded: readonly Recorded[]): Map<string, Recorded> {
  const latest = new Map<string, Recorded>()
  for (const entry of recorded) {
    const key = `${entry.session.cwd}\n${entry.task.text.toLowerCase()}`
    if (entry.task.time > (latest.get(key)?.task.time ?? -Infinity)) latest.set(key, entry)
  }
  return latest
}

function taskItem({ session, task }: Recorded, title: string, view: View, index: number): Item {
  const text = shownTo(view.audience, task.text)
  const { in: inWorkspace, is } = sessionFacets(session, view.archivedIds)
  return {
    key: `task:${index}`,
    family: `task:${index}`,
    time: task.time,
    standing: 'task',
    settled: task.state === 'dropped' ? 0 : 1,
    parts: [
      { text: title && shownTo(view.audience, title), weight: TITLE_WEIGHT },
      { text, folded: text === task.text ? foldedOf(task) : undefined, leading: true, opening: true },
    ],
    facets: {
      in: (value) => value === 'tasks' || inWorkspace(value),
      is: (value) => STATE_NAMES[task.state].includes(value) || is(value),
      type: oneOf('task', task.kind),
      from: (value) => sourcesNamed(value)?.includes('assistant') ?? namedIn([text])(value),
      has: hasIn([text]),
    },
    cite(snippet) {
      const shown = shownSession(session, view)
      return {
        title: shown.title,
        evidence: { kind: 'task', session: shown, task: { ...task, text: clip(text, STORED_LENGTH) }, snippet },
      }
    },
  }
}

const foldedTasks = new WeakMap<readonly Task[], string>()

/** Spares most sessions a look at each task. It sees unmasked text, so it may only turn sessions away. */
function mayMatch(pattern: RegExp, title: string, tasks: readonly Task[]): boolean {
  const folded = foldedTasks.get(tasks) ?? fold(tasks.map(({ text }) => text).join(' '))
  foldedTasks.set(tasks, folded)
  return pattern.test(folded) || (title !== '' && pattern.test(fold(title)))
}

function recordedIn(lists: TaskLists, { asking }: View): Recorded[] {
  return lists
    .flatMap(({ session, tasks }) => tasks.map((task) => ({ session, task })))
    .filter(({ session, task }) => session.id !== asking?.sessionId || task.turn < (asking.turn ?? Infinity))
}

function asksForTasks({ type, filters }: Query): boolean {
  return (
    type === 'status' ||
    filters.some(({ operator, value }) => operator === 'is' || operator === 'type' || value === 'tasks')
  )
}

/** The tasks that hold a keyword. When tasks are asked for, their session's title may hold it instead. */
function itemsOnSubject(lists: TaskLists, query: Query, view: View): Item[] {
  const usesTitles = asksForTasks(query)
  const titleOf = ({ id, title }: SessionInfo): string => (usesTitles && id !== view.asking?.sessionId ? title : '')
  const pattern = anyOf(tellingNeedles(query))
  const likely = lists.filter(({ session, tasks }) => mayMatch(pattern, titleOf(session), tasks))
  const onSubject = likely.map(({ session, tasks }) => ({
    session,
    tasks: pattern.test(fold(titleOf(session))) ? tasks : tasks.filter((task) => pattern.test(foldedOf(task))),
  }))
  const matching = latestOfEach(recordedIn(onSubject, view))
  // A task that matches by its session's title may have been finished in a session of another title.
  const latest = usesTitles && matching.size > 0 ? latestOfEach(recordedIn(lists, view)) : matching
  return Array.from(matching, ([key, match], index) =>
    taskItem(latest.get(key) ?? match, titleOf(match.session), view, index),
  )
}

/** "What is left to do?" gets the open tasks; with a date or a filter, finished ones too. */
function itemsWithoutSubject(lists: TaskLists, query: Query, view: View): Item[] {
  if (!asksForTasks(query)) return []
  const wantsAll = query.filters.length > 0 || query.namedPeriods.length > 0
  return [...latestOfEach(recordedIn(lists, view)).values()]
    .filter(({ task }) => wantsAll || isOpen(task))
    .map((entry, index) => taskItem(entry, '', view, index))
}

/** Searches the to-dos, goals and plans that sessions record. */
export async function searchTasks(corpus: Corpus, { query, view, limit }: TaskRequest): Promise<Findings> {
  const visible = (await corpus.tasks()).filter(({ session }) => isVisible(session, view))
  // A task is cited by its session, so a session that the question excludes takes its tasks with it.
  const scope = query.without.length > 0 ? await SessionScope.open(corpus, { ...query, filters: [] }, view) : undefined
  const excluded = scope && new Set(Array.from(await scope.excluded(), (row) => scope.all[row]))
  const lists = excluded ? visible.filter(({ session }) => !excluded.has(session)) : visible
  const items = hasSubject(query) ? itemsOnSubject(lists, query, view) : itemsWithoutSubject(lists, query, view)
  return { ...searchItems(query, items, limit), searched: sum(visible.map(({ tasks }) => tasks.length)) }
}
