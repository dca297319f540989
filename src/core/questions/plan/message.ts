import type { Clock } from '../../query/calendar.ts'
import { asksOnlyByFilters, withoutAsides } from './asides.ts'
import { withPlainSyntax } from './loose-syntax.ts'
import type { FindDates } from './named-dates.ts'
import { withoutMarkup } from './padding.ts'
import { withPlainEnd } from './sentence-ends.ts'
import { takeApart, type QuestionSyntax } from './syntax.ts'
import { readTypedSyntax } from './typed-syntax.ts'

/** From a question or a variant as it was typed to its parts. */
export function readMessage(message: string, clock: Clock, findDates: FindDates): QuestionSyntax {
  const plain = withoutMarkup(withPlainSyntax(message))
  const typed = readTypedSyntax(plain)
  // An aside is known by its end too, and may hide that of the request.
  const request = asksOnlyByFilters(plain) ? '' : withoutAsides(withPlainEnd(typed.sentence), clock)
  return takeApart({ ...typed, sentence: withPlainEnd(request) }, clock, findDates)
}
