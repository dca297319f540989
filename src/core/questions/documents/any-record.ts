// "What did we decide in the last meeting?" says where its answer is, and not what that is about.
import type { Candidate } from '../candidate.ts'
import { hasSubject, ownKeywords, type Query } from '../query.ts'
import { isKindOfRecord } from '../words/generic-words.ts'
import { MINUTES } from './standing.ts'

const NOT_HELD = /agenda|template|议程|模板/i

export function namesOnlyRecords(query: Query): boolean {
  const own = ownKeywords(query)
  return own.length > 0 && own.every((term) => isKindOfRecord(query.terms[term]?.text ?? ''))
}

export function seeksAnyDecision(query: Query): boolean {
  return query.type === 'decision' && (!hasSubject(query) || namesOnlyRecords(query))
}

/** The newest notes of a meeting, if those are asked for. How often they have the word "meeting" says nothing. */
export function lastMinutes<Kind extends Pick<Candidate, 'standing' | 'time' | 'decidedAt'>>(
  query: Query,
  all: readonly Kind[],
  nameOf: (one: Kind) => string,
): Kind | undefined {
  if (query.occasion !== 'latest' || !namesOnlyRecords(query)) return undefined
  const dateOf = ({ time = 0, decidedAt = time }: Kind): number => decidedAt
  return all
    .filter((one) => one.standing === 'decision-record' && MINUTES.test(nameOf(one)) && !NOT_HELD.test(nameOf(one)))
    .sort((a, b) => dateOf(b) - dateOf(a))[0]
}
