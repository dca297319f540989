import { fold } from '../text/fold.ts'

/** One spelling for a folder: forward slashes, none at the end, and one case where Windows ignores it. */
function normalize(path: string): string {
  const slashed = path.trim().replaceAll('\\', '/').replace(/\/+$/, '')
  return /^(?:[a-z]:|\/\/)/i.test(slashed) ? slashed.toLowerCase() : slashed
}

/** Whether `cwd` is the folder or lies below it. */
export function isInside(cwd: string, folder: string): boolean {
  return `${normalize(cwd)}/`.startsWith(`${normalize(folder)}/`)
}

export function isSameWorkspace(a: string, b: string): boolean {
  return a === b || normalize(a) === normalize(b)
}

/** A session may be started in a subfolder of its project, or have no folder. */
export function mayBeOneProject(a: string, b: string): boolean {
  return a === '' || b === '' || isInside(a, b) || isInside(b, a)
}

/** The folder that stands for `cwd` in the first of a repository's worktrees. One outside them all stays as it is. */
export function inMainWorktree(cwd: string, worktrees: readonly string[]): string {
  // A linked worktree may lie inside the main one.
  const [own] = worktrees.filter((root) => isInside(cwd, root)).sort((a, b) => b.length - a.length)
  return own === undefined ? cwd : normalize(worktrees[0] ?? own) + normalize(cwd).slice(normalize(own).length)
}

/** Whether `cwd` is one of the folders or lies below one. */
export function isExcluded(cwd: string, folders: readonly string[]): boolean {
  return cwd !== '' && folders.some((folder) => folder.trim() !== '' && isInside(cwd, folder))
}

/** The folder's own name, by which DSH lists a workspace. */
export function workspaceName(cwd: string): string {
  return cwd.split(/[\\/]/).findLast((part) => part !== '') ?? cwd
}

/** Whether a typed `in:` value names this workspace: by a path at or above it, or by part of its folder's name. */
export function matchesWorkspace(cwd: string, typed: string): boolean {
  if (/^(?:[\\/]|[a-z]:)/i.test(typed)) return isInside(cwd, typed)
  // The page does not know the home folder, so `~/shop` is taken for any `/shop`.
  const wanted = fold(normalize(typed)).replace(/^~\//, '/')
  return fold(wanted.includes('/') ? normalize(cwd) : workspaceName(cwd)).includes(wanted)
}

export function isAnyExcluded(folders: readonly string[], excluded: readonly string[]): boolean {
  return folders.some((folder) => isExcluded(folder, excluded))
}
