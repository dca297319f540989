// A list of some days' work looks complete, so it must tell of the sessions of those days that it lacks.
import { isWithin } from '../../history/scan.ts'
import type { SessionInfo } from '../../history/session.ts'
import { sessionKey, type Candidate, type Findings } from '../candidate.ts'
import { testsText } from '../filters.ts'
import { UNSEARCHED } from '../notes.ts'
import { askedPeriods, hasSubject, type Query } from '../query.ts'
import type { SessionScope } from '../scope/session-scope.ts'

/** A run goes with its sender, a fork may have only what it copied, and a search of history is no work. */
function surelyHasWork({ kind, messageCount, createdAt, updatedAt, recallTurns = [] }: SessionInfo): boolean {
  return kind !== 'subagent' && (kind !== 'fork' || updatedAt > createdAt) && messageCount > 2 * recallTurns.length
}

/** Only a session that began or ended on those days is sure to have work in them. */
export function lackingOfDates(
  query: Query,
  scope: SessionScope,
  excluded: ReadonlySet<number>,
  candidates: readonly Candidate[],
): Pick<Findings, 'skipped' | 'unreadOfDates'> {
  const days = hasSubject(query) || query.filters.some(testsText) ? [] : askedPeriods(query)
  const read = new Set(candidates.map(({ family }) => family))
  const lacking = (days.length > 0 ? scope.rows : []).filter((row) => {
    const session = scope.all[row]
    if (!session || !surelyHasWork(session) || scope.isAsking(session)) return false
    const isOfDays = days.some((day) => isWithin(session.createdAt, day) || isWithin(session.updatedAt, day))
    return isOfDays && !read.has(sessionKey(session.id))
  })
  const hidden = lacking.filter((row) => excluded.has(row)).length
  return { skipped: hidden > 0 ? [UNSEARCHED.excludedOfDates(hidden)] : [], unreadOfDates: lacking.length - hidden }
}
