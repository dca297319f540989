// Handed over in answer to a request for it, a password has no label by which it could be masked. So a message that
// matches no keyword is not shown if it may hold one.
import type { Fragment } from '../../fragment.ts'
import { hasBothCases, looksGenerated, looksLikePassword } from '../../secrets/values.ts'
import { messagesOf } from '../reading/turns.ts'
import { LAST_SENTENCE } from './turn-taking.ts'

const NAMES_SECRET = /\b(?:passw(?:or)?d|passphrase|token|secret|key|credential)s?\b|密码|口令|[密秘]钥|令牌|凭[证据]/i
const ASKS_FOR_IT = /[?？]|\b(?:need|paste|provide|send|give|enter|share)\b|请|需要|提供/i
const NAMES_PASSWORD = /\bpassw(?:or)?ds?\b|密码|口令/i
const QUOTE_REACH = 300
const LONG_WORD = /[!-~]{6,}/g
/** A hash has one case, and a name in code few numbers. */
const isRandom = (word: string): boolean => looksGenerated(word) && hasBothCases(word) && word.split(/\d+/).length > 3

/** The ends of what the agent has said in the message's turn, and of its last reply before that. */
function endingsBefore({ seq, turn }: Fragment, fragments: readonly Fragment[]): string[] {
  const saidIn = (some: number): Fragment[] =>
    messagesOf(some, fragments).filter((one) => one.seq < seq && one.source === 'assistant')
  let earlier = turn - 1
  while (earlier > 0 && saidIn(earlier).length === 0) earlier--
  return [...saidIn(earlier).slice(-1), ...saidIn(turn)].map(({ text }) => text.slice(-LAST_SENTENCE))
}

/** Unlike a key or a token, these may be made of plain words or digits, which no test of shape would find. */
const NAMES_LOGIN =
  /\b(?:pass(?:w(?:or)?d|phrase|code)s?|credentials?|pin|(?:admin|root|test) login|(?:recovery|backup) codes?|(?:sign|log)(?:g?ed|g?ing)? in (?:as|with))\b|密码|口令|凭[证据]|恢复码/i

export function namesLogin({ text }: Pick<Fragment, 'text'>): boolean {
  return NAMES_LOGIN.test(text)
}

/** Whether it has a word such as a password would be, asked for or not. */
export function hasOddWord({ text }: Pick<Fragment, 'text'>): boolean {
  return (text.match(LONG_WORD) ?? []).some(looksLikePassword)
}

/** As in "pin the version" and "set credentials to include". */
const OF_CODE = /\bpin\b(?! ?(?:is|code|:|\d))|\bcredentials?\b(?! ?(?:are|is|for|:))/g

/** For a long text, of which a third have an odd word. A version or an id mostly has one case. */
export function mayShowLogin(message: Pick<Fragment, 'text'>): boolean {
  const odd = (message.text.match(LONG_WORD) ?? []).filter(looksLikePassword)
  return odd.some(hasBothCases) || NAMES_LOGIN.test(message.text.replace(OF_CODE, ''))
}

/** As `hasOddWord`, for as much of a message as a quote at this offset may show. */
export function hasOddWordNear({ text }: Fragment, offset: number): boolean {
  return hasOddWord({ text: text.slice(Math.max(0, offset - QUOTE_REACH), offset + QUOTE_REACH) })
}

export function mayHoldSecret(message: Fragment, fragments: readonly Fragment[]): boolean {
  const { text } = message
  const words = text.match(LONG_WORD) ?? []
  if (words.some(isRandom)) return true
  const naming = endingsBefore(message, fragments).filter((ending) => NAMES_SECRET.test(ending))
  if (naming.length > 0 && words[0] === text.trim()) return true
  const isAskedFor = naming.some((ending) => ASKS_FOR_IT.test(ending))
  return (isAskedFor || NAMES_PASSWORD.test(text)) && hasOddWord(message)
}
