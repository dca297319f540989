// The one look at every session's counts. All later steps deal only with those that match.
import type { Statistics } from '../candidate.ts'
import { holdsAll, isMatch } from '../matching.ts'
import { hasSubject, type Query } from '../query.ts'
import { createCensus } from '../relevance.ts'
import type { SessionScope } from '../scope/session-scope.ts'
import type { Leads } from './leads.ts'

export interface Matching {
  /** The rows of the sessions that may be results. */
  readonly matches: readonly number[]
  /** Those of them that hold every keyword. */
  readonly fullRows: readonly number[]
}

export interface Survey extends Matching {
  readonly statistics: Statistics
  /** The families in which a match holds every keyword. */
  readonly fullMatches: number
  /** The sessions that hold every keyword, and an excluded word too. */
  readonly excludedMatches: number
  /** Of the prose of all sessions in scope. */
  readonly meanLength: number
}

export function survey(query: Query, { rows, columns }: SessionScope, { hits, excluded }: Leads): Survey {
  const { families, proseLengths } = columns
  const { statistics, add } = createCensus(query, rows.length)
  const needsHit = hasSubject(query)
  const matches = []
  const fullRows = []
  let excludedMatches = 0
  let length = 0
  for (const row of rows) {
    length += proseLengths[row] ?? 0
    if (needsHit && !hits.hasHit(row)) continue
    const counts = hits.countsOf(row)
    add(counts)
    if (excluded.has(row) && holdsAll(query, counts)) excludedMatches++
    if (!isMatch(query, counts) || excluded.has(row)) continue
    matches.push(row)
    if (holdsAll(query, counts)) fullRows.push(row)
  }
  const fullMatches = new Set(fullRows.map((row) => families[row])).size
  return { statistics, matches, fullRows, fullMatches, excludedMatches, meanLength: length / rows.length || 1 }
}
