// A message is more than its question: "What did we do yesterday? Keep it short." Searched for, the rest would make
// every result a partial match, and would leave a recap or a list of tasks empty.
import type { Clock } from '../../query/calendar.ts'
import { fold } from '../../text/fold.ts'
import { endAskedFor } from '../words/history-ends.ts'
import { isStopWord } from '../words/stop-words.ts'
import { subjectWords } from '../words/subject-words.ts'
import { workAskedFor } from '../words/task-kinds.ts'
import { isKeyword } from '../words/word.ts'
import { classify } from './classify.ts'
import { readDates } from './date-roles.ts'
import { maySpeakOfManner, speaksOfManner, speaksOnlyOfManner, withoutOpeningManner } from './manner.ts'
import { takeApart } from './syntax.ts'

const QUOTATION = /"[^"]*"|“[^”]*”|「[^」]*」|`[^`]*`/g
const BETWEEN_CLAUSES =
  /[,;.!?:]+(?=\s|$)|[，；。！？]+|(?<=\p{sc=Han})[：,;!?]|\s[-–—]\s|\sand(?=\s)|(?<=\p{sc=Han})(?:\s+(?=\p{sc=Han})|并且?(?=[注标带附给用按]))|[()（）]|$/gu
/** Each is read as a question of its own, and a pasted text has hundreds. */
const MOST_CLAUSES = 6
const OPEN_END = /(?:[,;:，；：(（\s]|\s[-–—]|\sand|并且?){1,4}$/

/** These are asides whatever mark follows them. */
const SURE_ASIDE = /^(?:briefly|(?:can|could) you (?:check|look)|thanks (?:a lot|in advance)|谢谢你|感谢|辛苦了)$/
const COURTESY = /^(?:thanks?(?: you)?|thx|cheers|please|pls|hi|hey|谢[谢了啦]|多谢)$/
/** "In Chinese, why does it wrap?" is about just that. */
const NAMES_A_CASE = /^in (?:english|chinese|plain text)$/
/** A word that leads up to a subject, an operator, an exclusion or a name. */
const NARROWS =
  /\b(?:about|on|for|regarding|especially|except|excluding|besides|without|mean)\b|关于|有关|只看|尤其|除了|不包[括含]|\w[:：_./]\w|(?:^|\s)-\w|["“「`]/

/** "Did we fix that yesterday?" has its subject in another clause. */
const POINTS_ELSEWHERE = /\b(?:it|this|that|these|those|them)\b(?!'s)|[这那][个些块件事]|它/

interface Clause {
  readonly start: number
  /** After the marks that close it. */
  readonly end: number
  /** Folded, and without those marks. */
  readonly text: string
  readonly asks: boolean
}

function clausesOf(message: string): Clause[] {
  const unquoted = message.replace(QUOTATION, (quotation) => '"'.padEnd(quotation.length, 'x'))
  let start = 0
  return [...unquoted.matchAll(BETWEEN_CLAUSES)].flatMap(({ 0: marks, index }) => {
    const text = fold(unquoted.slice(start, index)).trim()
    const clause = { start, end: index + marks.length, text, asks: /[?？]/.test(marks) }
    start = clause.end
    return text === '' ? [] : clause
  })
}

function textOf(message: string, first: Clause, last: Clause): string {
  return message.slice(first.start, last.end).replace(OPEN_END, '').trim()
}

/** `leads` if it comes before the request. */
type AsideTest = (clause: Clause, leads: boolean) => boolean

/** "How do we sort them? Newest first?" asks about that. */
const isAside: AsideTest = ({ text, asks }, leads) =>
  SURE_ASIDE.test(text) || (!asks && speaksOnlyOfManner(text) && !(leads && NAMES_A_CASE.test(text)))

/** Beside a request for a whole list, a mistake costs little: what the clause names is on that list too. */
const mayBeAside: AsideTest = (clause, leads) =>
  isAside(clause, leads) ||
  (!clause.asks && !NARROWS.test(clause.text) && (leads ? speaksOfManner : maySpeakOfManner)(clause.text))

/** In a list of keywords, such as "editor, plain text", each of them is a subject. */
const isSentence = ({ text }: Clause): boolean => /\p{sc=Han}{4}/u.test(text) || text.split(/\s+/).some(isStopWord)

/** What lies between the asides at the message's two ends. Undefined if it has none, or nothing else. */
function between(message: string, clauses: readonly Clause[], test: AsideTest): string | undefined {
  const isCourtesy = ({ text }: Clause): boolean => COURTESY.test(text)
  const first = clauses.find((clause) => !test(clause, true) && !isCourtesy(clause))
  const last = clauses.findLast((clause) => clause === first || (!test(clause, false) && !isCourtesy(clause)))
  if (!first || !last) return undefined
  const others = clauses.filter(({ start }) => start < first.start || start > last.start)
  return others.every(isCourtesy) ? undefined : textOf(message, first, last)
}

/** Whether it asks for the tasks, the last sessions or those of some days, whatever they are about. */
function asksForWholeList(text: string, clock: Clock): boolean {
  const request = withoutOpeningManner(text)
  const parts = takeApart(request, clock)
  const { meant, dates, phrases } = parts
  const type = classify(meant)
  const { subjectOf } = readDates(request, parts, { type, now: clock.now, wordsOf: (text) => subjectWords(text, []) })
  const folded = fold(meant)
  if (phrases.length > 0 || subjectOf(meant).some(isKeyword) || POINTS_ELSEWHERE.test(folded)) return false
  return dates.length > 0 || type === 'status' || (workAskedFor(meant) ?? endAskedFor(folded)) !== undefined
}

/** Of the exclusions, filters and dates, which are never dropped in silence. */
function countConstraints(text: string, clock: Clock): number {
  const { operators, without, dates } = takeApart(text, clock)
  return operators.length + without.length + dates.length
}

function wholeListAmidAsides(message: string, clauses: readonly Clause[], clock: Clock): string | undefined {
  const request = between(message, clauses, mayBeAside)
  const isAllAsked = request !== undefined && countConstraints(request, clock) === countConstraints(message, clock)
  return isAllAsked && asksForWholeList(request, clock) ? request : undefined
}

export function withoutAsides(message: string, clock: Clock): string {
  const clauses = clausesOf(message)
  const request =
    wholeListAmidAsides(message, clauses, clock) ??
    (clauses.some(isSentence) ? between(message, clauses, isAside) : undefined) ??
    message
  const bare = withoutOpeningManner(request)
  return bare === request ? request : bare.trim() || message
}

/** The clause that asks for a whole list, in a message whose other clauses may narrow it or be chatter. */
export function wholeListIn(message: string, clock: Clock): string | undefined {
  const clauses = clausesOf(message)
  if (clauses.length < 2 || clauses.length > MOST_CLAUSES) return undefined
  return clauses.map((clause) => textOf(message, clause, clause)).find((text) => asksForWholeList(text, clock))
}
