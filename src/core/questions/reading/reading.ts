// Reads one text closely: not only which terms it holds, but how near each other and in what part.
import { sum } from '../../sum.ts'
import type { Query } from '../query.ts'
import { saturation } from '../relevance.ts'
import type { Hit } from './hits.ts'
import { bestStretch, PASSAGE, SENTENCE, type StretchKind } from './stretches.ts'

/** What a term's strength is made of. A remark touches on much, which no one passage holds. */
const SIGNS = { whole: 0.35, passage: 0.55, sentence: 0.1 }
const SIGNS_FOR_REMARKS = { whole: 0.6, passage: 0.4, sentence: 0 }
/** However long a text is, a term that its best passage repeats counts as in a text of this many times the mean length. */
const LONG_TEXT = 2

export interface Reading {
  readonly counts: readonly number[]
  readonly together: readonly number[]
  readonly strengths: readonly number[]
}

function totalByTerm(query: Query, hits: readonly Hit[], measure: StretchKind['measure']): number[] {
  const totals = query.terms.map(() => 0)
  for (const hit of hits) totals[hit.term] = (totals[hit.term] ?? 0) + hit[measure]
  return totals
}

/** `weights` are the terms'; `relativeLength` is the text's length over the mean of its kind. */
export function readHits(
  query: Query,
  hits: readonly Hit[],
  weights: readonly number[],
  relativeLength: number,
): Reading {
  const passage = bestStretch(hits, weights, PASSAGE)
  const inPassage = totalByTerm(query, passage, PASSAGE.measure)
  const repeats = totalByTerm(query, passage, 'weight')
  const floorOf = (term: number): number =>
    (repeats[term] ?? 0) > 1 ? saturation(query, inPassage[term] ?? 0, LONG_TEXT) : 0
  const inSentence = totalByTerm(query, bestStretch(hits, weights, SENTENCE), SENTENCE.measure)
  const signs = query.isRemark ? SIGNS_FOR_REMARKS : SIGNS
  return {
    counts: totalByTerm(query, hits, 'weight'),
    together: inSentence,
    strengths: totalByTerm(query, hits, 'emphasis').map(
      (total, term) =>
        signs.whole * Math.max(saturation(query, total, relativeLength), floorOf(term)) +
        signs.passage * PASSAGE.share(inPassage[term] ?? 0) +
        signs.sentence * SENTENCE.share(inSentence[term] ?? 0),
    ),
  }
}

/** The part that holds most of the best sentence. Part 0, the title, is shown anyway and so is never the focus. */
export function focusOf(allHits: readonly Hit[], weights: readonly number[]): number | undefined {
  const hits = allHits.filter(({ part }) => part > 0)
  const weigh = (some: readonly Hit[], part: number): number => {
    const terms = new Set(some.filter((hit) => hit.part === part).map(({ term }) => term))
    return sum(Array.from(terms, (term) => weights[term] ?? 0))
  }
  // The sentence may start in a short message just before the right one.
  const sentence = bestStretch(hits, weights, SENTENCE)
  const worth = (part: number): number => weigh(sentence, part) + weigh(hits, part)
  return [...new Set(sentence.map(({ part }) => part))].sort((a, b) => worth(b) - worth(a))[0]
}
