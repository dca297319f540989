// The query's text is the only state of the filters: a chip reads it, and changes it, through the one parser.
import { LIMITS } from '../../core/limits.ts'
import { readTokens, type Token } from '../../core/query/tokens.ts'
import type { TOPIC_OPERATORS } from '../../core/query/vocabulary.ts'
import { localDay } from '../../core/sessions/local-day.ts'
import type { FilterName, HistogramBar } from '../../core/topics/types.ts'

type Operator = (typeof TOPIC_OPERATORS)[number]

const FILTER_OF: Readonly<Record<Operator, FilterName>> = {
  after: 'period',
  before: 'period',
  on: 'period',
  in: 'workspaces',
  from: 'sources',
  is: 'archived',
}

export interface TypedFilter extends Token<Operator> {
  /** As it stands in the query. */
  readonly typed: string
}

function typedTokens(text: string): TypedFilter[] {
  const tokens = readTokens(text.slice(0, LIMITS.queryLength), Object.keys(FILTER_OF) as Operator[])
  return tokens.map((token) => ({ ...token, typed: text.slice(token.start, token.end) }))
}

export function typedFilters(text: string, name: FilterName): TypedFilter[] {
  return typedTokens(text).filter(({ operator }) => operator && FILTER_OF[operator] === name)
}

/** `exclusions` are as typed. Only the host tells them from a command's flags. */
export function withoutExclusions(text: string, exclusions: readonly string[]): string {
  return withoutTokens(
    text,
    typedTokens(text).filter(({ typed }) => exclusions.includes(typed)),
  )
}

function withoutTokens(text: string, tokens: readonly Token[]): string {
  return tokens
    .reduceRight((rest, { start, end }) => `${rest.slice(0, start).trimEnd()} ${rest.slice(end).trimStart()}`, text)
    .trim()
}

/** Replaces all filters of one kind; an empty `typed` lifts them. The space at the end lets the typing go on. */
export function withFilter(text: string, name: FilterName, typed: string): string {
  const changed = `${withoutTokens(text, typedFilters(text, name))} ${typed}`.trim()
  return changed && `${changed} `
}

/** The query with a filter that hides results taken away. */
export function lifted(text: string, name: FilterName, exclusions: readonly string[]): string {
  return withFilter(
    name === 'without' ? withoutExclusions(text, exclusions) : text,
    name,
    name === 'sources' ? 'from:all' : '',
  )
}

export function periodFilter({ since, until }: HistogramBar): string {
  const first = localDay(since)
  return first === localDay(until - 1) ? `on:${first}` : `after:${first} before:${localDay(until)}`
}
