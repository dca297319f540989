import type { Period } from '../history/corpus.ts'
import { DAY } from '../query/calendar.ts'
import type { Candidate, Statistics } from './candidate.ts'
import { hasSubject, type Counts, type Query } from './query.ts'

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
 * A result from a named month counts `1 + inside + near` times; outside, `near` halves every `halfLife`. A shorter
 * period is a stronger hint, by the ratio of their lengths to the power `narrowness`.
 */
const NAMED_PERIOD = { inside: 6, near: 1.5, halfLife: 15 * DAY, narrowness: 0.2 }
/** Further from a period than this, its boost is too small to be worth working out. */
const FAR = 8 * NAMED_PERIOD.halfLife
/** A text that names the day counts half as much as one of that day, and more than one of the day after. */
const NAMING_THE_DAY = 8
const MONTH = 30 * DAY
const YEAR = 365 * DAY

const HALF_FRESH = 30 * DAY

/** The relevance of any text where none is asked for by its subject. The question's other words then only break ties. */
export const WITHOUT_SUBJECT = 2

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0)
}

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

export function createScorer(query: Query, statistics: Statistics): Scorer {
  const importance = importanceOf(statistics)
  const wordings = query.wordings.map(({ keywords, shares }) => {
    const weights = shares.map((share, term) =>
      statistics.holding[term] || keywords.includes(term) ? share * (importance[term] ?? 0) : 0,
    )
    const total = sum(weights) || 1
    return { keywords, weights: weights.map((weight) => weight / total) }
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
      for (const { weights } of wordings) {
        let score = 0
        for (let term = 0; term < weights.length; term++) score += (weights[term] ?? 0) * (strengths[term] ?? 0)
        best = Math.max(best, score)
        all += score
      }
      return base + best + OTHER_WORDINGS * (all - best)
    },
    coverage: (counts) => coverageOf(counts, () => true),
    coverageOfKnown: (counts) => coverageOf(counts, (term) => Boolean(statistics.holding[term])),
  }
}

/** 1 for the newest and one half at `HALF_FRESH`. It then falls ever more slowly, so old things keep their order. */
export function freshness(age: number): number {
  return HALF_FRESH / (HALF_FRESH + Math.max(0, age))
}

function gapTo({ since = -Infinity, until = Infinity }: Period, from: number, to: number): number {
  return Math.max(0, since - to, from - until + 1)
}

/** The time between a span and the nearest of the periods: 0 if they overlap, and infinite if there is none. */
export function distance(periods: readonly Period[], from: number, to = from): number {
  let least = Infinity
  for (const period of periods) least = Math.min(least, gapTo(period, from, to))
  return least
}

/** People talk of a day before it comes and after it has gone, so a named date also favours the days around it. */
function periodBoost(periods: readonly Period[], from: number, to = from): number {
  const { inside, near, halfLife, narrowness } = NAMED_PERIOD
  let most = 0
  for (const period of periods) {
    const gap = gapTo(period, from, to)
    if (gap > FAR) continue
    const length = Math.min(YEAR, Math.max(DAY, (period.until ?? Infinity) - (period.since ?? -Infinity)))
    most = Math.max(most, (gap === 0 ? inside + near : near * 2 ** (-gap / halfLife)) * (MONTH / length) ** narrowness)
  }
  return 1 + most
}

/** Whether a text of that time, with these hits, names the date of the question. Years from it, it means another year's. */
export function namesDay(
  { namedDays, namedPeriods, reported }: Query,
  counts: Counts,
  from: number,
  to = from,
): boolean {
  if (reported && counts[reported.term] && gapTo(reported.period, from, to) === 0) return true
  return namedDays.some((term) => counts[term]) && distance(namedPeriods, from, to) < YEAR
}

/** What a question's dates multiply the score of a text by. */
export function dateBoost(query: Query, counts: Counts, from: number, to = from): number {
  return Math.max(periodBoost(query.namedPeriods, from, to), namesDay(query, counts, from, to) ? NAMING_THE_DAY : 1)
}

/**
 * What has changed since its decision is still of that decision's date, if the question names it. A file that may be
 * older than a named period is taken to be, or a shallow clone would have changed every file on one day.
 */
export function timeAskedAbout(
  { namedPeriods }: Query,
  { time = -Infinity, decidedAt, mayBeOlder }: Pick<Candidate, 'time' | 'decidedAt' | 'mayBeOlder'>,
): number {
  if (decidedAt !== undefined && distance(namedPeriods, decidedAt) === 0) return decidedAt
  const around = mayBeOlder ? namedPeriods.filter((period) => gapTo(period, time, time) === 0) : []
  return Math.min(time, ...around.map(({ since = Infinity }) => since - 1))
}
