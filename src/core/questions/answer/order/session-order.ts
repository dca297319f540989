// Which sessions lead for being the ones that are asked about, whatever their words.
import { namesId } from '../../../history/session-id.ts'
import { foldsRuns } from '../../asked.ts'
import { namesSession } from '../../filters.ts'
import { holdsAll } from '../../matching.ts'
import { hasSubject, type Query } from '../../query.ts'
import type { Ranked } from '../ranked.ts'
import { inOwnPlace } from '../relatives.ts'
import { isAsTimely, putFirst } from './precedence.ts'

/** Its subagent runs are in scope too, and one that came first would take the family's place. */
export function namedSessionsFirst(query: Query, ranked: readonly Ranked[]): Ranked[] {
  const listsTasks = query.type === 'status' && !query.end
  if (hasSubject(query) || listsTasks) return [...ranked]
  const named = query.filters.filter(namesSession).map(({ value }) => value)
  const isNamed = ({ evidence }: Ranked): boolean =>
    evidence.kind === 'conversation' && namesId(named, evidence.session.id)
  return putFirst(ranked.filter(isNamed), ranked)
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

export function thisSessionFirst(query: Query, ranked: readonly Ranked[]): readonly Ranked[] {
  const isOwn = ({ isAsking, counts, evidence }: Ranked): boolean =>
    isAsking === true && holdsAll(query, counts) && 'session' in evidence && evidence.session.kind !== 'subagent'
  return putFirst(query.isOfThisSession ? ranked.filter(isOwn) : [], ranked)
}
