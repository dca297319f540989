import { PROSE } from '../../core/fragment.ts'
import type { Neighbour } from '../../core/questions/conversations/search.ts'
import { QUESTION_SOURCES } from '../../core/questions/conversations/sources.ts'
import type { Query } from '../../core/questions/query.ts'
import type { History } from '../history.ts'
import type { Found, Inquiry, QuestionSource } from './source.ts'

/** Long enough to catch up with the index, or to scan the logs where there is none. */
const DEADLINE = 30_000

export async function findConversations(
  history: History,
  { view, limit, workspace, catchUp }: Inquiry,
  query: Query,
  signal: AbortSignal,
  neighbours?: readonly Neighbour[],
): Promise<Found> {
  const asking = view.asking?.compactedThrough === undefined ? view.asking : undefined
  const needs = { sources: QUESTION_SOURCES, cwd: view.cwd, since: query.period?.since, asking }
  const { value, gaps } = await history.search(
    'conversations',
    { query, view, limit, workspace, neighbours },
    { signal, catchUp, needs },
  )
  return { ...value, gaps }
}

export function conversationSource(history: History): QuestionSource {
  return {
    name: 'conversations',
    takesGuesses: true,
    deadline: DEADLINE,
    open: (inquiry, signal) => Promise.resolve((query) => findConversations(history, inquiry, query, signal)),
    async followUp(request, signal) {
      // The search before it has waited for the index, and named what that lacks.
      const options = { signal, catchUp: false, needs: { sources: PROSE, cwd: request.view.cwd } }
      return (await history.search('followUps', request, options)).value
    },
  }
}

export function taskSource(history: History): QuestionSource {
  return {
    name: 'tasks',
    deadline: DEADLINE,
    open: ({ view, limit, catchUp }, signal) =>
      Promise.resolve(async (query) => {
        // It waits for the asking turn too, which may just have changed a task.
        const needs = { sources: PROSE, cwd: view.cwd, since: query.period?.since }
        return (await history.search('tasks', { query, view, limit }, { signal, catchUp, needs })).value
      }),
  }
}
