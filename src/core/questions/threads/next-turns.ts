// "Egress is too pricey" turns an answer down in words that no rule knows. So the short turns after the last quote are
// shown unless they plainly start something else, and the reader judges.
import type { Fragment } from '../../fragment.ts'
import type { SessionInfo } from '../../history/session.ts'
import type { Quote } from '../protocol.ts'
import { exchangesOf, outlineQuote } from './course.ts'
import { changesSubject, LAST_SENTENCE, ordersWork } from './turn-taking.ts'

const MOST_TURNS = 3
/** A longer request says what it is about, and the thread would have followed it on this subject. */
const SHORT_REQUEST = 160

const NAMES_SECRET = /\b(?:password|passphrase|token|secret|key)\b|密码|口令|密钥/i

/** Typed by itself in answer to a request for it, a password has no label by which it could be masked. */
function mayBeSecret({ seq, text }: Fragment, fragments: readonly Fragment[]): boolean {
  const asked = fragments.findLast((one) => one.seq < seq && one.source === 'assistant')?.text ?? ''
  return NAMES_SECRET.test(asked.slice(-LAST_SENTENCE)) && /^[!-~]{6,}$/.test(text.trim())
}

/** The first words of those turns, without what is `shown` already. */
export function nextTurnsOf(
  session: SessionInfo,
  fragments: readonly Fragment[],
  lastQuoted: number,
  shown: readonly Quote[],
): Quote[] {
  const next = exchangesOf(fragments.filter(({ turn }) => turn > lastQuoted && turn <= lastQuoted + MOST_TURNS))
  const startsOtherWork = ({ source, text, turn }: Fragment): boolean =>
    source !== 'user' ||
    text.length > SHORT_REQUEST ||
    changesSubject(text) ||
    ordersWork(text) ||
    session.recallTurns?.includes(turn) === true
  const end = next.findIndex(([request]) => !request || startsOtherWork(request) || mayBeSecret(request, fragments))
  return next
    .slice(0, end < 0 ? undefined : end)
    .flat()
    .filter(({ seq }) => !shown.some(({ place }) => place.seq === seq))
    .map((message) => outlineQuote(session.id, message))
}
