// What an answer tells of the results that its limit has no place for.
import { sum } from '../../sum.ts'
import type { Findings } from '../candidate.ts'
import { hasOutline } from '../evidence.ts'
import { spreadOverTime } from '../further-sessions.ts'
import { holdsAll } from '../matching.ts'
import type { FurtherSession, QuestionAnswer } from '../protocol.ts'
import { askedPeriods, type Query } from '../query.ts'
import { fallsIn } from '../timeliness.ts'
import type { Merged } from './merge.ts'
import { isOfKindListed } from './rank.ts'

/** Beside a list of tasks or of calls, the sessions that only fill the answer are no loss. A recap wants them all. */
function isWanted(query: Query, result: Merged): boolean {
  return holdsAll(query, result.counts) && (hasOutline(result) || isOfKindListed(query, result))
}

function ofAskedDates(query: Query, { evidence, time }: Merged): FurtherSession[] {
  const isOfDates = time !== undefined && fallsIn(askedPeriods(query), time)
  return isOfDates && evidence.kind === 'conversation' ? [{ session: evidence.session, time }] : []
}

export function cutOff(
  query: Query,
  unshown: readonly Merged[],
  findings: readonly Findings[],
): Pick<QuestionAnswer, 'beyondLimit' | 'furtherSessions'> {
  const wanted = unshown.filter((result) => isWanted(query, result))
  const outlines = wanted.filter(hasOutline)
  const unread = outlines.length > 0 ? findings.flatMap(({ unreadOfDates }) => unreadOfDates ?? []) : []
  const further = spreadOverTime([
    ...outlines.flatMap((result) => ofAskedDates(query, result)),
    ...unread.flatMap(({ some }) => some),
  ])
  return {
    beyondLimit: wanted.length + sum(unread.map(({ count }) => count)) || undefined,
    furtherSessions: further.length > 0 ? further : undefined,
  }
}
