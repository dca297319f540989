// `timeout redis OR valkey` has two clauses. A session must hold a keyword of each.
import type { Token } from '../query/tokens.ts'
import { fold } from '../text/fold.ts'
import type { Clause, TopicQuery } from './types.ts'

const PASTED_SQL = /\bOR (?:REPLACE|IGNORE|ALTER)\b|\b(?:WHERE|HAVING) (?!OR\b)/

/** The clauses of the `words` that are no exclusions, spelt as in `keywords`. Undefined if no `OR` joins two of them. */
export function readClauses(
  words: readonly Token[],
  isConnective: (word: Token) => boolean,
  keywords: readonly string[],
): Clause[] | undefined {
  if (PASTED_SQL.test(words.map(({ text, quoted }) => (quoted ? '' : text)).join(' '))) return undefined
  const spellings = new Map(keywords.map((keyword) => [fold(keyword), keyword]))
  const clauses: Set<string>[] = []
  words.forEach((word, at) => {
    if (isConnective(word)) return
    const before = words[at - 1]
    const joined = before?.text === 'OR' && isConnective(before) ? clauses.pop() : undefined
    clauses.push((joined ?? new Set<string>()).add(spellings.get(fold(word.text)) ?? word.text))
  })
  return clauses.some(({ size }) => size > 1) ? clauses.map((clause) => [...clause]) : undefined
}

export function clausesOf({ keywords, clauses }: Pick<TopicQuery, 'keywords' | 'clauses'>): readonly Clause[] {
  return clauses ?? keywords.map((keyword) => [keyword])
}
