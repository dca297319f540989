import { FIXED_TERMS } from './fixed-terms.ts'
import { withoutFrames } from './frames.ts'
import { withNumberedThings } from './numbered-things.ts'
import { withPlainTickets, withRecordNumbers } from './references.ts'
import { withTopic } from './topic.ts'
import type { Word } from './word.ts'
import { readWords } from './words.ts'

/** What a question or a variant is about. The `known` folded terms are aliases. */
export function subjectWords(text: string, known: readonly string[]): Word[] {
  const unframed = withoutFrames(withPlainTickets(text))
  return withTopic(
    text,
    withNumberedThings(unframed, withRecordNumbers(readWords(unframed, [...known, ...FIXED_TERMS]))),
  )
}
