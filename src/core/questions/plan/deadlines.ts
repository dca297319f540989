// "By March" and 3月前 mostly tell of plans, whose month is the coming one. They set an end where a question looks back.
import type { Period } from '../../history/corpus.ts'
import { HALF_YEAR } from '../../query/calendar.ts'
import type { TextRange } from '../../text/range.ts'
import { chineseSegments } from '../words/chinese-segments.ts'
import type { NamedDate } from './date-qualifiers.ts'

const LOOKS_BACK =
  /\b(?:did|had|was|were|(?:have|has) (?:we|i|you))\b|[了过](?:哪|什么|多少|几|[吗没]|[?？]|$)|怎么.{1,8}的/i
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

/** The date with its "by" or 前, and the time that it ends. */
function deadlineIn(
  text: string,
  { start, end }: TextRange,
  { since, until }: Period,
): (TextRange & Period) | undefined {
  const [before, after] = [text.slice(0, start), text.slice(end)]
  if (/\bby $/i.test(before) && ENDS_CLAUSE.test(after)) return { start: start - BY.length, end, until }
  return ENDS_CALENDAR_DATE.test(text.slice(start, end)) && isWordOfItsOwn(after)
    ? { start, end: end + 1, until: since }
    : undefined
}

/**
 * It keeps its `day`, which the very text that is sought often names. One without a year that lies far back may be the
 * coming one, so it stays as it is, and only hides nothing earlier.
 */
export function asDeadline(text: string, date: NamedDate, now: number): NamedDate {
  const [period, ofEarlierYear] = date.periods
  if (period?.since === undefined || period.until === undefined || !LOOKS_BACK.test(text)) return date
  const deadline = deadlineIn(text, date, period)
  if (deadline?.until === undefined) return date
  const { start, end, until } = deadline
  const mayBeComing = ofEarlierYear !== undefined && now - until > HALF_YEAR
  return mayBeComing ? { ...date, mayBeDeadline: true } : { ...date, start, end, periods: [{ until }] }
}

const MUST = 'must|should|will|needs? to|ha(?:ve|s) to|(?:plan|want|going) to'
/** With other verbs the date is as often that of what is sought: "I need to understand the outages before March". */
const DELIVER =
  'ship|launch|release|deliver|deploy|migrate|upgrade|merge|land|fix|finish|complete|go live|be (?:done|ready|live|shipped|released|deployed|merged|fixed|finished)'
/** The clause up to its date. Its group is the verb's object. */
const OBLIGES = new RegExp(
  String.raw`\b(?:${MUST})(?: we| i)? (?:${DELIVER})\b([^,;.?!]{0,80})$|\bdue $|(?:必须|务必|(?:需要|赶)在)在? ?$`,
  'i',
)
/** Then the date is the object's: "we must fix the bugs reported before March". */
const DATES_OBJECT = /\b(?:\w{3,}ed|written|made|from|found|we|i|you|they|that|which)\b/i
const ENDS_AT_DATE =
  /^(?:before|prior to) (?!last |this |yesterday|today|.* ago$)|^[\d一二三四五六七八九十].*[月日号][以之]前$/i

/** "We must ship before March" tells of a time to come, and not of what was said until last March. */
export function isDeadlineAhead(text: string, { start, end }: TextRange): boolean {
  const obligation = OBLIGES.exec(text.slice(0, start))
  if (!obligation || !ENDS_AT_DATE.test(text.slice(start, end))) return false
  // In Chinese the deed follows its deadline, unlike in 3月之前的记录.
  const lacksDeed = /^前(?:的|\P{L}|$)/u.test(text.slice(end - 1))
  return !DATES_OBJECT.test(obligation[1] ?? '') && !lacksDeed && !LOOKS_BACK.test(text)
}
