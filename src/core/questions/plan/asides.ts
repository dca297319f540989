// A message is more than its question: "What did we do yesterday? Keep it short." Searched for, the rest would make
// every result a partial match, and would leave a recap or a list of tasks empty.
import type { Clock } from '../../query/calendar.ts'
import { fold } from '../../text/fold.ts'
import { endAskedFor } from '../phrasing/history-ends.ts'
import { subjectWords } from '../phrasing/subject-words.ts'
import { workAskedFor } from '../phrasing/task-kinds.ts'
import { chineseSegments } from '../words/chinese-segments.ts'
import { isIntentWord } from '../words/intent.ts'
import { isStopWord } from '../words/stop-words.ts'
import { isKeyword } from '../words/word.ts'
import { classify } from './classify.ts'
import { clausesOf, textOf, type Clause } from './clauses.ts'
import { readDates } from './date-roles.ts'
import { speaksOnlyOfManner, withoutOpeningManner } from './manner.ts'
import { isCourteousClause, pointsToHistory, withoutLeadIn } from './padding.ts'
import { isRemark, opensWithStatement } from './remarks.ts'
import { takeApart } from './syntax.ts'
import { readTypedSyntax } from './typed-syntax.ts'

/** Each is read as a question of its own, and a pasted text has hundreds. */
const MOST_CLAUSES = 6

/** These are asides whatever mark follows them. */
const SURE_ASIDE = /^(?:briefly|(?:can|could) you (?:check|look)|thanks (?:a lot|in advance)|谢谢你|感谢|辛苦了)$/
/** "In Chinese, why does it wrap?" is about just that, and so is "in a table, how do we freeze a row?" */
const NAMES_A_CASE = /^in (?:english|chinese)$|^(?:in )?(?:plain text|a markdown)|^纯文本$/
const EXCLUDES = /^(?:but )?not\b/
/** "When did I say: answer in English?" is about those very words. */
const REPORTS_WORDS = /\b(?:say|said|tell you|told you|ask(?:ed)? you)\W*$|(?:说过|让你|要求你?)[\s\p{P}]*$/iu

/** "Did we fix that yesterday?" has its subject in another clause. */
const POINTS_ELSEWHERE = /\b(?:it|this|that|these|those|them)\b(?!'s)|[这那][个些块件事]|它/

const isPadding = (text: string): boolean => isCourteousClause(text) || pointsToHistory(text)

/** "How do we sort them? Newest first?" asks about that. */
function isAside({ text, asks }: Clause): boolean {
  return SURE_ASIDE.test(text) || isPadding(text) || (!asks && !EXCLUDES.test(text) && speaksOnlyOfManner(text))
}

/** In a list of keywords, such as "editor, plain text", each of them is a subject. */
function isSentence({ text }: Clause): boolean {
  return (text.match(/\p{sc=Han}+|[a-z']+/gu) ?? [])
    .flatMap(chineseSegments)
    .some((word) => isStopWord(word) || isIntentWord(word))
}

/** Whether it asks for the tasks, the last sessions or those of some days, whatever they are about. */
function asksForWholeList(text: string, clock: Clock): boolean {
  const parts = takeApart(readTypedSyntax(withoutOpeningManner(text)), clock)
  const { meant, dates, phrases } = parts
  const folded = fold(meant)
  // A date alone only opens a sentence.
  if (!/\p{L}/u.test(meant) || phrases.length > 0 || POINTS_ELSEWHERE.test(folded)) return false
  const type = classify(meant)
  const { subjectOf } = readDates(parts, { type, now: clock.now, wordsOf: (text) => subjectWords(text, []) })
  if (subjectOf(meant).some(isKeyword)) return false
  return dates.length > 0 || type === 'status' || (workAskedFor(meant) ?? endAskedFor(folded)) !== undefined
}

/** What lies between the asides at the message's two ends. */
function requestAmidAsides(message: string, clock: Clock): string {
  const clauses = clausesOf(message)
  const asking = clauses.filter((clause) => !isAside(clause))
  const [first, last] = [asking[0], asking.at(-1)]
  if (!first || !last) return message
  const others = clauses.filter(({ start }) => start < first.start || start > last.start)
  if (others.length === 0) return message
  const request = textOf(message, first, last)
  // A greeting is one of the sentences that make a remark.
  if (others.every(({ text }) => isPadding(text)) && isRemark(message) && opensWithStatement(request)) return message
  if (asksForWholeList(request, clock)) return request
  const asksHow = /^(?:how|why)\b/.test(first.text)
  const namesCase = others.some(
    ({ start, text }) => start < first.start && (NAMES_A_CASE.test(text) || (asksHow && /^in an? /.test(text))),
  )
  // "Check the chat history. Why is it empty?"
  const isOfHistory = others.some(({ text }) => pointsToHistory(text)) && /\bit\b|\b(?:this|that)$|它/.test(first.text)
  return namesCase || isOfHistory || REPORTS_WORDS.test(request) || !asking.some(isSentence) ? message : request
}

/** As in "is:open type:todo, keep it short". Before the filters, such words are as likely keywords. */
export function asksOnlyByFilters(message: string): boolean {
  const clauses = clausesOf(message)
  const isFilters = (clause: Clause): boolean => readTypedSyntax(textOf(message, clause, clause)).sentence === ''
  return clauses.length > 0 && clauses.every((clause, at) => isFilters(clause) || (at > 0 && isAside(clause)))
}

export function withoutAsides(message: string, clock: Clock): string {
  const request = requestAmidAsides(message, clock)
  const bare = withoutOpeningManner(withoutLeadIn(request)).trim()
  // "Do you remember" may be all that shows a long message to ask about the past.
  if (isRemark(bare) && !isRemark(message)) return message
  return /\p{L}/u.test(bare) ? bare : request
}

/** The clause that asks for a whole list, in a message whose other clauses may narrow it or be chatter. */
export function wholeListIn(message: string, clock: Clock): string | undefined {
  const clauses = clausesOf(message)
  if (clauses.length < 2 || clauses.length > MOST_CLAUSES) return undefined
  return clauses.map((clause) => textOf(message, clause, clause)).find((text) => asksForWholeList(text, clock))
}
