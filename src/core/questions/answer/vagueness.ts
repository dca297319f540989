// Whether a question is too broad or too ambiguous to be answered as it stands.
import { sum } from '../../sum.ts'
import { fold } from '../../text/fold.ts'
import { findNeedles } from '../../text/match.ts'
import { hasUnspacedScript } from '../../text/words.ts'
import { wantsClosedWork } from '../asked.ts'
import type { Findings, Statistics } from '../candidate.ts'
import { narrowing } from '../filters.ts'
import type { Plan } from '../plan/plan.ts'
import type { QuestionAnswer } from '../protocol.ts'
import { ownKeywords, translatedKeywords, type Query, type Term } from '../query.ts'
import { isAspect, isEveryday, isUndertaking } from '../words/generic-words.ts'
import { clarify } from './clarify.ts'
import type { Merged } from './merge.ts'

/** A question of one subject word is very broad when this many results match it; one of n, at n³ times as many. */
const BROAD = 15
/** A result with this many times the score of the next is the answer, however many others match. */
const STANDS_OUT = 1.5

const ASKS_FOR_ALL = /\b(?:all|every(?:thing)?|each)\b|所有|全部|一切|哪些|各个|每[个次]/
/** "A migration", "which migration", "the last migration" and "do we migrate" take none of them as known. */
const TAKES_NONE_AS_KNOWN =
  /(?:\b(?:an?|any|which|what|last|latest|first|next|i|we|you|to) |哪[个次]|[一上下]次|一个)的?$/

export type Vagueness = Pick<QuestionAnswer, 'tooBroad' | 'clarify'>

function keywordTerms(query: Query): Term[] {
  return ownKeywords(query).flatMap((at) => query.terms[at] ?? [])
}

/** The question's only subject, if it speaks of that as of one known thing: "the migration". */
function presumedSubject({ description, entities, phrases, seeksExplanation }: Plan, query: Query): Term | undefined {
  const [term, ...others] = keywordTerms(query).filter(({ text }) => !isAspect(text))
  if (!term || others.length > 0 || phrases.some((phrase) => fold(phrase) !== term.text)) return undefined
  const question = fold(description)
  const before = question.slice(0, findNeedles(question, term.needles)[0]?.start)
  const isPlural = /[^su]s$/.test(term.text)
  if (isPlural || ASKS_FOR_ALL.test(question) || TAKES_NONE_AS_KNOWN.test(before)) return undefined
  if (isUndertaking(term.text)) return term
  // What qualifies the subject, as in "an LRU cache", is then likelier the answer than another subject.
  if (seeksExplanation) return undefined
  const isDefinite = hasUnspacedScript(term.text) || /^$|\b(?:the|our|that) $/.test(before)
  return isDefinite && !entities.includes(term.text) ? term : undefined
}

function resultsAbout(subject: Term, { terms, namedPeriods }: Query, results: readonly Merged[]): Merged[] {
  const at = terms.indexOf(subject)
  return results.filter(({ counts, inNamedPeriod }) => counts[at] && (inNamedPeriod || namedPeriods.length === 0))
}

/** How many texts hold every keyword, read or not. A variant's common word adds none, but a whole translation does. */
export function fullMatchesOf(query: Query, findings: readonly Findings[], { holding }: Statistics): number {
  const wordings = [ownKeywords(query), translatedKeywords(query)].filter((keywords) => keywords !== undefined)
  const most = sum(wordings.map((keywords) => Math.min(...keywords.map((term) => holding[term] ?? 0))))
  return Math.min(most, sum(findings.map(({ fullMatches }) => fullMatches)))
}

function isBroad(plan: Plan, query: Query, [best, next]: readonly Merged[], fullMatches: number): boolean {
  const isBounded =
    query.namedPeriods.length + narrowing(plan.query.filters).length + plan.phrases.length > 0 || plan.query.period
  const listsWork = query.type === 'status' || wantsClosedWork(query)
  if (!best || isBounded || query.occasion || query.end || query.isOfThisSession || listsWork) return false
  const subjects = keywordTerms(query).filter(({ text }) => !isAspect(text) && !isEveryday(text)).length
  const isCommon = (words: number): boolean => fullMatches >= BROAD * Math.max(1, words) ** 3
  // Asking for all of it undoes one word's worth of narrowing, and no single result can answer.
  if (query.type === 'exploratory' && ASKS_FOR_ALL.test(fold(plan.description))) return isCommon(subjects - 1)
  // "Who owns the API?" has one answer, however often the API comes up.
  const isPointed = (query.type !== 'exploratory' || plan.seeksExplanation) && subjects > 0
  return !isPointed && isCommon(subjects) && best.score < STANDS_OUT * (next?.score ?? Infinity)
}

/** `results` are the best first. */
export function judgeVagueness(plan: Plan, query: Query, results: readonly Merged[], fullMatches: number): Vagueness {
  const subject = presumedSubject(plan, query)
  const question = subject && clarify(subject, resultsAbout(subject, query, results), plan.aliases)
  // Options narrow a question better than a request to do so.
  const tooBroad = !question && isBroad(plan, query, results, fullMatches) ? fullMatches : undefined
  return { tooBroad, clarify: question }
}
