import type { Corpus } from '../../history/corpus.ts'
import { isOpen, type SessionInfo } from '../../history/session.ts'
import { fold } from '../../text/fold.ts'
import { seeksDeed, wantsClosedWork } from '../asked.ts'
import { askingTurnsOf, isAmong, type AskingTurns } from '../asking-turns.ts'
import type { Findings } from '../candidate.ts'
import { choosing } from '../filters.ts'
import { findItems } from '../items.ts'
import { isOnlySubject } from '../projects.ts'
import { askedPeriods, hasSubject, tellingNeedles, type Query } from '../query.ts'
import { prefilterFor } from '../reading/needles.ts'
import { withPlacesOf } from '../scope/named-places.ts'
import { SessionScope } from '../scope/session-scope.ts'
import { namesState } from '../task-states.ts'
import { isVisible, type View } from '../view.ts'
import { withLaterTalk } from './later-talk.ts'
import { distinctTasks, identitiesOf, latestOf, latestOfEach, noteIfLatest, type Latest } from './latest.ts'
import { namedKindsOf } from './named-kinds.ts'
import { tasksOfNamedSessions } from './named-sessions.ts'
import { requestsOfTodos, type Asked } from './requests.ts'
import { citingWithin, type Citing } from './stand-ins.ts'
import { TaskItem } from './task-item.ts'
import { isOpenTodo, taskListsOf, type Label, type RecordedTask, type TaskList } from './task-lists.ts'

export interface TaskRequest {
  readonly query: Query
  readonly view: View
  readonly limit: number
}

function asksForTasks(query: Query): boolean {
  const { type, filters } = query
  return (
    type === 'status' ||
    wantsClosedWork(query) ||
    filters.some(namesState) ||
    choosing(filters).some(({ operator, value }) => operator === 'is' || operator === 'type' || fold(value) === 'tasks')
  )
}

/** The open tasks; with a date or a filter, finished ones too. A state that the question names goes before that. */
function isListed({ task }: RecordedTask, query: Query): boolean {
  const { filters, wantsWork } = query
  if (filters.some(namesState) || wantsWork === 'any') return true
  if (wantsWork === 'finished') return task.state === 'completed'
  if (wantsWork === 'dropped') return task.state === 'dropped'
  return isOpen(task) || (!wantsWork && (choosing(filters).length > 0 || askedPeriods(query).length > 0))
}

/**
 * Whether an asking turn may have written the task to note the very request. Only its last change is stored, but tasks
 * of a kind keep the order in which they were first written. That one is closed is news where tasks are asked for.
 */
function mayEchoRequest(recorded: RecordedTask, query: Query, asking: AskingTurns): boolean {
  const { list, task } = recorded
  const span = asking.get(list.session.id)
  if (!span || !isAmong(task, span) || (!isOpen(task) && asksForTasks(query))) return false
  const writtenLater = list.recorded.slice(list.recorded.indexOf(recorded) + 1)
  return !writtenLater.some(({ task: { kind, turn } }) => kind === task.kind && turn < span.first)
}

/** The tasks that hold a keyword. When tasks are asked for, their session's title or their request may instead. */
function itemsOnSubject(
  lists: readonly TaskList[],
  { query, view, asking }: Asked,
  requests: ReadonlyMap<RecordedTask, Label>,
  cited: Citing,
): TaskItem[] {
  const usesTitles = asksForTasks(query)
  const titleOf = ({ session, title }: TaskList): Label | undefined =>
    usesTitles && !asking.has(session.id) ? title : undefined
  // It sees unmasked text, so it may only turn tasks away.
  const pattern = prefilterFor(tellingNeedles(query))
  const kinds = namedKindsOf(query)
  // In "which plans are finished?", that a plan has the word "plan" says nothing.
  const isOfOtherState = (task: RecordedTask): boolean =>
    kinds?.areWholeSubject === true && query.wantsWork !== undefined && !isListed(task, query)
  const matching: Latest = new Map()
  const echoes: RecordedTask[] = []
  for (const list of lists) {
    const isTitled = usesTitles && pattern.test(list.title.folded) && titleOf(list) !== undefined
    const isOfProject = usesTitles && isOnlySubject(query, list.session.cwd)
    if (!isTitled && !isOfProject && !pattern.test(list.folded)) continue
    for (const task of list.recorded) {
      if (!isTitled && !(isOfProject && isListed(task, query)) && !pattern.test(task.folded)) continue
      if (isOfOtherState(task)) continue
      if (mayEchoRequest(task, query, asking)) echoes.push(task)
      else noteIfLatest(matching, task)
    }
  }
  for (const task of requests.keys()) noteIfLatest(matching, task)
  // What another session records too is older than the request.
  for (const task of echoes) if (matching.has(task.identity)) noteIfLatest(matching, task)
  if (kinds?.areWholeSubject) {
    const ofKind = latestOfEach(lists, ({ task }) => kinds.wordsFor(task, '') !== '')
    for (const recorded of distinctTasks(ofKind)) if (isListed(recorded, query)) noteIfLatest(matching, recorded)
  }
  // A task that matches by its session's title, or by a note at its end, may have been finished without those words.
  const identities = identitiesOf(matching.values())
  const latest = matching.size > 0 ? latestOfEach(lists, ({ identity }) => identities.has(identity)) : matching
  const stateOf = (match: RecordedTask): RecordedTask => {
    const last = latestOf(latest, match)
    const own = latestOf(matching, match)
    // Only the record that matches has the note, which may be the answer.
    return usesTitles || last === own ? last : own.inState(last.task.state)
  }
  // One that only its project has brought in may have been finished since.
  const stillMatches = (match: RecordedTask): boolean =>
    pattern.test(match.folded) || pattern.test(match.list.title.folded) || isListed(latestOf(latest, match), query)
  const byLatest = new Map([...matching.values()].filter(stillMatches).map((match) => [cited(stateOf(match)), match]))
  return [...byLatest].map(([recorded, match], index) => {
    const details = {
      title: requests.get(match) ?? titleOf(match.list),
      namesSubject: pattern.test(match.folded),
      kinds,
    }
    return new TaskItem(recorded, view, index, details)
  })
}

