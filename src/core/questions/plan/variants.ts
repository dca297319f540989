// The caller's other wordings and translations widen a search, and must never narrow it.
import type { Clock } from '../../query/calendar.ts'
import { withPlainSyntax } from './loose-syntax.ts'
import { takeApart, type QuestionSyntax } from './syntax.ts'

const POINTS_BACK = /\b(?:it|that|those|them)\b|它|[那这](?:个(?! ?[月星礼周])|件|些(?!天))/i
const DESCRIBES_LACK = /\bwithout\b|没有|不[用带加]/i

/** "Without containers" may describe a problem, but not where it translates what the question surely excludes. */
export function takeVariantApart(variant: string, question: QuestionSyntax, clock: Clock): QuestionSyntax {
  const plain = withPlainSyntax(variant)
  const parts = takeApart(plain, clock)
  const lacksExclusion = question.without.length > parts.without.length && !DESCRIBES_LACK.test(question.rest)
  return lacksExclusion ? takeApart(plain.replace(/,? without\b/i, ', not about'), clock) : parts
}

/**
 * Whether a question without keywords asks for everything of some time, place or state. A variant's stray word, such
 * as "highlights", would then be its subject. For "how did we fix it?", a variant may well say what "it" is.
 */
export function takesNoSubject({ rest, dates, operators }: QuestionSyntax, asksForState: boolean): boolean {
  return (asksForState || dates.length + operators.length > 0) && !POINTS_BACK.test(rest)
}
