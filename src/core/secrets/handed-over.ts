// Given in answer to a request for it, a password has no name beside it. Only the message before tells what it is.
import type { Fragment } from '../fragment.ts'
import type { TextRange } from '../text/range.ts'
import { looksLikePassword } from './values.ts'

/** Not as in "the password policy" or 密码强度. */
const PASSWORD = String.raw`(?:pass(?:word|phrase|code)|credentials|pin)(?= ?(?:$|[.,:;?!(])| (?:for|of|to|so|and|or|here|please)\b)`
const CHINESE_PASSWORD = String.raw`(?:密码|口令)(?=$|[\s\p{P}]|[吗吧是才以或和给发告])`
const ASKS_FOR_PASSWORD = new RegExp(
  [
    String.raw`\b(?:what(?: is|['’]s| are)|provide|send|give|enter|paste|share|tell me|I(?: will|['’]ll)? need|(?:asks|asking|prompts|prompting) for)(?: [^\s.?!]+){0,5} ${PASSWORD}`,
    `(?:提供|输入|告诉我|发我|发一下|给我|给一下|我需要)[^。！？\\n]{0,20}${CHINESE_PASSWORD}`,
    '(?:密码|口令)(?:是(?:什么|多少|啥)|[发给]我|告诉我)',
  ].join('|'),
  'iu',
)
/** In characters. A reply puts its request last, and the answer to one is short. */
const REACH = { request: 240, answer: 200 }
/** It leaves a sentence's last mark out. A "!" is as often the password's own. */
const LATIN_WORD = /[^\s"'`\u007F-\uFFFF]{5,}[^\s"'`.,;\u007F-\uFFFF]/g
const DECLINES = /^(?:continue|cancel|nevermind|proceed|unknown|forgot|thanks)\W*$/i

/** A word of letters or digits alone is taken for the password only if it is all that was said. */
function passwordsIn(answer: string): string[] {
  const words = answer.match(LATIN_WORD) ?? []
  const isBare = words[0] === answer.trim() && !DECLINES.test(answer)
  return isBare ? words : words.filter(looksLikePassword)
}

function placesOf(word: string, text: string): TextRange[] {
  const places: TextRange[] = []
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length))
    places.push({ start: at, end: at + word.length })
  return places
}

/** Marks each such password in the person's answer and, unless it may be an ordinary word, wherever it comes again. */
export function withHandedOver(fragments: readonly Fragment[]): Fragment[] {
  const replies: string[] = []
  const known: string[] = []
  const isAnswer = ({ source, text }: Fragment): boolean =>
    source === 'user' &&
    text.length <= REACH.answer &&
    ASKS_FOR_PASSWORD.test(replies.at(-1)?.slice(-REACH.request) ?? '')
  // A word that the agent has used is the name of a host or an account.
  const isNew = (word: string): boolean => !replies.some((reply) => reply.includes(word))
  return fragments.map((fragment) => {
    const { source, text, linksAt } = fragment
    const given = isAnswer(fragment) ? passwordsIn(text).filter(isNew) : []
    const handedOver = [...known, ...given].flatMap((word) => placesOf(word, text))
    known.push(...given.filter(looksLikePassword))
    if (source === 'assistant') replies.push(text.slice(0, linksAt))
    return handedOver.length > 0 ? { ...fragment, handedOver } : fragment
  })
}
