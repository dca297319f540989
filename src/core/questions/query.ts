import type { Period, Span } from '../history/corpus.ts'
import type { TaskKind } from '../history/session.ts'
import type { Needle } from '../text/match.ts'
import { hasUnspacedScript } from '../text/words.ts'
import type { Filter } from './filters.ts'
import type { QuestionType } from './protocol.ts'
import type { Neighbours } from './words/neighbours.ts'

/** With more keywords than this, a question is a paragraph. */
export const MOST_KEYWORDS = 8

/** One thing to look for, in all its forms and aliases. */
export interface Term {
  readonly text: string
  readonly needles: readonly Needle[]
  /** The ways to write it in the form that was asked, as `retry_budget` is for `retryBudget`. */
  readonly spellings: readonly string[]
  /** Whether a text that holds nothing else is still a match. */
  readonly standsAlone: boolean
  /** The alias that it is one of the words of. It makes a match only together with the others. */
  readonly partOf?: string | undefined
  /** What stands beside it in the wordings. */
  readonly neighbours: Neighbours
  /** No text has it as a word, so its needles match within words. */
  readonly isSoughtInside?: boolean | undefined
  /** It is such as "phase 2", which tells where in a long text the answer is. */
  readonly isNumbered?: boolean | undefined
  /** It only says that the subject went wrong, as "bug" does in "the upload bug". */
  readonly isAnyFault?: boolean | undefined
  /** The kinds of recorded task that it names, as "goal" does in "the Lighthouse goal". */
  readonly taskKinds?: readonly TaskKind[] | undefined
}

/** The question, or one of the caller's variants of it. Terms are named by their index in `Query.terms`. */
export interface Wording {
  /** What a full match holds, in the order of the question. */
  readonly keywords: readonly number[]
  /** A result must hold these. */
  readonly phrases: readonly number[]
  /** What tells the kind of answer, such as "fix" or "called". None is required. */
  readonly intents: readonly number[]
  /** How much each term counts in this wording, before its rarity. */
  readonly shares: readonly number[]
  /** For a variant that only leaves out keywords of an earlier wording, those: "login bug" for "the Firefox login bug". */
  readonly omits?: readonly number[] | undefined
}

/** What the sources search for. It crosses to the index's thread, so it is plain data. */
export interface Query {
  readonly type: QuestionType
  /** Several sentences that carry on some work. */
  readonly isRemark: boolean
  /** The state of the tasks that it asks for, if it says. */
  readonly wantsWork?: 'open' | 'finished' | 'dropped' | 'any' | undefined
  /** Of the open ones, those that it asks for by name, if it has no subject. */
  readonly wantsState?: 'pending' | 'in-progress' | undefined
  /** Of several results that match alike, the one that is wanted. What is `in-use` gives way only to a stated decision. */
  readonly occasion?: 'present' | 'in-use' | 'latest' | 'earliest' | undefined
  /** It asks what or when something is, or what was decided last. A decision on that may have been replaced. */
  readonly isOfValue?: boolean | undefined
  /** It asks how things were before some change. */
  readonly isOfFormer?: boolean | undefined
  /** It asks where history ends or starts, or with a subject, where that work was left. */
  readonly end?: 'last' | 'first' | undefined
  /** It asks what was done, and not what is known. */
  readonly isOfWork?: boolean | undefined
  /** It asks how something is or was done. */
  readonly isOfMethod?: boolean | undefined
  /** It asks about the conversation that it is asked in. */
  readonly isOfThisSession?: boolean | undefined
  /** Its keywords say whose decisions or tasks are meant, and not what those are about. */
  readonly namesOnlyPerson?: boolean | undefined
  /** What the answer is, where that tells what else to quote. */
  readonly seeks?:
    | 'command'
    | 'file'
    | 'error'
    | 'cause'
    | 'place'
    | 'owner'
    | 'deed'
    | 'last-deed'
    | 'last-run'
    | 'last-edit'
    | 'last-fault'
    | undefined
  /** Whose words it asks for. */
  readonly speaker?: 'user' | 'assistant' | undefined
  /** The same, if that is someone else. */
  readonly namedSpeaker?: string | undefined
  readonly projects: readonly ProjectMention[]
  readonly terms: readonly Term[]
  /** The question comes first. */
  readonly wordings: readonly Wording[]
  /** A session, task or document that holds any of these is left out. */
  readonly without: readonly Needle[]
  /** The same subjects, as they would name a project. */
  readonly withoutProjects: readonly ProjectMention[]
  /** From `after:`, `before:` and `on:`. Nothing outside it is searched. */
  readonly period?: Period | undefined
  /** Ruled out in words. Nothing in them is searched, even after `period` is dropped. */
  readonly ruledOut: readonly Period[]
  /** Named in words. Results in or near any of them are favoured. */
  readonly namedPeriods: readonly Period[]
  /** Times beside those, in which the answer may lie too: after an event that is dated, or too late for a yes. */
  readonly openSides: readonly Period[]
  /** The terms for the named dates that are one day of the calendar. A text that names such a day is favoured too. */
  readonly namedDays: readonly number[]
  /** The term for the date, if that is a month or a quarter, with the next one, in which it is reported on. */
  readonly reported?: { readonly term: number; readonly period: Period } | undefined
  readonly filters: readonly Filter[]
  /** It is looser than one with `from:tool`, which found too little. */
  readonly triedToolText?: boolean
}

