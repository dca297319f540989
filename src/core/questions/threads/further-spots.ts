// Messages after a thread's outcome that a reader should see too.
import { TOOL_TEXT, type Fragment } from '../../fragment.ts'
import { isQuestion } from '../is-question.ts'
import { keywordsOf, type Query } from '../query.ts'
import { deedAt } from '../reading/cues.ts'
import { holdsKeyword, holdsTerm } from '../reading/places.ts'
import { messagesOf } from '../reading/turns.ts'
import { exchangeOf, replyTo, requestOf, type Spot } from './exchanges.ts'
import type { Conversation } from './followed.ts'
import { shortRequestOf } from './next-turns.ts'
import { mayReact, movesOn, onlyAccepts } from './reactions.ts'
import { namesNothing, overlap, vocabularyOf } from './shared-words.ts'
import { mostTellingFirst } from './telling-tools.ts'
import { changesSubject, ordersWork } from './turn-taking.ts'

const MOST_CALLS = 3

const lastTurnOf = (spots: readonly Spot[]): number => Math.max(...spots.map(({ fragment }) => fragment.turn))

/** A state may change further on in the same session, without any wording that says so. */
export function latestNews(query: Query, thread: readonly Fragment[], shown: readonly Spot[]): Spot[] {
  if (query.type !== 'status') return []
  const news = thread.findLast((message) => holdsKeyword(query, message))
  if (!news || shown.some(({ fragment }) => fragment.seq >= news.seq)) return []
  // "Branch deleted" does not say that the work was called off.
  const request = requestOf(news.turn, thread)
  return [news, ...(request && request !== news && holdsKeyword(query, request) ? [request] : [])].map((fragment) => ({
    fragment,
  }))
}

/** "Replaced it with Vonage" does not say why, and the request before it often does. */
export function reasonsGiven(query: Query, outcome: readonly Spot[], fragments: readonly Fragment[]): Spot[] {
  if (query.seeks !== 'cause') return []
  return outcome
    .flatMap(({ fragment }) => shortRequestOf(fragment.turn, fragments))
    .flatMap((fragment) => (holdsKeyword(query, fragment) ? { fragment } : []))
}

function keywordsBeyond(query: Query, shown: readonly Spot[]): number[] {
  return keywordsOf(query).filter((term) => !shown.some(({ fragment }) => holdsTerm(query, fragment, term)))
}

/** The words of a question may be spread over two turns, as in "cut 2.3" and then "roll it back". */
export function restOfMatch(query: Query, shown: readonly Spot[], later: readonly Fragment[]): Spot[] {
  const unseen = keywordsBeyond(query, shown)
  if (unseen.length === 0) return []
  const lastTurn = lastTurnOf(shown) + 1
  const rest = later.find(
    (message) => message.turn <= lastTurn && unseen.every((term) => holdsTerm(query, message, term)),
  )
  return rest ? exchangeOf(rest, later) : []
}

/** Calls or an output, in the passage's turn, for a keyword that the result would otherwise claim and never show. */
export function toolTextOfMatch(query: Query, shown: readonly Spot[], { read, passage }: Conversation): Spot[] {
  const tools = messagesOf(passage.turn, read).filter(({ source }) => TOOL_TEXT.includes(source))
  const unseen = tools.length > 0 ? keywordsBeyond(query, shown) : []
  const holdsUnseen = (one: Fragment): boolean => unseen.some((term) => holdsTerm(query, one, term))
  const holding = mostTellingFirst(query, tools.filter(holdsUnseen))
  // Every call of a shell has the word "command", so one alone would pass for the answer.
  const calls = holding.filter(({ source }) => source === 'tool-call').slice(0, MOST_CALLS)
  return (calls.length > 0 ? calls : holding.slice(0, 1)).map((fragment) => ({ fragment }))
}

/** Words that may turn the last answer down, or start something else. The reader can tell which, so they are quoted. */
export function doubtfulReaction(
  thread: readonly Fragment[],
  shown: readonly Spot[],
  later: readonly Fragment[],
): Spot[] {
  const lastTurn = lastTurnOf(shown)
  const next = later.find(
    (message) => message.source === 'user' && message.turn >= lastTurn && !thread.includes(message),
  )
  if (!next || next.turn > lastTurn + 1 || changesSubject(next.text) || ordersWork(next.text)) return []
  return mayReact(next.text) ? exchangeOf(next, later) : []
}

/** A question that is put while the agent works is answered at once. The turn's last message is about the work. */
export function answerInPassing(passage: Fragment, fragments: readonly Fragment[]): Spot[] {
  if (passage.source !== 'user' || requestOf(passage.turn, fragments) === passage || !isQuestion(passage.text))
    return []
  const next = fragments.find(({ source, seq }) => source === 'assistant' && seq > passage.seq)
  return next?.turn === passage.turn ? [{ fragment: next, form: 'opening' }] : []
}

/**
 * A diagnosis is followed by "how do we fix it?" or "go ahead", and only then by the fix. Such words may as well set
 * other work going, so the reply must share a word with what was said.
 */
export function nextStep(thread: readonly Fragment[], shown: readonly Spot[]): Spot[] {
  const next = requestOf(lastTurnOf(shown) + 1, thread)
  const reply = next && replyTo(next, thread)
  if (!reply || !(namesNothing(next.text) || onlyAccepts(next.text)) || movesOn(next.text)) return []
  const isDone = shown.some(({ fragment: { source, text } }) => source === 'assistant' && deedAt(text) !== undefined)
  if (isDone) return []
  const said = vocabularyOf(shown.map(({ fragment }) => fragment.text))
  return overlap(reply.text, said).shared > 0 ? exchangeOf(next, thread) : []
}
