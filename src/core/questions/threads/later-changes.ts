// What was settled may be changed hundreds of turns later, in words that neither match best nor come last.
import { isProse, type Fragment } from '../../fragment.ts'
import { fold } from '../../text/fold.ts'
import type { Query } from '../query.ts'
import { changesIn, conclusionsIn, sentenceAt } from '../reading/cues.ts'
import { foldedOf } from '../reading/folded.ts'
import { holdsKeyword } from '../reading/places.ts'
import { holdsIntent, matchesWell, type TurnMatch } from '../reading/turns.ts'
import { canName } from '../words/generic-words.ts'
import { isStopWord } from '../words/stop-words.ts'
import { closingsOf, type Closing } from './closings.ts'
import type { Spot } from './outcome.ts'
import { openingOf } from './turn-taking.ts'

/** Whether it was carried out or refused, the reply tells. */
const ORDERS_CHANGE =
  /^(?:(?:ok|okay|now|please|let's|(?:can|could) you)\W+)*(?:set|make|change|raise|lower|bump|increase|reduce|switch)\b|[设改调换][成为到]/i
const NAME = String.raw`([a-z][\w.+-]*\w)`
const REPLACED = new RegExp(
  [
    String.raw`\b(?:replaced|swapped) ${NAME} (?:with|by|for)\b`,
    String.raw`\b(?:switched|migrated|moved)(?: \S+){0,4} (?:from|off) ${NAME}`,
    String.raw`(?:[把将从]|^|[,。]) ?${NAME} ?(?:[切替]?换|改|迁移?)[成为到用]`,
  ].join('|'),
  'g',
)
const LATIN_WORDS = new RegExp(NAME, 'g')

/** The latest turn after `turn` that matches well, and decides, solves, orders a change or names an owner. */
export function lastChange(
  query: Query,
  turns: readonly TurnMatch[],
  fragments: readonly Fragment[],
  turn: number,
): Fragment | undefined {
  const later = turns.filter((match) => matchesWell(match) && match.passage.turn > turn)
  const byTurn = Map.groupBy(later.length > 0 ? fragments : [], (message) => message.turn)
  const ordersChange = (message: Fragment): boolean =>
    message.source === 'user' && ORDERS_CHANGE.test(openingOf(message.text)) && holdsKeyword(query, message)
  return later
    .sort((a, b) => b.passage.turn - a.passage.turn)
    .find((match) => {
      const messages = byTurn.get(match.passage.turn) ?? []
      const namesOwner = query.type === 'person' && holdsIntent(query, match)
      return namesOwner || messages.some(ordersChange) || closingsOf(query, messages).length > 0
    })?.passage
}

const namesIn = (sentence: string): string[] =>
  (fold(sentence).match(LATIN_WORDS) ?? []).filter((word) => !isStopWord(word) && canName(word))

/** The last message that replaces what was chosen, or its successor. "I replaced Jest with Vitest" has no subject. */
export function lastReplacement(closings: readonly Closing[], fragments: readonly Fragment[]): Spot | undefined {
  const decision = closings.findLast(({ isDecision }) => isDecision)
  if (!decision) return undefined
  const chosen = namesIn(sentenceAt(decision.fragment.text, decision.offset))
  let last: Spot | undefined
  for (const fragment of fragments.filter(({ seq, source }) => seq > decision.fragment.seq && isProse(source))) {
    if (!chosen.some((name) => foldedOf(fragment).includes(name))) continue
    for (const offset of [...changesIn(fragment.text), ...conclusionsIn(fragment.text)]) {
      const sentence = sentenceAt(fragment.text, offset)
      const replaced = [...fold(sentence).matchAll(REPLACED)].flatMap((match) => match.slice(1))
      if (!replaced.some((name) => chosen.includes(name))) continue
      chosen.push(...namesIn(sentence))
      last = { fragment, offset }
    }
  }
  return last
}
