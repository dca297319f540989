import { InputError, LIMITS } from '../limits.ts'
import type { TextRange } from '../text/range.ts'

/** A keyword, phrase or filter. Its range covers all of it as typed, so that a chip can remove it. */
export interface Token<Operator extends string = string> extends TextRange {
  /** The keyword, or the filter's value, without its quotes. */
  readonly text: string
  readonly operator?: Operator
  readonly quoted: boolean
  /** Typed with a leading minus, and no command's flag. */
  readonly negated: boolean
}

const SEPARATOR = /[\s,;，、；]/
/** A single quote before a letter is an apostrophe. */
const CLOSING_QUOTES: Readonly<Record<string, RegExp>> = {
  '"': /["”]/g,
  '“': /[”"“]/g,
  '”': /”/g,
  '＂': /＂/g,
  '「': /」/g,
  '『': /』/g,
  '‘': /’(?![a-z])/gi,
  "'": /'(?![a-z])/gi,
  '`': /`/g,
}
/** These never occur inside a word, so they open a phrase even where Chinese leaves no space before them. */
const EAGER_QUOTE = /[“「『]|(?<=\p{Script=Han})["＂]/uy
const NEGATION = /-(?=[\p{L}"“「『])/uy
const OPERATOR = /([a-z]+)[:：](?=[^\s,;，、；])/iy

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at
  return pattern.exec(text)
}

/** The offset of the quote that closes the one at `open`, or -1: a quote without a partner is text. */
function closingQuote(text: string, open: number): number {
  const closer = CLOSING_QUOTES[text.charAt(open)]
  const close = closer && matchAt(closer, text, open + 1)?.index
  return close && text.slice(open + 1, close).trim() !== '' ? close : -1
}

function readValue(text: string, start: number): Pick<Token, 'text' | 'quoted' | 'end'> {
  const close = closingQuote(text, start)
  if (close >= 0) return { text: text.slice(start + 1, close).trim(), quoted: true, end: close + 1 }
  const opensPhrase = (at: number): boolean => matchAt(EAGER_QUOTE, text, at) !== null && closingQuote(text, at) >= 0
  let end = start + 1
  while (end < text.length && !SEPARATOR.test(text.charAt(end)) && !opensPhrase(end)) end++
  return { text: text.slice(start, end), quoted: false, end }
}

/**
 * The one query syntax, for the panel and the tools: keywords, quoted phrases, `-word` and `name:value`.
 * Only the given names are operators, so `TODO:` and `C:\new` stay text; quoting makes anything text. `isFlag` changes
 * no token's range, so the page does without its large tables.
 */
export function readTokens<Operator extends string>(
  text: string,
  operators: readonly Operator[],
  isFlag?: (text: string, at: number) => boolean,
): Token<Operator>[] {
  if (text.length > LIMITS.queryLength) {
    throw new InputError(`The query has ${text.length} characters; at most ${LIMITS.queryLength} are allowed.`)
  }
  const tokens: Token<Operator>[] = []
  for (let start = 0; start < text.length;) {
    if (SEPARATOR.test(text.charAt(start))) {
      start++
      continue
    }
    const hasMinus = matchAt(NEGATION, text, start) !== null
    const name = matchAt(OPERATOR, text, hasMinus ? start + 1 : start)?.[1]?.toLowerCase()
    const operator = operators.find((known) => known === name)
    const negated = hasMinus && (operator !== undefined || !isFlag?.(text, start))
    const head = negated ? start + 1 : start
    const value = readValue(text, operator ? head + operator.length + 1 : head)
    tokens.push({ ...value, start, negated, ...(operator && { operator }) })
    start = value.end
  }
  return tokens
}

/** Writes a keyword or a filter's value so that it is read back as that very text. */
export function quoteIfNeeded(value: string): string {
  if (/^[\p{L}\p{N}][\p{L}\p{N}_./+-]*$/u.test(value)) return value
  return /["”]/.test(value) ? `「${value}」` : `"${value}"`
}
