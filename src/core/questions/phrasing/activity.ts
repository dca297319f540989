// "What changed on Tuesday?" asks for that day's work, whose sessions need not have the word "change".
import { fold } from '../../text/fold.ts'
import { anyWording } from '../words/any-wording.ts'
import { isActivity, isEditing, isReport } from '../words/generic-words.ts'
import { holdsWord, isKeyword, type Word } from '../words/word.ts'

/** "What was in the report yesterday?" asks about one instead. */
const ORDERS_REPORT = new RegExp(
  [
    String.raw`^\s*(?:please )?(?:write|give|draft|prepare)\b|\b(?:for|to write) (?:my|the) (?:stand|weekly)`,
    String.raw`要写[周日]报|^\s*(?:请|帮我|麻烦)*(?:写|总结|回顾|整理|汇总)|站会要?用`,
    String.raw`^\s*的?(?:工作)?(?:回顾|[总小]结|概[况览])\s*$`,
  ].join('|'),
)
const MAKES = 'buil[dt]|ship(?:ped)?|(?:implement|develop)(?:ed)?'
/** A reply says what it fixed, and seldom that this was a bug. */
const KIND_OF_WORK = new RegExp(
  [
    String.raw`(?<=\b(?:what|which) )(?:bugs|issues|problems|projects) (?:did|have) (?:we|i|you) (?:fix|solv|work|ha[vd]|hit|run into|encounter|face)\w*`,
    String.raw`(?<=\bwhat went )wrong\b`,
    String.raw`(?<=\bwhat (?:did|have) (?:we|i|you) )(?:tackl\w+|cover(?:ed)?|wrap(?:ped)?(?= up)|chat(?:ted)?(?= about))\b`,
    String.raw`(?<=\bwhat )kept (?:me|us) busy\b|(?:(?<=^\s*|\b(?:were|me) the )highlights|(?<=\b(?:my|our) )activit(?:y|ies))(?= (?:from|of|for)\b|\s*[?.]?\s*$)`,
    String.raw`(?<=\bwhat (?:did|have) (?:we|i|you) )(?:${MAKES})\b|(?<=\b(?:what|which) )features (?:did|have) (?:we|i|you) (?:${MAKES}|add(?:ed)?|finish(?:ed)?|work(?:ed)?)\b`,
    String.raw`(?<=^\s*(?:(?:recap|summari[sz]e) +)?(?:['’]s )?(?<=\s))(?:session|conversation|chat)(?=\W*$)`,
    String.raw`(?<=\b(?:(?:can|could) i (?:get|have)|i (?:need|want)|i['’]d like) an? (?:quick |short |brief )?)summary\b|(?<=^\s*)summary(?= (?:of|for)\b|\s+[?.]?$)`,
    '(?<=[修做]了哪些 ?)(?:bug|项目)',
    '(?:完成|[做加改写]|实现|开发)了(?:哪些|什么)(?:功能|需求|代码)',
  ].join('|'),
)
const WHAT_WAS_DONE = anyWording(
  String.raw`\bwhat(?: else)? (?:did|have|was|were) (?:we|i|you)(?: been)? (?:do|done|doing|get done|work(?:ed|ing)? on)\b`,
  String.raw`\bwhat(?: else)?(?:['’]s| has)? (?:happened|changed)\b`,
  '[做干改忙][了过]些?(?:什么|啥|哪些)',
)
/** Dates are whole days. "At 14:32" is left, since a text may say just that. */
const PART_OF_DAY =
  /(?<=\b(?:after|before|since|until|around) )\d\d?(?:(?::\d\d)? ?[ap]m|:\d\d)\b|(?:\d\d?|[一二两三四五六七八九十]{1,3}) ?点半?(?=[以之][前后]|左右)/gi

const asIntent = (word: Word): Word => (isKeyword(word) ? { text: word.text, kind: 'intent' } : word)

export const asksWhatWasDone = (question: string): boolean => WHAT_WAS_DONE.test(question)

/** "What did we ship?" lists all work, though a rewording of it may have "release" for a keyword. */
export const asksForKindOfWork = (question: string): boolean => KIND_OF_WORK.test(fold(question))

/** "Which docs were updated yesterday?" asks for that day's files, whatever they say. */
export function withEditingAsIntent(words: Word[]): Word[] {
  return words.filter(isKeyword).every(({ text }) => isEditing(text)) ? words.map(asIntent) : words
}

/** Makes intent words of the keywords, if all of them only name activity, a part of its day or a report on it. */
export function withActivityAsIntent(text: string, wordsOf: (text: string) => Word[]): Word[] {
  const words = wordsOf(text.replace(PART_OF_DAY, ' '))
  const folded = fold(text)
  const [kind = ''] = KIND_OF_WORK.exec(folded) ?? []
  const isGeneric = ({ text: word }: Word): boolean =>
    isActivity(word) || holdsWord(kind, word) || (isReport(word) && ORDERS_REPORT.test(folded))
  return words.filter(isKeyword).every(isGeneric) ? words.map(asIntent) : wordsOf(text)
}
