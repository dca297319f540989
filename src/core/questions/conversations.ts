// Counts pick a few dozen sessions out of all of them; only those are read.
import { isProse, PROSE, SOURCES, type Fragment, type Source } from '../fragment.ts'
import type { Corpus } from '../history/corpus.ts'
import type { SessionInfo } from '../history/session.ts'
import { sourcesNamed } from '../query/vocabulary.ts'
import { fold } from '../text/fold.ts'
import type { Candidate, Findings } from './candidate.ts'
import { hasIn, namedIn, passes } from './filters.ts'
import {
  hasSubject,
  holdsAll,
  holdsPhrases,
  isLiteral,
  isMatch,
  keywordsOf,
  mayBeSuperseded,
  type Query,
} from './query.ts'
import { holdsAny, readParts, type Part } from './reading.ts'
import {
  createScorer,
  distance,
  freshness,
  periodBoost,
  saturation,
  statisticsOf,
  sum,
  type Scorer,
} from './relevance.ts'
import { conversationFacets, SessionScope, type TermCounts } from './session-scope.ts'
import { readThread } from './thread.ts'
import { shownSession, shownTo, type View } from './view.ts'

export const QUESTION_SOURCES: readonly Source[] = [...PROSE, 'tool-call', 'tool-result']

const FEWEST_READ = 24
/** Bounds the sessions that are read only to be turned down by a `has:` or `from:` filter. */
const MOST_READ = 400
/** Keeps hundreds of alike subagent runs from filling the shortlist. */
const MOST_PER_FAMILY = 3
const MOST_TOOL_FRAGMENTS = 8
/** A word in a command or its output says less about a session than one that was said. */
const TOOL_WEIGHT = 0.6

/** A message that embeddings found close to the question. */
export interface Neighbour {
  readonly sessionId: string
  readonly seq: number
  readonly similarity: number
}

export interface ConversationRequest {
  readonly query: Query
  readonly view: View
  readonly limit: number
  /** Reads just these sessions, whatever words they hold. */
  readonly neighbours?: readonly Neighbour[] | undefined
}

interface Search extends ConversationRequest {
  readonly scope: SessionScope
  readonly sources: readonly Source[]
  readonly scorer: Scorer
  readonly meanLength: number
}

type Counted = readonly [session: SessionInfo, counts: readonly number[]]

interface Lead {
  readonly session: SessionInfo
  /** Keywords that only its tool calls and their output hold. */
  readonly inTools: readonly number[]
  readonly neighbour?: Neighbour | undefined
}

/** The text that `from:user` and its like leave. */
function sourcesOf({ filters }: Query): Source[] {
  const named = (negated: boolean): Source[] =>
    filters.flatMap(
      (filter) => (filter.operator === 'from' && filter.negated === negated && sourcesNamed(filter.value)) || [],
    )
  const wanted = named(false).length > 0 ? named(false) : QUESTION_SOURCES
  return SOURCES.filter((source) => wanted.includes(source) && !named(true).includes(source))
}

function familyOf({ id, kind, parentId }: SessionInfo): string {
  return `session:${kind === 'subagent' ? (parentId ?? id) : id}`
}

function add(into: TermCounts, more: TermCounts, weight: number): void {
  for (const [session, counts] of more) {
    const known = into.get(session)
    into.set(
      session,
      counts.map((count, term) => (known?.[term] ?? 0) + weight * count),
    )
  }
}

async function fragmentsOf({ scope, query, sources, scorer }: Search, { session, inTools }: Lead): Promise<Fragment[]> {
  const prose = await scope.fragments(session, PROSE)
  if (inTools.length === 0) return prose
  const needlesOf = (term: number) => query.terms[term]?.needles ?? []
  const others = await scope.fragments(
    session,
    sources.filter((source) => !isProse(source)),
    inTools.flatMap(needlesOf),
  )
  const best = others
    .map((fragment) => {
      const folded = fold(fragment.text)
      const held = holdsAny(folded, query.without) ? [] : inTools.filter((term) => holdsAny(folded, needlesOf(term)))
      return { fragment, weight: sum(held.map((term) => scorer.weights[term] ?? 0)) }
    })
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_TOOL_FRAGMENTS)
  return [...prose, ...best.map(({ fragment }) => fragment)].sort((a, b) => a.seq - b.seq)
}

