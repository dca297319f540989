// Turns the place where a conversation matches into evidence: that message, and the ones that settled it.
import { isProse, type Fragment } from '../../fragment.ts'
import type { Candidate } from '../candidate.ts'
import type { Quote } from '../protocol.ts'
import { keywordNeedles, keywordsOf, mayBeSuperseded, type Query } from '../query.ts'
import { confirms } from '../reading/cues.ts'
import { foldedOf } from '../reading/folded.ts'
import { holdsAny } from '../reading/needles.ts'
import { distance } from '../relevance.ts'
import { decides, lastChoiceOn, type Choice } from './choices.ts'
import { closingsOf } from './closings.ts'
import { follow } from './following.ts'
import { exchangeOf, outcomeOf, replyTo, type Spot } from './outcome.ts'
import { quotesOf } from './quotes.ts'
import { objects, reportsSetback } from './reactions.ts'
import { changesSubject } from './turn-taking.ts'

/** A closing further from the passage is quoted, but may be about something else and so does not raise a fact's rank. */
const SURE_TURNS = 2
const SETTLED = { unanswered: 0, answered: 0.7, closed: 1 }

export interface Thread extends Pick<Candidate, 'time' | 'decidedAt' | 'standing' | 'settled'> {
  readonly quotes: readonly Quote[]
  readonly laterTurns: number
}

/** A state may change further on in the same session, without any wording that says so. */
function latestNews(query: Query, thread: readonly Fragment[], shown: readonly Spot[]): Spot[] {
  if (query.type !== 'status') return []
  const needles = keywordNeedles(query)
  const news = thread.findLast((message) => holdsAny(foldedOf(message), needles))
  return news && shown.every(({ fragment }) => fragment.seq < news.seq) ? [{ fragment: news }] : []
}

/** The words of a question may be spread over two turns, as in "cut 2.3" and then "roll it back". */
function restOfMatch(query: Query, shown: readonly Spot[], later: readonly Fragment[]): Spot[] {
  const holds = (message: Fragment, term: number): boolean =>
    holdsAny(foldedOf(message), query.terms[term]?.needles ?? [])
  const unseen = keywordsOf(query).filter((term) => !shown.some(({ fragment }) => holds(fragment, term)))
  if (unseen.length === 0) return []
  const lastTurn = Math.max(...shown.map(({ fragment }) => fragment.turn)) + 1
  const rest = later.find((message) => message.turn <= lastTurn && unseen.every((term) => holds(message, term)))
  return rest ? exchangeOf(rest, later) : []
}

/** Words that may turn the last answer down, or start something else. The reader can tell which, so they are quoted. */
function doubtfulReaction(thread: readonly Fragment[], shown: readonly Spot[], later: readonly Fragment[]): Spot[] {
  const lastTurn = Math.max(...shown.map(({ fragment }) => fragment.turn))
  const next = later.find(
    (message) => message.source === 'user' && message.turn >= lastTurn && !thread.includes(message),
  )
  if (!next || next.turn > lastTurn + 1 || changesSubject(next.text)) return []
  return objects(next.text) || reportsSetback(next.text) ? exchangeOf(next, later) : []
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
