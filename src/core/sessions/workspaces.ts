import type { Corpus } from '../history/corpus.ts'
import type { Workspace } from './protocol.ts'

/** The folders that sessions belong to, the most recently active first. */
export async function listWorkspaces(corpus: Corpus, { limit }: { readonly limit: number }): Promise<Workspace[]> {
  const counts = new Map<string, number>()
  for (const { cwd, kind } of (await corpus.sessions()).toSorted((a, b) => b.updatedAt - a.updatedAt)) {
    if (cwd !== '') counts.set(cwd, (counts.get(cwd) ?? 0) + (kind === 'subagent' ? 0 : 1))
  }
  return Array.from(counts, ([cwd, sessions]) => ({ cwd, sessions })).slice(0, limit)
}
