// A project is a folder with sessions of its own, and all that lies below it.
import type { Corpus } from '../../history/corpus.ts'
import { catalogOf } from '../../topics/catalog.ts'
import { projectCounts, withKnownProjects } from '../projects.ts'
import type { Query } from '../query.ts'
import { columnsOf } from './session-columns.ts'
import type { SessionScope } from './session-scope.ts'

export async function withProjectsOf(corpus: Corpus, query: Query): Promise<Query> {
  if (query.projects.length === 0) return query
  const { byFolder } = columnsOf(catalogOf(await corpus.sessions()))
  return withKnownProjects(
    query,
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
