import { FIXED_TERMS } from '../words/fixed-terms.ts'
import { withNumberedThings } from '../words/numbered-things.ts'
import { withPlainTickets, withRecordNumbers } from '../words/references.ts'
import { withTypedForms } from '../words/typed-forms.ts'
import type { Word } from '../words/word.ts'
import { readWords } from '../words/words.ts'
import { withExplanationAsIntent } from './explanations.ts'
import { withoutFrames } from './frames.ts'
import { withoutOrder } from './orders.ts'
import { withTopic } from './topic.ts'

/** What a question or a variant is about. The `known` folded terms are aliases. */
export function subjectWords(text: string, known: readonly string[]): Word[] {
  const read = (subject: string): Word[] =>
    withTypedForms(
      subject,
      withNumberedThings(subject, withRecordNumbers(readWords(subject, [...known, ...FIXED_TERMS]))),
    )
  return withTopic(text, withExplanationAsIntent(withoutFrames(withoutOrder(withPlainTickets(text))), read))
}
