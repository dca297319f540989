// Decides by counts alone in which order sessions are read.
import { mayBeOneProject } from '../../history/workspace.ts'
import { createMemo } from '../../memo.ts'
import { firstInOrder, inOrder } from '../../topics/first-in-order.ts'
import { listsByTime, mayBeSuperseded, seeksEndOfTalk, seeksLastDeed } from '../asked.ts'
import { holdsAll, holdsSubjectAndIntent } from '../matching.ts'
import { hasSubject, keywordsOf } from '../query.ts'
import { READ_FOR_INTENT, type Quota } from '../quota.ts'
import { saturation } from '../relevance.ts'
import { namesOnlyProject } from '../scope/named-places.ts'
import { dateBoost, fallsIn, freshness } from '../timeliness.ts'
import type { Lead, Leads } from './leads.ts'
import type { ConversationSearch } from './search.ts'
import type { Matching } from './survey.ts'

const MOST_FOLDERS = 1_000
const RUNS_WITH_PARENT = 2

/** The rows by score, and among equals the newest first. */
function bestFirst(
  rows: readonly number[],
  scores: Float64Array,
  updatedAts: Float64Array,
): Generator<number, undefined> {
  return inOrder(
    rows,
    (a, b) => (scores[b] ?? 0) - (scores[a] ?? 0) || (updatedAts[b] ?? 0) - (updatedAts[a] ?? 0) || a - b,
  )
}

/** By row, for the sessions that match. */
function relevancesOf(
  { query, scope, scorer, meanLength }: ConversationSearch,
  { hits }: Leads,
  matches: readonly number[],
): Float64Array {
  const { proseLengths } = scope.columns
  const relevances = new Float64Array(scope.all.length)
  const strengths = query.terms.map(() => 0)
  for (const row of matches) {
    const counts = hits.countsOf(row)
    const relativeLength = (proseLengths[row] ?? 0) / meanLength
    for (let term = 0; term < counts.length; term++)
      strengths[term] = saturation(query, counts[term] ?? 0, relativeLength)
    relevances[row] = scorer.relevance(strengths)
  }
  return relevances
}

/** The same, once a named date or, for a state or a decision, recency is counted in. */
function withTime(
  { query, scope }: ConversationSearch,
  { hits }: Leads,
  matches: readonly number[],
  relevances: Float64Array,
): Float64Array {
  const { createdAts, updatedAts } = scope.columns
  const favoursNew = mayBeSuperseded(query)
  const newest = matches.reduce((latest, row) => Math.max(latest, updatedAts[row] ?? 0), 0)
  const timely = new Float64Array(relevances.length)
  for (const row of matches) {
    const updatedAt = updatedAts[row] ?? 0
    const recency = favoursNew ? 1 + freshness(newest - updatedAt) : 1
    timely[row] =
      (relevances[row] ?? 0) * recency * dateBoost(query, hits.countsOf(row), createdAts[row] ?? 0, updatedAt)
  }
  return timely
}

/** The rows from one end of history. Those of a named date come first, then full matches, then the asking project's. */
function fromEnd(
  { query, scope, workspace = '' }: ConversationSearch,
  { hits }: Leads,
  rows: readonly number[],
): Generator<number, undefined> {
  const { createdAts, updatedAts } = scope.columns
  const tiers = new Float64Array(scope.all.length)
  const isOwn = createMemo<boolean>(MOST_FOLDERS)
  for (const row of rows) {
    const cwd = scope.all[row]?.cwd ?? ''
    const isOfDate = fallsIn(query.namedPeriods, createdAts[row] ?? 0, updatedAts[row])
    const isNear = !hasSubject(query) && isOwn(cwd, () => mayBeOneProject(cwd, workspace))
    tiers[row] = 4 * Number(isOfDate) + 2 * Number(holdsAll(query, hits.countsOf(row))) + Number(isNear)
  }
  const isOfStart = query.end === 'first' || query.occasion === 'earliest'
  return bestFirst(rows, tiers, isOfStart ? createdAts.map((time) => -time) : updatedAts)
}

/** Whether the words say little about which of the matching sessions is meant. BM25 would pick the shortest. */
function goesByTime({ query, scope }: ConversationSearch): boolean {
  return listsByTime(query) || seeksLastDeed(query) || seeksEndOfTalk(query) || namesOnlyProject(scope, query)
}

function byRelevance(relevances: Float64Array): (a: number, b: number) => number {
  return (a, b) => (relevances[b] ?? 0) - (relevances[a] ?? 0)
}

/** The best of a session's subagent runs that have each keyword that it has. A run is long, which BM25 holds against it. */
function runsOf(
  { query, scope }: ConversationSearch,
  { hits }: Leads,
  row: number,
  relevances: Float64Array,
): number[] {
  const parent = scope.all[row]
  const runs = parent && hasSubject(query) ? scope.childRows(parent, 'subagent') : []
  if (runs.length === 0) return []
  const held = keywordsOf(query).filter((term) => hits.countsOf(row)[term])
  const onSubject = runs.filter((run) => relevances[run] && held.every((term) => hits.countsOf(run)[term]))
  return firstInOrder(onSubject, RUNS_WITH_PARENT, byRelevance(relevances))
}

/**
 * The sessions that the quota wants. Two in three are the best by BM25 and time. The third is the best by BM25 alone,
 * so that neither kind crowds out the other. Each is followed by its runs, which may hold what it only sums up.
 */
export function* inReadingOrder(
  search: ConversationSearch,
  leads: Leads,
  { matches, fullRows }: Matching,
  quota: Quota,
): Generator<Lead> {
  const { query, scope } = search
  const { updatedAts } = scope.columns
  const relevances = relevancesOf(search, leads, matches)
  const rows = matches.filter((row) => relevances[row])
  const heedsTime = mayBeSuperseded(query) || query.namedPeriods.length > 0
  const timely = goesByTime(search)
    ? fromEnd(search, leads, rows)
    : heedsTime && bestFirst(rows, withTime(search, leads, matches, relevances), updatedAts)
  const byWords = (listsByTime(query) && timely) || bestFirst(rows, relevances, updatedAts)
  const byTime = timely || byWords

  const given = new Set<number>()
  function* withRuns(row: number): Generator<Lead> {
    const lead = given.has(row) ? undefined : leads.at(row)
    if (!lead) return
    given.add(row)
    yield lead
    for (const run of runsOf(search, leads, row, relevances)) yield* withRuns(run)
  }
  const asking = query.isOfThisSession ? scope.askingRow() : -1
  if (relevances[asking]) yield* withRuns(asking)
  for (let turn = 1; !quota.isMet; turn++) {
    const row = (turn % 3 === 0 ? byWords : byTime).next().value
    if (row === undefined) return
    yield* withRuns(row)
  }
  const unread = quota.hasEnoughFull ? [] : fullRows.filter((row) => !given.has(row))
  for (const row of bestFirst(unread, relevances, updatedAts)) {
    if (quota.hasEnoughFull) break
    yield* withRuns(row)
  }
  const withIntent = fullRows.filter((row) => holdsSubjectAndIntent(query, leads.hits.countsOf(row)))
  for (const row of firstInOrder(withIntent, READ_FOR_INTENT, byRelevance(relevances))) yield* withRuns(row)
}
