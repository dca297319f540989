// Whether a text speaks of what a question asks about, though it may lack some of the keywords.
import { fold } from '../../text/fold.ts'
import type { TextRange } from '../../text/range.ts'
import { keywordsOf, type Query } from '../query.ts'
import { isAspect } from '../words/generic-words.ts'
import { isIntentWord } from '../words/intent.ts'
import { sentencesByLine } from '../words/sentences.ts'
import { isStopWord } from '../words/stop-words.ts'
import { foldedOf, type Text } from './folded.ts'
import { wholeWord } from './needles.ts'
import { holdsTerm, rangesOf } from './places.ts'

const CONTEXT = 16
/** The keyword of 验证码 is 验证, without its suffix. */
const JOINS_KEYWORDS = /^码?[ \-的]?$/
const STARTS_NAME =
  /(?:^|[.,:;!?。把将定那就说]|\b(?:the|our|that|this|for|on|\w+ed|(?:to|will) (?:keep|store|move|change))) ?$/
/** 时间 in 过期时间, like 服务商 in 短信服务商, only says what is asked, and so is no keyword. */
const ENDS_NAME = /^ ?(?:时间|日期|(?:服务|供应)?商)?(?:$|用 ?[a-z]|[.,:;!?。是就已从由也还要改换调推延提定迁降缩])/
const ANOTHER_FOLLOWS = /^ ?(?:的|[用选]?(?:啥|什么|哪[个种]))(?!方案|比较|合适)\p{sc=Han}{2}/u
const TOOL_NAME = /^([a-z]{4,})[eo]r(?=s?$)/
const WORD_BEFORE = /(?:[a-z]+|\p{sc=Han}{2}) ?$/u
const NEXT_WORD = /(?<=^ )[a-z']+/

/** Keywords that follow one another make one name. */
function namesIn(folded: string, keywords: readonly TextRange[]): TextRange[] {
  const names: { start: number; end: number }[] = []
  for (const hit of keywords) {
    const last = names.at(-1)
    if (last && hit.start < last.end) continue
    const { end } = wholeWord(folded, hit)
    if (last && JOINS_KEYWORDS.test(folded.slice(last.end, hit.start))) last.end = end
    else names.push({ start: hit.start, end })
  }
  return names
}

function isUnqualified(folded: string, { start }: TextRange): boolean {
  return STARTS_NAME.test(folded.slice(Math.max(0, start - CONTEXT), start))
}

function standsAlone(folded: string, name: TextRange): boolean {
  const { end } = name
  const after = folded.slice(end, end + CONTEXT)
  const isEnded = ENDS_NAME.test(after) || isStopWord(NEXT_WORD.exec(after)?.[0] ?? '')
  return isEnded && isUnqualified(folded, name)
}

/**
 * Whether it names the subject itself, in full or for short. "The freeze" names the code freeze date. "The hiring
 * freeze" names something else, and so does "the code": the first of several words only says which one is meant.
 */
export function namesSubject(query: Query, text: Text): boolean {
  const folded = foldedOf(text)
  return query.wordings.some(({ keywords }) => {
    const things = keywords.filter((term) => !isAspect(query.terms[term]?.text ?? ''))
    const heads = rangesOf(query, text, things.length > 1 ? things.slice(1) : things)
    return namesIn(folded, rangesOf(query, text, keywords)).some(
      (name) => standsAlone(folded, name) && heads.some(({ start }) => name.start <= start && start < name.end),
    )
  })
}

/** Whether its first word but an article is a keyword, unlike in "the questionnaire for the rollout". */
export function opensWithSubject(query: Query, text: Text): boolean {
  const [first] = rangesOf(query, text, keywordsOf(query))
  return first !== undefined && /^ ?(?:(?:the|our) )?$/.test(foldedOf(text).slice(0, first.start))
}

/** Whether it has a keyword with no word before it that makes it another thing's, as in "the font size". */
export function hasUnqualifiedKeyword(query: Query, text: Text): boolean {
  return rangesOf(query, text, keywordsOf(query)).some((hit) => isUnqualified(foldedOf(text), hit))
}

/** Whether it has a keyword after the word that it also follows in the `other` text, as in "the refresh token". */
export function qualifiesAlike(query: Query, text: Text, other: Text): boolean {
  const folded = foldedOf(text)
  return rangesOf(query, text, keywordsOf(query)).some(({ start, end }) => {
    const qualifier = WORD_BEFORE.exec(folded.slice(Math.max(0, start - CONTEXT), start))?.[0]
    return qualifier !== undefined && foldedOf(other).includes(qualifier + folded.slice(start, end))
  })
}

/** Whether its last keyword only says which other thing is meant: "the pagination test", 数据库用啥客户端. */
export function qualifiesAnother(query: Query, text: Text): boolean {
  const folded = foldedOf(text)
  const name = namesIn(folded, rangesOf(query, text, keywordsOf(query))).at(-1)
  const after = name ? folded.slice(name.end, name.end + CONTEXT) : ''
  const word = NEXT_WORD.exec(after)?.[0]
  return word === undefined ? ANOTHER_FOLLOWS.test(after) : !isStopWord(word) && !isIntentWord(word) && !isAspect(word)
}

function keywordShare(query: Query, text: Text): number {
  const shares = query.wordings.map(
    ({ keywords }) => keywords.filter((term) => holdsTerm(query, text, term)).length / (keywords.length || 1),
  )
  return Math.max(...shares)
}

export function hasMostKeywords(query: Query, text: Text): boolean {
  return keywordShare(query, text) > 0.5
}

export function hasHalfOfKeywords(query: Query, text: Text): boolean {
  return keywordShare(query, text) >= 0.5
}

/** Its sentences that have most of the keywords and ask nothing, folded. */
export function sentencesOnSubject(query: Query, message: Text): string[] {
  if (!hasMostKeywords(query, message)) return []
  return sentencesByLine(message.text)
    .map((sentence) => fold(sentence))
    .filter((text) => !text.endsWith('?') && hasMostKeywords(query, { text }))
}

/** Whether it has a keyword other than by the verb that a tool is named for: "unused imports" are no importer. */
function hasKeywordItself(query: Query, text: Text): boolean {
  const folded = foldedOf(text)
  return keywordsOf(query).some((term) => {
    const verb = TOOL_NAME.exec(query.terms[term]?.text ?? '')
    const isVerb = ({ start }: TextRange): boolean =>
      verb !== null && folded.startsWith(verb[1] ?? '', start) && !folded.startsWith(verb[0], start)
    return !rangesOf(query, text, [term]).every(isVerb)
  })
}

/** Whether it has most of the keywords, or names the subject. */
export function mentionsSubject(query: Query, text: Text): boolean {
  const share = keywordShare(query, text)
  return share > 0.5 || (share > 0 && namesSubject(query, text) && hasKeywordItself(query, text))
}
