// A long session touches on everything somewhere, so its turns are searched as a collection of their own.
import type { Fragment } from '../../fragment.ts'
import { remembered } from '../../memo.ts'
import { sum } from '../../sum.ts'
import { holdsAll } from '../matching.ts'
import type { Query } from '../query.ts'
import { rarity } from '../relevance.ts'
import type { Hit } from './hits.ts'
import { focusOf, readHits } from './reading.ts'

/** A term that runs through the whole session says little about which turn is meant. Its rarity counts to this power. */
const RARITY_IN_SESSION = 0.5
const NEARLY_AS_GOOD = 0.6

export interface TurnMatch {
  /** The message of the turn that matches best. */
  readonly passage: Fragment
  /** Its score over that of the best turn. */
  readonly share: number
  /** One of its sentences has every keyword. */
  readonly isPointed: boolean
  /** The terms that it holds. */
  readonly terms: ReadonlySet<number>
}

/** Whether it matches nearly as well as the best turn, or in full. */
export function matchesWell({ share, isPointed }: TurnMatch): boolean {
  return share >= NEARLY_AS_GOOD || isPointed
}

/** Rules ask for one turn after another, of a session that may have thousands. */
const turnsOf = remembered((fragments: readonly Fragment[]): ReadonlyMap<number, readonly Fragment[]> =>
  Map.groupBy(fragments, (one) => one.turn),
)

export function messagesOf(turn: number, fragments: readonly Fragment[]): readonly Fragment[] {
  return turnsOf(fragments).get(turn) ?? []
}

/** By turn, how many characters it has. */
export function turnLengths(fragments: readonly Fragment[]): Map<number, number> {
  const lengths = new Map<number, number>()
  for (const { turn, text } of fragments) lengths.set(turn, (lengths.get(turn) ?? 0) + text.length)
  return lengths
}

/** The turns that have a hit, the best first. Each of the `fragments` is a part of the hits, after the title. */
export function rankTurns(
  query: Query,
  fragments: readonly Fragment[],
  hits: readonly Hit[],
  weights: readonly number[],
): TurnMatch[] {
  const lengths = turnLengths(fragments)
  const meanLength = sum([...lengths.values()]) / lengths.size
  const byTurn = Map.groupBy(
    hits.filter(({ part }) => part > 0),
    ({ part }) => fragments[part - 1]?.turn ?? 0,
  )

  const withHits = Array.from(byTurn, ([turn, own]) => ({ turn, own, terms: new Set(own.map(({ term }) => term)) }))
  const ownWeights = weights.map((weight, term) => {
    const holding = withHits.filter(({ terms }) => terms.has(term)).length
    return weight * rarity(holding, lengths.size) ** RARITY_IN_SESSION
  })
  const scored = withHits.map(({ turn, own, terms }) => {
    // A short turn that merely names the subject says no more about it than a long one.
    const relativeLength = Math.max(1, (lengths.get(turn) ?? 0) / meanLength)
    const { strengths, together } = readHits(query, own, ownWeights, relativeLength)
    return {
      own,
      terms,
      isPointed: holdsAll(query, together),
      score: sum(strengths.map((strength, term) => strength * (ownWeights[term] ?? 0))),
    }
  })
  scored.sort((a, b) => b.score - a.score)
  return scored.flatMap(({ own, terms, isPointed, score }) => {
    const passage = fragments[(focusOf(own, ownWeights) ?? 0) - 1]
    return passage ? { passage, share: score / (scored[0]?.score || 1), isPointed, terms } : []
  })
}

/** Whether it has more of the question than a word such as "fix". */
export function isOnSubject(query: Query, { terms }: TurnMatch): boolean {
  return [...terms].some((term) => query.terms[term]?.standsAlone)
}
