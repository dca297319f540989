// Decides by counts alone in which order sessions are read.
import type { Lead, Leads } from './leads.ts'
import { isMatch, mayBeSuperseded } from './query.ts'
import { freshness, periodBoost, saturation } from './relevance.ts'
import type { Search } from './session-reading.ts'
import type { SessionScope } from './session-scope.ts'

const FIRST_BATCH = 64

/**
 * The rows with a score, the highest first and among equals the newest. Few are ever asked for, so it sorts a batch
 * at a time.
 */
function* bestFirst({ columns: { updatedAts } }: SessionScope, scores: Float64Array): Generator<number, undefined> {
  const compare = (a: number, b: number): number =>
    (scores[b] ?? 0) - (scores[a] ?? 0) || (updatedAts[b] ?? 0) - (updatedAts[a] ?? 0) || a - b
  let last: number | undefined
  for (let size = FIRST_BATCH; ; size *= 8) {
    let batch: number[] = []
    let worst: number | undefined
    for (let row = 0; row < scores.length; row++) {
      if (!scores[row] || (worst !== undefined && compare(row, worst) > 0)) continue
      if (last !== undefined && compare(row, last) <= 0) continue
      if (batch.push(row) === 2 * size) worst = (batch = batch.sort(compare).slice(0, size)).at(-1)
    }
    batch = batch.sort(compare).slice(0, size)
    yield* batch
    if (batch.length < size) return
    last = batch.at(-1)
  }
}

/**
 * The sessions that match. Two in three are the best by BM25 once a named date or, for a state or a decision,
 * recency is counted in. The third is the best without them, so that neither kind crowds out the other.
 */
export function* byPromise({ query, scope, scorer, meanLength }: Search, leads: Leads): Generator<Lead> {
  const { createdAts, updatedAts, proseLengths } = scope.columns
  const relevances = new Float64Array(scope.all.length)
  const strengths = query.terms.map(() => 0)
  let newest = 0
  leads.forEach((row, counts) => {
    if (!isMatch(query, counts) || leads.isExcluded(row)) return
    const relativeLength = (proseLengths[row] ?? 0) / meanLength
    for (let term = 0; term < counts.length; term++)
      strengths[term] = saturation(query, counts[term] ?? 0, relativeLength)
    relevances[row] = scorer.relevance(strengths)
    newest = Math.max(newest, updatedAts[row] ?? 0)
  })
  const favoursNew = mayBeSuperseded(query)
  const timely = relevances.map((relevance, row) => {
    if (relevance === 0) return 0
    const updatedAt = updatedAts[row] ?? 0
    const recency = favoursNew ? 1 + freshness(newest - updatedAt) : 1
    return relevance * recency * periodBoost(query.namedPeriods, createdAts[row] ?? 0, updatedAt)
  })

  const byTime = bestFirst(scope, timely)
  const byWords = query.namedPeriods.length > 0 || favoursNew ? bestFirst(scope, relevances) : byTime
  const given = new Set<number>()
  for (let turn = 1; ; turn++) {
    const row = (turn % 3 === 0 ? byWords : byTime).next().value
    if (row === undefined) return
    const lead = given.has(row) ? undefined : leads.at(row)
    if (lead) yield lead
    given.add(row)
  }
}
