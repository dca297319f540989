// Which of a turn's calls or outputs are worth a quote.
import type { Fragment } from '../../fragment.ts'
import { keywordsOf, type Query } from '../query.ts'
import { holdsExcluded } from '../reading/needles.ts'
import { placesInEach } from '../reading/places.ts'

/** A file that was written and then edited is one file, so the name of the tool is left off. */
function contentOf({ source, text }: Fragment): string {
  return source === 'tool-call' ? text.slice(text.indexOf('\n') + 1) : text
}

/** Each once: those with the most keywords first, then the longest, as `ls` tells least. */
export function mostTellingFirst(query: Query, toolTexts: readonly Fragment[]): Fragment[] {
  const allowed = toolTexts.filter((one) => !holdsExcluded(query, one))
  const distinct = [...Map.groupBy(allowed, contentOf).values()].flatMap((same) => same.slice(0, 1))
  const keywords = keywordsOf(query)
  const places = placesInEach(query, distinct)
  return distinct
    .map((one, at) => ({ one, held: keywords.filter((term) => places[at]?.[term]).length }))
    .sort((a, b) => b.held - a.held || b.one.text.length - a.one.text.length)
    .map(({ one }) => one)
}
