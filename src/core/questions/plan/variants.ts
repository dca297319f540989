// The caller's other wordings and translations widen a search, and must never narrow it.
import type { Clock } from '../../query/calendar.ts'
import { fold } from '../../text/fold.ts'
import { hasUnspacedScript } from '../../text/words.ts'
import { projectKey, type ProjectMention } from '../projects.ts'
import type { Term, Wording } from '../query.ts'
import { holdsAny } from '../reading/needles.ts'
import { isEveryday } from '../words/generic-words.ts'
import { wordingAsked } from './classify.ts'
import { withPlainSyntax } from './loose-syntax.ts'
import { findProjectMentions } from './project-mentions.ts'
import { takeApart, type QuestionSyntax } from './syntax.ts'
import type { WordingText } from './terms.ts'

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
 * Whether a variant may give a subject to a question that has none. For "how did we fix it?" it may well say what "it"
 * is. But a stray word such as "highlights" must not narrow a recap, and not even a name one of some time, place or state.
 */
export function maySetSubject(variant: WordingText, question: QuestionSyntax, asksForState: boolean): boolean {
  if (POINTS_BACK.test(question.rest)) return true
  if (asksForState || question.dates.length + question.operators.length > 0) return false
  return variant.phrases.length > 0 || variant.words.some(({ kind }) => kind === 'name')
}

/** The first in the other script, as patterns of wording take it. It may say what is asked in words that they know. */
export function translationOf(question: QuestionSyntax, variants: readonly QuestionSyntax[]): string {
  const other = variants.find(({ rest }) => hasUnspacedScript(rest) !== hasUnspacedScript(question.rest))
  return wordingAsked(other?.rest ?? '')
}

/** Marks the variants that have fewer keywords than the question, and only those of an earlier wording or their aliases. */
export function withOmissions(terms: readonly Term[], wordings: readonly Wording[]): Wording[] {
  const textOf = (term: number): string => terms[term]?.text ?? ''
  const finds = (term: number, other: number): boolean => holdsAny(textOf(other), terms[term]?.needles ?? [])
  const has = ({ keywords }: Wording, term: number): boolean =>
    keywords.some((own) => own === term || finds(own, term) || finds(term, own))
  return wordings.map((wording, at) => {
    const { keywords } = wording
    if (keywords.length >= (wordings[0]?.keywords.length ?? 0)) return wording
    // A translation may have a stop word for "bug", and for a Chinese word that only frames the question.
    const isChinese = keywords.map(textOf).some(hasUnspacedScript)
    const matters = (text: string): boolean => !isEveryday(text) && (isChinese || !hasUnspacedScript(text))
    const fuller = wordings.slice(0, at).filter((earlier) => keywords.every((term) => has(earlier, term)))
    const omits = fuller
      .flatMap((earlier) => earlier.keywords)
      .filter((term) => !has(wording, term) && matters(textOf(term)))
    return omits.length > 0 ? { ...wording, omits } : wording
  })
}

/** Only those that it calls a project or the like: "for the API" may translate a subject, and name a folder by chance. */
export function projectsOfVariant({ rest }: QuestionSyntax): ProjectMention[] {
  return findProjectMentions(fold(rest)).filter(({ key, wording }) => projectKey(wording) !== key)
}
