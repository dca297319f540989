import type { Gaps } from '../../core/history/coverage.ts'
import { isSameWorkspace } from '../../core/history/workspace.ts'
import type { SearchOptions } from '../history.ts'
import type { Flaws } from './read-session.ts'

/** Whether a session may matter to a search. `folder` is missing where not even its header could be read. */
export function mayMatter(
  { sessionId, cwd }: Partial<SearchOptions['needs']>,
  id: string,
  folder: string | undefined,
): boolean {
  return (sessionId ?? id) === id && (cwd === undefined || folder === undefined || isSameWorkspace(folder, cwd))
}

/** Words the flaws of the sessions that matter as gaps. */
export function flawGaps(
  flawed: Iterable<readonly [sessionId: string, flaws: Flaws]>,
  matters: (sessionId: string) => boolean,
): Pick<Gaps, 'unreadable' | 'clipped'> {
  const relevant = [...flawed].filter(([sessionId]) => matters(sessionId)).sort(([a], [b]) => (a < b ? -1 : 1))
  const problems = (kind: keyof Flaws): Gaps['clipped'] =>
    relevant.flatMap(([sessionId, { [kind]: reason }]) => (reason === undefined ? [] : [{ sessionId, reason }]))
  return { unreadable: problems('unreadable'), clipped: problems('clipped') }
}
