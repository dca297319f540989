// People come back to a matter in other words: "can we lose OneSignal?" ends a decision on push notifications. So later
// sessions are sought by the best result's own rare words. No rule can tell what they change; the reader judges.
import { mayBeOneProject } from '../../history/workspace.ts'
import { intersect } from '../../text/range.ts'
import { firstInOrder } from '../../topics/first-in-order.ts'
import { mayBeOutdated } from '../asked.ts'
import type { Candidate, FollowUp } from '../candidate.ts'
import { inTalkOrder, plainText } from '../evidence.ts'
import { holdsAll, type Counts } from '../matching.ts'
import type { ConversationEvidence } from '../protocol.ts'
import { plainHits } from '../reading/hits.ts'
import { bestStretch, PASSAGE, SENTENCE } from '../reading/stretches.ts'
import { createScorer, saturation } from '../relevance.ts'
import type { Lead, Leads } from './leads.ts'
import type { ConversationSearch } from './search.ts'
import { readCandidate } from './session-reading.ts'
import { tracesOf, type Traces } from './traces.ts'

/** The weight of the shared words. One alone is never enough. */
const ENOUGH = 1.4
/** A result with a smaller share of the keywords is too doubtful to be followed. */
const LEAST_COVERAGE = 0.5
const MOST_READ = 3
const MOST_FOUND = 2
/** Words that are scattered over a long session are all there by chance. */
const TOGETHER = { ...SENTENCE, reach: PASSAGE.reach }

function weigh({ weights }: Traces, counts: Counts): number {
  let total = 0
  for (let term = 0; term < weights.length; term++) if (counts[term]) total += weights[term] ?? 0
  return total
}

/** By BM25. A session that has searched history may only retell the result, in its very words, and comes last. */
function likeliest(
  { query, scope, meanLength }: ConversationSearch,
  traces: Traces,
  rows: readonly number[],
): number[] {
  const scored = rows.flatMap((row) => {
    const counts = traces.countsOf(row)
    if (weigh(traces, counts) < ENOUGH) return []
    const length = (scope.columns.proseLengths[row] ?? 0) / meanLength
    const score = counts.reduce(
      (sum, count, term) => sum + (traces.weights[term] ?? 0) * saturation(query, count, length),
      0,
    )
    return { row, score, mayRetell: Number(scope.all[row]?.recallTurns !== undefined) }
  })
  return firstInOrder(scored, MOST_READ, (a, b) => a.mayRetell - b.mayRetell || b.score - a.score).map(({ row }) => row)
}

/** The same search, as if the question had been those words. */
function searchFor(search: ConversationSearch, { terms, holding }: Traces, searched: number): ConversationSearch {
  const wording = { keywords: [...terms.keys()], phrases: [], intents: [], shares: terms.map(() => 1) }
  const query = { ...search.query, terms, wordings: [wording], projects: [] }
  return { ...search, query, scorer: createScorer(query, { searched, holding, repeats: [] }) }
}

/** What came of the matter is wanted, and not what led up to it. */
function fromPassageOn(evidence: ConversationEvidence): ConversationEvidence {
  const start = evidence.quotes[0]?.place.seq ?? 0
  return {
    ...evidence,
    interim: undefined,
    otherPassages: evidence.otherPassages.filter(({ place }) => place.seq > start),
  }
}

/** By term, 1 for those that stand together in what is quoted. */
function sharedIn(
  { query }: ConversationSearch,
  { weights }: Traces,
  { session, quotes, otherPassages, nextTurns = [] }: ConversationEvidence,
): number[] {
  const text = [session.title, ...[...quotes, ...otherPassages, ...nextTurns].sort(inTalkOrder).map(plainText)].join(
    '\n',
  )
  const near = bestStretch(plainHits(query, { text }), weights, TOGETHER).sort(
    (a, b) => (weights[b.term] ?? 0) - (weights[a.term] ?? 0),
  )
  // A path and the name of its file are one sign.
  const apart = near.filter((hit, at) => !near.slice(0, at).some((rarer) => intersect(rarer, hit)))
  return weights.map((_, at) => Number(apart.some(({ term }) => term === at)))
}

/** Undefined unless it has enough of the words, in a passage that is later than the `earlier` result. */
async function readFollowUp(
  search: ConversationSearch,
  traces: Traces,
  earlier: Candidate,
  lead: Lead,
): Promise<(Omit<FollowUp, 'counts' | 'together' | 'strengths'> & { weight: number }) | undefined> {
  const read = await readCandidate(search, { ...lead, inTools: [], mayHaveDeed: false })
  if (read?.evidence.kind !== 'conversation' || read.isEarlierAsking) return undefined
  const { key, family, title, time = -Infinity, standing, settled } = read
  const evidence = fromPassageOn(read.evidence)
  const shared = sharedIn(search, traces, evidence)
  const weight = weigh(traces, shared)
  if (time <= (earlier.time ?? Infinity) || weight < ENOUGH) return undefined
  const words = traces.terms
    .flatMap(({ text }, term) => (shared[term] ? { text, weight: traces.weights[term] ?? 0 } : []))
    .sort((a, b) => b.weight - a.weight)
    .map(({ text }) => text)
  return { key, family, title, time, standing, settled, evidence, follows: earlier.family, words, weight }
}

function bestOf({ scorer }: ConversationSearch, candidates: readonly Candidate[]): Candidate | undefined {
  const telling = candidates.filter((one) => !one.isEarlierAsking && scorer.coverage(one.counts) >= LEAST_COVERAGE)
  return firstInOrder(telling, 1, (a, b) => scorer.relevance(b.strengths) - scorer.relevance(a.strengths))[0]
}

/** Later sessions of the best candidate's project that lack some keyword, the likeliest first. */
export async function findFollowUps(
  search: ConversationSearch,
  leads: Leads,
  candidates: readonly Candidate[],
): Promise<FollowUp[]> {
  const { query, scope } = search
  const best = mayBeOutdated(query) ? bestOf(search, candidates) : undefined
  if (best?.evidence.kind !== 'conversation') return []
  const { session } = best.evidence
  const project = scope.rowsIn((folder) => mayBeOneProject(folder, session.cwd))
  const isLater = (row: number): boolean => (scope.columns.updatedAts[row] ?? 0) > (best.time ?? Infinity)
  const later = project.filter(
    (row) => isLater(row) && !leads.excluded.has(row) && !holdsAll(query, leads.hits.countsOf(row)),
  )
  if (later.length === 0) return []

  const traces = await tracesOf(search, best, project)
  const byTraces = searchFor(search, traces, project.length)
  const found = []
  for (const row of likeliest(search, traces, later)) {
    const lead = leads.at(row)
    const read = lead && (await readFollowUp(byTraces, traces, best, lead))
    if (read && read.family !== best.family) found.push({ ...read, counts: Array.from(leads.hits.countsOf(row)) })
  }
  const none = query.terms.map(() => 0)
  return found
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_FOUND)
    .map((followUp) => ({ ...followUp, together: none, strengths: none }))
}
