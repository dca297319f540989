// A list of some days' work looks complete, so it must tell of the sessions of those days that it lacks.
import type { Period } from '../../history/corpus.ts'
import type { SessionInfo } from '../../history/session.ts'
import { sessionKey, type Candidate, type Findings } from '../candidate.ts'
import { testsText } from '../filters.ts'
import { spreadOverTime } from '../further-sessions.ts'
import { UNSEARCHED } from '../notes.ts'
import type { FurtherSession } from '../protocol.ts'
import { askedPeriods, hasSubject } from '../query.ts'
import { fallsIn } from '../timeliness.ts'
import { shownSession } from '../view.ts'
import type { ConversationSearch } from './search.ts'

/** A run goes with its sender, a fork may have only what it copied, and a search of history is no work. */
function surelyHasWork({ kind, messageCount, createdAt, updatedAt, recallTurns = [] }: SessionInfo): boolean {
  return kind !== 'subagent' && (kind !== 'fork' || updatedAt > createdAt) && messageCount > 2 * recallTurns.length
}

/** Only a session that began or ended on those days is sure to have work in them. */
function timeWithin(days: readonly Period[], { createdAt, updatedAt }: SessionInfo): number | undefined {
  return [createdAt, updatedAt].find((time) => fallsIn(days, time))
}

export function lackingOfDates(
  { query, scope, view }: ConversationSearch,
  excluded: ReadonlySet<number>,
  candidates: readonly Candidate[],
): Pick<Findings, 'skipped' | 'unreadOfDates'> {
  const days = hasSubject(query) || query.filters.some(testsText) ? [] : askedPeriods(query)
  const read = new Set(candidates.map(({ family }) => family))
  const unread: FurtherSession[] = []
  let hidden = 0
  for (const row of days.length > 0 ? scope.rows : []) {
    const session = scope.all[row]
    if (!session || !surelyHasWork(session) || scope.isAsking(session)) continue
    const time = timeWithin(days, session)
    if (time === undefined || read.has(sessionKey(session.id))) continue
    if (excluded.has(row)) hidden++
    else unread.push({ session, time })
  }
  const some = spreadOverTime(unread).map(({ session, time }) => ({ session: shownSession(session, view), time }))
  return {
    skipped: hidden > 0 ? [UNSEARCHED.excludedOfDates(hidden)] : [],
    unreadOfDates: { count: unread.length, some },
  }
}
