// "When did we last deploy?" asks for one of several times, and the turn that matches best may be any of them.
import type { Fragment } from '../../fragment.ts'
import { asksAboutTalk, asksFor, seeksLastDeed } from '../asked.ts'
import { hasSubject, type Query } from '../query.ts'
import { messagesOf, type TurnMatch } from '../reading/turns.ts'
import type { ToolShapes } from '../tool-shapes.ts'
import { closingsOf } from './closings.ts'
import { showsDeed } from './deeds.ts'

/** Whether the messages of a turn make it one of those times. */
function isOccasion(query: Query, shapes: ToolShapes | undefined, messages: readonly Fragment[]): boolean {
  if (query.type === 'decision' || asksFor(query, 'fix')) return closingsOf(query, messages).length > 0
  return asksAboutTalk(query) || showsDeed(query, shapes, messages)
}

/** Of the turns that match in full, the last or the first occasion, if one is asked for. */
export function turnAskedFor(
  query: Query,
  shapes: ToolShapes | undefined,
  turns: readonly TurnMatch[],
  fragments: readonly Fragment[],
): TurnMatch | undefined {
  const { occasion, isRemark, type } = query
  const direction = occasion === 'latest' ? -1 : occasion === 'earliest' ? 1 : 0
  if (direction === 0 || isRemark || !(hasSubject(query) || type === 'decision')) return undefined
  const inOrder = turns.toSorted((a, b) => direction * (a.passage.turn - b.passage.turn))
  // What only tools reported, such as an error, is told of in no message.
  if (inOrder.every(({ passage }) => passage.source === 'tool-result')) return inOrder[0]
  return inOrder.find(({ passage }) => isOccasion(query, shapes, messagesOf(passage.turn, fragments)))
}

/** Whether the question asks when something was last done, and this turn shows it. A fix has no such wording. */
export function showsDeedAskedFor(
  query: Query,
  shapes: ToolShapes | undefined,
  turn: number,
  fragments: readonly Fragment[],
): boolean {
  if (!seeksLastDeed(query) || asksFor(query, 'fix')) return false
  return showsDeed(query, shapes, messagesOf(turn, fragments))
}
