// Aliases and fixed terms that would otherwise be cut up: "rate limit", "end-to-end", `R&D`, 连接池.
import { findNeedles, type Needle } from '../../text/match.ts'
import { mergeRanges, type TextRange } from '../../text/range.ts'
import { hasUnspacedScript } from '../../text/words.ts'
import { isChanceMatch } from './chance-matches.ts'
import { isStopWord } from './stop-words.ts'
import { rootOf } from './word-forms.ts'
import { wholeWords } from './word.ts'

const SEVERAL_WORDS = /^[a-z]+(?:[ -][a-z]+)+$/
const IS_CUT_UP = /[ &-]|^[.@]/

export interface KnownTerm extends TextRange {
  /** As the alias has it, whatever its form in the text. */
  readonly term: string
}

/** Its words with spaces or hyphens. Unless the alias has a hyphen, the last may be inflected: "rate-limiting". */
function placesOf(folded: string, term: string): TextRange[] {
  if (!SEVERAL_WORDS.test(term)) return findNeedles(folded, wholeWords([term]))
  const words = term.split(/[ -]/)
  const last = words.pop() ?? ''
  if (!words.every((word) => folded.includes(word))) return []
  const mayInflect = !term.includes('-') && !isStopWord(last)
  return Array.from(
    folded.matchAll(
      new RegExp(String.raw`(?<![\w./\\-])${words.join('[ -]')}[ -]([a-z]+)(?![\w-]|\.\w|(?<= out) of\b)`, 'g'),
    ),
  )
    .filter(([, typed = '']) => typed === last || (mayInflect && rootOf(typed) === rootOf(last)))
    .map(({ 0: text, index }) => ({ start: index, end: index + text.length }))
}

/** Where a folded text has such terms, in order. Those that overlap are one. */
export function findKnownTerms(folded: string, known: readonly string[]): KnownTerm[] {
  const found = known
    .filter((term) => hasUnspacedScript(term) || IS_CUT_UP.test(term))
    .flatMap((term) => placesOf(folded, term).map((range) => ({ ...range, term })))
    .filter((range) => !isChanceMatch(folded, range))
  return mergeRanges(found).map(({ start, end }) => {
    const term = found.find((one) => one.start === start && one.end === end)?.term
    return { start, end, term: term ?? folded.slice(start, end) }
  })
}

/** How else an alias of several words is written, in prose and in code: `OutOfMemoryError`, `RATE_LIMIT`. */
export function joinedForms(alias: string): Needle[] {
  if (!SEVERAL_WORDS.test(alias)) return []
  const words = alias.split(/[ -]/)
  // A short last word may open another, as in `logoutput`. "Only" opens none, and `ReadOnlyError` is a match.
  const joined = ['', '_', '-'].map((joint): Needle => ({
    text: words.join(joint),
    edge: isStopWord(words.at(-1) ?? '') && !alias.endsWith('only') ? 'both' : 'start',
  }))
  return [...joined, ...wholeWords([words.join(' '), `${words.join('')}s`, `${words.join('-')}s`])]
}