function readFragments(search: Search, session: SessionInfo, fragments: readonly Fragment[]) {
  const first = fragments.find(({ source }) => source === 'user')
  const parts: Part[] = [
    { text: shownTo(search.view.audience, search.scope.titleOf(session)), opening: true },
    ...fragments.map((fragment) => ({
      text: fragment.text,
      leading: fragment.source === 'user',
      opening: fragment === first,
      weight: isProse(fragment.source) ? 1 : TOOL_WEIGHT,
    })),
  ]
  const reading = readParts(search.query, parts, search.scorer.weights, session.proseLength / search.meanLength)
  return { ...reading, passage: reading.focus === undefined ? fragments[0] : fragments[reading.focus - 1] }
}

/** A session that ran for weeks is read for the days that the question names, if those days hold as much. */
function readBest(search: Search, session: SessionInfo, fragments: readonly Fragment[]) {
  const whole = readFragments(search, session, fragments)
  const then = fragments.filter(({ time }) => distance(search.query.namedPeriods, time) === 0)
  if (then.length === 0 || then.length === fragments.length) return whole
  const part = readFragments(search, session, then)
  return search.scorer.coverage(part.counts) >= search.scorer.coverage(whole.counts) ? part : whole
}

async function readSession(search: Search, lead: Lead): Promise<Candidate | undefined> {
  const { query, view, scorer, sources } = search
  const { session, neighbour } = lead
  const fragments = await fragmentsOf(search, lead)
  const searched = fragments.filter(({ source }) => sources.includes(source))
  const texts = searched.map(({ text }) => text)
  const asWritten = query.filters.filter(({ operator, value }) => operator !== 'from' || !sourcesNamed(value))
  const facets = { ...conversationFacets(session, view), from: namedIn(texts), has: hasIn(texts) }
  if (searched.length === 0 || !passes(asWritten, facets)) return undefined

  const { counts, strengths, passage: byWords } = readBest(search, session, searched)
  const byMeaning = neighbour && searched.find(({ seq }) => seq >= neighbour.seq)
  const passage = byMeaning && !holdsAll(query, counts) ? byMeaning : byWords
  if (!passage || !(neighbour ? holdsPhrases(query, counts) : isMatch(query, counts))) return undefined
  const { quotes, standing, settled } = readThread(query, scorer.weights, session.id, fragments, passage)
  const shown = shownSession(session, view)
  return {
    key: `session:${session.id}`,
    family: familyOf(session),
    evidence: { kind: 'conversation', session: shown, quotes },
    title: shown.title,
    time: passage.time,
    standing,
    counts,
    strengths,
    settled,
    similarity: neighbour?.similarity,
  }
}

/**
 * The order in which to read sessions. It takes turns between the best by BM25 and the best once a named date or, for
 * a state or a decision, recency is counted in, so that neither kind crowds out the other.
 */
function byPromise({ query, scorer, meanLength }: Search, counted: readonly Counted[]): SessionInfo[] {
  const newest = counted.reduce((latest, [{ updatedAt }]) => Math.max(latest, updatedAt), 0)
  const scored = counted.map(([session, counts]) => {
    const { createdAt, updatedAt, proseLength } = session
    const relevance = scorer.relevance(counts.map((count) => saturation(count, proseLength / meanLength)))
    const recency = mayBeSuperseded(query) ? 1 + freshness(newest - updatedAt) : 1
    return { session, relevance, timely: relevance * recency * periodBoost(query.namedPeriods, createdAt, updatedAt) }
  })
  const bestBy = (measure: 'relevance' | 'timely'): SessionInfo[] =>
    scored
      .sort((a, b) => b[measure] - a[measure] || b.session.updatedAt - a.session.updatedAt)
      .map(({ session }) => session)
  const relevant = bestBy('relevance')
  if (query.namedPeriods.length === 0 && !mayBeSuperseded(query)) return relevant
  const order = new Set<SessionInfo>()
  bestBy('timely').forEach((session, at) => {
    order.add(session)
    const other = relevant[at / 2]
    if (other) order.add(other)
  })
  return [...order]
}

