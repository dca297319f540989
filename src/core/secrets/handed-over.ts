// Given in answer to a request for it, a password has no name beside it. Only the message before tells what it is.
import type { Fragment } from '../fragment.ts'
import { findNeedles } from '../text/match.ts'
import { textsBetweenSecrets } from './mask.ts'
import { looksLikePassword } from './values.ts'

/** Not as in "the password policy", "the algorithm for the password" or 密码强度. */
const PASSWORD = String.raw`(?: (?!for |of |to )[^\s.?!]+){0,5} (?:pass(?:word|phrase|code)|credentials)(?= ?(?:$|[.,:;?!(])| (?:for|of|to|so|and|or|here|please)\b)`
const CHINESE_PASSWORD = String.raw`[^。！？\n]{0,20}(?:密码|口令)(?=$|[\s\p{P}]|[吗吧才以或和])`
/** It must be put to the person, unlike "send the password to the route" and a form's own "Please enter…". */
const ASKS_FOR_PASSWORD = new RegExp(
  [
    String.raw`\bwhat(?: is|['’]s| are)${PASSWORD}[^.\n]*\?|\b(?:what|which) password (?:should|do|can) I\b`,
    String.raw`(?:(?<!["“'])\bplease|\b(?:can|could) you) (?:provide|send|give|paste|share|enter)${PASSWORD}|\bpaste${PASSWORD} here\b`,
    String.raw`\b(?:(?:send|give|tell) me|I(?: will|['’]ll)? need(?! to\b))${PASSWORD}`,
    String.raw`\bask(?:s|ing) for${PASSWORD}\W+(?:(?:can|could) you|what is it)\b`,
    `(?:(?<!["“「])(?:请|麻烦)[你您]?(?:提供|输入|[发给]一下)|[你您](?:能否?|可以)?提供|告诉我|发我|给我|我需要)(?!的)${CHINESE_PASSWORD}`,
    `(?:能否?|可以)(?:提供|[发给]一下)${CHINESE_PASSWORD}[吗么]?[?？]`,
    '(?:密码|口令)(?:是(?:什么|多少|啥)[?？]|[发给]我|告诉我)',
  ].join('|'),
  'iu',
)
/** In characters. A reply puts its request last, and the answer to one is short. */
const REACH = { request: 240, answer: 200 }
const ONE_WORD = /^[!-~]{6,}$/
const DECLINES = /^(?:continue|cancel|nevermind|proceed|unknown|forgot|thanks)\W*$/i
/** As in `admin/…`, `pw=…` and `(…)`. A mark that may end the sentence is left off. */
const PARTS = /[^\s"'`/:=()\u007F-\uFFFF]{5,}[^\s"'`/:=().,;!?\u007F-\uFFFF]/g
const LEAD_IN = /^(?:it(?: is|['’]s)|try|是|试试)[ :：]?|[.。]$/gi
/** Unlike `us-east-1`, `smtp2.yaml` and `PROJ-1234`. */
const MIXED = /[a-z].*[A-Z]|[A-Z].*[a-z]|[^\w.-]/

/** As in `root abc123456`. */
const ACCOUNT_AND_WORD = /^(?!(?:use|check|skip|see|run) )[\w.@-]+ +[a-z\d]+$/

/** Among other words it must look the part. */
function passwordsIn(answer: string): string[] {
  const rest = answer.replace(LEAD_IN, '')
  const isAlone = ONE_WORD.test(rest)
  const parts = (answer.match(PARTS) ?? []).filter((word) => isAlone || ACCOUNT_AND_WORD.test(rest) || MIXED.test(word))
  return [...(isAlone ? [rest] : []), ...parts].filter(looksLikePassword)
}

/** A word that has stood in the open before is the name of a host or an account. */
function isInOpen(word: string, earlier: readonly Fragment[]): boolean {
  return earlier.some((one) => one.text.includes(word) && textsBetweenSecrets(one).some((text) => text.includes(word)))
}

/**
 * Marks each such password in the person's answer, and wherever it comes again. An answer of one word is marked whatever
 * it looks like, but there alone, since it may be an ordinary word.
 */
export function withHandedOver(fragments: readonly Fragment[]): Fragment[] {
  const marked: Fragment[] = []
  const known = new Set<string>()
  let request = ''
  for (const fragment of fragments) {
    const { source, text, linksAt } = fragment
    const isAnswer = source === 'user' && text.length <= REACH.answer && ASKS_FOR_PASSWORD.test(request)
    if (source === 'assistant') request = text.slice(0, linksAt).slice(-REACH.request)
    const isSecret = (word: string): boolean => known.has(word) || !isInOpen(word, marked)
    for (const word of isAnswer ? passwordsIn(text).filter(isSecret) : []) known.add(word)
    const isWhole = isAnswer && ONE_WORD.test(text.trim()) && !DECLINES.test(text) && isSecret(text.trim())
    const needles = Array.from(known, (word) => ({ text: word }))
    const handedOver = isWhole ? [{ start: 0, end: text.length }] : findNeedles(text, needles)
    marked.push(handedOver.length > 0 ? { ...fragment, handedOver } : fragment)
  }
  return marked
}
