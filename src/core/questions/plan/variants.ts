// The caller's other wordings and translations widen a search, and must never narrow it.
import type { Clock } from '../../query/calendar.ts'
import { fold } from '../../text/fold.ts'
import { hasUnspacedScript } from '../../text/words.ts'
import { projectKey, type ProjectMention } from '../projects.ts'
import { withPlainSyntax } from './loose-syntax.ts'
import { findProjectMentions } from './project-mentions.ts'
import { takeApart, type QuestionSyntax } from './syntax.ts'

const POINTS_BACK =
  /\b(?:it|th(?:at|is|[eo]se|em)(?! (?:session|conversation|chat|project|repo)))\b|它|[那这](?:个(?!会话|对话|项目)|[件些块边])|\bhow did\b|怎么(?!样)|为什么|\bwhy\b/i
const DESCRIBES_LACK = /\bwithout\b|没有|不[用带加]/i

/** "Without containers" may describe a problem, but not where it translates what the question surely excludes. */
export function takeVariantApart(variant: string, question: QuestionSyntax, clock: Clock): QuestionSyntax {
  const plain = withPlainSyntax(variant)
  const parts = takeApart(plain, clock)
  const lacksExclusion =
    question.without.filter(hasUnspacedScript).length > parts.without.length && !DESCRIBES_LACK.test(question.rest)
  return lacksExclusion ? takeApart(plain.replace(/,? without\b/i, ', not about'), clock) : parts
}

/**
 * Whether a question without keywords asks for everything of some time, place or state. A variant's stray word, such
 * as "highlights", would then be its subject. For "how did we fix it?", a variant may well say what "it" is.
 */
export function takesNoSubject({ rest, dates, operators }: QuestionSyntax, asksForState: boolean): boolean {
  return (asksForState || dates.length + operators.length > 0) && !POINTS_BACK.test(rest)
}

/** Only those that it calls a project or the like: "for the API" may translate a subject, and name a folder by chance. */
export function projectsOfVariant({ rest }: QuestionSyntax): ProjectMention[] {
  return findProjectMentions(fold(rest)).filter(({ key, wording }) => projectKey(wording) !== key)
}
