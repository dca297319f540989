// Filters and `-word` mean the same wherever they stand. They are taken out before the sentence is read, since many
// wordings are known by how it starts or ends.
import { parseQuery } from '../../query/parse.ts'
import type { Token } from '../../query/tokens.ts'
import { blankRanges, type TextRange } from '../../text/range.ts'
import { FILTER_OPERATORS, type Filter } from '../filters.ts'
import { isSpokenOf } from './minus-signs.ts'

export const OPERATORS = [...FILTER_OPERATORS, 'after', 'before', 'on'] as const

const CLOSING_MARKS = /(?<=[^.?!)。？！）])[.?!)。？！）]+$/
const OPEN_ENDS = /^[\s,;，、；]+|[\s,;，、；]+$/g

export interface QuestionToken extends Token<(typeof OPERATORS)[number]> {
  /** All of it, with its minus, its operator and its quotes. */
  readonly typed: string
}

export interface TypedSyntax {
  /** The message without the tokens below. */
  readonly sentence: string
  readonly operators: readonly QuestionToken[]
  readonly excluded: readonly QuestionToken[]
  /** The same tokens: those that open the message, and the others. */
  readonly around: Readonly<Record<'before' | 'after', readonly QuestionToken[]>>
}

/** In "why is it slow -docker?" the mark ends the sentence, and is no part of the word. */
export function tokensOf(message: string): QuestionToken[] {
  return parseQuery(message, OPERATORS).map((token) => {
    const text = token.quoted ? token.text : token.text.replace(CLOSING_MARKS, '')
    const end = token.end - (token.text.length - text.length)
    return { ...token, text, end, typed: message.slice(token.start, end) }
  })
}

/** None for a date's operator. */
export function filterOf({ operator, text, negated }: QuestionToken): Filter[] {
  const known = FILTER_OPERATORS.find((name) => name === operator)
  return known ? [{ operator: known, value: text, negated }] : []
}

/** It leaves no gap before a mark, and joins no two words. */
function without(text: string, { start, end }: TextRange): string {
  const after = text.slice(end)
  return `${text.slice(0, start).replace(/ $/, '')}${/^[\p{L}\p{N}]/u.test(after) ? ' ' : ''}${after}`
}

export function readTypedSyntax(message: string): TypedSyntax {
  const all = tokensOf(message)
  const spoken = blankRanges(
    message,
    all.filter(({ operator }) => operator),
  )
  const isExclusion = (token: QuestionToken): boolean => token.negated && (token.quoted || !isSpokenOf(spoken, token))
  const {
    operators = [],
    excluded = [],
    words = [],
  } = Object.groupBy(all, (token) => (token.operator ? 'operators' : isExclusion(token) ? 'excluded' : 'words'))
  const tokens = [...operators, ...excluded].sort((a, b) => a.start - b.start)
  const sentence = tokens.length > 0 ? tokens.reduceRight(without, message).replace(OPEN_ENDS, '') : message
  const { before = [], after = [] } = Object.groupBy(tokens, ({ start }) =>
    start < (words[0]?.start ?? 0) ? 'before' : 'after',
  )
  return { sentence, operators, excluded, around: { before, after } }
}

/** Another sentence between the same tokens, which can be asked in turn. */
export function withTokens(sentence: string, { around }: TypedSyntax): string {
  const typed = (tokens: readonly QuestionToken[]): string[] => tokens.map((token) => token.typed)
  return [...typed(around.before), sentence, ...typed(around.after)].join(' ').trim()
}
