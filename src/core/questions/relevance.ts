import type { Period } from '../history/corpus.ts'
import { DAY } from '../query/calendar.ts'
import type { Statistics } from './candidate.ts'
import { hasSubject, type Query } from './query.ts'

const BM25 = { k1: 2, b: 0.75 }
/** What the wordings other than the best one add. */
const OTHER_WORDINGS = 0.25
/** A result from a named period counts `1 + inside + near` times; outside, `near` halves every `halfLife`. */
const NAMED_PERIOD = { inside: 10, near: 2, halfLife: 4 * DAY }

const HALF_FRESH = 30 * DAY

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0)
}

/** BM25's share of a term, from 0 to 1, for a text whose length is `relativeLength` times the mean. */
export function saturation(count: number, relativeLength: number): number {
  return count / (count + BM25.k1 * (1 - BM25.b + BM25.b * relativeLength))
}

export function statisticsOf(query: Query, counted: readonly (readonly number[])[], searched: number): Statistics {
  const holding = query.terms.map((_, term) => counted.reduce((total, counts) => total + (counts[term] ? 1 : 0), 0))
  return { searched, holding }
}

export function pool(query: Query, all: readonly Statistics[]): Statistics {
  return {
    searched: sum(all.map(({ searched }) => searched)),
    holding: query.terms.map((_, term) => sum(all.map(({ holding }) => holding[term] ?? 0))),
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
}

export function createScorer(query: Query, { searched, holding }: Statistics): Scorer {
  // Few texts say little about how common a word is, so they count as part of a somewhat larger collection.
  const size = searched + 4
  const rarity = holding.map((count) => Math.log(1 + (size - count + 0.5) / (Math.max(count, 1) + 0.5)))
  const wordings = query.wordings.map(({ keywords, shares }) => {
    const weights = shares.map((share, term) =>
      holding[term] || keywords.includes(term) ? share * (rarity[term] ?? 0) : 0,
    )
    const total = sum(weights) || 1
    return { keywords, weights: weights.map((weight) => weight / total) }
  })
  // Without a subject, all texts are relevant and the question's other words only break ties.
  const base = hasSubject(query) ? 0 : 2
  return {
    weights: query.terms.map((_, term) => sum(wordings.map(({ weights }) => weights[term] ?? 0))),
    relevance(strengths) {
      let best = 0
      let all = 0
      for (const { weights } of wordings) {
        let score = 0
        for (let term = 0; term < weights.length; term++) score += (weights[term] ?? 0) * (strengths[term] ?? 0)
        best = Math.max(best, score)
        all += score
      }
      return base + best + OTHER_WORDINGS * (all - best)
    },
    coverage(counts) {
      const shares = wordings.map(({ keywords, weights }) => {
        const weigh = (terms: readonly number[]): number => sum(terms.map((term) => weights[term] ?? 0))
        return weigh(keywords.filter((term) => counts[term])) / (weigh(keywords) || 1)
      })
      return base > 0 ? 1 : Math.max(...shares)
    },
  }
}

/** 1 for the newest and one half at `HALF_FRESH`. It then falls ever more slowly, so old things keep their order. */
export function freshness(age: number): number {
  return HALF_FRESH / (HALF_FRESH + Math.max(0, age))
}

/** The time between a span and the nearest of the periods: 0 if they overlap, and infinite if there is none. */
export function distance(periods: readonly Period[], from: number, to = from): number {
  let least = Infinity
  for (const { since = -Infinity, until = Infinity } of periods)
    least = Math.min(least, Math.max(0, since - to, from - until + 1))
  return least
}

/** People talk of a day before it comes and after it has gone, so a named date also favours the days around it. */
export function periodBoost(periods: readonly Period[], from: number, to = from): number {
  if (periods.length === 0) return 1
  const gap = distance(periods, from, to)
  return 1 + (gap === 0 ? NAMED_PERIOD.inside : 0) + NAMED_PERIOD.near * 2 ** (-gap / NAMED_PERIOD.halfLife)
}
