// "What did we decide in the last meeting?" says where its answer is, and not what that is about.
import type { Candidate } from '../candidate.ts'
import { hasSubject, type Query } from '../query.ts'
import { isKindOfRecord } from '../words/generic-words.ts'

export function namesOnlyRecords({ terms, wordings }: Query): boolean {
  const own = wordings[0]?.keywords ?? []
  return own.length > 0 && own.every((term) => isKindOfRecord(terms[term]?.text ?? ''))
}

export function seeksAnyDecision(query: Query): boolean {
  return query.type === 'decision' && (!hasSubject(query) || namesOnlyRecords(query))
}

/** The records from the newest back, if the latest is asked for. How often one has the word "meeting" says nothing. */
export function lastRecords<Kind extends Pick<Candidate, 'standing' | 'time' | 'decidedAt'>>(
  query: Query,
  all: readonly Kind[],
): Kind[] {
  if (query.occasion !== 'latest' || !namesOnlyRecords(query)) return []
  const dateOf = ({ time = 0, decidedAt = time }: Kind): number => decidedAt
  return all.filter(({ standing }) => standing === 'decision-record').sort((a, b) => dateOf(b) - dateOf(a))
}
