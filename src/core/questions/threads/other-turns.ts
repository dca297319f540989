// A long session comes back to a subject, and the turn that matches best is often not the one that answers.
import { isSameFragment, type Fragment } from '../../fragment.ts'
import { seeksReason } from '../asked.ts'
import type { Quote } from '../protocol.ts'
import { hasSubject, keywordsOf, type Query } from '../query.ts'
import { matchesWell, type TurnMatch } from '../reading/turns.ts'
import { answerOf, exchangeAt, requestOf, type Spot } from './exchanges.ts'
import { lastChange, lastValue } from './later-changes.ts'
import { shortRequestOf } from './next-turns.ts'
import { mayReact } from './reactions.ts'

const MOST_GOOD_MATCHES = 2
const MOST_FOR_UNSEEN = 2
const TURNS_OF_REASONING = 3
const DRAWS_CONCLUSION =
  /^(?:ok(?:ay)?|then|so|yes|fine|alright|in that case)\b|^(?:那[就么我]|好[的，,]|行[，,]|既然)/i

/** Without the person's objection to it, a value that was taken back would pass for the present one. */
function spotsOf(passage: Fragment, fragments: readonly Fragment[]): Spot[] {
  const reply = answerOf(passage, fragments)
  const next = requestOf(passage.turn + 1, fragments)
  return [
    ...(reply ? [{ fragment: reply, form: 'opening' } as const] : []),
    { fragment: passage },
    ...(next && mayReact(next.text) ? [{ fragment: next }] : []),
  ]
}

/** The best turn for each keyword that no quoted turn has. The result would claim that word and never show it. */
function withUnseenKeyword(query: Query, turns: readonly TurnMatch[], quotedTurns: ReadonlySet<number>): TurnMatch[] {
  const shown = turns.filter(({ passage }) => quotedTurns.has(passage.turn))
  const added: TurnMatch[] = []
  const isUnseen = (term: number): boolean => ![...shown, ...added].some(({ terms }) => terms.has(term))
  for (const turn of turns)
    if (added.length < MOST_FOR_UNSEEN && keywordsOf(query).some((term) => turn.terms.has(term) && isUnseen(term)))
      added.push(turn)
  return added
}

/** A reason is mostly given before the decision: in a turn that has its subject, or one that the request goes on from. */
function leadingUp(
  query: Query,
  turns: readonly TurnMatch[],
  fragments: readonly Fragment[],
  firstQuoted: number,
): Fragment[] {
  if (!seeksReason(query)) return []
  const subject = query.wordings.flatMap(({ keywords }) => keywords.slice(-1))
  const isJustBefore = (turn: number): boolean => turn < firstQuoted && turn >= firstQuoted - TURNS_OF_REASONING
  const named = turns.find(
    ({ passage, terms }) => isJustBefore(passage.turn) && subject.some((term) => terms.has(term)),
  )
  const passage =
    named?.passage ??
    (DRAWS_CONCLUSION.test(requestOf(firstQuoted, fragments)?.text ?? '') && requestOf(firstQuoted - 1, fragments))
  return passage ? [passage] : []
}

/**
 * What is yet to be quoted of the next best turn, the latest good one, the latest that changes the matter or
 * replaces what was chosen, one with an unseen keyword and one that may give the reason, in order.
 */
export function otherTurns(
  query: Query,
  turns: readonly TurnMatch[],
  fragments: readonly Fragment[],
  quoted: readonly Quote[],
  replaced: Spot | undefined,
): Spot[][] {
  const isQuoted = ({ fragment }: Spot): boolean => quoted.some(({ place }) => isSameFragment(place, fragment))
  const quotedTurns = new Set(quoted.map(({ place }) => place.turn))
  const hasReplyQuoted = ({ passage }: TurnMatch): boolean =>
    quotedTurns.has(passage.turn) && spotsOf(passage, fragments).slice(0, 1).some(isQuoted)
  const others = turns.filter((turn) => matchesWell(turn) && !hasReplyQuoted(turn))
  const inOrder = (a: TurnMatch, b: TurnMatch): number => a.passage.turn - b.passage.turn
  const firstQuoted = quoted[0]?.place.turn ?? 0
  const latest = others
    .filter(({ passage }) => passage.turn > firstQuoted)
    .sort(inOrder)
    .slice(-1)
  const best = [...new Set([...others.slice(0, 1), ...latest, ...others])].slice(0, MOST_GOOD_MATCHES)
  const matching = [...best, ...withUnseenKeyword(query, turns, quotedTurns)].map(({ passage }) => passage)
  const lastQuoted = quoted.at(-1)?.place.turn ?? 0
  const changed = lastChange(query, others, fragments, lastQuoted) ?? lastValue(query, turns, lastQuoted)
  const spots = [
    ...(replaced ? exchangeAt(replaced, fragments) : []),
    ...[...matching, ...(changed ? [changed] : []), ...leadingUp(query, turns, fragments, firstQuoted)].flatMap(
      (passage) => [
        ...spotsOf(passage, fragments),
        ...shortRequestOf(passage.turn, fragments).map((fragment) => ({ fragment })),
      ],
    ),
  ].filter((spot) => !isQuoted(spot))
  return [...Map.groupBy(spots, ({ fragment }) => fragment.turn)].sort(([a], [b]) => a - b).map(([, own]) => own)
}

/** In order, the turns that have every keyword in one sentence and are not quoted. */
export function unquotedTurns(query: Query, turns: readonly TurnMatch[], quoted: readonly Quote[]): number[] {
  if (!hasSubject(query)) return []
  const shown = new Set(quoted.map(({ place }) => place.turn))
  return turns
    .flatMap(({ isPointed, passage: { turn } }) => (isPointed && !shown.has(turn) ? turn : []))
    .sort((a, b) => a - b)
}
