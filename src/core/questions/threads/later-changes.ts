// What was settled may be changed hundreds of turns later, in words that neither match best nor come last.
import type { Fragment } from '../../fragment.ts'
import type { Query } from '../query.ts'
import { conclusionsIn, SENTENCE_END } from '../reading/cues.ts'
import { foldedOf } from '../reading/folded.ts'
import { holdsAny } from '../reading/needles.ts'
import { holdsKeyword } from '../reading/places.ts'
import { messagesOf, type TurnMatch } from '../reading/turns.ts'
import { wholeWords } from '../words/word.ts'
import { closingsOf } from './closings.ts'
import type { Spot } from './exchanges.ts'
import { namesOwner } from './owners.ts'
import { objects } from './reactions.ts'
import { LAST_SENTENCE, OPENING, openingOf } from './turn-taking.ts'
import { hasOddWord, namesLogin } from './unlabelled-secrets.ts'

/** Whether it was carried out or refused, the reply tells. */
const ORDERS_CHANGE =
  /^(?:(?:ok|okay|now|please|let's|(?:can|could) you)\W+)*(?:set|make|change|raise|lower|bump|increase|reduce|switch)\b|[设改调换][成为到]/i

const NUMBER = /(?<![\w.])\d/

/** The latest of the `turns` after `turn` that decides, solves, orders a change or names an owner. */
export function lastChange(
  query: Query,
  turns: readonly TurnMatch[],
  fragments: readonly Fragment[],
  turn: number,
): Fragment | undefined {
  const later = turns.filter((match) => match.passage.turn > turn)
  const ordersChange = (message: Fragment): boolean =>
    message.source === 'user' && ORDERS_CHANGE.test(openingOf(message.text)) && holdsKeyword(query, message)
  return later
    .sort((a, b) => b.passage.turn - a.passage.turn)
    .find((match) => {
      const messages = messagesOf(match.passage.turn, fragments)
      return (
        messages.some((one) => ordersChange(one) || namesOwner(query, one)) || closingsOf(query, messages).length > 0
      )
    })?.passage
}

/** "Done: 300 per minute" has little of the question, and may be all that shows the value to have changed. */
export function lastValue(query: Query, turns: readonly TurnMatch[], turn: number): Fragment | undefined {
  if (!query.isOfValue) return undefined
  const givesValue = (text: string): boolean => NUMBER.test(text) && holdsKeyword(query, { text })
  return turns
    .map(({ passage }) => passage)
    .filter(
      (passage) =>
        passage.turn > turn && passage.text.length <= OPENING && passage.text.split(SENTENCE_END).some(givesValue),
    )
    .sort((a, b) => b.turn - a.turn)[0]
}

/** It has no keyword, so it is not shown if it or the turn before it may be about a password. */
function isSafeToShow(message: Fragment, messages: readonly Fragment[]): boolean {
  const own = messagesOf(message.turn, messages)
  return !own.some(hasOddWord) && ![...messagesOf(message.turn - 1, messages), ...own].some(namesLogin)
}

/** The person's last short request that decides or objects and names a `chosen` product, as a change of mind does. */
export function secondThoughts(chosen: readonly string[], messages: readonly Fragment[]): Spot | undefined {
  const needles = wholeWords(chosen)
  const fragment = messages.findLast(
    (message) =>
      message.source === 'user' &&
      message.text.length <= LAST_SENTENCE &&
      holdsAny(foldedOf(message), needles) &&
      (conclusionsIn(message.text).length > 0 || objects(message.text)),
  )
  return fragment && isSafeToShow(fragment, messages) ? { fragment } : undefined
}
