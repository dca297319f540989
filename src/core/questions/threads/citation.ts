// What is quoted of a conversation, and what is told of the rest.
import { isQuoted } from '../evidence.ts'
import type { ConversationEvidence } from '../protocol.ts'
import { hasSubject, type Query } from '../query.ts'
import { isRecap, withOutline } from './course.ts'
import type { Spot } from './exchanges.ts'
import { isPassage, requestFor, type Conversation, type Followed } from './followed.ts'
import {
  answerInPassing,
  doubtfulReaction,
  nextStep,
  reasonsGiven,
  restOfMatch,
  toolTextOfMatch,
} from './further-spots.ts'
import { interimOf } from './interim.ts'
import { nextTurnsOf } from './next-turns.ts'
import { otherTurns, unquotedTurns } from './other-turns.ts'
import { quotesOf, quotesWithKeywords } from './quotes.ts'
import { steeringOf } from './steering.ts'

/** These may be on another subject, so they are quoted, but neither date the thread nor settle it. */
function spotsBeside(query: Query, conversation: Conversation, followed: Followed): Spot[] {
  const { later, thread, closings, spots, otherSteps } = followed
  const { fragments, passage, choices } = conversation
  const feedback = choices.findLast(({ form, isReview }) => isReview && form.turn === passage.turn)
  return [
    ...answerInPassing(passage, fragments),
    ...steeringOf(requestFor(conversation), fragments),
    ...(feedback && !isPassage(conversation, feedback.answer) ? [{ fragment: feedback.answer }] : []),
    ...(closings.length === 0 && hasSubject(query) ? nextStep(thread, spots) : []),
    ...reasonsGiven(query, followed.outcome, fragments),
    ...doubtfulReaction(thread, spots, later),
    ...restOfMatch(query, spots, later),
    ...toolTextOfMatch(query, [...spots, ...otherSteps], conversation),
  ]
}

export type Citation = Omit<ConversationEvidence, 'kind' | 'session'>

export function citationOf(
  query: Query,
  weights: readonly number[],
  conversation: Conversation,
  followed: Followed,
  replacement: Spot | undefined,
): Citation {
  const { session, fragments, read, turns } = conversation
  const quotes = quotesWithKeywords(query, weights, session.id, fragments, [
    ...followed.ending.map((fragment): Spot => ({ fragment, form: 'opening' })),
    ...followed.spots,
    ...followed.otherSteps,
    ...spotsBeside(query, conversation, followed),
  ])
  const matching = otherTurns(query, turns, fragments, quotes, replacement).flatMap((own) =>
    quotesOf(query, weights, session.id, fragments, own),
  )
  const isOutlined = isRecap(query, session.cwd)
  const otherPassages = isOutlined ? withOutline(query, session.id, read, quotes, matching) : matching
  const lastQuoted = quotes.at(-1)?.place.turn ?? 0
  const unquotedCalls = followed.otherSteps.filter(
    ({ fragment }) => fragment.source === 'tool-call' && !isQuoted(fragment.seq, quotes),
  )
  const isOfOneThread = !isOutlined && hasSubject(query)
  const interim = isOfOneThread ? interimOf(conversation, [...quotes, ...otherPassages]) : []
  return {
    quotes,
    interim: interim.length > 0 ? interim : undefined,
    isRecap: isOutlined || undefined,
    otherPassages,
    nextTurns: isOfOneThread ? nextTurnsOf(query, conversation, lastQuoted, otherPassages) : [],
    unquotedTurns: isOutlined ? [] : unquotedTurns(query, turns, [...quotes, ...otherPassages]),
    unquotedCalls: unquotedCalls.length || undefined,
    retoldTurns: followed.retold.length > 0 ? followed.retold : undefined,
    laterTurns: (fragments.at(-1)?.turn ?? 0) - lastQuoted,
  }
}
