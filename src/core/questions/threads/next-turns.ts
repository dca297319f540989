// "Egress is too pricey" turns an answer down in words that no rule knows. So the short turns after the last quote are
// shown unless they plainly start something else, and the reader judges.
import type { Fragment } from '../../fragment.ts'
import type { SessionInfo } from '../../history/session.ts'
import { looksGenerated, looksLikePassword } from '../../secrets/values.ts'
import { isQuoted } from '../evidence.ts'
import type { Quote } from '../protocol.ts'
import { exchangesOf, outlineQuote } from './course.ts'
import { changesSubject, LAST_SENTENCE, ordersWork } from './turn-taking.ts'

const MOST_TURNS = 3
/** A longer request says what it is about, and the thread would have followed it on this subject. */
const SHORT_REQUEST = 160

const NAMES_SECRET = /\b(?:passw(?:or)?d|passphrase|token|secret|key|credential)s?\b|密码|口令|[密秘]钥|令牌|凭[证据]/i
const ASKS_FOR_IT = /[?？]|\b(?:need|paste|provide|send|give|enter|share)\b|请|需要|提供/i
const NAMES_PASSWORD = /\bpassw(?:or)?ds?\b|密码|口令/i
const LONG_WORD = /[!-~]{6,}/g
/** A hash has one case, and a name in code few numbers. */
const isRandom = (word: string): boolean =>
  looksGenerated(word) && /[a-z]/.test(word) && /[A-Z]/.test(word) && word.split(/\d+/).length > 3

/** Handed over in answer to a request for it, a password has no label by which it could be masked. */
function mayHoldSecret({ seq, text }: Fragment, fragments: readonly Fragment[]): boolean {
  const reply = fragments.findLast((one) => one.seq < seq && one.source === 'assistant')?.text ?? ''
  const ending = reply.slice(-LAST_SENTENCE)
  const words = text.match(LONG_WORD) ?? []
  if (words.some(isRandom)) return true
  const isNamed = NAMES_SECRET.test(ending)
  if (isNamed && words[0] === text.trim()) return true
  const isAskedFor = isNamed && ASKS_FOR_IT.test(ending)
  return (isAskedFor || NAMES_PASSWORD.test(text)) && words.some(looksLikePassword)
}

/**
 * The first words of those turns, after what the person put in during the last quoted one, and without what is `shown`
 * already. A turn without a request reports on work that ran in the background.
 */
export function nextTurnsOf(
  session: SessionInfo,
  fragments: readonly Fragment[],
  lastQuoted: number,
  shown: readonly Quote[],
): Quote[] {
  const next = exchangesOf(fragments.filter(({ turn }) => turn > lastQuoted && turn <= lastQuoted + MOST_TURNS))
  const startsOtherWork = ({ text, turn }: Fragment): boolean =>
    text.length > SHORT_REQUEST ||
    changesSubject(text) ||
    ordersWork(text) ||
    session.recallTurns?.includes(turn) === true
  const isLeftOut = (request: Fragment): boolean => startsOtherWork(request) || mayHoldSecret(request, fragments)
  const [, ...steering] = fragments.filter(({ source, turn }) => source === 'user' && turn === lastQuoted)
  const end = next.findIndex(([first]) => first?.source === 'user' && isLeftOut(first))
  return [
    ...steering.filter((one) => !isLeftOut(one)).slice(-MOST_TURNS),
    ...next.slice(0, end < 0 ? undefined : end).flat(),
  ]
    .filter(({ seq }) => !isQuoted(seq, shown))
    .map((message) => outlineQuote(session.id, message))
}