async function readLeads(search: Search, leads: Iterable<Lead>): Promise<Pick<Findings, 'candidates' | 'skipped'>> {
  const candidates: Candidate[] = []
  let read = 0
  for (const lead of leads) {
    if (candidates.length >= Math.max(FEWEST_READ, search.limit)) break
    if (candidates.filter(({ family }) => family === familyOf(lead.session)).length >= MOST_PER_FAMILY) continue
    if (read++ === MOST_READ)
      return { candidates, skipped: [`filters were tried on the best ${MOST_READ} sessions only`] }
    const candidate = await readSession(search, lead)
    if (candidate) candidates.push(candidate)
  }
  return { candidates, skipped: [] }
}

export async function searchConversations(corpus: Corpus, request: ConversationRequest): Promise<Findings> {
  const { query, view, neighbours } = request
  const scope = await SessionScope.open(corpus, query, view)
  const sources = sourcesOf(query)
  const keywords = keywordsOf(query)

  const counted = await scope.count([...query.terms.keys()], sources.filter(isProse))
  if (sources.length >= QUESTION_SOURCES.length) add(counted, scope.countInTitles(), 1)
  // Tool output is many times the prose. Plain words are sought there only if no session's prose has them all.
  const excluded = await scope.excluded(PROSE)
  const isAnswered =
    !isLiteral(query) && [...counted].some(([session, counts]) => !excluded.has(session) && holdsAll(query, counts))
  const inTools = await scope.count(
    isAnswered ? [] : keywords,
    sources.filter((source) => !isProse(source)),
  )
  const toolTerms = new Map(
    Array.from(inTools, ([session, counts]) => [
      session,
      keywords.filter((term) => counts[term] && !counted.get(session)?.[term]),
    ]),
  )
  add(counted, inTools, TOOL_WEIGHT / 2)

  const statistics = statisticsOf(query, [...counted.values()], scope.sessions.size)
  const meanLength = sum(Array.from(scope.sessions, ({ proseLength }) => proseLength)) / scope.sessions.size || 1
  const search = { ...request, scope, sources, meanLength, scorer: createScorer(query, statistics) }
  const matches = (
    hasSubject(query)
      ? [...counted]
      : Array.from(scope.sessions, (session): Counted => [session, counted.get(session) ?? []])
  ).filter(([session, counts]) => !excluded.has(session) && isMatch(query, counts))

  function* leads(): Generator<Lead> {
    const sessions =
      neighbours?.flatMap(({ sessionId }) => scope.catalog.byId.get(sessionId) ?? []) ?? byPromise(search, matches)
    for (const session of sessions) {
      if (!scope.sessions.has(session) || excluded.has(session)) continue
      const neighbour = neighbours?.find(({ sessionId }) => sessionId === session.id)
      yield { session, neighbour, inTools: toolTerms.get(session) ?? [] }
    }
  }
  const families = matches.filter(([, counts]) => holdsAll(query, counts)).map(([session]) => familyOf(session))
  const { candidates, skipped } = await readLeads(search, leads())
  const skipsTools = isAnswered && hasSubject(query) && !sources.every(isProse)
  return {
    ...statistics,
    candidates,
    skipped: skipsTools ? [...skipped, 'tool calls and their output, which from:tool searches'] : skipped,
    fullMatches: new Set(families).size,
  }
}