/** Whether the question names a subject at all; "what did we do yesterday?" does not. */
export function hasSubject({ wordings }: Query): boolean {
  return wordings.some(({ keywords }) => keywords.length > 0)
}

export function hasPhrase({ wordings }: Query): boolean {
  return wordings.some(({ phrases }) => phrases.length > 0)
}

/** The dates that are named in words, or else the typed ones. */
export function askedPeriods({ namedPeriods, period }: Query): readonly Period[] {
  return namedPeriods.length === 0 && period ? [period] : namedPeriods
}

/** The time that is searched. Undefined if that is all of it. */
export function searchedSpan({ period, ruledOut }: Query): Span | undefined {
  return ruledOut.length > 0 ? { ...period, except: ruledOut } : period
}

/** `retryBudget` is folded to one word, but has the spelling `retry_budget`. */
function isCode({ text, spellings }: Term): boolean {
  return /[\d_./\\:]/.test(text) || spellings.some((other) => other !== text && other.replaceAll('_', '') === text)
}

/** Whether it seeks a phrase, or something like an identifier, a path or an error's code. */
export function isLiteral({ terms, wordings }: Query): boolean {
  return wordings.some(
    ({ keywords, phrases }) => phrases.length > 0 || keywords.some((term) => terms[term] && isCode(terms[term])),
  )
}

/** The same wordings, in which a phrase still counts but is no longer required. */
export function withoutPhrases(wordings: readonly Wording[]): Wording[] {
  return wordings.map((wording) => ({ ...wording, phrases: [] }))
}

/** Without the variants that only leave out keywords, one of which `matters`. */
export function withoutBroaderVariants(query: Query, matters: (keyword: string) => boolean = () => true): Query {
  const isBroader = ({ omits = [] }: Wording): boolean => omits.some((term) => matters(query.terms[term]?.text ?? ''))
  return query.wordings.some(isBroader)
    ? { ...query, wordings: query.wordings.filter((one) => !isBroader(one)) }
    : query
}

export function withoutVariants(query: Query): Query {
  return query.wordings.length > 1 ? { ...query, wordings: query.wordings.slice(0, 1) } : query
}

/** The question's, without those that only a variant has. */
export function ownKeywords({ wordings }: Query): readonly number[] {
  return wordings[0]?.keywords ?? []
}

/** The keywords of the first variant in the other script, unless they are fewer or lack a Chinese question's Latin ones. */
export function translatedKeywords({ terms, wordings }: Query): readonly number[] | undefined {
  const [own = [], ...others] = wordings.map(({ keywords }) => keywords)
  const isChinese = (term: number): boolean => hasUnspacedScript(terms[term]?.text ?? '')
  const translates = (other: readonly number[]): boolean =>
    own.some(isChinese)
      ? !other.some(isChinese) && own.every((term) => isChinese(term) || other.includes(term))
      : other.some(isChinese)
  return others.find((other) => other.length >= own.length && translates(other))
}

/** The question's own words. One that only a variant has does not change what is asked. */
export function askedWords({ terms, wordings }: Query): string[] {
  return terms.flatMap(({ text }, term) => (wordings[0]?.shares[term] ? text : []))
}

export function hasAskedWord(query: Query, pattern: RegExp): boolean {
  return askedWords(query).some((word) => pattern.test(word))
}

/** The keywords and phrases of all wordings. */
export function keywordsOf({ wordings }: Pick<Query, 'wordings'>): number[] {
  return [...new Set(wordings.flatMap(({ keywords, phrases }) => [...phrases, ...keywords]))]
}

export function numberedTerms({ terms }: Query): number[] {
  return terms.flatMap(({ isNumbered }, term) => (isNumbered ? term : []))
}

export function keywordNeedles(query: Query): Needle[] {
  return keywordsOf(query).flatMap((term) => query.terms[term]?.needles ?? [])
}

/** The other terms keep their places, with nothing to count. */
export function keywordNeedlesByTerm(query: Query): (readonly Needle[])[] {
  const keywords = keywordsOf(query)
  return query.terms.map(({ needles }, term) => (keywords.includes(term) ? needles : []))
}

/** A text that holds none of these is no match, unless the question has no subject. */
export function tellingNeedles({ terms }: Query): Needle[] {
  return terms.flatMap(({ needles, standsAlone }) => (standsAlone ? needles : []))
}

/** Words of a question that may name a project. */
export interface ProjectMention {
  readonly key: string
  /** Folded, with any word such as "repo" after the name. All that is in that project counts as holding it. */
  readonly wording: string
  /** Those that are known to be of this project, with all below them. Any other folder of its name is too. */
  readonly folders?: readonly string[]
}
