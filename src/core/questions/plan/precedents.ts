// "It broke today, how did we fix it last time?" dates the symptom, and asks for a time before it.
import type { TextRange } from '../../text/range.ts'

const OPENS_REQUEST = String.raw`(?<=^|[,.?!;] ?|\band )(?:ha(?:ve|s|d)(?:n['’]t)?|did(?:n['’]t)? (?:we|i) (?:ever|have|get|run into|encounter|face)|how (?:did|was|were))`
const MEETS_AGAIN = String.raw`seen?|happen(?:ed)?|occur(?:red)?|(?:fix|solv|handl)\w*|hit`
/** "The day before" and "or before" only widen a date. */
const EARLIER = String.raw`(?<!\b(?:or|not|than|like|as|(?:day|night|week|month|year)s?)|n['’]t) (?:before|previously|in the past|last time)`

const ASKS_FOR_PRECEDENT = new RegExp(
  [
    String.raw`\b(?:(?:${OPENS_REQUEST}|${MEETS_AGAIN})\b[^,.?]{0,48}|do(?: about \w+)?)${EARLIER} ?(?:[?.,]|$)`,
    '[以之]前[也都]?(?:(?:有没有|是否|有)?(?:遇到|碰到|见|出现|发生|有)过|(?:有没有|是否有?|有)(?:类似|同样))',
    '[，,。！!？?；; ](?:我们)?(?:[以之]前|上[次回])都?是?(?:怎么|如何|咋)',
  ].join('|'),
  'gi',
)
const TODAY = /\b(?:today|this (?:morning|afternoon|evening))\b|今[天早]/i

export function asksForPrecedent(question: string): boolean {
  return question.search(ASKS_FOR_PRECEDENT) >= 0
}

/** Leaves out the dates that come before a request for a precedent, and today wherever it stands. */
export function withoutSymptomDates<Range extends TextRange>(question: string, dates: readonly Range[]): Range[] {
  const requestEnds = Array.from(
    question.matchAll(ASKS_FOR_PRECEDENT),
    ({ 0: request, index }) => index + request.length,
  )
  return dates.filter(({ start, end }) =>
    requestEnds.every((requestEnd) => requestEnd <= end && !TODAY.test(question.slice(start, end))),
  )
}
