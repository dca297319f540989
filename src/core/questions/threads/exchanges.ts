// Pairs a request with its reply.
import type { Fragment } from '../../fragment.ts'
import type { Quote } from '../protocol.ts'
import { namesNothing, overlap, vocabularyOf } from './shared-words.ts'
import { asksSomethingElse, changesSubject } from './turn-taking.ts'

/** In characters. A longer one is mostly a file or a log. */
const LONGEST_REPLY = 20_000

/** A message to quote: around `offset`, or else where it best answers the question. */
export interface Spot {
  readonly fragment: Fragment
  readonly offset?: number | undefined
  /** It is quoted from its start instead: as a reply, or as a list, line by line. */
  readonly form?: 'opening' | 'list'
}

export function requestOf(turn: number, fragments: readonly Fragment[]): Fragment | undefined {
  return fragments.find((one) => one.turn === turn && one.source === 'user')
}

/** Unlike "try again" or the same request in other words. */
function turnsAway({ text }: Fragment, request: Fragment): boolean {
  const isRequest = asksSomethingElse(text) || changesSubject(text)
  return isRequest && !namesNothing(text) && overlap(text, vocabularyOf([request.text])).shared === 0
}

/**
 * The agent's last message in a turn is its answer; those before it mostly announce its steps. A request that was
 * stopped is answered in a later turn, unless the person has asked for something else by then.
 */
export function replyTo(message: Fragment, thread: readonly Fragment[]): Fragment | undefined {
  const later = thread.slice(thread.indexOf(message) + 1)
  const reply = later.findLast(({ source, turn }) => source === 'assistant' && turn === message.turn)
  if (reply || message.source !== 'user') return reply
  const next = later.find((one) => one.source === 'assistant' || (one.source === 'user' && turnsAway(one, message)))
  return next?.source === 'assistant' ? next : undefined
}

/** The reply to a message, or the message itself if the agent says no more. */
export function answerOf(message: Fragment, thread: readonly Fragment[]): Fragment | undefined {
  return replyTo(message, thread) ?? (message.source === 'assistant' ? message : undefined)
}

/** The agent's first words after the message at that index, if they come next. */
export function answerAfter(messages: readonly Fragment[], at: number): string {
  const next = messages[at + 1]
  return next?.source === 'assistant' ? next.text : ''
}

export function exchangeOf(message: Fragment, thread: readonly Fragment[]): Spot[] {
  const reply = replyTo(message, thread)
  return reply
    ? [{ fragment: message }, { fragment: reply, form: 'opening' }, { fragment: reply }]
    : [{ fragment: message }]
}

/** A spot, with the request and the reply of its turn. */
export function exchangeAt(spot: Spot, fragments: readonly Fragment[]): Spot[] {
  return [spot, ...exchangeOf(requestOf(spot.fragment.turn, fragments) ?? spot.fragment, fragments)]
}

/** Of the quoted messages that end a turn, the first and the last. */
export function quotedReplies(quotes: readonly Quote[], fragments: readonly Fragment[]): Fragment[] {
  const replies = quotes.flatMap(({ place }) => {
    const reply =
      place.source === 'assistant' &&
      fragments.findLast(({ source, turn }) => source === 'assistant' && turn === place.turn)
    return reply && reply.seq === place.seq && reply.text.length <= LONGEST_REPLY ? reply : []
  })
  return [...new Set([...replies.slice(0, 1), ...replies.slice(-1)])]
}
