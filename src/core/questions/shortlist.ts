// The first pass over conversations. It has counts from the index, and no text.
import { isProse, type Source } from '../fragment.ts'
import type { SessionInfo } from '../history/session.ts'
import { countTerms } from './needles.ts'
import { hasSubject, holdsAll, isLiteral, keywordsOf, mayBeSuperseded, type Query } from './query.ts'
import { freshness, periodBoost, saturation, type Scorer } from './relevance.ts'
import type { SessionScope } from './session-scope.ts'

/** What a hit in a command or its output counts for. */
const TOOL_HIT = 0.3
const FIRST_BATCH = 64

export interface Lead {
  readonly session: SessionInfo
  /** Hits by term. */
  readonly counts: number[]
  /** Keywords that only its tool calls and their output hold. */
  readonly inTools: number[]
  /** It holds a word that the question excludes. */
  readonly isExcluded: boolean
}

export interface Leads {
  /** The sessions that have a hit; all in scope, if the question has no subject. */
  readonly leads: readonly Lead[]
  readonly skipsTools: boolean
  leadFor(session: SessionInfo): Lead
}

export async function findLeads(
  scope: SessionScope,
  query: Query,
  sources: readonly Source[],
  withTitles: boolean,
): Promise<Leads> {
  const excluded = await scope.excluded()
  const bySession = new Map<SessionInfo, Lead>()
  const leads: Lead[] = []
  const zeros = query.terms.map(() => 0)
  function leadFor(session: SessionInfo): Lead {
    let lead = bySession.get(session)
    if (!lead) {
      lead = { session, counts: zeros.slice(), inTools: [], isExcluded: excluded.has(session) }
      bySession.set(session, lead)
      leads.push(lead)
    }
    return lead
  }
  async function count(
    terms: readonly number[],
    from: readonly Source[],
    add: (lead: Lead, term: number, hits: number) => void,
  ) {
    const owners = terms.flatMap((term) => query.terms[term]?.needles.map(() => term) ?? [])
    const needles = terms.flatMap((term) => query.terms[term]?.needles ?? [])
    for (const { session, counts } of await scope.tally(needles, from)) {
      const lead = leadFor(session)
      for (let at = 0; at < counts.length; at++) if (counts[at]) add(lead, owners[at] ?? 0, counts[at] ?? 0)
    }
  }
  const addHits = ({ counts }: Lead, term: number, hits: number): void =>
    void (counts[term] = (counts[term] ?? 0) + hits)

  await count([...query.terms.keys()], sources.filter(isProse), addHits)
  for (const [session, title] of withTitles ? scope.titlesWith(query.terms.flatMap(({ needles }) => needles)) : []) {
    const lead = leadFor(session)
    countTerms(query, title).forEach((hits, term) => addHits(lead, term, hits))
  }
  if (!hasSubject(query)) scope.sessions.forEach(leadFor)

  // Tool output is many times the prose. Plain words are sought there only if no session's prose has them all.
  const others = sources.filter((source) => !isProse(source))
  const isAnswered = !isLiteral(query) && leads.some(({ counts, isExcluded }) => !isExcluded && holdsAll(query, counts))
  await count(isAnswered ? [] : keywordsOf(query), others, (lead, term, hits) => {
    if (!lead.counts[term]) lead.inTools.push(term)
    addHits(lead, term, TOOL_HIT * hits)
  })
  return { leads, leadFor, skipsTools: isAnswered && hasSubject(query) && others.length > 0 }
}

/** The highest score first, and among equals the newest. Few are ever asked for, so it sorts a batch at a time. */
function* bestFirst(leads: readonly Lead[], scores: Float64Array): Generator<Lead, undefined> {
  const ascending = scores.toSorted()
  let ceiling = Infinity
  for (let size = FIRST_BATCH; ceiling > -Infinity; size *= 8) {
    const floor = ascending[ascending.length - size] ?? -Infinity
    const batch: { lead: Lead; score: number }[] = []
    leads.forEach((lead, at) => {
      const score = scores[at] ?? 0
      if (score >= floor && score < ceiling) batch.push({ lead, score })
    })
    batch.sort((a, b) => b.score - a.score || b.lead.session.updatedAt - a.lead.session.updatedAt)
    for (const { lead } of batch) yield lead
    ceiling = floor
  }
}

/**
 * The order in which to read sessions. Two in three are the best by BM25 once a named date or, for a state or a
 * decision, recency is counted in. The third is the best without them, so that neither kind crowds out the other.
 */
export function* byPromise(query: Query, scorer: Scorer, leads: readonly Lead[], meanLength: number): Generator<Lead> {
  const relevances = new Float64Array(leads.length)
  const timely = new Float64Array(leads.length)
  const strengths = query.terms.map(() => 0)
  const newest = leads.reduce((latest, { session }) => Math.max(latest, session.updatedAt), 0)
  leads.forEach(({ session: { createdAt, updatedAt, proseLength }, counts }, at) => {
    for (let term = 0; term < counts.length; term++)
      strengths[term] = saturation(query, counts[term] ?? 0, proseLength / meanLength)
    const relevance = (relevances[at] = scorer.relevance(strengths))
    const recency = mayBeSuperseded(query) ? 1 + freshness(newest - updatedAt) : 1
    timely[at] = relevance * recency * periodBoost(query.namedPeriods, createdAt, updatedAt)
  })

  const byTime = bestFirst(leads, timely)
  const byWords = query.namedPeriods.length > 0 || mayBeSuperseded(query) ? bestFirst(leads, relevances) : byTime
  const given = new Set<Lead>()
  for (let turn = 1; given.size < leads.length; turn++) {
    const lead = (turn % 3 === 0 ? byWords : byTime).next().value
    if (!lead) return
    if (!given.has(lead)) yield lead
    given.add(lead)
  }
}
