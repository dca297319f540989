import { sum } from '../sum.ts'
import { hasUnspacedScript } from '../text/words.ts'
import type { Statistics } from './candidate.ts'
import type { Counts } from './matching.ts'
import { hasSubject, type Query } from './query.ts'

const BM25 = { k1: 2, b: 0.9 }
/** A long text holds some of a remark's many words by chance, so length and repetition count for more. */
const BM25_FOR_REMARKS = { k1: 4, b: 1 }
/**
 * A text that is about a word repeats it, while "usually" and "happened" come once, however rare they are. So a
 * term's weight grows with its geometric mean count where it occurs, to this `power`. Counts stop at `most`, and
 * the mean starts from `priorTexts` with the `usual` count.
 */
const TOPICALITY = { power: 0.8, most: 12, usual: 1.35, priorTexts: 2 }
const LOGARITHMS = Float64Array.from({ length: TOPICALITY.most }, (_, count) => Math.log(count))
const MOST_REPEATS = Math.log(TOPICALITY.most)
/** What the wordings other than the best one add. */
const OTHER_WORDINGS = 0.25
/**
 * What a wording counts for where both languages are sought. Any Chinese text earns something by its single characters,
 * and people mostly ask in the language that they worked in.
 */
const IN_TWO_LANGUAGES = { chinese: 0.8, translation: 0.9 }

/** The relevance of any text where none is asked for by its subject. The question's other words then only break ties. */
export const WITHOUT_SUBJECT = 2

/** BM25's share of a term, from 0 to 1, for a text whose length is `relativeLength` times the mean. */
export function saturation({ isRemark }: Query, count: number, relativeLength: number): number {
  const { k1, b } = isRemark ? BM25_FOR_REMARKS : BM25
  return count && count / (count + k1 * (1 - b + b * relativeLength))
}

/** Gathers statistics from the hits, by term, of one text after another. */
export function createCensus(query: Query, searched: number): { statistics: Statistics; add(counts: Counts): void } {
  const holding = query.terms.map(() => 0)
  const repeats = query.terms.map(() => 0)
  return {
    statistics: { searched, holding, repeats },
    add(counts) {
      for (let term = 0; term < counts.length; term++) {
        const count = counts[term] ?? 0
        if (count > 0) holding[term] = (holding[term] ?? 0) + 1
        if (count > 1) repeats[term] = (repeats[term] ?? 0) + (LOGARITHMS[Math.round(count)] ?? MOST_REPEATS)
      }
    },
  }
}

export function pool(query: Query, all: readonly Statistics[]): Statistics {
  return {
    searched: sum(all.map(({ searched }) => searched)),
    holding: query.terms.map((_, term) => sum(all.map(({ holding }) => holding[term] ?? 0))),
    repeats: query.terms.map((_, term) => sum(all.map(({ repeats }) => repeats[term] ?? 0))),
  }
}

/** Scores texts against one query in one collection. */
export interface Scorer {
  /** By term, its weight in all wordings together. */
  readonly weights: readonly number[]
  /** Near 1 when every term of a wording is at full strength. */
  relevance(strengths: readonly number[]): number
  /** The share of a wording's keywords that a text holds, by weight, for the wording that it suits best. */
  coverage(counts: readonly number[]): number
  /** The same without the keywords that no text has, which weigh the most. */
  coverageOfKnown(counts: readonly number[]): number
}

/** BM25's weight for a term that `holding` of the `searched` texts have. */
export function rarity(holding: number, searched: number): number {
  // Few texts say little about how common a word is, so they count as part of a somewhat larger collection.
  const size = searched + 4
  return Math.log(1 + (size - holding + 0.5) / (Math.max(holding, 1) + 0.5))
}

/** By term, how well it tells one text from another. */
function importanceOf({ searched, holding, repeats }: Statistics): number[] {
  const { power, usual, priorTexts } = TOPICALITY
  return holding.map((count, term) => {
    const meanCount = Math.exp(((repeats[term] ?? 0) + priorTexts * Math.log(usual)) / (count + priorTexts))
    return rarity(count, searched) * meanCount ** power
  })
}

/** By wording. */
function sharesByLanguage({ terms, wordings }: Query): number[] {
  const areChinese = wordings.map(({ keywords }) => keywords.some((term) => hasUnspacedScript(terms[term]?.text ?? '')))
  if (new Set(areChinese).size < 2) return wordings.map(() => 1)
  const { chinese, translation } = IN_TWO_LANGUAGES
  return areChinese.map((isChinese) => (isChinese ? chinese : 1) * (isChinese === areChinese[0] ? 1 : translation))
}

export function createScorer(query: Query, statistics: Statistics): Scorer {
  const importance = importanceOf(statistics)
  const byLanguage = sharesByLanguage(query)
  const wordings = query.wordings.map(({ keywords, shares }, at) => {
    const weights = shares.map((share, term) =>
      statistics.holding[term] || keywords.includes(term) ? share * (importance[term] ?? 0) : 0,
    )
    const total = sum(weights) || 1
    return { keywords, weights: weights.map((weight) => weight / total), worth: byLanguage[at] ?? 1 }
  })
  const base = hasSubject(query) ? 0 : WITHOUT_SUBJECT
  function coverageOf(counts: readonly number[], isCounted: (term: number) => boolean): number {
    const shares = wordings.map(({ keywords, weights }) => {
      const weigh = (terms: readonly number[]): number => sum(terms.map((term) => weights[term] ?? 0))
      return weigh(keywords.filter((term) => counts[term])) / (weigh(keywords.filter(isCounted)) || 1)
    })
    return base > 0 ? 1 : Math.max(...shares)
  }
  return {
    weights: query.terms.map((_, term) => sum(wordings.map(({ weights }) => weights[term] ?? 0))),
    relevance(strengths) {
      let best = 0
      let all = 0
      for (const { weights, worth } of wordings) {
        let score = 0
        for (let term = 0; term < weights.length; term++) score += (weights[term] ?? 0) * (strengths[term] ?? 0)
        best = Math.max(best, worth * score)
        all += worth * score
      }
      return base + best + OTHER_WORDINGS * (all - best)
    },
    coverage: (counts) => coverageOf(counts, () => true),
    coverageOfKnown: (counts) => coverageOf(counts, (term) => Boolean(statistics.holding[term])),
  }
}
