// Weighs each hit of a term by how much it tells.
import { isProse } from '../../fragment.ts'
import { sum } from '../../sum.ts'
import type { TextRange } from '../../text/range.ts'
import { hasUnspacedScript, splitsLetters } from '../../text/words.ts'
import type { Query, Term } from '../query.ts'
import { sharedNeighbours } from '../words/neighbours.ts'
import { datedTest } from './dated-sentences.ts'
import { foldedOf, type Text } from './folded.ts'
import { placesIn, placesInEach, type Places } from './places.ts'

/** What a hit counts for, beside a plain one. The factors multiply. */
const EMPHASIS = {
  /** Another form of the word, or an alias. */
  otherForm: 0.5,
  /** For each side on which it has the word that it has in the question. */
  sameNeighbour: 2,
  inDatedSentence: 1.6,
  inDatedSentenceForWhen: 3,
  inTitle: 2,
  /** These two count in full where the other parts are twice as long as the leading ones, and not where no longer. */
  leading: 1.25,
  opening: 1.75,
}
/** Further than this from both ends of a message, a hit is mostly in a pasted log or code, and there by chance. */
const DEEP = { characters: 1_000, leastEmphasis: 0.25 }
/** Chinese says as much as English in a third of the characters. */
const DENSE_SCRIPT = 3
/** Hits of one term in one part beyond these tell nothing more. */
const MOST_HITS = 200
const NO_HITS: readonly Hit[] = []

/** A text with its role in what is searched. */
export interface Part extends Text {
  /** The message whose text it has, which is then not searched again. */
  readonly message?: Text
  /** It sets the subject, as the person's own words and headings do. */
  readonly leading?: boolean
  /** It is the first request. */
  readonly opening?: boolean
  /** Below 1 for text that matters less than prose. */
  readonly weight?: number
}

/** Its range is in the folded parts, taken as one text. */
export interface Hit extends TextRange {
  readonly term: number
  readonly part: number
  /** Its part's. */
  readonly weight: number
  /** The weight, raised or lowered by how the term is used there. */
  readonly emphasis: number
  /** Characters of English that one character here stands for. */
  readonly density: number
}

/** From 0 to 1: how far the leading parts are outweighed by the rest, as a short request is by a long reply. */
function terseness(parts: readonly Part[]): number {
  const lengthOf = (isLeading: boolean): number =>
    sum(parts.map(({ text, leading = false }) => (leading === isLeading ? text.length : 0)))
  return Math.min(1, Math.log2(Math.max(1, lengthOf(false) / (lengthOf(true) || 1))))
}

/** A request stands before or after what it pastes, and a reply makes its point first or last. */
function byDepth(at: number, length: number): number {
  const depth = Math.min(at, length - at)
  return depth > DEEP.characters ? Math.max(DEEP.leastEmphasis, Math.sqrt(DEEP.characters / depth)) : 1
}

/** Weighs a term's range by the words around it in one folded text. */
function usageIn(text: Text, { type, isRemark }: Query): (term: Term, range: TextRange) => number {
  const folded = foldedOf(text)
  const whenDated = type === 'temporal' ? EMPHASIS.inDatedSentenceForWhen : EMPHASIS.inDatedSentence
  const isDated = datedTest(text)
  const isMessage = text.source !== undefined && isProse(text.source)
  return (term, range) => {
    const at = range.start
    const isAsAsked = term.spellings.some(
      (spelling) => folded.startsWith(spelling, at) && !splitsLetters(folded, at + spelling.length),
    )
    // What a remark shares word for word with old talk is mostly its writer's turns of phrase.
    const sides = isRemark ? 0 : sharedNeighbours(term.neighbours, folded, range)
    const ofPlace = isMessage ? byDepth(at, folded.length) : 1
    return (
      ofPlace * (isAsAsked ? 1 : EMPHASIS.otherForm) * (isDated(at) ? whenDated : 1) * EMPHASIS.sameNeighbour ** sides
    )
  }
}

/** The hits of one part, in order. Its text starts at `offset`. */
function hitsAt(
  { terms }: Query,
  places: Places,
  { part, offset, weight }: Pick<Hit, 'part' | 'weight'> & { offset: number },
  emphasisOf: (term: Term, range: TextRange) => number,
): Hit[] {
  const hits: Hit[] = []
  places.forEach((ranges, term) => {
    const sought = terms[term]
    if (!sought || !ranges) return
    const density = hasUnspacedScript(sought.text) ? DENSE_SCRIPT : 1
    for (const range of ranges.slice(0, MOST_HITS)) {
      const emphasis = emphasisOf(sought, range)
      hits.push({ start: offset + range.start, end: offset + range.end, term, part, weight, emphasis, density })
    }
  })
  return hits.sort((a, b) => a.start - b.start)
}

/** The hits in one text, in order, each counting as a plain one. */
export function plainHits(query: Query, text: Text): Hit[] {
  return hitsAt(query, placesIn(query, text), { part: 0, offset: 0, weight: 1 }, () => 1)
}

/** The hits in order. The first part is the title. */
export function findHits(query: Query, parts: readonly Part[]): Hit[] {
  const terse = terseness(parts.slice(1))
  const texts = parts.map((part) => part.message ?? part)
  const places = placesInEach(query, texts)
  let next = 0
  return texts.flatMap((text, part) => {
    const offset = next
    next += foldedOf(text).length + 1
    if (!places[part]?.length) return NO_HITS
    const { weight = 1, leading, opening } = parts[part] ?? {}
    const ofRole = ((leading ? EMPHASIS.leading : 1) * (opening ? EMPHASIS.opening : 1)) ** terse
    const ofPart = weight * (part === 0 ? EMPHASIS.inTitle : ofRole)
    const usage = usageIn(text, query)
    return hitsAt(query, places[part], { part, offset, weight }, (term, range) => ofPart * usage(term, range))
  })
}
