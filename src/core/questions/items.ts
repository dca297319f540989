// Tasks, documents and other plugins' results are few enough to be held in memory and searched alike.
import { isWithin } from '../history/scan.ts'
import { sum } from '../sum.ts'
import type { Snippet } from '../text/snippet.ts'
import { firstInOrder } from '../topics/first-in-order.ts'
import { breakTie, excludedNote, type Candidate, type Findings } from './candidate.ts'
import { passes, type Facets } from './filters.ts'
import { holdsAll, holdsSubjectAndIntent, isMatch } from './matching.ts'
import { UNSEARCHED } from './notes.ts'
import { countsWithFolder, projectCounts, withFolder } from './projects.ts'
import { searchedSpan, type Query } from './query.ts'
import { Quota, READ_FOR_INTENT } from './quota.ts'
import { excerpt } from './reading/excerpt.ts'
import { foldedOf } from './reading/folded.ts'
import { findHits, type Part } from './reading/hits.ts'
import { countTerms, holdsAny } from './reading/needles.ts'
import { focusOf, readHits } from './reading/reading.ts'
import { createCensus, createScorer, saturation } from './relevance.ts'
import { dateBoost, timeAskedAbout } from './timeliness.ts'

/** Bounds the items that are read only to be merged with another. */
const MOST_READ = 200

/** Its text is already masked, if it is for the agent. */
export interface Item extends Pick<
  Candidate,
  'key' | 'family' | 'time' | 'mayBeOlder' | 'decidedAt' | 'author' | 'standing' | 'settled' | 'givenOrder'
> {
  /** What it is called, then its text. */
  readonly parts: readonly Part[]
  readonly facets: Facets
  /** Its workspace's, if it has one. */
  readonly folder?: string
  /** Above 1 where it is likelier to be wanted than its counts say, and so is read sooner. */
  readonly priority?: number
  /** Its own source has matched it, perhaps by meaning, so it need not hold a keyword. */
  readonly isVouchedFor?: boolean
  /** Chooses its own quote, in place of the part that matches best. `weights` are the terms'. */
  quote?(weights: readonly number[], query: Query): { snippet: Snippet; line?: number } | undefined
  cite(
    snippet: Snippet,
    line?: number,
  ): Pick<Candidate, 'title' | 'evidence' | 'decidesSomethingElse' | 'isNotInForce' | 'isAsking'>
}

export function searchItems(query: Query, all: readonly Item[], limit: number): Findings {
  return findItems(query, all, limit).findings
}

/** Reads in order what the quota wants, and what is `wantedAnyway`. Of one text, no more copies are read than it has places. */
function readDistinct<Match extends { readonly item: Item; readonly isFull: boolean }>(
  matches: Iterable<Match>,
  quota: Quota,
  wantedAnyway: readonly Match[],
  read: (match: Match) => Candidate,
): { found: Match['item'][]; candidates: Candidate[] } {
  const found: Match['item'][] = []
  const candidates: Candidate[] = []
  const copies = new Map<string, number>()
  for (const match of matches) {
    if (quota.isMet && (quota.hasEnoughFull || !match.isFull) && !wantedAnyway.includes(match)) continue
    const [, ...body] = match.item.parts
    const text = body.map((part) => part.text).join('\n')
    const earlier = copies.get(text) ?? 0
    if (earlier >= quota.wanted) continue
    copies.set(text, earlier + 1)
    const candidate = read(match)
    found.push(match.item)
    candidates.push(candidate)
    quota.add(candidate)
  }
  return { found, candidates }
}

/** `searched` are the items that pass the dates and filters, and `found` those that became candidates. */
export function findItems<Kind extends Item>(
  query: Query,
  all: readonly Kind[],
  limit: number,
  isExcludedAnyway?: (item: Kind) => boolean,
): { findings: Findings; searched: Kind[]; found: Kind[] } {
  const span = searchedSpan(query)
  const isInPeriod = ({ time, decidedAt = time }: Item): boolean =>
    [time, decidedAt].some((one) => one === undefined || isWithin(one, span))
  const items = all.filter(
    (item) => isInPeriod(item) && (query.filters.length === 0 || passes(query.filters, item.facets)),
  )
  const counted = items.map((item) => {
    const folded = item.parts.map(foldedOf).join(' ')
    return {
      item,
      counts: countsWithFolder(query, projectCounts(query, item.folder ?? ''), countTerms(query, folded)),
      length: folded.length,
      isExcluded: holdsAny(folded, query.without) || isExcludedAnyway?.(item),
    }
  })
  const { statistics, add } = createCensus(query, items.length)
  for (const { counts } of counted) add(counts)
  const scorer = createScorer(query, statistics)
  const meanLength = sum(counted.map(({ length }) => length)) / items.length || 1

  const matches = counted.filter(
    ({ item, counts, isExcluded }) => !isExcluded && (item.isVouchedFor || isMatch(query, counts)),
  )
  const scored = matches.map(({ item, counts, length }) => {
    const relevance = scorer.relevance(counts.map((count) => saturation(query, count, length / meanLength)))
    return {
      item,
      counts,
      length,
      isFull: holdsAll(query, counts),
      score: relevance * (item.priority ?? 1) * dateBoost(query, counts, timeAskedAbout(query, item)),
    }
  })
  const best = (some: typeof scored, most = MOST_READ): typeof scored =>
    firstInOrder(some, most, (a, b) => b.score - a.score || breakTie(a.item, b.item))
  const full = scored.filter(({ isFull }) => isFull)
  const withIntent = best(
    full.filter(({ counts }) => holdsSubjectAndIntent(query, counts)),
    READ_FOR_INTENT,
  )
  const quota = new Quota(query, limit)
  const shortlist = new Set([...best(scored), ...best(full), ...withIntent])

  const read = ({ item, length }: { item: Item; length: number }): Candidate => {
    const { key, family, time, mayBeOlder, decidedAt, author, standing, settled, givenOrder, parts } = item
    const hits = findHits(query, parts)
    const reading = withFolder(query, item.folder ?? '', readHits(query, hits, scorer.weights, length / meanLength))
    const focus = focusOf(hits, scorer.weights) ?? Math.min(1, parts.length - 1)
    const quote = item.quote?.(scorer.weights, query)
    const { snippet } = quote ?? excerpt(query, parts[focus] ?? { text: '' }, scorer.weights)
    return {
      key,
      family,
      time,
      mayBeOlder,
      decidedAt,
      author,
      standing,
      settled,
      givenOrder,
      ...reading,
      ...item.cite(snippet, quote?.line),
    }
  }
  const { found, candidates } = readDistinct(shortlist, quota, withIntent, read)
  const isCutShort = (!quota.isMet && matches.length > MOST_READ) || (!quota.hasEnoughFull && full.length > MOST_READ)
  const unread = isCutShort ? UNSEARCHED.beyondBest(MOST_READ, 'matches', 'alike') : undefined
  const skipped = excludedNote(
    counted.filter(({ counts, isExcluded }) => isExcluded && holdsAll(query, counts)).length,
    query,
  )
  return { findings: { ...statistics, candidates, fullMatches: full.length, skipped, unread }, searched: items, found }
}
