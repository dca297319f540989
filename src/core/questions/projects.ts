// A session seldom says which project it is of, so "which database did we pick for the blog?" is answered by its folder.
import { workspaceName } from '../history/workspace.ts'
import { createMemo } from '../memo.ts'
import { fold } from '../text/fold.ts'
import { holdsAll, type Query } from './query.ts'
import { countTerms } from './reading/needles.ts'

/** Words of a question that may name a project. */
export interface ProjectMention {
  readonly key: string
  /** Folded, with any word such as "repo" after the name. All that is in that project counts as holding it. */
  readonly wording: string
}

/** The same for "billing API" and `billing-api`. */
export function projectKey(name: string): string {
  return fold(name).replace(/[-_ ]/g, '')
}

const folderKeys = createMemo<string>(1_000)

export function folderKey(cwd: string): string {
  return folderKeys(cwd, () => projectKey(workspaceName(cwd)))
}

/** The words by which the question names the project in this folder. Empty if it does not. */
export function projectWording({ projects }: Query, cwd: string): string {
  const own = projects.length > 0 && folderKey(cwd)
  return projects.find(({ key }) => key === own)?.wording ?? ''
}

/** Whether the question has no keyword beyond a project's wording. */
export function isOnlySubject(query: Query, wording: string): boolean {
  return holdsAll(query, countTerms(query, wording))
}
