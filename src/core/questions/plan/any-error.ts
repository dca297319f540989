// A `TypeError` is an answer to "what errors did we get yesterday?", and a talk about errors in general is none.
import { fold } from '../../text/fold.ts'
import type { Filter } from '../filters.ts'
import { withSimplifiedCharacters } from '../phrasing/traditional.ts'

/** What such a question stands for. */
export const ANY_ERROR: { readonly question: string; readonly filter: Filter } = {
  question: 'what did we do?',
  filter: { operator: 'has', value: 'error', negated: false },
}

const WHICH =
  '(?:what|which|(?:(?:was|were) there |did (?:we|i|you) (?:get|hit|see) )?any|(?:what (?:was|were)|show me|list) the)'
const MET =
  '(?:(?:(?:did|have) )?(?:we|i|you) (?:get|got|hit|seen?|saw|have|had|r[au]n into)|came up|occurred|were there)'
const WHAT = '(?:什么|啥|哪些)'
const ASKS = new RegExp(
  `^(?:${[
    `${WHICH} (?:error|exception|failure)s?(?: ${MET})?|what failed`,
    `(?:我们?)? ?都?(?:[报出][的了过]?是?${WHAT}错误?|(?:有|遇到|出现)[了过]?${WHAT}(?:报错|错误|异常))`,
    `的?(?:报错|错误)是${WHAT}|有(?:没有)?报错吗?`,
  ].join('|')})[ ?。.]*$`,
)

/** `rest` is the message without its dates. */
export function asksForAnyError(rest: string): boolean {
  return ASKS.test(withSimplifiedCharacters(fold(rest)).trim())
}
