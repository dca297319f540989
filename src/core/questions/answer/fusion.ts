// Joins what embeddings found close in meaning to what the words found.
import type { Candidate } from '../candidate.ts'
import type { Scorer } from '../relevance.ts'

/**
 * What the closest result gains, as a share of the best by words. Words are the surer sign, so meaning mostly
 * breaks their ties, and counts for more only as far as no result holds the keywords.
 */
const GAIN = { always: 0.15, whereWordsFail: 0.5 }

/** By candidate. The nth closest gains 1/√n of the first's, since models differ in how they spread their cosines. */
export function gainsByMeaning(scorer: Scorer, candidates: readonly Candidate[]): number[] {
  const similarities = candidates.flatMap(({ similarity }) => similarity ?? []).sort((a, b) => b - a)
  if (similarities.length === 0) return candidates.map(() => 0)
  const mostCovered = Math.max(...candidates.map(({ counts }) => scorer.coverage(counts)))
  const gain = GAIN.always + GAIN.whereWordsFail * (1 - mostCovered)
  return candidates.map(({ similarity }) =>
    similarity === undefined ? 0 : gain / Math.sqrt(1 + similarities.indexOf(similarity)),
  )
}
