// "What is planned for 14 December?" asks for the texts that name that day, whenever they were written.
import { fold } from '../../text/fold.ts'
import { isKeyword, isPiece, type Word } from '../words/word.ts'
import { ASKS_FOR_AGENDA, ASKS_WHAT_IS_DUE, isPresent } from './agenda.ts'
import type { NamedDate } from './named-dates.ts'

/** For a folded question with `§` in place of the day. */
const ASKS_ABOUT_DAY = new RegExp(
  [
    String.raw`\b(?:(?:planned|scheduled|booked) for|due(?: on| by)?|happens on|mention(?:s|ed|ing)?|about) (?:the )?§ ?[?.]?$`,
    '^(?:我们)?§ ?(?:那天)?的?(?:(?:有|是)(?:什么|啥|哪些)(?:安排|计划)|(?:安排|计划)(?:是|有)(?:什么|啥|哪些))',
    '(?:提到[过了]?|提过|关于) ?§ ?(?:的(?:对话|会话))?[吗呢]?\\??$',
  ].join('|'),
)
const ONLY_ASKS = /^(?:due|plan(?:s|ned)?|scheduled|booked|happen\w*|mention\w*|安排|计划|提到|提过|那天)$/

/** Makes intent words of those that only ask what there is on a day. */
export function withoutAgendaWords(words: readonly Word[]): Word[] {
  const read = words.map((word): Word =>
    isKeyword(word) && ONLY_ASKS.test(word.text) ? { text: word.text, kind: 'intent' } : word,
  )
  // A pair of their characters would still be a match.
  return read.some(isKeyword) ? read : read.filter((word) => !isPiece(word))
}

/** `rest` is the question without its dates, and `words` are its words. Nothing has been said on a day still to come. */
export function isDayTheSubject(
  question: string,
  { rest, words }: { readonly rest: string; readonly words: readonly Word[] },
  date: NamedDate,
  now: number,
): boolean {
  if (!date.day || isPresent(date, now)) return false
  const before = question.slice(0, date.start)
  if (ASKS_WHAT_IS_DUE.test(before)) return true
  if (withoutAgendaWords(words).some(isKeyword)) return false
  const isToCome = date.periods.every(({ since = -Infinity }) => since > now)
  const asked = fold(`${before}§${question.slice(date.end)}`).trim()
  return isToCome || ASKS_ABOUT_DAY.test(asked) || ASKS_FOR_AGENDA.test(fold(rest).trim())
}
