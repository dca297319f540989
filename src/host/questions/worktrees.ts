import { isExcluded } from '../../core/history/workspace.ts'
import type { Dsh } from '../ports.ts'
import { git } from './run-git.ts'

/** Starting git holds DSH's thread for some milliseconds, and worktrees seldom change. */
const KEPT_FOR = 60_000

/** Never rejects. */
export type WorktreesOf = (folder: string) => Promise<readonly string[]>

/** The folders of the repository's worktrees, the main one first. None where there is no repository or no git. */
async function listWorktrees(root: string): Promise<string[]> {
  const listing = await git(root, ['worktree', 'list', '--porcelain']).catch(() => '')
  return listing.match(/(?<=^worktree ).+/gm) ?? []
}

export function createWorktreeLists(dsh: Pick<Dsh, 'settings'>): WorktreesOf {
  const lists = new Map<string, Promise<string[]>>()
  return (folder) => {
    if (folder === '' || isExcluded(folder, dsh.settings().excludedWorkspaces)) return Promise.resolve([])
    let list = lists.get(folder)
    if (!list) {
      lists.set(folder, (list = listWorktrees(folder)))
      setTimeout(() => lists.delete(folder), KEPT_FOR).unref()
    }
    return list
  }
}
