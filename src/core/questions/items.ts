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
import { createCensus, createScorer, saturation, type Scorer } from './relevance.ts'
import { dateBoost, timeAskedAbout } from './timeliness.ts'

/** Bounds the items that are read only to be merged with another. */
const MOST_READ = 200

/** Its text is already masked, if it is for the agent. */
export interface Item extends Pick<
  Candidate,
  | 'key'
  | 'family'
  | 'time'
  | 'mayBeOlder'
  | 'decidedAt'
  | 'createdAt'
  | 'author'
  | 'standing'
  | 'settled'
  | 'givenOrder'
> {
  /** What it is called, then its text. */
  readonly parts: readonly Part[]
  readonly facets: Facets
  /** Its workspace's, if it has one. */
  readonly folder?: string
  /** Above 1 where it is likelier to be wanted than its counts say, and so is read sooner. */
  readonly priority?: number
  /** Its own source has matched it, perhaps by meaning, or it belongs with one that matches. */
  readonly needsNoKeyword?: boolean
  /** Chooses its own quote, in place of the part that matches best. `weights` are the terms'. */
  quote?(weights: readonly number[], query: Query): { snippet: Snippet; line?: number } | undefined
  /** A date that it gives is the quote's, and replaces the item's. */
  cite(
    snippet: Snippet,
    line?: number,
  ): Pick<
    Candidate,
    'title' | 'evidence' | 'decidesSomethingElse' | 'isNotInForce' | 'isAsking' | 'time' | 'mayBeOlder'
  >
}

/** Lets other work have the thread, if this has held it for long. It rejects once the search is no longer wanted. */
export type Pause = () => Promise<void> | undefined

interface ItemSearch<Kind> {
  readonly limit: number
  readonly isExcludedAnyway?: (item: Kind) => boolean
  /** Called between items. */
  readonly pause?: Pause
}

/** Reads in order what the quota wants, and what is `wantedAnyway`. Of one text, no more copies are read than it has places. */
async function readDistinct<Match extends { readonly item: Item; readonly isFull: boolean }>(
  matches: Iterable<Match>,
  quota: Quota,
  wantedAnyway: readonly Match[],
  read: (match: Match) => Promise<Candidate>,
): Promise<{ found: Match['item'][]; candidates: Candidate[] }> {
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
    const candidate = await read(match)
    found.push(match.item)
    candidates.push(candidate)
    quota.add(candidate)
  }
  return { found, candidates }
}

interface Counted<Kind extends Item> {
  readonly item: Kind
  readonly counts: readonly number[]
  /** Over the mean. */
  readonly relativeLength: number
  readonly isExcluded: boolean
  readonly isFull: boolean
}

export function itemsInScope<Kind extends Item>(query: Query, all: readonly Kind[]): Kind[] {
  const span = searchedSpan(query)
  const isInPeriod = ({ time, decidedAt = time, createdAt = time }: Item): boolean =>
    [time, decidedAt, createdAt].some((one) => one === undefined || isWithin(one, span))
  return all.filter((item) => isInPeriod(item) && (query.filters.length === 0 || passes(query.filters, item.facets)))
}

async function countItems<Kind extends Item>(
  query: Query,
  items: readonly Kind[],
  { isExcludedAnyway, pause }: ItemSearch<Kind>,
): Promise<Counted<Kind>[]> {
  const counted = []
  for (const item of items) {
    if (pause) await pause()
    const folded = item.parts.map(foldedOf).join(' ')
    const counts = countsWithFolder(query, projectCounts(query, item.folder ?? ''), countTerms(query, folded))
    const isExcluded = holdsAny(folded, query.without) || isExcludedAnyway?.(item) === true
    counted.push({ item, counts, length: folded.length, isExcluded, isFull: holdsAll(query, counts) })
  }
  const meanLength = sum(counted.map(({ length }) => length)) / items.length || 1
  return counted.map(({ length, ...rest }) => ({ ...rest, relativeLength: length / meanLength }))
}

