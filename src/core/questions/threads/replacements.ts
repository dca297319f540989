// "I replaced Jest with Vitest" undoes a decision on the test runner, and has none of its keywords.
import { isProse, type Fragment } from '../../fragment.ts'
import { fold } from '../../text/fold.ts'
import { keywordNeedles, type Query } from '../query.ts'
import { changesIn, conclusionsIn, sentenceAt } from '../reading/cues.ts'
import { foldedOf } from '../reading/folded.ts'
import { holdsAny } from '../reading/needles.ts'
import { canName } from '../words/generic-words.ts'
import { isIntentWord } from '../words/intent.ts'
import { isStopWord } from '../words/stop-words.ts'
import type { Spot } from './outcome.ts'

const NAME = String.raw`[a-z][\w.+-]*\w`
const CHOSEN = new RegExp(String.raw`(?<=\b(?:use|using|on|with|to|chose|is|by) |[:用选为成到] ?)${NAME}`, 'g')
const REPLACED = new RegExp(
  [
    String.raw`(?<=\b(?:replaced?|swapped) )${NAME}(?= (?:with|by|for)\b)`,
    String.raw`(?<=\b(?:switch|migrat|mov)(?:ed?)?(?: \S+){0,4} (?:from|off) )${NAME}`,
    String.raw`(?<=(?:^|[把将从,]) ?)${NAME}(?= ?(?:[切替]?换|改|迁移?)[成为到用])`,
  ].join('|'),
  'g',
)
/** Redis may stay the queue, though it is replaced "for the cache" or "in the tests". */
const PURPOSE = /(?<!swapped \S+) for .*|\bin (?:the )?(?:\w+ )?(?:tests?|ci)\b/

export interface Replacement extends Spot {
  /** The name that gave way, folded. */
  readonly replaced: string
  /** The names that took its place. */
  readonly successors: readonly string[]
}

/** The names of products that a deciding sentence picks, folded. */
export function chosenIn(query: Query, sentence: string): string[] {
  const isName = (word: string): boolean =>
    canName(word) && !isStopWord(word) && !isIntentWord(word) && !holdsAny(word, keywordNeedles(query))
  return [...new Set(fold(sentence).match(CHOSEN))].filter(isName)
}

function replacementIn(query: Query, chosen: readonly string[], fragment: Fragment): Replacement | undefined {
  const { source, text } = fragment
  if (!isProse(source) || !chosen.some((name) => foldedOf(fragment).includes(name))) return undefined
  for (const offset of [...changesIn(text), ...conclusionsIn(text)]) {
    const sentence = fold(sentenceAt(text, offset))
    const replaced = sentence.match(REPLACED)?.find((name) => chosen.includes(name))
    const purpose = PURPOSE.exec(sentence)?.[0]
    if (replaced && (!purpose || holdsAny(purpose, keywordNeedles(query))))
      return { fragment, offset, replaced, successors: chosenIn(query, sentence).filter((name) => name !== replaced) }
  }
  return undefined
}

/** The last of the messages that replaces one of the `chosen` names, or what replaced that. */
export function lastReplacement(
  query: Query,
  chosen: readonly string[],
  messages: readonly Fragment[],
): Replacement | undefined {
  let last: Replacement | undefined
  for (const message of messages) last = replacementIn(query, [...chosen, ...(last?.successors ?? [])], message) ?? last
  return last
}
