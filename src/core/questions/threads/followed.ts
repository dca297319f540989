// What was said of a subject from the passage that matches it on, before any of it is cut or judged.
import { isProse, type Fragment } from '../../fragment.ts'
import type { SessionInfo } from '../../history/session.ts'
import type { Query } from '../query.ts'
import type { TurnMatch } from '../reading/turns.ts'
import { lastChoiceOn, type Choice } from './choices.ts'
import { closingsOf, type Closing } from './closings.ts'
import { endingOf } from './course.ts'
import { answerOf, replyTo, requestOf, type Spot } from './exchanges.ts'
import { follow } from './following.ts'
import { latestNews } from './further-spots.ts'
import { outcomeOf } from './outcome.ts'
import { retellingTurns, withoutRetoldClosings, workOrAll } from './retellings.ts'

export interface Conversation {
  readonly session: SessionInfo
  /** In the order of the conversation. */
  readonly fragments: readonly Fragment[]
  /** Those of them that were searched, of the named days if those were enough. */
  readonly read: readonly Fragment[]
  /** The one of them where the thread starts. */
  readonly passage: Fragment
  /** The turns that match, the best first. */
  readonly turns: readonly TurnMatch[]
  readonly choices: readonly Choice[]
  /** The tool text that shows a command, a file or an error that is asked for. */
  readonly steps: readonly Spot[]
}

/** A thread as it was followed from its passage. */
export interface Followed {
  /** The prose after the passage, on any subject. */
  readonly later: readonly Fragment[]
  /** The passage, and those of `later` that are on its subject. */
  readonly thread: readonly Fragment[]
  readonly retold: readonly number[]
  readonly closings: readonly Closing[]
  readonly answer: Fragment | undefined
  readonly choice: Choice | undefined
  readonly outcome: readonly Spot[]
  /** Where it was raised and how it ended, by importance. */
  readonly spots: readonly Spot[]
  /** The conversation's steps, without the passage. */
  readonly otherSteps: readonly Spot[]
  /** The session's last exchange, if the question asks where work was left. */
  readonly ending: readonly Fragment[]
}

/** Forms and calls are read apart from the rest, so the passage may be among them as another object. */
export function isPassage({ passage }: Conversation, { seq }: Fragment): boolean {
  return seq === passage.seq
}

export function requestFor({ passage, fragments }: Conversation): Fragment | undefined {
  return passage.source === 'user' ? passage : requestOf(passage.turn, fragments)
}

export function followFromPassage(query: Query, conversation: Conversation): Followed {
  const { session, fragments, read, passage, turns, choices, steps } = conversation
  const later = fragments.slice(fragments.indexOf(passage) + 1).filter(({ source }) => isProse(source))
  const request = requestFor(conversation)
  const reply = replyTo(passage, [passage, ...later])
  const answer = answerOf(passage, fragments)
  const opening = [...new Set([request, passage, reply])].filter((fragment) => fragment !== undefined)

  const thread = [passage, ...follow(query, opening, later, turns)]
  const retold = retellingTurns(session, fragments)
  const closings = withoutRetoldClosings(closingsOf(query, thread, request?.text), fragments, retold)
  const outcome = outcomeOf(thread, closings, answer)
  const closesAt = closings.find(({ fragment }) => fragment === reply)?.offset
  const choice = lastChoiceOn(query, choices, passage)
  const form = (choice ? [choice.form, choice.answer] : []).filter((fragment) => !isPassage(conversation, fragment))
  const spots: Spot[] = [
    ...(answer ? [{ fragment: answer, form: 'opening' } as const] : []),
    ...opening.map((fragment) => ({ fragment, offset: fragment === reply ? closesAt : undefined })),
    ...form.map((fragment) => ({ fragment })),
    ...outcome,
    ...latestNews(query, thread, outcome),
  ]
  const otherSteps = steps.filter(({ fragment }) => !isPassage(conversation, fragment))
  const ending = endingOf(query, session.cwd, workOrAll(session, read))
  return { later, thread, retold, closings, answer, choice, outcome, spots, otherSteps, ending }
}
