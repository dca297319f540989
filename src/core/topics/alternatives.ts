// `memory leak OR OOM` has two alternatives. `OR` binds loosely, since that reading finds all that the other would.
import { readTokens, type Token } from '../query/tokens.ts'
import { fold } from '../text/fold.ts'
import type { TextRange } from '../text/range.ts'
import type { Alternative, TopicQuery } from './types.ts'

const PASTED_SQL = /\bOR (?:REPLACE|IGNORE|ALTER)\b|\b(?:WHERE|HAVING) (?!OR\b)/
const BRACKETS = /(?<![^\s\p{sc=Han}])[(（]([^()（）]+)[)）](?![^\s,，\p{sc=Han}])/gu
const COMMA = /[,，、]/

const encloses = ({ start, end }: TextRange, at: number): boolean => start < at && at < end

/** Inside a query these are a habit from other search boxes, and as substrings they would match anything. */
export function isConnective(
  { text, quoted, operator, negated }: Token,
  at: number,
  tokens: readonly Token[],
): boolean {
  return /^(?:AND|OR)$/.test(text) && !quoted && !operator && !negated && at > 0 && at < tokens.length - 1
}

/** Between two filters an `OR` joins those, which are alternatives anyway. */
function isOrOfKeywords(token: Token, at: number, tokens: readonly Token[]): boolean {
  const joinsFilters = tokens[at - 1]?.operator && tokens[at + 1]?.operator
  return token.text === 'OR' && isConnective(token, at, tokens) && !joinsFilters
}

/**
 * Blanks the brackets around one alternative or several, and leaves offsets as they were. `choices` are those that
 * hold only single keywords, as `(redis OR valkey)` does.
 */
export function withoutBrackets(query: string): { text: string; choices: TextRange[] } {
  const quotations = readTokens(query, []).filter(({ quoted }) => quoted)
  const choices: TextRange[] = []
  const text = query.replace(BRACKETS, (whole: string, inside: string, start: number) => {
    const end = start + whole.length
    const hasOr = query.slice(Math.max(0, start - ' OR '.length), end + ' OR '.length).includes(' OR ')
    if (!hasOr || quotations.some((quotation) => encloses(quotation, start))) return whole
    const isChoice = readTokens(inside, []).every(({ text }, at) => (text === 'OR') === (at % 2 === 1))
    if (isChoice) choices.push({ start, end })
    return ` ${inside} `
  })
  return { text, choices }
}

/** They are spelt as in `keywords`. Undefined if no `OR` stands between two of those. */
export function readAlternatives(
  text: string,
  tokens: readonly Token[],
  choices: readonly TextRange[],
  keywords: readonly string[],
): Alternative[] | undefined {
  if (PASTED_SQL.test(tokens.map((token) => (token.quoted ? '' : token.text)).join(' '))) return undefined
  const spellings = new Map(keywords.map((keyword) => [fold(keyword), keyword]))
  const alternatives: string[][][] = [[]]
  const isInChoice = ({ start }: Token): boolean => choices.some((choice) => encloses(choice, start))
  const lastOr = tokens.findLastIndex((token, at) => isOrOfKeywords(token, at, tokens) && !isInChoice(token))
  let or: Token | undefined
  for (const [at, token] of tokens.entries()) {
    if (isConnective(token, at, tokens)) {
      if (isOrOfKeywords(token, at, tokens)) or = token
      continue
    }
    const keyword = token.operator || token.negated ? undefined : spellings.get(fold(token.text))
    if (keyword === undefined) continue
    // As in "A, B or C".
    if (at < lastOr && COMMA.test(text.slice(tokens[at - 1]?.end, token.start))) or = token
    const last = alternatives.at(-1)?.at(-1)
    if (!or || !last) alternatives.at(-1)?.push([keyword])
    else if (isInChoice(or)) last.push(keyword)
    else alternatives.push([[keyword]])
    or = undefined
  }
  return alternatives.length > 1 || alternatives.flat().some(({ length }) => length > 1) ? alternatives : undefined
}

export function alternativesOf(query: Pick<TopicQuery, 'keywords' | 'alternatives'>): readonly Alternative[] {
  return query.alternatives ?? [query.keywords.map((keyword) => [keyword])]
}

/** Each part of an alternative as it is typed, with `or` between the keywords of a choice. */
export function partsOf(alternative: Alternative, write: (keyword: string) => string, or: string): string[] {
  return alternative.map((choice) => {
    const text = choice.map((keyword) => write(keyword)).join(or)
    return choice.length > 1 ? `(${text})` : text
  })
}
