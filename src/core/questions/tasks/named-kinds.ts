import type { Task } from '../../history/session.ts'
import { keywordsOf, type Query } from '../query.ts'
import { holdsAny } from '../reading/needles.ts'

/** What a question's words for kinds of task, such as "goal", mean for the tasks. */
export interface NamedKinds {
  /** The question has no other keyword: "what are my goals?" */
  readonly areWholeSubject: boolean
  /** Those of the words that a task counts as holding, given the folded text that the asker may see of it. */
  wordsFor(task: Task, folded: string): string
}

export function namedKindsOf(query: Query): NamedKinds | undefined {
  const keywords = keywordsOf(query).flatMap((term) => query.terms[term] ?? [])
  const naming = keywords.filter(({ taskKinds }) => taskKinds)
  if (naming.length === 0) return undefined
  const subject = keywords.flatMap(({ taskKinds, needles }) => (taskKinds ? [] : needles))
  const wasGivenUp = ({ kind, state }: Task): boolean =>
    state === 'dropped' && naming.every(({ taskKinds }) => taskKinds?.includes(kind))
  return {
    areWholeSubject: subject.length === 0,
    wordsFor: (task, folded) =>
      (subject.length === 0 || holdsAny(folded, subject)) && (query.wantsWork !== 'dropped' || wasGivenUp(task))
        ? naming.flatMap(({ text, taskKinds }) => (taskKinds?.includes(task.kind) ? text : [])).join(' ')
        : '',
  }
}
