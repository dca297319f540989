// "Egress is too pricey" turns an answer down in words that no rule knows. So the short turns after the last quote are
// shown unless they plainly start something else, and the reader judges.
import type { Fragment } from '../../fragment.ts'
import { isRecallTurn } from '../../history/session.ts'
import { isQuoted } from '../evidence.ts'
import type { Quote } from '../protocol.ts'
import type { Query } from '../query.ts'
import { hasMostKeywords } from '../reading/mentions.ts'
import { messagesOf } from '../reading/turns.ts'
import { exchangesOf, outlineQuote } from './course.ts'
import type { Conversation } from './followed.ts'
import { requestOf } from './exchanges.ts'
import { changesSubject, ordersWork } from './turn-taking.ts'
import { mayHoldSecret, mayShowLogin, namesLogin } from './unlabelled-secrets.ts'

export const MOST_NEXT_TURNS = 3
/** A longer request says what it is about, and the thread would have followed it on this subject. */
const SHORT_REQUEST = 160

/** A reply is hard to judge without what it replies to, and a short request is often the decision itself. */
export function shortRequestOf(turn: number, fragments: readonly Fragment[]): Fragment[] {
  const request = requestOf(turn, fragments)
  const isShort = request !== undefined && request.text.length <= SHORT_REQUEST
  return isShort && !namesLogin(request) && !mayHoldSecret(request, fragments) ? [request] : []
}

export function startsOtherWork({ text }: Fragment): boolean {
  return text.length > SHORT_REQUEST || changesSubject(text) || ordersWork(text)
}

/** Whether an exchange may go on from what came before it, and is safe to show. One without a request reports on background work. */
function mayGoOn({ session, fragments }: Conversation, [first, last = first]: readonly Fragment[]): boolean {
  if (!first || isRecallTurn(session, first.turn) || (first.source === 'user' && startsOtherWork(first))) return false
  const requests = messagesOf(first.turn, fragments).filter(({ source }) => source === 'user')
  const reports = first.source === 'user' || !last ? [] : [first, last]
  return ![...requests, ...reports].some((message) => mayHoldSecret(message, fragments))
}

/** A session that was begun for some work seldom names it again, and its last turn tells how far it got. */
function lastWordOnWork(query: Query, conversation: Conversation, after: number): Fragment[] {
  const exchanges = query.type === 'status' ? exchangesOf(conversation.read) : []
  const opening = exchanges[0]?.[0]
  if (!opening || !hasMostKeywords(query, opening)) return []
  const rest = exchanges.filter(([first]) => (first?.turn ?? 0) > after)
  // The reply before it may have asked for a password.
  const isSafe = rest.length > 0 && !exchanges.slice(-2).flat().some(mayShowLogin)
  return isSafe && rest.every((exchange) => mayGoOn(conversation, exchange)) ? (rest.at(-1) ?? []) : []
}

/** The first words of those turns, without what is `shown` already. */
export function nextTurnsOf(
  query: Query,
  conversation: Conversation,
  lastQuoted: number,
  shown: readonly Quote[],
): Quote[] {
  const { session, fragments } = conversation
  const next = exchangesOf(fragments.filter(({ turn }) => turn > lastQuoted && turn <= lastQuoted + MOST_NEXT_TURNS))
  const end = next.findIndex((exchange) => !mayGoOn(conversation, exchange))
  const near = next.slice(0, end < 0 ? undefined : end).flat()
  return [...near, ...lastWordOnWork(query, conversation, near.at(-1)?.turn ?? lastQuoted)]
    .filter(({ seq }) => !isQuoted(seq, shown))
    .map((message) => outlineQuote(session.id, message))
}