/** By their counts: the best of all, the best with every keyword, and the few of those that have an intent word too. */
function shortlistOf<Kind extends Item>(
  query: Query,
  scorer: Scorer,
  matches: readonly Counted<Kind>[],
): { shortlist: Set<Counted<Kind>>; withIntent: Counted<Kind>[] } {
  const scored = matches.map((match) => {
    const { item, counts, relativeLength } = match
    const relevance = scorer.relevance(counts.map((count) => saturation(query, count, relativeLength)))
    return { match, score: relevance * (item.priority ?? 1) * dateBoost(query, counts, timeAskedAbout(query, item)) }
  })
  const best = (some: typeof scored, most: number): Counted<Kind>[] =>
    firstInOrder(some, most, (a, b) => b.score - a.score || breakTie(a.match.item, b.match.item)).map(
      ({ match }) => match,
    )
  const full = scored.filter(({ match }) => match.isFull)
  const intended = full.filter(({ match }) => holdsSubjectAndIntent(query, match.counts))
  const withIntent = best(intended, READ_FOR_INTENT)
  return { shortlist: new Set([...best(scored, MOST_READ), ...best(full, MOST_READ), ...withIntent]), withIntent }
}

function candidateOf(query: Query, { weights }: Scorer, { item, relativeLength }: Counted<Item>): Candidate {
  const { key, family, time, mayBeOlder, decidedAt, createdAt, author, standing, settled, givenOrder, parts } = item
  const own = { key, family, time, mayBeOlder, decidedAt, createdAt, author, standing, settled, givenOrder }
  const hits = findHits(query, parts)
  const reading = withFolder(query, item.folder ?? '', readHits(query, hits, weights, relativeLength))
  const focus = focusOf(hits, weights) ?? Math.min(1, parts.length - 1)
  const quote = item.quote?.(weights, query)
  const { snippet } = quote ?? excerpt(query, parts[focus] ?? { text: '' }, weights)
  return { ...own, ...reading, ...item.cite(snippet, quote?.line) }
}

interface FoundItems<Kind> {
  readonly findings: Findings
  /** Those that pass the dates and filters. */
  readonly searched: readonly Kind[]
  /** Those that became candidates. */
  readonly found: Kind[]
}

/** For items that are known to pass the dates and filters. */
export async function findAmong<Kind extends Item>(
  query: Query,
  searched: readonly Kind[],
  search: ItemSearch<Kind>,
): Promise<FoundItems<Kind>> {
  const counted = await countItems(query, searched, search)
  const { statistics, add } = createCensus(query, searched.length)
  for (const { counts } of counted) add(counts)
  const scorer = createScorer(query, statistics)

  const matches = counted.filter(
    ({ item, counts, isExcluded }) => !isExcluded && (item.needsNoKeyword || isMatch(query, counts)),
  )
  const { shortlist, withIntent } = shortlistOf(query, scorer, matches)
  const quota = new Quota(query, search.limit)
  const { found, candidates } = await readDistinct(shortlist, quota, withIntent, async (match) => {
    await search.pause?.()
    return candidateOf(query, scorer, match)
  })

  const fullMatches = matches.filter(({ isFull }) => isFull).length
  const reachedCap = (!quota.isMet && matches.length > MOST_READ) || (!quota.hasEnoughFull && fullMatches > MOST_READ)
  const unread = reachedCap ? UNSEARCHED.beyondBest(MOST_READ, 'matches', 'alike') : undefined
  const skipped = excludedNote(counted.filter(({ isFull, isExcluded }) => isExcluded && isFull).length, query)
  return { findings: { ...statistics, candidates, fullMatches, skipped, unread }, searched, found }
}

export function findItems<Kind extends Item>(
  query: Query,
  all: readonly Kind[],
  search: ItemSearch<Kind>,
): Promise<FoundItems<Kind>> {
  return findAmong(query, itemsInScope(query, all), search)
}
