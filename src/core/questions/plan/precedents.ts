// "It broke today, how did we fix it last time?" dates the symptom, and asks for a time before it.
import type { TextRange } from '../../text/range.ts'

const ASKS_FOR_PRECEDENT = new RegExp(
  [
    String.raw`\b(?:seen?|happen(?:ed)?|occur(?:red)?|(?:fix|solv|handl)\w*|hit|do)\b[^,.?]{0,48} (?:before|previously|in the past|last time) ?(?:[?.]|$)`,
    '[以之]前[也都]?(?:有没有|是否|有)?(?:遇到|碰到|见|出现|发生|有)过',
    '[，,。](?:我们)?(?:[以之]前|上[次回])都?是?(?:怎么|如何|咋)',
  ].join('|'),
  'gi',
)

/** Leaves out the dates that come before a request for a precedent. */
export function withoutSymptomDates<Range extends TextRange>(question: string, dates: readonly Range[]): Range[] {
  const requestEnds = Array.from(
    question.matchAll(ASKS_FOR_PRECEDENT),
    ({ 0: request, index }) => index + request.length,
  )
  return dates.filter(({ end }) => requestEnds.every((requestEnd) => requestEnd <= end))
}
