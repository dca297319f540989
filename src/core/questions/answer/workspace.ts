// The sources know folders, while ranking goes by projects, of which a git worktree is no new one.
import { inMainWorktree } from '../../history/workspace.ts'
import type { Candidate, Findings } from '../candidate.ts'
import type { Query } from '../query.ts'
import type { Scorer } from '../relevance.ts'
import { distinctCandidates } from './merge.ts'
import { rank } from './rank.ts'
import type { Ranked } from './ranked.ts'

/** Where a question is asked. */
export interface Workspace {
  readonly folder: string
  /** Those of its git repository, the main one first. */
  readonly worktrees: readonly string[]
}

function withProject(candidate: Candidate, { folder, worktrees }: Workspace): Candidate {
  const { evidence } = candidate
  if (evidence.kind === 'external') return candidate
  return {
    ...candidate,
    project: inMainWorktree(evidence.kind === 'document' ? folder : evidence.session.cwd, worktrees),
  }
}

/** The candidates of all the sources, the best first as seen from the workspace. */
export function rankFindings(
  query: Query,
  scorer: Scorer,
  findings: readonly Findings[],
  workspace: Workspace,
): Ranked[] {
  const found = distinctCandidates(findings.flatMap(({ candidates }) => candidates))
  const placed = found.map((candidate) => withProject(candidate, workspace))
  return rank(query, scorer, placed, inMainWorktree(workspace.folder, workspace.worktrees))
}
