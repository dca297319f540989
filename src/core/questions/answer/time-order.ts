// The last session is the one that is asked for, however little it settled.
import { listsByTime, type Query } from '../query.ts'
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

/** Conversations in the order of time, if an end of history is asked for. Open tasks stay just after the first. */
export function inTimeOrder(query: Query, ranked: readonly Ranked[]): readonly Ranked[] {
  if (!listsByTime(query)) return ranked
  const conversations = ranked.filter(({ evidence }) => evidence.kind === 'conversation').sort(nearestToEnd(query))
  const tasks = ranked.filter(({ evidence }) => evidence.kind === 'task')
  return [...new Set([...conversations.slice(0, 1), ...tasks, ...conversations, ...ranked])]
}
