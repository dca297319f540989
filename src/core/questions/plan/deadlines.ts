// "By March" and 3月前 mostly tell of plans, whose month is the coming one. They set an end where a question looks back.
import type { Period } from '../../history/corpus.ts'
import { chineseSegments } from '../words/chinese-segments.ts'
import type { Readings } from './date-qualifiers.ts'

const LOOKS_BACK =
  /\b(?:did|had|was|were|(?:have|has) (?:we|i|you))\b|[了过](?:哪|什么|多少|几|[吗没]|[?？]|$)|怎么.{1,8}的/i
const PLANS =
  /\b(?:will|would|should|must|due|plan\w*|promis\w+|need\w*|(?:ha(?:ve|s|d)|going|want\w*|agreed?|decided?|supposed) to)\b|前.{0,2}(?:[要得能会]|应该|必须)|计划|打算|准备/i
const BY = 'by '
/** Unlike "broken by yesterday's deploy". */
const ENDS_CLAUSE = /^(?:$|[,.?!]| and\b)/
/** After 昨天 or 上周, 前 opens another word. */
const ENDS_CALENDAR_DATE = /[\d一二三四五六七八九十] ?[月日号]$/
/** 前5个 and 前向, which the dictionary leaves in halves. */
const GOES_ON = /^前[\d一二两三四五六七八九十几半向端]/
/** More characters than any word has. */
const WORD_LENGTH = 6

function isWordOfItsOwn(after: string): boolean {
  return !GOES_ON.test(after) && chineseSegments(after.slice(0, WORD_LENGTH))[0] === '前'
}

export function asDeadline(text: string, date: Readings<Period>): Readings<Period> {
  const { start, end, periods } = date
  const { since, until } = periods[0] ?? {}
  if (since === undefined || until === undefined || !LOOKS_BACK.test(text) || PLANS.test(text)) return date
  const [before, after] = [text.slice(0, start), text.slice(end)]
  if (/\bby $/i.test(before) && ENDS_CLAUSE.test(after)) return { start: start - BY.length, end, periods: [{ until }] }
  const isBefore = ENDS_CALENDAR_DATE.test(text.slice(start, end)) && isWordOfItsOwn(after)
  return isBefore ? { start, end: end + 1, periods: [{ until: since }] } : date
}
