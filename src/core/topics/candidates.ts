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

/** The test of which sessions a request may match, whatever their age. */
export function sessionFilter({ query, cwd, callerId, archivedIds }: TopicRequest): (session: SessionInfo) => boolean {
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
  const isAnywhere = cwd === undefined && query.workspaces.length === 0
  return (session) =>
    session.id !== callerId &&
    (query.archived === undefined || archived.has(session.id) === query.archived) &&
    (isAnywhere || isWanted(session.cwd))
}

/** A title has no date and no author, so a filter on either leaves titles out. */
function searchesTitles({ query: { period, sources = PROSE } }: TopicRequest): boolean {
  return !period && PROSE.every((source) => sources.includes(source))
}

function add(a: readonly number[] | undefined, b: readonly number[]): number[] {
  return b.map((count, index) => count + (a?.[index] ?? 0))
}

function addTitleHits(
  tallies: Map<string, Tally>,
  catalog: Catalog,
  needles: readonly Needle[],
  request: TopicRequest,
): void {
  const accepts = sessionFilter(request)
  catalog.sessions.forEach((session, index) => {
    const title = catalog.titles[index]?.[request.audience] ?? ''
    if (!needles.some((needle) => title.includes(needle.text)) || !accepts(session)) return
    const hits = needles.map((needle) => countNeedle(title, needle))
    const tally = tallies.get(session.id) ?? { session, counts: needles.map(() => 0) }
    // A fork starts with its parent's title, perhaps with a number added.
    const parentTitle = session.kind === 'fork' ? catalog.byId.get(session.parentId ?? '')?.title : undefined
    const part = parentTitle && session.title.startsWith(parentTitle) ? 'inherited' : 'counts'
    tallies.set(session.id, { ...tally, [part]: add(tally[part], hits) })
  })
}

/** Sessions of any age with a hit of any keyword and of no excluded word. Without keywords, all that pass the filters. */
export async function findCandidates(corpus: Corpus, catalog: Catalog, request: TopicRequest): Promise<Tally[]> {
  const { keywords, without, period } = request.query
  const needles = [...keywords, ...without].map((keyword) => toNeedle(keyword))
  const accepts = sessionFilter(request)
  const found = await corpus.tally({ ...selectionOf(request), needles, accepts, withTimes: request.withHistogram })
  const tallies = new Map(found.map((tally) => [tally.session.id, tally]))
  if (searchesTitles(request)) addTitleHits(tallies, catalog, needles, request)

  if (keywords.length === 0) {
    const { since = -Infinity, until = Infinity } = period ?? {}
    return catalog.sessions
      .filter((session) => accepts(session) && !tallies.has(session.id))
      .filter((session) => session.messageCount > 0 && session.updatedAt >= since && session.createdAt < until)
      .map((session) => ({ session, counts: [] }))
  }
  if (without.length === 0) return [...tallies.values()]
  return [...tallies.values()]
    .filter(({ counts, inherited }) => !add(inherited, counts).slice(keywords.length).some(Boolean))
    .map((tally) => ({ ...tally, counts: tally.counts.slice(0, keywords.length) }))
}
