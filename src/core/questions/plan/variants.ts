// What the caller's other wordings and translations may add to a question, and what they must not change.
import { ANY_MONTH } from '../../query/absolute-dates.ts'
import type { Clock } from '../../query/calendar.ts'
import { parseDate } from '../../query/dates.ts'
import { fold } from '../../text/fold.ts'
import { hasUnspacedScript } from '../../text/words.ts'
import { isCalledProject } from '../projects.ts'
import type { ProjectMention, Term, Wording } from '../query.ts'
import { holdsAny } from '../reading/needles.ts'
import { isEveryday, isOfRecap } from '../words/generic-words.ts'
import { holdsWord, isKeyword } from '../words/word.ts'
import { wordingAsked } from './classify.ts'
import { readMessage } from './message.ts'
import type { FindDates } from './named-dates.ts'
import { findProjectMentions } from './project-mentions.ts'
import { takeApart, type QuestionSyntax } from './syntax.ts'
import type { WordingText } from './terms.ts'

const BETWEEN_CLAUSES = /[,;?!。]|[.:](?!\w)/
const DESCRIBES_LACK = /\bwithout\b|没有|不[用带加]/i
const BARE_MONTH = new RegExp(String.raw`(?<![\w./-])(${ANY_MONTH})(?:['’]s)?(?![\w/-]|\.\w)`, 'gi')

/** However a variant words the question's month, as in "May's work", that is a date and no subject. */
function withoutAskedMonths(variant: QuestionSyntax, { dates }: QuestionSyntax, clock: Clock): QuestionSyntax {
  const isAsked = (month: string): boolean => {
    const { since, until } = parseDate(month, clock) ?? {}
    return dates.some(({ periods }) => periods.some((period) => period.since === since && period.until === until))
  }
  const blank = (text: string): string =>
    text.replace(BARE_MONTH, (typed, month: string) => (isAsked(month) ? ' '.repeat(typed.length) : typed))
  return dates.length > 0 ? { ...variant, rest: blank(variant.rest), meant: blank(variant.meant) } : variant
}

/** "Without containers" may describe a problem, but not where it translates what the question surely excludes. */
export function takeVariantApart(
  variant: string,
  question: QuestionSyntax,
  clock: Clock,
  findDates: FindDates,
): QuestionSyntax {
  const parts = readMessage(variant, clock, findDates)
  const lacksExclusion =
    question.without.filter(hasUnspacedScript).length > parts.without.length && !DESCRIBES_LACK.test(question.rest)
  const read = lacksExclusion
    ? takeApart({ ...parts, sentence: parts.sentence.replace(/,? without\b/i, ', not about') }, clock, findDates)
    : parts
  return withoutAskedMonths(read, question, clock)
}

/** For "what did we decide?" a variant may well say about what. But "highlights" must not narrow a recap. */
export function bringsSubject({ words, phrases }: WordingText): boolean {
  return phrases.length > 0 || words.some((word) => isKeyword(word) && !isOfRecap(word.text))
}

/** The first in the other script, as patterns of wording take it. It may say what is asked in words that they know. */
export function translationOf(question: QuestionSyntax, variants: readonly QuestionSyntax[]): string {
  const other = variants.find(({ rest }) => hasUnspacedScript(rest) !== hasUnspacedScript(question.rest))
  return wordingAsked(other?.meant ?? '')
}

/**
 * Marks the variants that have fewer keywords than the question, and only those of an earlier wording or their aliases.
 * `texts` are those of the wordings.
 */
export function withOmissions(
  terms: readonly Term[],
  wordings: readonly Wording[],
  texts: readonly WordingText[],
): Wording[] {
  const textOf = (term: number): string => terms[term]?.text ?? ''
  const isIn = (text: string, term: number): boolean => holdsAny(text, terms[term]?.needles ?? [])
  const has = ({ keywords }: Wording, term: number): boolean =>
    keywords.some((own) => own === term || isIn(textOf(term), own) || isIn(textOf(own), term))

  /** Without the chatter of other clauses, as in "my manager asks, when did we last deploy?" */
  function omitted(variant: Wording, earlier: Wording, { text, words }: WordingText): number[] {
    if (!variant.keywords.every((term) => has(earlier, term))) return []
    const { kept = [], left = [] } = Object.groupBy(earlier.keywords, (term) => (has(variant, term) ? 'kept' : 'left'))
    const clauses = fold(text)
      .split(BETWEEN_CLAUSES)
      .filter((clause) => kept.some((term) => isIn(clause, term)))
    const isName = (term: number): boolean => words.some((word) => word.kind === 'name' && word.text === textOf(term))
    // A translation may have a stop word for "bug", and for a Chinese word that only frames the question.
    const isChinese = variant.keywords.map(textOf).some(hasUnspacedScript)
    return left
      .filter((term) => !isEveryday(textOf(term)) && (isChinese || !hasUnspacedScript(textOf(term))))
      .filter((term) => isName(term) || clauses.some((clause) => isIn(clause, term)))
  }

  return wordings.map((wording, at) => {
    if (wording.keywords.length >= (wordings[0]?.keywords.length ?? 0)) return wording
    const omits = wordings
      .slice(0, at)
      .flatMap((earlier, other) => (texts[other] ? omitted(wording, earlier, texts[other]) : []))
    return omits.length > 0 ? { ...wording, omits } : wording
  })
}

/** "For the API" may translate a subject, and name a folder by chance. So it must be called a project, or be all that is named. */
export function projectsOfVariant({ text, words }: WordingText): ProjectMention[] {
  const isAllNamed = ({ wording }: ProjectMention): boolean =>
    words.filter(isKeyword).every((word) => holdsWord(wording, word.text))
  return findProjectMentions(fold(text)).filter((mention) => isCalledProject(mention) || isAllNamed(mention))
}

const ASKS_WHAT_PROJECT_IS =
  /^(?:what(?:'s| is) this (?:project|repo|repository|codebase)(?: about| for)?|what does this (?:project|repo|repository|codebase) do|(?:这个|本)(?:项目|仓库)是(?:[做干](?:什么|啥|嘛)用?的|什么))[\s?。.]*$/

/** A README says what a project is without calling it one. */
export function impliedVariants({ sentence }: QuestionSyntax): string[] {
  return ASKS_WHAT_PROJECT_IS.test(fold(sentence)) ? ['README'] : []
}
