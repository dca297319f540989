import type { Gaps } from '../../core/history/coverage.ts'
import type { Flaws } from './read-session.ts'

/** Words the flaws of sessions as gaps: those of one session, or of all. */
export function flawGaps(
  flawed: Iterable<readonly [sessionId: string, flaws: Flaws]>,
  onlySessionId?: string,
): Pick<Gaps, 'unreadable' | 'clipped'> {
  const relevant = [...flawed]
    .filter(([sessionId]) => (onlySessionId ?? sessionId) === sessionId)
    .sort(([a], [b]) => (a < b ? -1 : 1))
  const problems = (kind: keyof Flaws): Gaps['clipped'] =>
    relevant.flatMap(([sessionId, { [kind]: reason }]) => (reason === undefined ? [] : [{ sessionId, reason }]))
  return { unreadable: problems('unreadable'), clipped: problems('clipped') }
}
