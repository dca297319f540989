// "What do I need to do today?" asks for open work of any age. Its date is when to act, not when something was said.
import { isWithin } from '../../history/scan.ts'
import { sentenceAround } from '../words/sentences.ts'
import type { NamedDate } from './named-dates.ts'

const REACH = 80
const OBLIGATION = String.raw`\b(?:should|shall|(?:do|does) \w+ (?:still )?(?:need|have to))\b`
const CHINESE_AGENDA = '(?:要|该|需要)(?:做|干|完成|处理)些?(?:什么|啥|哪些)'

/** For a folded question without its dates. */
export const ASKS_FOR_AGENDA = new RegExp(
  String.raw`^what ${OBLIGATION}(?: we| i| to)? (?:do|finish|work on)(?: next| first)? ?\??$|${CHINESE_AGENDA}\??$`,
)

const OBLIGES = new RegExp(`${OBLIGATION}(.*)`, 'i')
/** These tie the date to something that has happened: "should I revert what we merged today?" */
const LOOKS_BACK = /\b(?:did|was|were|what|that|\w{2,}[^e]ed)\b|\b(?:from|of|since|about) $/i
const AGENDA_FOLLOWS = new RegExp(`^(?:我们?)?[还都]?${CHINESE_AGENDA}`)

/** Whether the date is the present day, week or month, as the time in which something is to be done. */
export function isTimeToAct(question: string, date: NamedDate, now: number): boolean {
  if (!date.periods.some((period) => isWithin(now, period))) return false
  const { before, after } = sentenceAround(question, date, REACH)
  const between = OBLIGES.exec(before)?.[1]
  return AGENDA_FOLLOWS.test(after) || (between !== undefined && !LOOKS_BACK.test(between) && !/\p{L}/u.test(after))
}
