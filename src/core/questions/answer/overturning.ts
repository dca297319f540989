// A subject is named in full when it first comes up, and for short later: "the v2 launch", then "launch slipped".
import { mayBeOneProject } from '../../history/workspace.ts'
import { asksIfDone, heedsDecisions } from '../asked.ts'
import type { Candidate } from '../candidate.ts'
import { quotedTexts } from '../evidence.ts'
import { holdsAll } from '../matching.ts'
import { hasSubject, type Query } from '../query.ts'
import { decisionsOrChangesIn, resolvesAt } from '../reading/cues.ts'
import type { Text } from '../reading/folded.ts'
import { hasUnqualifiedKeyword, qualifiesAlike } from '../reading/mentions.ts'

function tellsOfChange(query: Query, { evidence }: Candidate, earlier: Text): boolean {
  const texts = evidence.kind === 'conversation' ? quotedTexts(evidence) : []
  return (
    texts.some((text) => hasUnqualifiedKeyword(query, { text }) || qualifiesAlike(query, { text }, earlier)) &&
    texts.some((text) => decisionsOrChangesIn(text).length > 0 || (asksIfDone(query) && resolvesAt(text) !== undefined))
  )
}

/** The best partial match that may overturn the best result: a later conversation of its project that changes or solves something. */
export function overturningMatch<Result extends Candidate>(
  query: Query,
  ranked: readonly Result[],
): Result | undefined {
  const [best, ...others] = ranked
  if (!best || !hasSubject(query) || !(heedsDecisions(query) || asksIfDone(query))) return undefined
  const earlier = { text: quotedTexts(best.evidence).join('\n') }
  return others.find(
    (result) =>
      !holdsAll(query, result.counts) &&
      (result.time ?? -Infinity) > (best.time ?? Infinity) &&
      mayBeOneProject(result.project ?? '', best.project ?? '') &&
      tellsOfChange(query, result, earlier),
  )
}
