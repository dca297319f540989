// A date mostly keeps an answer to its days. But "after the outage on 15 October" only dates the outage, and "did we
// ship it in February?" is as well answered by a release in March.
import type { Period } from '../../history/corpus.ts'
import type { Query } from '../query.ts'
import type { NamedDate } from './date-qualifiers.ts'

/** More characters than the name of an event has. */
const REACH = 60
/** "The outage on", or what opens "the 15 October outage" and "yesterday's outage". */
const EVENT = String.raw`(?:(?:the|our|my|that|this) (?:[\w./'-]+ ){0,5})?`
const CHINESE_EVENT = '[^，,。；？?]{1,14}?'

/** What stands before the date in English, and after it in Chinese. */
const SIDES = {
  later: [
    new RegExp(String.raw`\b(?:after|since|following) ${EVENT}$`, 'i'),
    new RegExp(`^${CHINESE_EVENT}(?:[以之]后|以来|(?<![最然随先前售])后(?=[，,？? 我你又都还有做改]|$))`),
  ],
  earlier: [
    new RegExp(String.raw`\b(?:before|until|prior to) ${EVENT}$`, 'i'),
    new RegExp(`^${CHINESE_EVENT}(?:[以之]前|(?<![目当提此先])前(?=[，,？? 我你都还有做改]|$))`),
  ],
} as const

const ALL_TIME: Period = {}

/** Unlike "were there any outages?" and 有报错吗, which ask for a list. */
const ASKS_WHETHER =
  /^\s*(?:did|ha(?:ve|s|d)|was|were)(?:n't)? (?!there\b|.*\bany)|^(?!.*(?:有|什么|哪)).*(?:[了的][吗没]|是不是|是否)/i

function sideOf(sentence: string, { start, end, mayBeDeadline }: NamedDate): keyof typeof SIDES | undefined {
  const [before, after] = [sentence.slice(Math.max(0, start - REACH), start), sentence.slice(end, end + REACH)]
  const isOn = ([lead, tail]: readonly [RegExp, RegExp]): boolean => lead.test(before) || tail.test(after)
  if (mayBeDeadline || isOn(SIDES.earlier)) return 'earlier'
  return isOn(SIDES.later) ? 'later' : undefined
}

/** The time after a dated event, or before it, if the question asks about that. A date in doubt has both. */
export function sidesOfEvents(sentence: string, dates: readonly NamedDate[]): Period[] {
  return dates.flatMap((date): Period | Period[] => {
    if (date.mayBeSubject) return ALL_TIME
    const { since, until } = date.periods[0] ?? {}
    const side = sideOf(sentence, date)
    if (side === 'earlier' && since !== undefined) return { until: since }
    return side === 'later' && until !== undefined ? { since: until } : []
  })
}

/** The time after the dates of a yes or no, in which the answer is no. */
export function timesTooLate(sentence: string, dates: readonly NamedDate[], seeks: Query['seeks']): Period[] {
  return dates.flatMap(({ periods: [{ since, until } = {}] }) => {
    const asksIfInTime = since === undefined && (seeks === 'deed' || seeks === 'last-run')
    return until !== undefined && (asksIfInTime || ASKS_WHETHER.test(sentence)) ? { since: until } : []
  })
}
