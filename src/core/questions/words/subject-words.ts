import { withExplanationAsIntent } from './explanations.ts'
import { FIXED_TERMS } from './fixed-terms.ts'
import { withoutFrames } from './frames.ts'
import { withNumberedThings } from './numbered-things.ts'
import { withoutOrder } from './orders.ts'
import { withPlainTickets, withRecordNumbers } from './references.ts'
import { withTopic } from './topic.ts'
import type { Word } from './word.ts'
import { readWords } from './words.ts'

/** What a question or a variant is about. The `known` folded terms are aliases. */
export function subjectWords(text: string, known: readonly string[]): Word[] {
  const read = (subject: string): Word[] =>
    withNumberedThings(subject, withRecordNumbers(readWords(subject, [...known, ...FIXED_TERMS])))
  return withTopic(text, withExplanationAsIntent(withoutFrames(withoutOrder(withPlainTickets(text))), read))
}
