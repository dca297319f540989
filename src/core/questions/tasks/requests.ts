// "Send the reward email" does not say that it is part of the referral programme. The request that it was written for does.
import type { Corpus } from '../../history/corpus.ts'
import { isRecallTurn } from '../../history/session.ts'
import { catalogOf } from '../../topics/catalog.ts'
import { wantsClosedWork } from '../asked.ts'
import { isAmong, type AskingTurns } from '../asking-turns.ts'
import { HitSums } from '../conversations/hit-sums.ts'
import { holdsAll } from '../matching.ts'
import { keywordNeedlesByTerm, type Query } from '../query.ts'
import { hasMostKeywords } from '../reading/mentions.ts'
import { countTerms } from '../reading/needles.ts'
import { keepsOpenTasks } from '../task-states.ts'
import { clausesTakingUpWork } from '../threads/turn-taking.ts'
import type { View } from '../view.ts'
import { canName } from '../words/generic-words.ts'
import { keywordsIn } from '../words/words.ts'
import { isOpenTodo, Label, type RecordedTask, type TaskList } from './task-lists.ts'

const MOST_READ = 8
/** A request names its work in its first lines, and may then paste anything. */
const OPENING = 200
const OF_GOING_AHEAD =
  /^(?:ahead|proceed|sounds?|great|fine|sure|lgtm|checklist|好的?|没问题|行|列个?|列出|清单|开工|动手)$/

export interface Asked {
  readonly query: Query
  readonly view: View
  readonly asking: AskingTurns
}

/** By each clause that orders work, whether that is the subject. In "the referral programme is done, now add…" none is. */
function ordersOnSubject(query: Query, folded: string): boolean[] {
  return clausesTakingUpWork(folded).map((clause) => holdsAll(query, countTerms(query, clause)))
}

/** "Looks good, go ahead" and "make a list" bring no subject of their own. */
function onlyGoesAhead(request: string): boolean {
  return request.length <= OPENING && keywordsIn(request).every((word) => !canName(word) || OF_GOING_AHEAD.test(word))
}

/** A match then does not bring the rest of its list, so each to-do needs the request. */
const filtersByState = ({ filters }: Query): boolean => filters.some(keepsOpenTasks)

/** The newest of those with an open to-do, where the person wrote every keyword and no task or title finds the list. */
async function listsToRead(corpus: Corpus, query: Query, view: View, lists: readonly TaskList[]): Promise<TaskList[]> {
  const [sessions, { counts }] = await Promise.all([
    corpus.sessions(),
    corpus.table({ groups: keywordNeedlesByTerm(query), sources: ['user'], audience: view.audience }),
  ])
  const hits = new HitSums(query.terms.length, counts)
  const catalog = catalogOf(sessions)
  const hasKeywords = ({ session }: TaskList): boolean =>
    holdsAll(query, hits.countsOf(catalog.rowOf(session.id) ?? -1))
  const namesSubject = ({ title, recorded }: TaskList): boolean =>
    [title, ...(filtersByState(query) ? [] : recorded)].some((label) => hasMostKeywords(query, label))
  const newestFirst = lists.filter(hasKeywords).sort((a, b) => b.session.updatedAt - a.session.updatedAt)
  const toRead: TaskList[] = []
  for (const list of newestFirst)
    if (toRead.length < MOST_READ && list.recorded.some(isOpenTodo) && !namesSubject(list)) toRead.push(list)
  return toRead
}

/**
 * The open to-dos of each list, with the turn that began the list. Only a to-do's last change is stored, but one
 * that still waits has not changed since then.
 */
function openTodosByList(recorded: readonly RecordedTask[]): { open: RecordedTask[]; begunIn: number }[] {
  const todos = recorded.filter(({ task }) => task.kind === 'todo')
  return [...Map.groupBy(todos, ({ task }) => task.list).values()].flatMap((list) => {
    const open = list.filter(isOpenTodo)
    return open.length > 0 ? { open, begunIn: Math.min(...list.map(({ task }) => task.turn)) } : []
  })
}

/**
 * For a status, the first open to-do of each list that was begun for a request that orders the subject, with that
 * request. It brings the rest of its list with it, as any match does, and so a long list does not hide what was said.
 * With `is:open`, all the open ones.
 */
export async function requestsOfTodos(
  corpus: Corpus,
  { query, view, asking }: Asked,
  lists: readonly TaskList[],
): Promise<Map<RecordedTask, Label>> {
  const requests = new Map<RecordedTask, Label>()
  const wantsAll = filtersByState(query)
  const wantsOpen = wantsAll || (query.type === 'status' && !wantsClosedWork(query))
  if (!wantsOpen || lists.length === 0) return requests
  for (const { session, recorded } of await listsToRead(corpus, query, view, lists)) {
    const span = asking.get(session.id)
    const messages = await corpus.fragments(session.id, { sources: ['user'], audience: view.audience })
    const asked = messages
      .filter((message) => !isAmong(message, span) && !isRecallTurn(session, message.turn))
      .map(({ turn, text }) => ({ turn, label: new Label(text.slice(0, OPENING)) }))
    const openings = openTodosByList(recorded)
    for (const { turn, label } of asked) {
      const orders = ordersOnSubject(query, label.folded)
      if (!orders.includes(true)) continue
      // Of "fix the typo, then build the export", the to-dos that do not name the typo are likely of the export.
      if (wantsAll && orders.includes(false) && recorded.some((task) => hasMostKeywords(query, task))) continue
      const next = messages.find((message) => message.turn > turn)
      const turns = next && onlyGoesAhead(next.text) ? [turn, next.turn] : [turn]
      const open = openings.find(({ begunIn }) => turns.includes(begunIn))?.open ?? []
      for (const todo of wantsAll ? open : open.slice(0, 1)) requests.set(todo, label)
    }
  }
  return requests
}
