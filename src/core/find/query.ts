import { LIMITS } from '../limits.ts'
import { readTokens } from '../query/tokens.ts'
import { patternMatcher } from '../text/match.ts'
import { hasUnspacedScript } from '../text/words.ts'

export interface FindToggles {
  readonly matchCase: boolean
  readonly wholeWord: boolean
  readonly regex: boolean
}

export interface FindQuery extends FindToggles {
  /** Any of them matches. A regular expression is the only term. Without terms, a search only prepares the text. */
  readonly terms: readonly string[]
}

/** Why the text is no regular expression, if it is none. */
export function patternProblem(pattern: string): string | undefined {
  try {
    patternMatcher(pattern)
    return undefined
  } catch (error) {
    // Engines repeat the pattern before the cause.
    return String(error).split(': ').at(-1)
  }
}

/**
 * The terms that typed text may mean, most literal first; a later reading serves when the earlier has no hit at all.
 * Quotes may only enclose a phrase, and since Chinese has no spaces, a space or a comma there may part keywords.
 */
export function readingsOf(typed: string, regex: boolean): (readonly string[])[] {
  const literal = regex ? typed : typed.trim()
  if (literal === '') return [[]]
  if (regex) return [[literal]]
  const tokens = readTokens(literal, [])
  const terms = tokens.map(({ text }) => text)
  const isList =
    tokens.every(({ quoted }) => quoted) ||
    terms.some(hasUnspacedScript) ||
    (terms.length > 1 && /[、；，]/.test(literal))
  const differs = terms.length > 0 && terms.length <= LIMITS.keywords && terms[0] !== literal
  return isList && differs && !tokens.some(({ negated }) => negated) ? [[literal], terms] : [[literal]]
}
