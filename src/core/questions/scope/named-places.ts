// What lies below a place that a question names: a project's folders, and a session's subagent runs.
import type { Corpus } from '../../history/corpus.ts'
import { placesBelow, withArchivedSenders } from '../../history/session-id.ts'
import type { SessionInfo } from '../../history/session.ts'
import { isInside, workspaceName } from '../../history/workspace.ts'
import { fold } from '../../text/fold.ts'
import { catalogOf } from '../../topics/catalog.ts'
import { holdsAll } from '../matching.ts'
import { projectCounts, withKnownProjects } from '../projects.ts'
import type { Query } from '../query.ts'
import type { View } from '../view.ts'
import { columnsOf } from './session-columns.ts'
import type { SessionScope } from './session-scope.ts'

/** A workspace's whole name takes in its subfolders, as its path does. */
function foldersCalled(sessions: readonly SessionInfo[], name: string): string[] {
  const folders = [...columnsOf(catalogOf(sessions)).byFolder.keys()]
  return folders.filter(
    (folder) =>
      fold(workspaceName(folder)) === fold(name) &&
      folders.some((other) => other !== folder && isInside(other, folder)),
  )
}

async function withAllBelow(corpus: Corpus, query: Query): Promise<Query> {
  const places = query.filters.filter(({ operator, namesSource }) => operator === 'in' && !namesSource)
  if (places.length === 0) return query
  const sessions = await corpus.sessions()
  const below = places.flatMap((place) =>
    [...placesBelow(sessions, place.value), ...foldersCalled(sessions, place.value)].map((value) => ({
      ...place,
      value,
    })),
  )
  return { ...query, filters: [...query.filters, ...below] }
}

/** A project is a folder with sessions of its own. */
async function withProjectsOf(corpus: Corpus, query: Query): Promise<Query> {
  if (query.projects.length === 0) return query
  const { byFolder } = columnsOf(catalogOf(await corpus.sessions()))
  return withKnownProjects(
    query,
    Array.from(byFolder.keys(), (folder) => [folder]),
  )
}

async function withArchivedRunsOf(corpus: Corpus, { filters }: Query, view: View): Promise<View> {
  if (!filters.some(({ operator }) => operator === 'is')) return view
  return { ...view, archivedIds: withArchivedSenders(await corpus.sessions(), view.archivedIds) }
}

export async function withPlacesOf<Request extends { readonly query: Query; readonly view: View }>(
  corpus: Corpus,
  request: Request,
): Promise<Request> {
  const query = await withProjectsOf(corpus, await withAllBelow(corpus, request.query))
  return { ...request, query, view: await withArchivedRunsOf(corpus, query, request.view) }
}

/** For each folder of a project that the question names, its words for it by term, and the rows that are in scope. */
export function namedFolders(scope: SessionScope, query: Query): { implied: number[]; rows: number[] }[] {
  if (query.projects.length === 0) return []
  return [...scope.columns.byFolder].flatMap(([folder, all]) => {
    const implied = projectCounts(query, folder)
    const rows = implied ? all.filter((row) => scope.has(row)) : []
    return implied && rows.length > 0 ? { implied, rows } : []
  })
}

/** Whether the question has no keyword beyond the name of a project that is in scope. */
export function namesOnlyProject(scope: SessionScope, query: Query): boolean {
  return namedFolders(scope, query).some(({ implied }) => holdsAll(query, implied))
}
