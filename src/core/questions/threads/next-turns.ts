// "Egress is too pricey" turns an answer down in words that no rule knows. So the short turns after the last quote are
// shown unless they plainly start something else, and the reader judges.
import type { Fragment } from '../../fragment.ts'
import { isRecallTurn, type SessionInfo } from '../../history/session.ts'
import { isQuoted } from '../evidence.ts'
import type { Quote } from '../protocol.ts'
import { exchangesOf, outlineQuote } from './course.ts'
import { changesSubject, ordersWork } from './turn-taking.ts'
import { mayHoldSecret } from './unlabelled-secrets.ts'

const MOST_TURNS = 3
/** A longer request says what it is about, and the thread would have followed it on this subject. */
export const SHORT_REQUEST = 160

export function startsOtherWork({ text }: Fragment): boolean {
  return text.length > SHORT_REQUEST || changesSubject(text) || ordersWork(text)
}

/** The first words of those turns, without what is `shown` already. One without a request reports on background work. */
export function nextTurnsOf(
  session: SessionInfo,
  fragments: readonly Fragment[],
  lastQuoted: number,
  shown: readonly Quote[],
): Quote[] {
  const near = fragments.filter(({ turn }) => turn > lastQuoted && turn <= lastQuoted + MOST_TURNS)
  const next = exchangesOf(near)
  const endsThem = ([first, last = first]: readonly Fragment[]): boolean => {
    if (!first || isRecallTurn(session, first.turn) || (first.source === 'user' && startsOtherWork(first))) return true
    const requests = near.filter(({ source, turn }) => source === 'user' && turn === first.turn)
    const reports = first.source === 'user' || !last ? [] : [first, last]
    return [...requests, ...reports].some((message) => mayHoldSecret(message, fragments))
  }
  const end = next.findIndex(endsThem)
  return next
    .slice(0, end < 0 ? undefined : end)
    .flat()
    .filter(({ seq }) => !isQuoted(seq, shown))
    .map((message) => outlineQuote(session.id, message))
}
