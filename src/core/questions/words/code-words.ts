// Programming languages are made of English stop words. What stands around one tells whether it is code.
import type { TextRange } from '../../text/range.ts'
import { hasOwnCapital, isAmongChinese, isShouted } from './capitals.ts'
import { sentenceAround } from './sentences.ts'
import { isStopWord } from './stop-words.ts'
import type { Word } from './word.ts'

/** Enough for two words. */
const REACH = 24
/** A selector, a tag, a method, a variable or a flag: `:has`, `.then`, `@if`, `$in`, `--all`. */
const SIGIL = /(?<=^|[\s(`])[:.]$|(?<=^|[\s(`\p{sc=Han}])(?:::|--|__|[@$])$/u
/** A mark before these is only a slip of the space. */
const OPENS_QUESTION = /^(?:what|why|how|who)$/
const DUNDER = /^__/
const CALL = /^\((?=\))/
/** In capitals, these are SQL's or HTTP's. */
const LIKELY_CODE = /^(?:EXPLAIN|DESCRIBE|SHOW|HAVING|GET)$/
/** Beside these a verb in capitals is only stressed. */
const AROUND_VERB = { before: /\b(?:we|i|you|please) $/i, after: /^ (?:me|us|the|how|why|what)\b/i }
/** These are mostly stressed, as in "why NOT Redis?", so they need a noun that says what they are. */
const MAY_BE_CODE = /^(?:A|AND|AS|BETWEEN|FROM|GET|HAVING|IF|IN|NOT|ON|OR|OVER|WHERE|WITH)$/
const KIND_OF_CODE =
  /^(?: [A-Z]{2,})? ?(?:(?:clause|query|queries|subquery|statement|keyword|operator|request|method|record)s?\b|子句|查询|语句|关键字|操作符|请求|方法|记录)/
/** These need an article: "the any type", unlike "did we add any type?" */
const CONSTRUCT =
  /^(?:(?:for|while) loop|(?:if|with) statement|(?:where|having) clause|any type|this keyword|in operator)s?\b/
/** Verbs that are the names of tools where they have a capital, or stand among Chinese. */
const TOOL = /^(?:go|make)$/
const GO_COMMAND = /^go (?:get|mod|vet|fmt)\b/
const ARTICLE = /\b(?:the|an?|our|my) $/i

function isTool(word: string, hasCapital: boolean, before: string, after: string): boolean {
  const standsAlone = isAmongChinese(before, after) && !/^ [a-z]/.test(after)
  return (
    TOOL.test(word) &&
    (hasCapital || standsAlone || (GO_COMMAND.test(word + after) && !AROUND_VERB.before.test(before)))
  )
}

function isNamedAsCode(before: string, word: string, after: string): boolean {
  if (ARTICLE.test(before) && CONSTRUCT.test(word + after)) return true
  // A sentence's first letter is a capital anyway: "A request timed out".
  const isInCapitals = /^[A-Z]{2,}$/.test(word) || (word === 'A' && before.trim() !== '')
  if (!isInCapitals || isShouted(before + after)) return false
  const isStressed = AROUND_VERB.before.test(before) || AROUND_VERB.after.test(after)
  return (MAY_BE_CODE.test(word) && KIND_OF_CODE.test(after)) || (LIKELY_CODE.test(word) && !isStressed)
}

/** The name that a stop word or an intent word is, if it is written as code. `word` is the range's folded text. */
export function asCode(text: string, range: TextRange, word: string): Word | undefined {
  const { before, after } = sentenceAround(text, range, REACH)
  const sigil = OPENS_QUESTION.test(word) ? '' : (SIGIL.exec(before)?.[0] ?? '')
  const closer = (sigil ? DUNDER : CALL).exec(after)?.[0] ?? ''
  if (sigil + closer !== '') return { text: sigil + word + closer, kind: 'name' }
  const isQuotedVerb = before.endsWith('`') && /^[ `]/.test(after) && !isStopWord(word)
  const isCode =
    isQuotedVerb ||
    isTool(word, hasOwnCapital(text, range), before, after) ||
    isNamedAsCode(before, text.slice(range.start, range.end), after)
  return isCode ? { text: word, kind: 'name' } : undefined
}
