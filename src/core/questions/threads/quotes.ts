// Cuts the quotes of a thread, and adds what they need to be understood.
import { SOURCES, type Fragment } from '../../fragment.ts'
import { plainText } from '../evidence.ts'
import type { Quote } from '../protocol.ts'
import { ownKeywords, type Query } from '../query.ts'
import {
  bestOffset,
  excerpt,
  joined,
  LIST_LENGTH,
  listExcerpt,
  numberedOffset,
  OPENING_LENGTH,
  openingExcerpt,
  overlaps,
  reaches,
  type Excerpt,
} from '../reading/excerpt.ts'
import { unfoldIn } from '../reading/folded.ts'
import { holdsTerm, rangesOf } from '../reading/places.ts'
import type { Spot } from './exchanges.ts'
import { picksByNumber } from './reactions.ts'
import { hasOddWordNear } from './unlabelled-secrets.ts'

const MOST_MESSAGES = 9
const FORMS = { list: listExcerpt, opening: openingExcerpt }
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
  return list && list.text.length <= LIST_LENGTH ? [{ fragment: list, form: 'list' }] : []
}

/** A plan's title has most of the keywords of "phase 2 of the migration", and none of the answer. */
function numberedIn(query: Query, weights: readonly number[], spots: readonly Spot[]): Spot[] {
  return spots.flatMap(({ fragment }) => {
    const offset = numberedOffset(query, fragment, weights)
    return offset === undefined ? [] : { fragment, offset }
  })
}

/** The excerpts of one message, with one more spot of it shown. */
function withSpot(query: Query, weights: readonly number[], shown: Excerpt[], spot: Spot): Excerpt[] {
  const { fragment, offset, form } = spot
  const focus = offset ?? (form ? 0 : (bestOffset(query, fragment, weights) ?? 0))
  const at = shown.findIndex((old) => reaches(fragment.text, old, focus))
  const showing = shown[at]
  if (showing)
    return showing.isOpening && !form ? shown.with(at, { ...showing, start: focus, isOpening: false }) : shown
  const added = form ? FORMS[form](query, fragment) : excerpt(query, fragment, weights, focus)
  const { near, apart = [] } = Object.groupBy(shown, (old) => (overlaps(old, added) ? 'near' : 'apart'))
  return [...apart, near ? joined(query, fragment, [...near, added]) : added]
}

type Excerpts = Map<Fragment, Excerpt[]>

/** Adds spots that come by importance. A message is quoted twice only if one quote cannot show both spots. */
function withSpots(query: Query, weights: readonly number[], byMessage: Excerpts, spots: readonly Spot[]): Excerpts {
  for (const spot of spots) {
    const shown = byMessage.get(spot.fragment)
    if (shown || byMessage.size < MOST_MESSAGES)
      byMessage.set(spot.fragment, withSpot(query, weights, shown ?? [], spot))
  }
  return byMessage
}

function excerptsOf(
  query: Query,
  weights: readonly number[],
  fragments: readonly Fragment[],
  spots: readonly Spot[],
): Excerpts {
  return withSpots(query, weights, new Map(), [
    ...listFor(spots, fragments),
    ...numberedIn(query, weights, spots),
    ...spots,
  ])
}

function inOrder(sessionId: string, byMessage: Excerpts): Quote[] {
  return [...byMessage]
    .flatMap(([{ turn, seq, source, time }, excerpts]) =>
      excerpts.map(({ snippet, start, markStarts }) => ({
        place: { sessionId, turn, seq, source, start },
        time,
        snippet,
        markStarts,
      })),
    )
    .sort(
      ({ place: a }, { place: b }) =>
        a.seq - b.seq || SOURCES.indexOf(a.source) - SOURCES.indexOf(b.source) || a.start - b.start,
    )
}

/** In the order of the conversation, from spots that come by importance. */
export function quotesOf(
  query: Query,
  weights: readonly number[],
  sessionId: string,
  fragments: readonly Fragment[],
  spots: readonly Spot[],
): Quote[] {
  return inOrder(sessionId, excerptsOf(query, weights, fragments, spots))
}

/** The first place at which a quoted reply has a keyword of the question that was cut from every quote. */
function unshownKeyword(query: Query, spots: readonly Spot[], quotes: readonly Quote[]): Spot | undefined {
  const cut = spots.filter(({ fragment: { source, text } }) => source === 'assistant' && text.length > OPENING_LENGTH)
  if (cut.length === 0) return undefined
  const shown = { text: quotes.map(plainText).join('\n') }
  const unshown = ownKeywords(query).filter((term) => !holdsTerm(query, shown, term))
  const places = cut.flatMap(({ fragment }) =>
    unfoldIn(fragment, rangesOf(query, fragment, unshown).slice(0, 1)).map(({ start }) => ({
      fragment,
      offset: start,
    })),
  )
  return places.find(({ fragment, offset }) => !hasOddWordNear(fragment, offset))
}

/** The same as `quotesOf`, with one more quote if the result would claim a keyword and never show it. */
export function quotesWithKeywords(
  query: Query,
  weights: readonly number[],
  sessionId: string,
  fragments: readonly Fragment[],
  spots: readonly Spot[],
): Quote[] {
  const excerpts = excerptsOf(query, weights, fragments, spots)
  const quotes = inOrder(sessionId, excerpts)
  const unshown = unshownKeyword(query, spots, quotes)
  return unshown ? inOrder(sessionId, withSpots(query, weights, excerpts, [unshown])) : quotes
}
