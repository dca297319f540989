import { coversTitles, PROSE } from '../fragment.ts'
import { activeDuring } from '../history/activity.ts'
import type { Corpus, HitTable, Selection } from '../history/corpus.ts'
import { isArchived, type SessionInfo } from '../history/session.ts'
import { idMatcher, isInSession } from '../history/session-id.ts'
import { isSameWorkspace, matchesWorkspace } from '../history/workspace.ts'
import { fold } from '../text/fold.ts'
import { countNeedle, toNeedles, type Needle } from '../text/match.ts'
import type { Catalog } from './catalog.ts'
import type { TopicRequest } from './types.ts'

export function selectionOf({ query, audience, sources = PROSE }: TopicRequest): Selection {
  return { sources: query.sources ?? sources, audience, period: query.period }
}

type SessionTest = (session: SessionInfo) => boolean

/** Thousands of sessions share a few folders, so each folder is tested once. */
function byFolder(test: (folder: string) => boolean): SessionTest {
  const verdicts = new Map<string, boolean>()
  return ({ cwd }) => {
    if (!verdicts.has(cwd)) verdicts.set(cwd, test(cwd))
    return verdicts.get(cwd) === true
  }
}

/** `places` are the values of `in:`, each a workspace or a session's id. */
function isInAny(places: readonly string[]): SessionTest {
  const isInWorkspace = byFolder((folder) => places.some((name) => matchesWorkspace(folder, name)))
  const ids = places.map((place) => fold(place)).filter(idMatcher)
  return (session) => isInWorkspace(session) || ids.some((id) => isInSession(session, id))
}

/** A test for each filter on sessions that is in force. */
function filtersOf({ query, cwd, archivedIds }: TopicRequest): SessionTest[] {
  const archived = new Set(query.archived === undefined ? [] : archivedIds)
  const filters: SessionTest[] = []
  if (query.archived !== undefined)
    filters.push((session) => isArchived(session, (id) => archived.has(id)) === query.archived)
  if (cwd !== undefined) filters.push(byFolder((folder) => isSameWorkspace(folder, cwd)))
  if (query.workspaces.length > 0) filters.push(isInAny(query.workspaces))
  return filters
}

/** The test of which sessions a request may match, whatever their age. */
export function sessionFilter(request: TopicRequest): SessionTest {
  const filters = filtersOf(request)
  return (session) => session.id !== request.callerId && filters.every((passes) => passes(session))
}

/** A title has no date and no author, so a filter on either leaves titles out. */
function searchesTitles(request: TopicRequest): boolean {
  const { period, sources } = selectionOf(request)
  return !period && coversTitles(sources)
}

/** The hits of the keywords, the titles' among them. */
export interface Candidates extends HitTable {
  /** The sessions that may match, by their rows in the table. */
  readonly rows: readonly number[]
  /** By row, 1 for a session that holds an excluded word. */
  readonly isLeftOut: Uint8Array
  /** The table's columns: one for each keyword, and then one for each excluded word. */
  readonly width: number
}

/** Adds to the table's own counts in place. */
function withTitleHits(
  table: HitTable,
  catalog: Catalog,
  groups: readonly (readonly Needle[])[],
  request: TopicRequest,
): HitTable {
  const accepts = sessionFilter(request)
  const { counts } = table
  const inherited = new Map(table.inherited)
  const titles = catalog.titles(request.audience)
  for (const row of titles.holding(groups.flat().map(({ text }) => text))) {
    const session = catalog.sessions[row]
    if (!session || !accepts(session)) continue
    const hitsIn = (title: string): number[] =>
      groups.map((needles) => needles.reduce((sum, needle) => sum + countNeedle(title, needle), 0))
    // A fork starts with its parent's title, to which a number or words of its own may be added.
    const parent = session.kind === 'fork' ? catalog.rowOf(session.parentId) : undefined
    const isCopy = parent !== undefined && titles.at(row).startsWith(titles.at(parent))
    const copied = isCopy ? hitsIn(titles.at(parent)) : []
    if (copied.some(Boolean))
      inherited.set(
        row,
        copied.map((count, at) => (inherited.get(row)?.[at] ?? 0) + count),
      )
    const first = row * groups.length
    hitsIn(titles.at(row)).forEach(
      (count, at) => (counts[first + at] = (counts[first + at] ?? 0) + Math.max(0, count - (copied[at] ?? 0))),
    )
  }
  return { ...table, inherited }
}

/** A session holds its own id, as it does its title. Adds to the table's counts in place. */
function addIdHits({ counts }: HitTable, catalog: Catalog, words: readonly string[], accepts: SessionTest): void {
  words.forEach((word, column) => {
    const isNamed = idMatcher(fold(word))
    if (!isNamed) return
    catalog.sessions.forEach((session, row) => {
      const cell = row * words.length + column
      if (isNamed(session.id) && accepts(session)) counts[cell] = (counts[cell] ?? 0) + 1
    })
  })
}

/** By row, 1 where there is a hit in the columns from `from` up to `to`. */
function holders({ counts, inherited }: HitTable, rows: number, width: number, from: number, to: number): Uint8Array {
  const holds = new Uint8Array(rows)
  for (let column = from; column < to; column++) {
    for (let row = 0; row < rows; row++) if (counts[row * width + column] !== 0) holds[row] = 1
    for (const [row, copied] of inherited) if (copied[column]) holds[row] = 1
  }
  return holds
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
  const { updatedAts, hasMessages } = catalog.measures
  let count = caller && isActiveSince(caller, since) ? -1 : 0
  for (let row = 0; row < updatedAts.length; row++) if ((updatedAts[row] ?? 0) >= since) count += hasMessages[row] ?? 0
  return count
}

/** Sessions of any age with a hit of any keyword and of no excluded word. Without keywords, all that pass the filters. */
export async function findCandidates(corpus: Corpus, catalog: Catalog, request: TopicRequest): Promise<Candidates> {
  const { keywords, without, period } = request.query
  const groups = [...keywords, ...without].map((keyword) => toNeedles(keyword))
  const accepts = sessionFilter(request)
  const found = await corpus.table({ ...selectionOf(request), groups, accepts, withTimes: request.withHistogram })
  const table = searchesTitles(request) ? withTitleHits(found, catalog, groups, request) : found
  if (searchesTitles(request)) addIdHits(table, catalog, [...keywords, ...without], accepts)

  const { sessions } = catalog
  const width = groups.length
  const isLeftOut = holders(table, sessions.length, width, keywords.length, width)
  const rows: number[] = []
  if (keywords.length > 0) {
    const hasKeyword = holders(table, sessions.length, width, 0, keywords.length)
    for (let row = 0; row < sessions.length; row++) if (hasKeyword[row] && !isLeftOut[row]) rows.push(row)
  } else {
    const eligible = sessions.filter((session, row) => !isLeftOut[row] && accepts(session))
    const inPeriod = new Set(await activeDuring(corpus, eligible, period ?? {}))
    sessions.forEach((session, row) => {
      if (inPeriod.has(session)) rows.push(row)
    })
  }
  return { ...table, rows, width, isLeftOut }
}
