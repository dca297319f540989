// Questions about what is to come. Their dates say when to act, and not when something was said.
import { isWithin } from '../../history/scan.ts'
import { HALF_YEAR } from '../../query/calendar.ts'
import { fold } from '../../text/fold.ts'
import { asksForOpenWork, asksForOwnTasks } from '../phrasing/task-kinds.ts'
import type { NamedDate } from './date-qualifiers.ts'

const WE = '(?:我们?)?'
const NEXT = '(?:接下来|下一步)'
const MUST = '(?:[还都]?(?:要|应?该|需要))'

/** For a folded question without its dates. */
export const ASKS_FOR_AGENDA = new RegExp(
  [
    String.raw`^what (?:(?:should|shall) (?:we|i)|do (?:we|i) (?:still )?(?:need|have) to|to) (?:do|finish|work on)(?: next| first)? ?\??$`,
    String.raw`^${WE} ?(?:${NEXT}${WE}${MUST}?|${MUST})(?:(?:做|干|完成|处理)些?(?:什么|啥|哪些)|干嘛)\??$`,
  ].join('|'),
)

export const ASKS_WHAT_IS_DUE =
  /^\s*(?:what|who|which \w+)(?:['’]s| is| are) (?:due|planned|scheduled|on[ -]call) (?:in |on |over |at )?$/i

/** The start of a question, up to its month. "Are we missing any orders in March?" looks back. */
const LOOKS_AHEAD = new RegExp(
  [
    String.raw`(?:when is the|are we(?: still)?|will we(?: still)?) (?:launch|ship|releas|migrat|go(?:ing)? live)\w*`,
    String.raw`is the [\w -]{1,40} (?:planned|scheduled|due)`,
  ]
    .map((start) => String.raw`^\s*${start}(?: in| for)? $`)
    .join('|'),
  'i',
)

/** "What is left from this week?" and 今天加了哪些待办 mean the tasks of those days. */
const LOOKS_BACK = /\b(?:from|since|did|was|were|progress)\b|进展|了(?:哪些|什么)/i

const COUNTS_BACK = /\b(?:last|past) (?:\w+ )?(?:day|week|month)s?$/i

export const isPresent = ({ periods }: NamedDate, now: number): boolean =>
  periods.some((period) => isWithin(now, period))

/** "What is left to do today?" asks for open work of any age. `rest` is the question without its dates. */
export function isTimeToAct(question: string, rest: string, date: NamedDate, now: number): boolean {
  if (COUNTS_BACK.test(question.slice(date.start, date.end))) return false
  const text = fold(rest).trim()
  const asksWhatIsOpen = (asksForOpenWork(text) || asksForOwnTasks(text)) && !LOOKS_BACK.test(question)
  return isPresent(date, now) && (asksWhatIsOpen || ASKS_FOR_AGENDA.test(text))
}

/** "What's due in January?" asks for plans that name the coming January. A date that recurs has several periods. */
export function liesAhead(question: string, date: NamedDate, now: number): boolean {
  const recurs = date.periods.length > 1 && !date.day
  const before = question.slice(0, date.start)
  const isSoonAgain = now - (date.periods[0]?.until ?? now) > HALF_YEAR
  return recurs && !isPresent(date, now) && (ASKS_WHAT_IS_DUE.test(before) || (isSoonAgain && LOOKS_AHEAD.test(before)))
}
