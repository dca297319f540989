// Which sessions lead where a question has no subject to rank them by.
import { namesId } from '../../history/session-id.ts'
import { foldsRuns } from '../asked.ts'
import { namesSession } from '../filters.ts'
import { hasSubject, type Query } from '../query.ts'
import { first, isAsTimely } from './precedence.ts'
import type { Ranked } from './ranked.ts'
import { inOwnPlace } from './relatives.ts'

/** Its subagent runs are in scope too, and one that came first would take the family's place. */
export function namedSessionsFirst(query: Query, ranked: readonly Ranked[]): Ranked[] {
  const listsTasks = query.type === 'status' && !query.end
  if (hasSubject(query) || listsTasks) return [...ranked]
  const named = query.filters.filter(namesSession).map(({ value }) => value)
  const isNamed = ({ evidence }: Ranked): boolean =>
    evidence.kind === 'conversation' && namesId(named, evidence.session.id)
  return first(ranked.filter(isNamed), ranked)
}

/**
 * Without a subject, the session that sent some runs stands for them. Else a run would take the family's one
 * place and hide all other work, so each gets its own.
 */
export function sendersFirst(query: Query, ranked: readonly Ranked[]): readonly Ranked[] {
  if (hasSubject(query)) return ranked
  const senders = foldsRuns(query) ? ranked : []
  const senderOf = (run: Ranked): Ranked | undefined =>
    senders.find((other) => other.key === run.family && isAsTimely(other, run))
  const placed = ranked.flatMap((result) => {
    if (result.evidence.kind !== 'conversation' || result.key === result.family) return result
    const sender = senderOf(result)
    return sender ? [sender, result] : inOwnPlace(result)
  })
  return [...new Set(placed)]
}

/** A session that only greets or searches history is not what was worked on. */
export function withoutSmallTalk(ranked: readonly Ranked[]): Ranked[] {
  const work = ranked.filter(({ isSmallTalk }) => !isSmallTalk)
  return ranked.filter((result) => !result.isSmallTalk || !work.some((other) => isAsTimely(other, result)))
}
