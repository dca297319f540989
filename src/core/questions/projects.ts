// A session seldom says which project it is of, so "which database did we pick for the blog?" is answered by its folder.
import { isExcluded, isInside, workspaceName } from '../history/workspace.ts'
import { createMemo } from '../memo.ts'
import { fold } from '../text/fold.ts'
import type { Candidate } from './candidate.ts'
import { holdsAll, type Counts } from './matching.ts'
import { hasSubject, keywordsOf, type ProjectMention, type Query } from './query.ts'
import { countTerms } from './reading/needles.ts'
import type { Reading } from './reading/reading.ts'

/** The same for "billing API" and `billing-api`. */
export function projectKey(name: string): string {
  return fold(name).replace(/[-_ ]/g, '')
}

const folderKeys = createMemo<string>(1_000)

function folderKey(cwd: string): string {
  return folderKeys(cwd, () => projectKey(workspaceName(cwd)))
}

/** Unless it has worktrees, such a folder only holds other projects. */
const HOLDS_PROJECTS =
  /^(?:code|desktop|dev|documents|git(?:hub|lab)?|go|projects?|python|repos?|src|tmp|work(?:space)?)$/

/** Each of the `projects` is a list of folders, and has the name of the first. */
export function withKnownProjects(query: Query, projects: readonly (readonly string[])[]): Query {
  const located = query.projects.map((mention) => {
    const named = projects.filter(
      ([first = '', worktree]) => folderKey(first) === mention.key && (worktree || !HOLDS_PROJECTS.test(mention.key)),
    )
    return { ...mention, folders: [...(mention.folders ?? []), ...named.flat()] }
  })
  return { ...query, projects: located }
}

/** Whether the question calls it a project or the like, and does not only use its name. */
export function isCalledProject({ key, wording }: ProjectMention): boolean {
  return projectKey(wording) !== key
}

/** Those of the folders that are in or below an excluded project among them. */
export function excludedFolders(query: Query, folders: readonly string[]): string[] {
  // "Failures not caused by the API" rules out a cause, though a folder may be called `api`.
  const meant = query.withoutProjects.filter((mention) => isCalledProject(mention) || !hasSubject(query))
  const keys = meant.map(({ key }) => key).filter((key) => !HOLDS_PROJECTS.test(key))
  const named = keys.length > 0 ? folders.filter((folder) => keys.includes(folderKey(folder))) : []
  return folders.filter((folder) => isExcluded(folder, named))
}

/** What a keyword that only the folder holds counts for. One hit in the text gives about twice as much. */
const FOLDER_STRENGTH = 0.25

/** By term, above 0 for the words by which the question names the project in this folder. Undefined if it does not. */
export function projectCounts(query: Query, cwd: string): number[] | undefined {
  const own = query.projects.length > 0 && folderKey(cwd)
  const mentions = query.projects.filter(
    ({ key, folders }) => key === own || folders?.some((folder) => isInside(cwd, folder)),
  )
  return mentions.length > 0 ? countTerms(query, mentions.map(({ wording }) => wording).join('. ')) : undefined
}

/** Whether the question has no keyword beyond its words for this folder. */
export function isOnlySubject(query: Query, cwd: string): boolean {
  const implied = projectCounts(query, cwd)
  return implied !== undefined && holdsAll(query, implied)
}

/** Being in the project is not enough, where the question asks about something in it. */
export function isFolderCounted(query: Query, implied: Counts, counts: Counts): boolean {
  return holdsAll(query, implied) || keywordsOf(query).some((term) => counts[term] && !implied[term])
}

/** A text's hits, with those that its folder implies. It gives `counts` itself if there are none. */
export function countsWithFolder(
  query: Query,
  implied: Counts | undefined,
  counts: readonly number[],
): readonly number[] {
  return implied && isFolderCounted(query, implied, counts)
    ? counts.map((count, term) => count || (implied[term] ?? 0))
    : counts
}

export function withFolder(
  query: Query,
  cwd: string,
  reading: Reading,
): Reading & Pick<Candidate, 'byFolder' | 'isOnlyInProject'> {
  const byFolder = projectCounts(query, cwd)
  const counts = countsWithFolder(query, byFolder, reading.counts)
  if (counts === reading.counts) return reading
  return {
    ...reading,
    byFolder,
    counts,
    strengths: reading.strengths.map((strength, term) => strength || (counts[term] ? FOLDER_STRENGTH : 0)),
    isOnlyInProject: !keywordsOf(query).some((term) => reading.counts[term]),
  }
}
