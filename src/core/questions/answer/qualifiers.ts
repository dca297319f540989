// The word that says which one is meant: "database" in "the database migration" or "migrating the database".
import { fold } from '../../text/fold.ts'
import { findNeedles } from '../../text/match.ts'
import { hasUnspacedScript } from '../../text/words.ts'
import { withoutFrames } from '../phrasing/frames.ts'
import type { Term } from '../query.ts'
import { holdsAny } from '../reading/needles.ts'
import { canName, isUndertaking } from '../words/generic-words.ts'
import { isStopWord } from '../words/stop-words.ts'
import { rootOf } from '../words/word-forms.ts'
import { keywordsIn, needlesFor } from '../words/words.ts'

const CONTEXT = 40
const ARTICLE_BEFORE = /\b(?:the|our|this) (?:\S+ ){1,2}$/
const OBJECT_FOLLOWS = /^\p{L}+(?:(?<=ing|e|ed) (?:the|our)| of(?: the| our)?| to (?:the|our)) (\p{L}+)/u
/** What a sentence goes on to speak of is seldom a verb and its object. */
const PREDICATE_FOLLOWS = /^(?:(?:is|was|has|will)\b|:|(?![的了吗吧])\p{Script=Han})/u

interface Mention {
  readonly word: string
  /** The grammar shows a noun phrase, which "simplify onboarding" is not. */
  readonly isNoun: boolean
  /** The phrase ends with the term, which "debug migration script" does not. */
  readonly isHead: boolean
}

/** The keyword that a folded text ends with, if it ends with one. */
function lastKeyword(text: string): string | undefined {
  const last = keywordsIn(text).at(-1)
  if (last === undefined) return undefined
  // The dictionary cuts the last character off a word such as 数据库.
  const rest = text.slice(text.lastIndexOf(last) + last.length)
  return rest === '' || (rest.length === 1 && hasUnspacedScript(rest) && !isStopWord(rest)) ? last + rest : undefined
}

function mentionsIn(text: string, term: Term): Mention[] {
  const folded = fold(text)
  return findNeedles(folded, term.needles).flatMap(({ start, end }): Mention[] => {
    const before = folded.slice(Math.max(0, start - CONTEXT), start)
    const object = isUndertaking(term.text) ? OBJECT_FOLLOWS.exec(folded.slice(start, end + CONTEXT))?.[1] : undefined
    const word = keywordsIn(object ?? '')[0] ?? lastKeyword(before.replace(/[ 的]$/, ''))
    if (word === undefined || !canName(word)) return []
    const after = folded.slice(end, end + CONTEXT).replace(/^[a-z]* ?/, '')
    const isHead = !keywordsIn(withoutFrames(after)).some((next) => after.startsWith(next) && canName(next))
    const isNoun = object !== undefined || ARTICLE_BEFORE.test(before) || (isHead && PREDICATE_FOLLOWS.test(after))
    return [{ word, isNoun, isHead }]
  })
}

export interface Qualifier {
  readonly word: string
  /** Otherwise it may be a verb, as in "cut release". */
  readonly isSure: boolean
  /** The title lacks it, and it stands beside the term only once. */
  readonly isStray: boolean
}

/**
 * What a result puts beside the term, the likeliest first. Any word may stand there by chance, so it must make a noun
 * phrase, recur and be in the title, if there is one. Beside an undertaking, which has to be of something, less will do.
 */
export function qualifiersOf(term: Term, title: string, quotes: readonly string[]): Qualifier[] {
  // A title that only repeats the request is no second text.
  const texts = quotes.some((quote) => quote.startsWith(title)) ? quotes : [title, ...quotes]
  const mentions = texts.flatMap((text, at) => mentionsIn(text, term).map((mention) => ({ ...mention, at })))
  return [...Map.groupBy(mentions, ({ word }) => rootOf(word)).values()]
    .map((uses) => {
      const isInTitle = uses.some(({ word }) => holdsAny(fold(title), needlesFor(word)))
      const isNoun = uses.some((use) => use.isNoun)
      const recurs = new Set(uses.map(({ at }) => at)).size > 1
      const isSure = isUndertaking(term.text)
        ? isNoun || (isInTitle && uses.some(({ isHead }) => isHead))
        : isNoun && recurs && (isInTitle || title === '')
      return { word: uses[0]?.word ?? '', isSure, isStray: !isInTitle && uses.length === 1, count: uses.length }
    })
    .filter(({ isSure }) => isSure || isUndertaking(term.text))
    .sort((a, b) => Number(b.isSure) - Number(a.isSure) || b.count - a.count)
}

export function qualifierOf(term: Term, title: string, quotes: readonly string[]): Qualifier | undefined {
  return qualifiersOf(term, title, quotes)[0]
}
