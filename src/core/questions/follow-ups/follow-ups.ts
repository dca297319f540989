// People come back to a matter in other words: "can we lose OneSignal?" ends a decision on push notifications. So later
// talk is sought by the best result's own rare words. No rule can tell what it changes; the reader judges.
import { PROSE } from '../../fragment.ts'
import type { Corpus } from '../../history/corpus.ts'
import { mayBeOneProject } from '../../history/workspace.ts'
import { sum } from '../../sum.ts'
import { firstInOrder } from '../../topics/first-in-order.ts'
import type { Candidate } from '../candidate.ts'
import type { ConversationSearch } from '../conversations/search.ts'
import { holdsAll } from '../matching.ts'
import type { Query } from '../query.ts'
import { createScorer, saturation } from '../relevance.ts'
import { withPlacesOf } from '../scope/named-places.ts'
import { SessionScope } from '../scope/session-scope.ts'
import type { View } from '../view.ts'
import { inOwnSession } from './own-session.ts'
import { ENOUGH, readFollowUp, type Reading } from './reading.ts'
import { tracesOf, weigh, type Traces } from './traces.ts'

const MOST_READ = 3
const MOST_FOUND = 2

/** The result that is followed up. */
export interface Earlier {
  /** Its title and its quotes. */
  readonly text: string
  /** Its hits, by term of the question. */
  readonly counts: readonly number[]
  readonly folder: string
  /** Other sessions are sought after this time. Without it, none is. */
  readonly time?: number | undefined
  /** Missing for a document. */
  readonly sessionId?: string | undefined
  /** Its own turns are searched after the last that is shown, but for those that are `named` already. Without this, none is. */
  readonly turns?: { readonly after: number; readonly last: number; readonly named: readonly number[] } | undefined
}

export interface FollowUpRequest {
  readonly query: Query
  readonly view: View
  readonly earlier: Earlier
}

export interface FollowUp extends Candidate {
  /** Those that it shares with the earlier result, folded, the rarest first. */
  readonly words: readonly string[]
}

async function rowsAfter(scope: SessionScope, rows: readonly number[], time: number | undefined): Promise<number[]> {
  if (time === undefined) return []
  const excluded = await scope.excluded()
  return rows.filter((row) => (scope.columns.updatedAts[row] ?? 0) > time && !excluded.has(row))
}

/** By BM25. A session that has searched history may only retell the result, in its very words, and comes last. */
function likeliest(
  { query, scope, meanLength }: ConversationSearch,
  traces: Traces,
  rows: readonly number[],
): number[] {
  const scored = rows.map((row) => {
    const length = (scope.columns.proseLengths[row] ?? 0) / meanLength
    const counts = traces.countsOf(row)
    const score = sum(traces.weights.map((weight, term) => weight * saturation(query, counts[term] ?? 0, length)))
    return { row, score, mayRetell: Number(scope.all[row]?.recallTurns !== undefined) }
  })
  return firstInOrder(scored, MOST_READ, (a, b) => a.mayRetell - b.mayRetell || b.score - a.score).map(({ row }) => row)
}

/** Those that lack some keyword of the question, the likeliest first. */
async function inOtherSessions(
  search: ConversationSearch,
  traces: Traces,
  { query, earlier }: FollowUpRequest,
  rows: readonly number[],
): Promise<Reading[]> {
  const { scope } = search
  const own = scope.find(earlier.sessionId ?? '')
  const ownFamily = own && scope.familyOf(own)
  const isOther = (row: number): boolean => {
    const session = scope.all[row]
    return session !== undefined && scope.familyOf(session) !== ownFamily
  }
  const sharing = rows.filter(
    (row) =>
      weigh(traces, traces.countsOf(row)) >= ENOUGH && !holdsAll(query, traces.askedCountsOf(row)) && isOther(row),
  )
  const found: Reading[] = []
  for (const row of likeliest(search, traces, sharing)) {
    const read = await readFollowUp(search, traces, row)
    if (read && (read.followUp.time ?? 0) > (earlier.time ?? Infinity)) found.push(read)
  }
  return found.sort((a, b) => b.weight - a.weight).slice(0, MOST_FOUND)
}

/** One in the later turns of the result's own session, and then those in later sessions of its project. */
export async function searchFollowUps(corpus: Corpus, asked: FollowUpRequest): Promise<FollowUp[]> {
  const request = await withPlacesOf(corpus, asked)
  const { query, view, earlier } = request
  const scope = await SessionScope.open(corpus, query, view)
  const { proseLengths } = scope.columns
  const project = scope.rowsIn((folder) => mayBeOneProject(folder, earlier.folder))
  const later = await rowsAfter(scope, project, earlier.time)
  if (later.length === 0 && !earlier.turns) return []

  const traces = await tracesOf(scope, query, earlier, project)
  const search = {
    query: traces.query,
    view,
    scope,
    sources: PROSE,
    scorer: createScorer(traces.query, { searched: project.length, holding: traces.holding, repeats: [] }),
    meanLength: project.reduce((total, row) => total + (proseLengths[row] ?? 0), 0) / project.length,
    workspace: earlier.folder,
  }
  const found = [
    ...(await inOwnSession(search, traces, earlier)),
    ...(await inOtherSessions(search, traces, request, later)),
  ]
  return found.map(({ followUp }) => followUp)
}
