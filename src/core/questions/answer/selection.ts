// Which of the ranked results are worth showing.
import { isOpen } from '../../history/session.ts'
import { holdsAll } from '../matching.ts'
import type { Plan } from '../plan/plan.ts'
import { hasSubject, withoutBroaderVariants, type Query } from '../query.ts'
import { fallsIn } from '../timeliness.ts'
import { mergeDuplicates } from './merge.ts'
import { decidesSubject } from './order/later-decisions.ts'
import { overturningMatch } from './overturning.ts'
import type { Ranked } from './ranked.ts'

/** A partial match is noise below this share of the best result's score. */
const CUT = { besideFullMatch: 0.35, otherwise: 0.1 }

export interface Selection {
  /** The best first. */
  readonly results: readonly Ranked[]
  /** How many more there would be without the date in words. It may be misread or misremembered, so this is told. */
  readonly ofOtherDates: number
}

const undatedScore = ({ score, dateGain }: Ranked): number => score / dateGain

/**
 * The cut beside a full match. That may only be where the question came up, so there is more room for a text that
 * shares a name with it, and for any if an earlier case is sought or a keyword may have been meant to exclude.
 */
function cutFor(
  query: Query,
  { strategy, keywords, entities, seeksPrecedent, notExcluded }: Plan,
  { counts }: Ranked,
): number {
  if (seeksPrecedent || notExcluded.length > 0) return CUT.otherwise
  if (strategy === 'keyword') return 1
  // A term such as "rate limit" tells as much as a name does.
  const isName = (text: string): boolean => entities.includes(text) || (keywords.includes(text) && text.includes(' '))
  const holdsName = query.terms.some(({ text }, term) => counts[term] && isName(text))
  return holdsName ? CUT.otherwise : CUT.besideFullMatch
}

function withoutNoise(query: Query, plan: Plan, ranked: readonly Ranked[]): Ranked[] {
  const hasFullMatch = ranked.some(({ counts, isEarlierAsking }) => !isEarlierAsking && holdsAll(query, counts))
  const best = Math.max(...ranked.map(({ score }) => score))
  const bestUndated = Math.max(...ranked.map(undatedScore))
  // What a date adds to one result must not make noise of another.
  const shareOfBest = (result: Ranked): number => Math.max(result.score / best, undatedScore(result) / bestUndated)
  const change = overturningMatch(query, ranked)
  return ranked.filter(
    (result) =>
      result === change ||
      shareOfBest(result) >= (hasFullMatch ? cutFor(query, plan, result) : CUT.otherwise) ||
      holdsAll(query, result.counts) ||
      result.similarity !== undefined ||
      result.evidence.kind === 'external' ||
      decidesSubject(query, result),
  )
}

/** The date then only says which work or decision is meant, and what has become of it is wanted too. */
function bringsUpToDate(query: Query, best: Ranked, result: Ranked): boolean {
  const { time = -Infinity, evidence, counts } = result
  const isLater = time > (best.time ?? Infinity)
  if (query.type !== 'status') return isLater && decidesSubject(query, result)
  return (
    hasSubject(query) && holdsAll(query, counts) && (isLater || (evidence.kind === 'task' && isOpen(evidence.task)))
  )
}

/** A named date filters when something of that date matches in full. Otherwise it has only favoured its days. */
function withinNamedDates(query: Query, ranked: readonly Ranked[]): readonly Ranked[] {
  const best = ranked.find(({ isEarlierAsking }) => !isEarlierAsking)
  if (!best?.inNamedPeriod || !holdsAll(withoutBroaderVariants(query), best.counts) || query.type === 'temporal')
    return ranked
  return ranked.filter(
    (result) =>
      result.inNamedPeriod ||
      result.namesDay ||
      result.time === undefined ||
      (hasSubject(query) && fallsIn(query.openSides, result.time)) ||
      bringsUpToDate(query, best, result),
  )
}

/** "List the open tasks" wants no recent chat after them, unlike "what is left?". */
function withoutFillers({ listsOpenTasks }: Plan, ranked: readonly Ranked[]): readonly Ranked[] {
  const hasTask = ranked.some(({ standing }) => standing === 'task')
  return listsOpenTasks && hasTask ? ranked.filter(({ evidence }) => evidence.kind !== 'conversation') : ranked
}

export function select(query: Query, plan: Plan, ranked: readonly Ranked[]): Selection {
  const telling = withoutNoise(query, plan, withoutFillers(plan, ranked))
  const results = withinNamedDates(query, telling)
  const leftOut = telling.filter((result) => !results.includes(result) || result.matchesOtherDates)
  // Without a subject the date is all that was asked.
  return { results, ofOtherDates: hasSubject(query) ? mergeDuplicates(leftOut).length : 0 }
}
