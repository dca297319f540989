// What a further search adds to results that are shown already.
import { isSameFragment } from '../../fragment.ts'
import type { Candidate } from '../candidate.ts'
import { placeOf } from '../evidence.ts'
import type { ConversationEvidence, Evidence, Quote } from '../protocol.ts'

/** The characters on each side by which a marked word is known again. */
const CONTEXT = 8

/** A long message may be quoted at two places, so its marked words must be in sight too. */
function isShownBy(shown: readonly Quote[], { place, snippet: { text, marks } }: Quote): boolean {
  const ofMessage = shown.filter((one) => isSameFragment(one.place, place))
  const inContext = marks.map(({ start, end }) => [
    text.slice(Math.max(0, start - CONTEXT), end),
    text.slice(start, end + CONTEXT),
  ])
  const isInSight = (words: string): boolean => ofMessage.some((one) => one.snippet.text.includes(words))
  return ofMessage.length > 0 && inContext.every((sides) => sides.some(isInSight))
}

function newInConversation(
  found: ConversationEvidence,
  shown: readonly Quote[],
  isTelling: (quote: Quote) => boolean,
): ConversationEvidence | undefined {
  const fresh = (quotes: readonly Quote[] = []): Quote[] => quotes.filter((quote) => !isShownBy(shown, quote))
  const thread = fresh(found.quotes)
  const others = [...Map.groupBy(fresh(found.otherPassages), ({ place }) => place.turn).values()]
    .filter((ofTurn) => ofTurn.some(isTelling))
    .flat()
  const keepsThread = shown.length === 0 || thread.some(isTelling)
  const quotes = keepsThread ? thread : others
  const [last, lastBefore] = [quotes.at(-1), found.quotes.at(-1)]
  if (!last || !lastBefore) return undefined
  return {
    ...found,
    quotes,
    interim: keepsThread ? fresh(found.interim) : [],
    otherPassages: keepsThread ? others : [],
    nextTurns: keepsThread ? fresh(found.nextTurns) : [],
    laterTurns: found.laterTurns + lastBefore.place.turn - last.place.turn,
  }
}

/** Undefined if nothing that `isTelling` is left. A conversation also loses its other passages that tell nothing. */
function newEvidence(
  found: Evidence,
  results: readonly Evidence[],
  isTelling: (quote: Quote) => boolean,
): Evidence | undefined {
  const same = results.filter((shown) => placeOf(shown) === placeOf(found))
  if (found.kind === 'document')
    return same.some((one) => one.kind === 'document' && one.line === found.line) ? undefined : found
  if (found.kind !== 'conversation') return found
  const shown = same.flatMap((one) =>
    one.kind === 'conversation' ? [...one.quotes, ...one.otherPassages, ...(one.nextTurns ?? [])] : [],
  )
  return newInConversation(found, shown, isTelling)
}

/** Where only another passage is left, the date and the standing of its thread are not that passage's. */
export function withoutShown<Found extends Candidate>(
  found: Found,
  results: readonly Evidence[],
  isTelling: (quote: Quote) => boolean,
): Found | undefined {
  const evidence = newEvidence(found.evidence, results, isTelling)
  if (evidence?.kind !== 'conversation' || found.evidence.kind !== 'conversation') return evidence && found
  const [first] = evidence.quotes
  const isOfThread = first !== undefined && found.evidence.quotes.includes(first)
  return { ...found, evidence, ...(!isOfThread && { time: first?.time, standing: 'chat' }) }
}
