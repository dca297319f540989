// "What is planned for 14 December?" asks for the texts that name that day, whenever they were written.
import { HALF_YEAR } from '../../query/calendar.ts'
import { fold } from '../../text/fold.ts'
import { isKeyword, isPiece, type Word } from '../words/word.ts'
import { ASKS_FOR_AGENDA, ASKS_WHAT_IS_DUE, isPresent } from './agenda.ts'
import type { NamedDate } from './date-qualifiers.ts'

/** These are for a folded question with `§` in place of the day. */
const ASKS_FOR_MENTIONS =
  /\b(?:mention(?:s|ed|ing)?|(?:say|said|decided?|agreed?|know) about) (?:the )?§ ?[?.]?$|(?:提到[过了]?|提过|关于) ?§ ?(?:的(?:对话|会话))?[吗呢]?\??$/
const ASKS_FOR_PLANS =
  /\b(?:(?:planned|scheduled|booked) for|due(?: on| by)?|happens on) (?:the )?§ ?[?.]?$|^(?:我们)?§ ?(?:那天)?的?(?:[有是](?:什么|啥|哪些)(?:安排|计划)|(?:安排|计划)[是有](?:什么|啥|哪些))/
/** This is for a folded question without its dates. */
const ASKS_WHAT_IS_TO_COME =
  /^what (?:do (?:we|i) (?:need|have) to|must (?:we|i)|will (?:we|i)) |^(?:我们?)? ?(?:[之以]?前)?还?(?:需?要(?![求的])|得(?!到))(?!.*[了过]).{1,4}(?:什么|啥|哪些)/
const ONLY_ASKS = /^(?:due|plan(?:s|ned)?|scheduled|booked|happen\w*|mention\w*|安排|计划|提到|提过|那天)$/

/** Makes intent words of those that only ask what there is on a day. */
export function withoutAgendaWords(words: readonly Word[]): Word[] {
  const read = words.map((word): Word =>
    isKeyword(word) && ONLY_ASKS.test(word.text) ? { text: word.text, kind: 'intent' } : word,
  )
  // A pair of their characters would still be a match.
  return read.some(isKeyword) ? read : read.filter((word) => !isPiece(word))
}

/**
 * Nothing has been said on a day still to come, so it can only be the subject. The plans for a past day may be in that
 * day's sessions too. `rest` is the question without its dates, and `words` are its words.
 */
export function roleOfDay(
  question: string,
  { rest, words }: { readonly rest: string; readonly words: readonly Word[] },
  date: NamedDate,
  now: number,
): 'subject' | 'time of plans' | undefined {
  if (isPresent(date, now)) return undefined
  const before = question.slice(0, date.start)
  if (ASKS_WHAT_IS_DUE.test(before)) return 'subject'
  const [{ since = now } = {}, earlier] = date.periods
  const isSoonAgain = earlier !== undefined && now - since > HALF_YEAR
  if (isSoonAgain && ASKS_WHAT_IS_TO_COME.test(fold(rest).trim())) return 'subject'
  if (withoutAgendaWords(words).some(isKeyword)) return undefined
  const asked = fold(`${before}§${question.slice(date.end)}`).trim()
  if (since > now || ASKS_FOR_MENTIONS.test(asked)) return 'subject'
  if (!ASKS_FOR_PLANS.test(asked) && !ASKS_FOR_AGENDA.test(fold(rest).trim())) return undefined
  return isSoonAgain ? 'subject' : 'time of plans'
}