function itemsWithoutSubject(lists: readonly TaskList[], query: Query, view: View, cited: Citing): TaskItem[] {
  if (!asksForTasks(query)) return []
  const asked = query.isOfThisSession ? view.asking?.sessionId : undefined
  return distinctTasks(latestOfEach(lists))
    .filter((recorded) => isListed(recorded, query))
    .map(cited)
    .map((task, index) => new TaskItem(task, view, index, { isOfSessionAsked: task.list.session.id === asked }))
}

/** The open to-dos, not yet found, of the sessions in which a to-do was found. */
function openBeside(items: readonly TaskItem[], lists: readonly TaskList[], cited: Citing): RecordedTask[] {
  const found = items.map(({ recorded }) => recorded)
  const own = [...new Set(found.flatMap(({ task, list }) => (task.kind === 'todo' ? list : [])))]
  const wanted = identitiesOf(own.flatMap(({ recorded }) => recorded.filter(isOpenTodo)))
  if (wanted.size === 0) return []
  const workspaces = new Set(own.map(({ session }) => session.cwd))
  const near = lists.filter(({ session }) => workspaces.has(session.cwd))
  return distinctTasks(latestOfEach(near, ({ identity }) => wanted.has(identity)))
    .map(cited)
    .filter((todo) => isOpenTodo(todo) && !found.includes(todo))
}

/** A task is cited by the last session that recorded it, and goes with that one if the question excludes it. */
async function excludedSessions(corpus: Corpus, query: Query, view: View): Promise<Set<SessionInfo | undefined>> {
  if (query.without.length === 0) return new Set()
  const scope = await SessionScope.open(corpus, { ...query, filters: [] }, view)
  return new Set(Array.from(await scope.excluded(), (row) => scope.all[row]))
}

async function findTasks(corpus: Corpus, { query, view, limit }: TaskRequest): Promise<Findings> {
  const lists = taskListsOf(await corpus.tasks()).filter(({ session }) => isVisible(session, view))
  const excluded = await excludedSessions(corpus, query, view)
  const named = tasksOfNamedSessions(query, lists)
  const isInPlace = (recorded: RecordedTask): boolean => named?.holds(recorded) !== false
  const isExcluded = ({ list }: RecordedTask): boolean => excluded.has(list.session)
  // The session that asks is seldom far from the end, so this spares a catalog of them all.
  const sessions = await corpus.sessions()
  const asking = await askingTurnsOf(corpus, view, (wanted) => sessions.findLast(({ id }) => id === wanted))
  const asked = { query, view, asking }
  const cited = citingWithin(query, lists, view)
  const items = hasSubject(query)
    ? itemsOnSubject(lists, asked, await requestsOfTodos(corpus, asked, lists), cited)
    : itemsWithoutSubject(lists, query, view, cited)
  const inPlace = items.filter(({ recorded }) => isInPlace(recorded))
  const { findings, found } = await findItems(named?.query ?? query, inPlace, {
    limit,
    isExcludedAnyway: ({ recorded }) => isExcluded(recorded),
  })
  const searched = lists.reduce((sum, { size }) => sum + size, 0)
  if (query.type !== 'status' || !hasSubject(query) || query.wantsWork === 'dropped') return { ...findings, searched }

  const beside = openBeside(found, lists, cited)
    .filter((recorded) => isInPlace(recorded) && !isExcluded(recorded))
    .map((recorded, at) => new TaskItem(recorded, view, items.length + at, { isBesideMatch: true }))
  const { candidates, unread } = (await findItems(named?.query ?? query, beside, { limit })).findings
  return {
    ...findings,
    searched,
    candidates: [...findings.candidates, ...candidates],
    unread: findings.unread ?? unread,
  }
}

/** Searches the to-dos, goals and plans that sessions record. */
export async function searchTasks(corpus: Corpus, asked: TaskRequest): Promise<Findings> {
  const request = await withPlacesOf(corpus, asked)
  const findings = await findTasks(corpus, request)
  if (!asksForTasks(request.query) && !seeksDeed(request.query)) return findings
  return { ...findings, candidates: await withLaterTalk(corpus, request, findings.candidates) }
}
