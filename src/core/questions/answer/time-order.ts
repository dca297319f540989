// The last session is the one that is asked for, however little it settled.
import { holdsAll, listsByTime, type Query } from '../query.ts'
import type { Ranked } from './rank.ts'

/** The asking session's turns are known to whoever asks, and "we" are those of its project. */
function nearestToEnd({ end }: Query): (a: Ranked, b: Ranked) => number {
  const direction = end === 'first' ? 1 : -1
  const remoteness = ({ isAsking, isElsewhere }: Ranked): number =>
    isAsking && end === 'last' ? 2 : Number(isElsewhere)
  return (a, b) =>
    Number(b.inNamedPeriod) - Number(a.inNamedPeriod) ||
    remoteness(a) - remoteness(b) ||
    direction * ((a.time ?? 0) - (b.time ?? 0))
}

/**
 * Conversations in the order of time, if an end of history is asked for. Open tasks stay just after the first. With a
 * subject, only the last conversation that ends on it is moved.
 */
export function inTimeOrder(query: Query, ranked: readonly Ranked[]): readonly Ranked[] {
  if (!query.end) return ranked
  const conversations = ranked.filter(({ evidence }) => evidence.kind === 'conversation').sort(nearestToEnd(query))
  const endsOnSubject = ({ evidence, counts }: Ranked): boolean =>
    evidence.kind === 'conversation' && evidence.laterTurns === 0 && holdsAll(query, counts)
  if (!listsByTime(query)) return [...new Set([...conversations.filter(endsOnSubject).slice(0, 1), ...ranked])]
  const tasks = ranked.filter(({ evidence }) => evidence.kind === 'task')
  return [...new Set([...conversations.slice(0, 1), ...tasks, ...conversations, ...ranked])]
}
