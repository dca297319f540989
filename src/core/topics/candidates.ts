import { PROSE } from '../fragment.ts'
import type { Corpus, Selection, Tally } from '../history/corpus.ts'
import type { SessionInfo } from '../history/session.ts'
import { isSameWorkspace, matchesWorkspace } from '../history/workspace.ts'
import { countNeedle, toNeedle, type Needle } from '../text/match.ts'
import type { Catalog } from './catalog.ts'
import type { TopicRequest } from './types.ts'

export function selectionOf({ query, audience, sources = PROSE }: TopicRequest): Selection {
  return { sources: query.sources ?? sources, audience, period: query.period }
}

type SessionTest = (session: SessionInfo) => boolean

/** A test for each filter on sessions that is in force. */
function filtersOf({ query, cwd, archivedIds }: TopicRequest): SessionTest[] {
  const archived = new Set(query.archived === undefined ? [] : archivedIds)
  const verdicts = new Map<string, boolean>()
  const isWanted = (folder: string): boolean => {
    let verdict = verdicts.get(folder)
    if (verdict === undefined) {
      const isNamed = query.workspaces.length === 0 || query.workspaces.some((name) => matchesWorkspace(folder, name))
      verdict = isNamed && (cwd === undefined || isSameWorkspace(folder, cwd))
      verdicts.set(folder, verdict)
    }
    return verdict
  }
  const filters: SessionTest[] = []
  if (query.archived !== undefined) filters.push(({ id }) => archived.has(id) === query.archived)
  if (cwd !== undefined || query.workspaces.length > 0) filters.push((session) => isWanted(session.cwd))
  return filters
}

/** The test of which sessions a request may match, whatever their age. */
export function sessionFilter(request: TopicRequest): SessionTest {
  const filters = filtersOf(request)
  return (session) => session.id !== request.callerId && filters.every((passes) => passes(session))
}

/** A title has no date and no author, so a filter on either leaves titles out. */
function searchesTitles({ query: { period, sources = PROSE } }: TopicRequest): boolean {
  return !period && PROSE.every((source) => sources.includes(source))
}

function add(a: readonly number[] | undefined, b: readonly number[]): number[] {
  return b.map((count, index) => count + (a?.[index] ?? 0))
}

function withTitleHits(
  found: readonly Tally[],
  catalog: Catalog,
  needles: readonly Needle[],
  request: TopicRequest,
): Tally[] {
  const accepts = sessionFilter(request)
  const titleHits = new Map<SessionInfo, number[]>()
  const texts = needles.map(({ text }) => text)
  const titles = catalog.titles(request.audience)
  for (const row of titles.holding(texts)) {
    const session = catalog.sessions[row]
    const title = titles.at(row)
    const hits = needles.map((needle) => countNeedle(title, needle))
    if (session && accepts(session)) titleHits.set(session, hits)
  }
  const withTitle = (tally: Tally): Tally => {
    const { session, counts, inherited, times } = tally
    const hits = titleHits.get(session)
    if (!hits) return tally
    titleHits.delete(session)
    // A fork starts with its parent's title, perhaps with a number added.
    const parentTitle = session.kind === 'fork' ? catalog.find(session.parentId)?.title : undefined
    return parentTitle && session.title.startsWith(parentTitle)
      ? { session, counts, inherited: add(inherited, hits), times }
      : { session, counts: add(counts, hits), inherited, times }
  }
  const tallies = found.map(withTitle)
  for (const session of titleHits.keys()) tallies.push(withTitle({ session, counts: needles.map(() => 0) }))
  return tallies
}

/** The test of which sessions count as searched in a window that starts at `since`. */
export function searchedFilter(request: TopicRequest, since: number): SessionTest {
  const accepts = sessionFilter(request)
  return (session) => isActiveSince(session, since) && accepts(session)
}

function isActiveSince(session: SessionInfo, since: number): boolean {
  return session.messageCount > 0 && session.updatedAt >= since
}

/** How many sessions pass `searchedFilter`. */
export function countSearched(catalog: Catalog, request: TopicRequest, since: number): number {
  if (filtersOf(request).length > 0) return catalog.sessions.filter(searchedFilter(request, since)).length
  // Without filters a typed array will do, which keeps the time of a rare word flat as history grows.
  const caller = catalog.find(request.callerId)
  let count = caller && isActiveSince(caller, since) ? -1 : 0
  for (const updatedAt of catalog.updatedAts) if (updatedAt >= since) count++
  return count
}

/** Sessions of any age with a hit of any keyword and of no excluded word. Without keywords, all that pass the filters. */
export async function findCandidates(corpus: Corpus, catalog: Catalog, request: TopicRequest): Promise<Tally[]> {
  const { keywords, without, period } = request.query
  const needles = [...keywords, ...without].map((keyword) => toNeedle(keyword))
  const accepts = sessionFilter(request)
  const found = await corpus.tally({ ...selectionOf(request), needles, accepts, withTimes: request.withHistogram })
  const tallies = searchesTitles(request) ? withTitleHits(found, catalog, needles, request) : found

  if (keywords.length === 0) {
    const { since = -Infinity, until = Infinity } = period ?? {}
    const leftOut = new Set(tallies.map(({ session }) => session))
    return catalog.sessions
      .filter((session) => accepts(session) && !leftOut.has(session))
      .filter((session) => session.messageCount > 0 && session.updatedAt >= since && session.createdAt < until)
      .map((session) => ({ session, counts: [] }))
  }
  if (without.length === 0) return tallies
  return tallies
    .filter(({ counts, inherited }) => !add(inherited, counts).slice(keywords.length).some(Boolean))
    .map((tally) => ({ ...tally, counts: tally.counts.slice(0, keywords.length) }))
}
