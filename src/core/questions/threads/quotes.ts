// Cuts the quotes of a thread, and adds what they need to be understood.
import type { Fragment } from '../../fragment.ts'
import type { Quote } from '../protocol.ts'
import type { Query } from '../query.ts'
import { excerpt, LIST_LENGTH, listExcerpt, reaches } from '../reading/excerpt.ts'
import type { Spot } from './outcome.ts'
import { picksByNumber } from './reactions.ts'

const MOST_QUOTES = 9
const SEVERAL_LINES = /\n.+\n/

/** The list that a reply such as "2" picks from. */
function listFor(spots: readonly Spot[], fragments: readonly Fragment[]): Spot[] {
  const pick = spots.findLast(({ fragment: { source, text } }) => source === 'user' && picksByNumber(text))?.fragment
  const list =
    pick &&
    fragments.findLast(
      ({ turn, source, text }) => turn === pick.turn - 1 && source === 'assistant' && SEVERAL_LINES.test(text),
    )
  // The list may lie beyond a cut, and counting the lines before it would give a wrong item.
  return list && list.text.length <= LIST_LENGTH ? [{ fragment: list, isList: true }] : []
}

/**
 * In the order of the conversation, from spots that come by importance. A message is quoted twice only if one quote
 * cannot show both spots.
 */
export function quotesOf(
  query: Query,
  weights: readonly number[],
  sessionId: string,
  fragments: readonly Fragment[],
  spots: readonly Spot[],
): Quote[] {
  const quotes: Quote[] = []
  for (const { fragment, offset, isList } of [...listFor(spots, fragments), ...spots]) {
    const { seq, source, turn, time, text } = fragment
    const isShown = ({ place }: Quote): boolean =>
      place.seq === seq && place.source === source && (offset === undefined || reaches(text, place.start, offset))
    if (quotes.length === MOST_QUOTES || quotes.some(isShown)) continue
    const { snippet, start } = isList ? listExcerpt(query, fragment) : excerpt(query, fragment, weights, offset)
    quotes.push({ place: { sessionId, turn, seq, source, start }, time, snippet })
  }
  return quotes.sort((a, b) => a.place.seq - b.place.seq || a.place.start - b.place.start)
}
