import { SOURCES } from '../fragment.ts'
import type { Corpus } from '../history/corpus.ts'
import type { SessionInfo } from '../history/session.ts'
import { placesBelow, withArchivedSenders } from '../history/session-id.ts'
import { SLICE_DAYS, windowStart } from '../history/window.ts'
import { maskSecrets } from '../secrets/mask.ts'
import { toNeedles } from '../text/match.ts'
import { countSearched, findCandidates, selectionOf, sessionFilter } from './candidates.ts'
import { catalogOf, type Catalog } from './catalog.ts'
import { Families, type Family } from './families.ts'
import { histogramOf } from './histogram.ts'
import { bestPassages } from './passages.ts'
import { Ranking } from './rank.ts'
import type { FilterName, SessionMatch, TopicAnswer, TopicQuery, TopicRequest, TopicRow } from './types.ts'

const WIDER_WINDOWS = [SLICE_DAYS, 2 * SLICE_DAYS, 3 * SLICE_DAYS]
/** The rest of a family is one request away, by `familyId`. */
const RELATIVES_SHOWN = 3

interface Outcome extends Pick<TopicAnswer, 'mode' | 'isAnyAsAsked' | 'days' | 'older'> {
  readonly ranking: Ranking
  readonly families: Families
}

/** The windows that a search tries in turn, until one has a match. */
export function windowsTried(days: number): number[] {
  return days === 0 ? [0] : [days, ...WIDER_WINDOWS.filter((wider) => wider > days)]
}

/** All that is asked for in each window in turn, and then any keyword in the widest. */
async function findFamilies(corpus: Corpus, catalog: Catalog, request: TopicRequest): Promise<Outcome> {
  const ranking = new Ranking(await findCandidates(corpus, catalog, request), catalog, request)
  const familiesIn = (days: number, mode: Outcome['mode']): Families =>
    new Families(ranking.matches(mode, windowStart(days, request.clock)), catalog, request)

  let { days } = request
  let families = familiesIn(days, 'all')
  for (const wider of windowsTried(request.days).slice(1)) {
    if (families.size > 0) break
    families = familiesIn((days = wider), 'all')
  }
  const older = days === 0 ? 0 : Math.max(0, familiesIn(0, 'all').size - families.size)
  const { keywords, alternatives = [] } = request.query
  const found = { days, ranking, families, older }
  if (families.size > 0 && alternatives.length > 1) return { ...found, mode: 'any', isAnyAsAsked: true }
  if (families.size > 0 || keywords.length < 2) return { ...found, mode: 'all' }
  return { ...found, mode: 'any', families: familiesIn(days, 'any') }
}

function hasFullMatch({ mode, isAnyAsAsked = false, families }: Outcome): boolean {
  return isAnyAsAsked || (mode === 'all' && families.size > 0)
}

/** For each filter in force, the change that lifts it. */
function liftedFilters(request: TopicRequest): [FilterName, Partial<TopicQuery>][] {
  const { period, workspaces, archived, without } = request.query
  const filters: [inForce: boolean, FilterName, Partial<TopicQuery>][] = [
    [period !== undefined, 'period', { period: undefined }],
    [workspaces.length > 0, 'workspaces', { workspaces: [] }],
    [selectionOf(request).sources.length < SOURCES.length, 'sources', { sources: SOURCES }],
    [archived !== undefined, 'archived', { archived: undefined }],
    [without.length > 0, 'without', { without: [] }],
  ]
  return filters.filter(([inForce]) => inForce).map(([, name, lifted]) => [name, lifted])
}

async function countHidden(
  corpus: Corpus,
  catalog: Catalog,
  request: TopicRequest,
  found: Outcome,
): Promise<TopicAnswer['hiddenBy']> {
  const hiddenBy: Partial<Record<FilterName, number>> = {}
  if (hasFullMatch(found)) return hiddenBy
  for (const [name, lifted] of liftedFilters(request)) {
    const wider = await findFamilies(corpus, catalog, {
      ...request,
      query: { ...request.query, ...lifted },
      withHistogram: false,
    })
    const { size } = wider.families
    if (size > 0 && (hasFullMatch(wider) || found.families.size === 0)) hiddenBy[name] = size
  }
  return hiddenBy
}

async function rowOf(
  corpus: Corpus,
  catalog: Catalog,
  request: TopicRequest,
  ranking: Ranking,
  { id: familyId, members }: Family,
): Promise<TopicRow> {
  const groups = request.query.keywords.map((keyword) => toNeedles(keyword))
  const matchOf = async (session: SessionInfo, passages: number): Promise<SessionMatch> => {
    const row = members.find((member) => catalog.sessions[member] === session)
    const counts = row === undefined ? undefined : ranking.countsOf(row)
    return {
      session: request.audience === 'agent' ? { ...session, title: maskSecrets(session.title) } : session,
      archived: request.archivedIds.includes(session.id),
      counts: counts ?? groups.map(() => 0),
      passages: counts ? await bestPassages(corpus, session, selectionOf(request), groups, passages) : [],
    }
  }
  // A root that is gone, filtered out or the caller itself gives way to the best member.
  const root = catalog.find(familyId)
  const sessions = members.flatMap((row) => catalog.sessions[row] ?? [])
  const mayHead = root && sessionFilter(request)(root) && !ranking.candidates.isLeftOut[catalog.rowOf(familyId) ?? -1]
  const [head, ...others] = new Set(mayHead ? [root, ...sessions] : sessions)
  if (!head) throw new Error('A family has at least one member.')
  const relatives: SessionMatch[] = []
  for (const relative of others.slice(0, RELATIVES_SHOWN)) relatives.push(await matchOf(relative, 1))
  return { familyId, head: await matchOf(head, request.passages), relatives, relativeCount: others.length }
}

/** Finds the sessions about a topic, for `find_sessions` and for the panel alike. */
export async function searchTopics(corpus: Corpus, asked: TopicRequest): Promise<TopicAnswer> {
  const catalog = catalogOf(await corpus.sessions())
  const workspaces = asked.query.workspaces.flatMap((place) => [place, ...placesBelow(catalog.sessions, place)])
  const archivedIds =
    asked.query.archived === undefined ? asked.archivedIds : withArchivedSenders(catalog.sessions, asked.archivedIds)
  const shown = { ...asked, query: { ...asked.query, workspaces } }
  const request = { ...shown, archivedIds }
  const found = await findFamilies(corpus, catalog, request)
  const { ranking, families } = found

  const rows: TopicRow[] = []
  // A row is marked as archived only if DSH lists it so, since then it cannot be opened.
  for (const family of families.page(ranking.order)) rows.push(await rowOf(corpus, catalog, shown, ranking, family))
  const { times } = ranking.candidates
  return {
    mode: found.mode,
    isAnyAsAsked: found.isAnyAsAsked,
    days: found.days,
    searched: countSearched(catalog, request, windowStart(found.days, request.clock)),
    total: families.size,
    rows,
    older: found.older,
    hiddenBy: await countHidden(corpus, catalog, request, found),
    histogram: histogramOf(times ? families.members.map((row) => times[row] ?? []) : [], request.clock.timeZone),
  }
}
