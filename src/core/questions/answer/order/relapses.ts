// The session that fixed a fault names it most often, and its "Fixed" would read as the present state.
import { mayBeOneProject } from '../../../history/workspace.ts'
import { quotedTexts } from '../../evidence.ts'
import { holdsAll } from '../../matching.ts'
import { hasSubject, type Query } from '../../query.ts'
import { sentencesOnSubject } from '../../reading/mentions.ts'
import { trulyMatches } from '../../words/chance-matches.ts'
import type { Ranked } from '../ranked.ts'
import { isAsTimely, withSuccessorsFirst } from './precedence.ts'

const RECURS = /\b(?:again|still|(?:is|are|came) back)\b|又|仍然|依然|还[是在有]/

function reportsRelapse(query: Query, { evidence, together, isEarlierAsking }: Ranked): boolean {
  if (evidence.kind !== 'conversation' || isEarlierAsking || !holdsAll(query, together)) return false
  const sentences = quotedTexts(evidence).flatMap((text) => sentencesOnSubject(query, { text }))
  return sentences.some((sentence) => trulyMatches(RECURS, sentence))
}

/** For a status, a conversation that closed the matter gives way to the last that has it "again" or "still". */
export function withRelapsesFirst(query: Query, results: readonly Ranked[]): readonly Ranked[] {
  if (query.type !== 'status' || !hasSubject(query)) return results
  const relapses = results.filter((one) => reportsRelapse(query, one)).sort((a, b) => (b.time ?? 0) - (a.time ?? 0))
  return withSuccessorsFirst(results, (closed) => {
    if (closed.evidence.kind !== 'conversation' || closed.settled < 1) return undefined
    return relapses.find(
      (later) =>
        (later.time ?? 0) > (closed.time ?? Infinity) &&
        mayBeOneProject(later.project ?? '', closed.project ?? '') &&
        isAsTimely(later, closed),
    )
  })
}
