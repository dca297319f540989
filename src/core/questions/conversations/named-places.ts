// What lies below a place that a question names: a project's folders, and a session's subagent runs.
import type { Corpus } from '../../history/corpus.ts'
import { sendersBelow } from '../../history/session-id.ts'
import { catalogOf } from '../../topics/catalog.ts'
import { projectCounts, withKnownProjects } from '../projects.ts'
import type { Query } from '../query.ts'
import { columnsOf } from './session-columns.ts'
import type { SessionScope } from './session-scope.ts'

/** A project is a folder with sessions of its own. */
export async function withPlacesOf(corpus: Corpus, query: Query): Promise<Query> {
  const places = query.filters.filter(({ operator }) => operator === 'in')
  if (query.projects.length + places.length === 0) return query
  const sessions = await corpus.sessions()
  const below = places.flatMap((place) => sendersBelow(sessions, place.value).map((value) => ({ ...place, value })))
  const { byFolder } = columnsOf(catalogOf(sessions))
  return withKnownProjects(
    { ...query, filters: [...query.filters, ...below] },
    Array.from(byFolder.keys(), (folder) => [folder]),
  )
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
