// A follow-up may change nothing. So it comes last, and only takes the place of a partial match.
import type { FollowUp } from '../../candidate.ts'
import { holdsAll } from '../../matching.ts'
import type { QuestionResult } from '../../protocol.ts'
import type { Query } from '../../query.ts'
import type { Merged } from '../merge.ts'
import { mayOverturn } from '../within-limit.ts'
import { unscored, withQuotesOf } from './unscored.ts'

/** The `shown` results, and those follow-ups of theirs for which there is room within the limit. */
export function withFollowUps(
  query: Query,
  shown: readonly Merged[],
  followUps: readonly FollowUp[],
  limit: number,
): readonly Merged[] {
  return followUps.reduce((results, followUp) => {
    const earlier = results.find(({ family }) => family === followUp.follows)
    if (!earlier) return results
    const match = results.find(({ key }) => key === followUp.key)
    if (match) return results.with(results.indexOf(match), withQuotesOf(followUp, match))
    const added = unscored(followUp, earlier)
    if (results.length < limit) return [...results, added]
    const displaced = results
      .slice(results.indexOf(earlier) + 1)
      .filter(({ key }) => !followUps.some((other) => other.key === key))
      .findLast((result) => !holdsAll(query, result.counts) && !mayOverturn(query, earlier, result))
    return displaced ? [...results.filter((result) => result !== displaced), added] : results
  }, shown)
}

/** What a result follows up, whether it was shown for that or for its own score. That it replaces a choice says more. */
export function followedBy(
  { key, replaces }: Merged,
  shown: readonly Merged[],
  followUps: readonly FollowUp[],
): QuestionResult['followsUp'] {
  const followUp = followUps.find((one) => one.key === key)
  const rank = shown.findIndex(({ family }) => family === followUp?.follows) + 1
  return followUp && rank > 0 && !replaces ? { rank, words: followUp.words } : undefined
}
