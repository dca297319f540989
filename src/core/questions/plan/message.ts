import type { Clock } from '../../query/calendar.ts'
import { withoutAsides } from './asides.ts'
import { withPlainSyntax } from './loose-syntax.ts'
import { withoutMarkup } from './padding.ts'
import { withPlainEnd } from './sentence-ends.ts'
import { takeApart, type QuestionSyntax } from './syntax.ts'
import { readTypedSyntax } from './typed-syntax.ts'

/** From a question or a variant as it was typed to its parts. */
export function readMessage(message: string, clock: Clock): QuestionSyntax {
  const typed = readTypedSyntax(withoutMarkup(withPlainSyntax(message)))
  // An aside is known by its end too, and may hide that of the request.
  const request = withoutAsides(withPlainEnd(typed.sentence), clock)
  return takeApart({ ...typed, sentence: withPlainEnd(request) }, clock)
}
