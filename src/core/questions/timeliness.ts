// What a text's date counts for: its age, and its nearness to the dates that a question names.
import type { Period } from '../history/corpus.ts'
import { DAY } from '../query/calendar.ts'
import type { Candidate } from './candidate.ts'
import type { Counts } from './matching.ts'
import type { Query } from './query.ts'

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

/** Whether a time, or any part of a span, is in one of the periods. */
export function fallsIn(periods: readonly Period[], from: number, to = from): boolean {
  return distance(periods, from, to) === 0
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
 * What has changed since it was decided or created is still of that date, if the question names it. A file that may be
 * older than a named period is taken to be, or a shallow clone would have changed every file on one day.
 */
export function timeAskedAbout(
  { namedPeriods }: Query,
  {
    time = -Infinity,
    decidedAt,
    createdAt,
    mayBeOlder,
  }: Pick<Candidate, 'time' | 'decidedAt' | 'createdAt' | 'mayBeOlder'>,
): number {
  if (decidedAt !== undefined && fallsIn(namedPeriods, decidedAt)) return decidedAt
  if (createdAt !== undefined && fallsIn(namedPeriods, createdAt)) return createdAt
  const around = mayBeOlder ? namedPeriods.filter((period) => fallsIn([period], time)) : []
  return Math.min(time, ...around.map(({ since = Infinity }) => since - 1))
}
