import type { Clock } from '../../query/calendar.ts'
import { withoutAsides } from './asides.ts'
import { withPlainSyntax } from './loose-syntax.ts'
import { withoutMarkup } from './padding.ts'
import { takeApart, type QuestionSyntax } from './syntax.ts'
import { readTypedSyntax } from './typed-syntax.ts'

/** From a question or a variant as it was typed to its parts. */
export function readMessage(message: string, clock: Clock): QuestionSyntax {
  const typed = readTypedSyntax(withoutMarkup(withPlainSyntax(message)))
  return takeApart({ ...typed, sentence: withoutAsides(typed.sentence, clock) }, clock)
}
