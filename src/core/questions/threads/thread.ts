// Turns the place where a conversation matches into evidence: that message, and the ones that settled it.
import { isProse, type Fragment } from '../../fragment.ts'
import type { Candidate } from '../candidate.ts'
import type { Quote } from '../protocol.ts'
import { mayBeSuperseded, type Query } from '../query.ts'
import { confirms } from '../reading/cues.ts'
import { distance } from '../relevance.ts'
import { decides, lastChoiceOn, type Choice } from './choices.ts'
import { closingsOf } from './closings.ts'
import { follow } from './following.ts'
import { doubtfulReaction, latestNews, restOfMatch } from './further-spots.ts'
import { outcomeOf, replyTo } from './outcome.ts'
import { quotesOf } from './quotes.ts'

/** A closing further from the passage is quoted, but may be about something else and so does not raise a fact's rank. */
const SURE_TURNS = 2
const SETTLED = { unanswered: 0, answered: 0.7, closed: 1 }

export interface Thread extends Pick<Candidate, 'time' | 'decidedAt' | 'standing' | 'settled'> {
  readonly quotes: readonly Quote[]
  readonly laterTurns: number
}

/** A decision or a state is as old as its last word, unless the question names the days on which it was raised. */
function timeOf({ namedPeriods }: Query, raised: number, lastWord = raised): number {
  return distance(namedPeriods, raised) < distance(namedPeriods, lastWord) ? raised : lastWord
}

/** `fragments` are in the order of the conversation, and `passage` is one of them. */
export function readThread(
  query: Query,
  weights: readonly number[],
  sessionId: string,
  fragments: readonly Fragment[],
  passage: Fragment,
  choices: readonly Choice[],
): Thread {
  const later = fragments.slice(fragments.indexOf(passage) + 1).filter(({ source }) => isProse(source))
  const request =
    passage.source === 'user'
      ? passage
      : fragments.find(({ turn, source }) => turn === passage.turn && source === 'user')
  const reply = replyTo(passage, [passage, ...later])
  const answer = reply ?? (passage.source === 'assistant' ? passage : undefined)
  const opening = [...new Set([request, passage, reply])].filter((fragment) => fragment !== undefined)

  const thread = [passage, ...follow(query, opening, later)]
  const closings = closingsOf(query, thread, request?.text)
  const outcome = outcomeOf(thread, closings, answer)
  const closesAt = closings.find(({ fragment }) => fragment === reply)?.offset
  const choice = lastChoiceOn(query, choices, passage)
  const spots = [
    ...opening.map((fragment) => ({ fragment, offset: fragment === reply ? closesAt : undefined })),
    ...(choice ? [{ fragment: choice.form }, { fragment: choice.answer }] : []),
    ...outcome,
    ...latestNews(query, thread, outcome),
  ]
  // These may be on another subject, so they neither date the thread nor settle it.
  const beside = [...doubtfulReaction(thread, spots, later), ...restOfMatch(query, spots, later)]
  const quotes = quotesOf(query, weights, sessionId, fragments, [...spots, ...beside])

  const sure = closings.filter(({ fragment }) => mayBeSuperseded(query) || fragment.turn <= passage.turn + SURE_TURNS)
  const decisions = [
    sure.findLast(({ isDecision }) => isDecision)?.fragment.time ?? [],
    choice && decides(choice) ? choice.answer.time : [],
  ].flat()
  const decidedAt = decisions.length > 0 ? Math.max(...decisions) : undefined
  const lastSaid = Math.max(...spots.map(({ fragment }) => fragment.time))
  const lastWord = query.type === 'status' ? lastSaid : query.type === 'decision' ? decidedAt : undefined
  const isConfirmed = spots.some(({ fragment: { source, text } }) => isProse(source) && confirms(text))
  return {
    quotes,
    laterTurns: (fragments.at(-1)?.turn ?? 0) - (quotes.at(-1)?.place.turn ?? 0),
    time: timeOf(query, passage.time, lastWord),
    decidedAt,
    standing: decidedAt !== undefined ? 'conclusion' : isConfirmed ? 'confirmation' : 'chat',
    settled: sure.length > 0 || choice ? SETTLED.closed : answer ? SETTLED.answered : SETTLED.unanswered,
  }
}
