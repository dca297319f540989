// Which result is followed up, and where its follow-ups go. They may change nothing, so they come last.
import type { Merged } from '../answer/merge.ts'
import { unscored, withQuotesOf } from '../answer/order/unscored.ts'
import { mayBeOutdated } from '../asked.ts'
import { marksOf } from '../duplicates.ts'
import { titleAndQuotes } from '../evidence.ts'
import { holdsAll } from '../matching.ts'
import type { ConversationEvidence, QuestionResult } from '../protocol.ts'
import { keywordsOf, type Query } from '../query.ts'
import type { Scorer } from '../relevance.ts'
import { MOST_NEXT_TURNS } from '../threads/next-turns.ts'
import type { Earlier, FollowUp } from './follow-ups.ts'

/** A result with a smaller share of the keywords is too doubtful to be followed. */
const LEAST_COVERAGE = 0.5

export type FindFollowUps = (earlier: Earlier) => Promise<readonly FollowUp[]>

export interface Listing {
  readonly query: Query
  readonly scorer: Scorer
  readonly limit: number
  /** The asking session's. */
  readonly folder: string
}

/** A task has what was said of it since in any case, and what another plugin finds is of no project. */
function canBeFollowed(scorer: Scorer, { evidence, isEarlierAsking, counts }: Merged): boolean {
  const isOfKind = evidence.kind === 'conversation' || evidence.kind === 'document'
  return isOfKind && !isEarlierAsking && scorer.coverage(counts) >= LEAST_COVERAGE
}

/** The last partial match after the `earlier` result that is an older conversation, and settles nothing. */
function leastNeeded(query: Query, earlier: Merged, results: readonly Merged[]): Merged | undefined {
  const isIdle = ({ evidence, standing, counts, time = Infinity }: Merged): boolean =>
    evidence.kind === 'conversation' &&
    standing !== 'conclusion' &&
    !holdsAll(query, counts) &&
    time < (earlier.time ?? NaN)
  return results.slice(results.findIndex(({ key }) => key === earlier.key) + 1).findLast(isIdle)
}

/** Undefined if it is shown to its end. */
function turnsLeft(evidence: ConversationEvidence): Earlier['turns'] {
  const { quotes, nextTurns = [], otherPassages, unquotedTurns = [], laterTurns } = evidence
  const lastQuoted = quotes.at(-1)?.place.turn ?? 0
  const after = nextTurns.findLast(({ place }) => place.turn <= lastQuoted + MOST_NEXT_TURNS)?.place.turn ?? lastQuoted
  const named = [...unquotedTurns, ...[...otherPassages, ...nextTurns].map(({ place }) => place.turn)]
  const last = lastQuoted + laterTurns
  return after < last ? { after, last, named } : undefined
}

function sharesOnlyKeywords(query: Query, { words }: FollowUp): boolean {
  return words.every((word) => keywordsOf(query).some((term) => query.terms[term]?.text === word))
}

function withFollowUp(
  { query, limit }: Listing,
  earlier: Merged,
  results: readonly Merged[],
  found: FollowUp,
): readonly Merged[] {
  const match = results.find(({ key }) => key === found.key)
  // With only the question's words it is a partial match like any other. That it replaces a choice says more.
  const isMarked = found.key !== earlier.key && !match?.replaces && !sharesOnlyKeywords(query, found)
  const followsUp = isMarked ? { key: earlier.key, words: found.words } : undefined
  if (match) return results.with(results.indexOf(match), { ...withQuotesOf(found, match), followsUp })
  const shownMarks = new Set(results.flatMap(marksOf))
  if (marksOf(found).some((mark) => shownMarks.has(mark))) return results
  const added = { ...unscored(found, earlier.isElsewhere), followsUp }
  if (results.length < limit) return [...results, added]
  const displaced = leastNeeded(query, earlier, results)
  return displaced ? [...results.filter((result) => result !== displaced), added] : results
}

/** The `shown` results, and the follow-ups of the first for which there is room. */
export async function withFollowUps(
  listing: Listing,
  shown: readonly Merged[],
  find: FindFollowUps,
): Promise<readonly Merged[]> {
  const { query, scorer, limit, folder } = listing
  const earlier = mayBeOutdated(query) ? shown.find((result) => canBeFollowed(scorer, result)) : undefined
  if (!earlier) return shown
  const talk = earlier.evidence.kind === 'conversation' ? earlier.evidence : undefined
  const hasRoom = shown.length < limit || leastNeeded(query, earlier, shown) !== undefined
  const turns = talk && turnsLeft(talk)
  const time = hasRoom ? earlier.time : undefined
  if (time === undefined && !turns) return shown
  const text = titleAndQuotes(earlier).join('\n')
  const followUps = await find({
    text,
    counts: earlier.counts,
    folder: talk?.session.cwd ?? folder,
    time,
    sessionId: talk?.session.id,
    turns,
  })
  return followUps.reduce((results, found) => withFollowUp(listing, earlier, results, found), shown)
}

/** Names the earlier result by its rank among the `results`. */
export function followsUpIn(results: readonly Merged[], { followsUp }: Merged): QuestionResult['followsUp'] {
  return followsUp && { rank: results.findIndex(({ key }) => key === followsUp.key) + 1, words: followsUp.words }
}
