// One finished to-do would pass for the whole work, so a status answer shows what is open on its list too.
import { isOpen, type Task } from '../../../history/session.ts'
import { DAY } from '../../../query/calendar.ts'
import { holdsAll, keywordsHeld } from '../../matching.ts'
import type { Query } from '../../query.ts'
import { isOfKindListed } from '../rank.ts'
import type { Ranked } from '../ranked.ts'
import { putFirst } from './precedence.ts'

/** Of all lists together. The others go to the end of the results, so that they do not hide what was said. */
const MOST_BESIDE = 3
const MOST_PASSING = 2
/** For so long before a list last changed. */
const STILL_NEWS = 7 * DAY

interface Todo {
  readonly result: Ranked
  readonly task: Task
  readonly sessionId: string
  readonly keywordsHeld: number
}

function todosAmong(query: Query, results: readonly Ranked[]): Todo[] {
  return results.flatMap((result) => {
    const { evidence } = result
    if (evidence.kind !== 'task' || evidence.task.kind !== 'todo') return []
    return {
      result,
      task: evidence.task,
      sessionId: evidence.session.id,
      keywordsHeld: keywordsHeld(query, result.counts),
    }
  })
}

/** Those of its list. They are taken for later work if all changed in a later turn and none holds a keyword. */
function openBeside(match: Todo, todos: readonly Todo[]): Ranked[] {
  const open = todos.filter(
    ({ sessionId, task }) => sessionId === match.sessionId && task.list === match.task.list && isOpen(task),
  )
  if (!open.some(({ task, keywordsHeld }) => task.turn <= match.task.turn || keywordsHeld > 0)) return []
  const isInHand = ({ task }: Todo): number => Number(task.state === 'in-progress')
  return open.sort((a, b) => b.keywordsHeld - a.keywordsHeld || isInHand(b) - isInHand(a)).map(({ result }) => result)
}

/** A to-do with no keyword may be other work, so it lets news of the very subject pass that ranks next. */
function newsAfter(query: Query, { result, task, sessionId }: Todo, kept: readonly Ranked[]): Ranked[] {
  const isNews = ({ evidence, counts, time = -Infinity, isEarlierAsking }: Ranked): boolean =>
    evidence.kind === 'conversation' &&
    evidence.session.id !== sessionId &&
    time > task.time - STILL_NEWS &&
    !isEarlierAsking &&
    holdsAll(query, counts)
  const next = kept.slice(kept.indexOf(result) + 1).slice(0, MOST_PASSING)
  const end = next.findIndex((one) => !isNews(one))
  return end < 0 ? next : next.slice(0, end)
}

/** `kept` are the results to be shown, in order, and `all` includes those that were cut. */
export function withOpenTodos(query: Query, kept: readonly Ranked[], all: readonly Ranked[]): readonly Ranked[] {
  if (query.type !== 'status') return kept
  const todos = todosAmong(query, all).filter((todo) => todo.keywordsHeld > 0 || !query.namesOnlyPerson)
  const mostHeld = Math.max(0, ...kept.map((result) => keywordsHeld(query, result.counts)))
  const last = new Set<Ranked>()
  const placed = kept.flatMap((result) => {
    const match = todos.find((todo) => todo.result === result)
    if (!match || 2 * match.keywordsHeld <= mostHeld) return result
    const open = openBeside(match, todos)
    const beside = open.filter((todo) => !last.has(todo)).slice(0, Math.max(0, MOST_BESIDE - last.size))
    for (const todo of open) last.add(todo)
    if (query.wantsWork === 'open' && !isOpen(match.task)) return [...beside, result]
    const { sure = [], doubtful = [] } = Object.groupBy(beside, ({ counts }) =>
      keywordsHeld(query, counts) > 0 ? 'sure' : 'doubtful',
    )
    return [result, ...sure, ...newsAfter(query, match, kept), ...doubtful]
  })
  return [...new Set([...placed, ...last])]
}

/** "Which tasks are in progress?" still lists the other open ones, since a state is often not kept up. */
export function withAskedStateFirst(query: Query, results: readonly Ranked[]): readonly Ranked[] {
  const isAsked = (result: Ranked): boolean =>
    result.evidence.kind === 'task' &&
    result.evidence.task.state === query.wantsState &&
    isOfKindListed(query, result) &&
    !result.isElsewhere
  return putFirst(results.filter(isAsked), results)
}
