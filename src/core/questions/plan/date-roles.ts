// A date mostly says when something was talked about. Now and then it is what was talked about.
import { ANY_MONTH } from '../../query/absolute-dates.ts'
import { fold } from '../../text/fold.ts'
import { restoreRanges } from '../../text/range.ts'
import { namesSession } from '../filters.ts'
import { withActivityAsIntent, withEditingAsIntent } from '../phrasing/activity.ts'
import { endAskedFor } from '../phrasing/history-ends.ts'
import { asksOfThisSession } from '../phrasing/this-session.ts'
import type { QuestionType } from '../protocol.ts'
import { isKeyword, type Word } from '../words/word.ts'
import { readDateWords } from '../words/words.ts'
import type { NamedDate } from './date-qualifiers.ts'
import { roleOfDay, withoutAgendaWords } from './days-as-subject.ts'
import type { QuestionSyntax } from './syntax.ts'
import { filterOf } from './typed-syntax.ts'

/** A text may well be called so, unlike "summary of last week". */
const NAMES_A_SUMMARY = new RegExp(String.raw`^\s*summary of ${ANY_MONTH}\b`, 'i')

interface Reading {
  readonly type: QuestionType
  readonly now: number
  readonly wordsOf: (text: string) => Word[]
}

export interface DateRoles {
  /** The dates that say when. */
  readonly times: readonly NamedDate[]
  /** Their words, which count a little. */
  readonly dateWords: readonly Word[]
  /** The syntax's `rest`, with the days that are its subject put back. */
  readonly rest: string
  /** The words of the question or of a variant, as they count beside these dates. */
  subjectOf(text: string): Word[]
}

export function readDates({ sentence, dates, rest, operators }: QuestionSyntax, reading: Reading): DateRoles {
  const { type, now, wordsOf } = reading
  const typed = ({ start, end }: NamedDate): string => sentence.slice(start, end)
  const isOfSession =
    endAskedFor(fold(rest)) !== undefined ||
    asksOfThisSession(fold(rest)) ||
    operators.flatMap(filterOf).some(namesSession)
  const besideDates = (text: string): Word[] => {
    if (type === 'document') return dates.length > 0 ? withEditingAsIntent(wordsOf(text)) : wordsOf(text)
    if (NAMES_A_SUMMARY.test(sentence)) return wordsOf(text)
    return dates.length > 0 || isOfSession ? withActivityAsIntent(text, wordsOf) : wordsOf(text)
  }
  const roles = dates.map((date) => date.day && roleOfDay(sentence, { rest, words: besideDates(rest) }, date, now))
  const subjects = dates.filter((_, at) => roles[at] === 'subject')
  const days = subjects.flatMap(({ day }): Word[] => (day ? [{ ...day, kind: 'keyword' }] : []))
  const times = dates.filter((date) => !subjects.includes(date))
  // Where the date is a wrong guess, the text that is sought has its words.
  const wordsOfDate = (date: NamedDate): Word[] => [
    ...readDateWords(typed(date), date.day),
    ...(date.mayBeSubject && !date.day ? wordsOf(typed(date)).filter(isKeyword) : []).map(({ text }): Word => ({
      text,
      kind: 'date',
    })),
  ]
  return {
    times,
    dateWords: times.flatMap(wordsOfDate),
    rest: restoreRanges(rest, subjects, sentence),
    subjectOf: (text) =>
      roles.some(Boolean) ? [...withoutAgendaWords(besideDates(text)), ...days] : besideDates(text),
  }
}
