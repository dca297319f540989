// Places the terms in a text, and weighs each hit by how much it tells.
import type { TextRange } from '../../text/range.ts'
import { hasUnspacedScript, splitsLetters } from '../../text/words.ts'
import type { Query } from '../query.ts'
import { sum } from '../relevance.ts'
import { sharedNeighbours } from '../words/neighbours.ts'
import { datedSentences } from './cues.ts'
import { foldedOf } from './folded.ts'
import { findTerms } from './term-finder.ts'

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
/** Chinese says as much as English in a third of the characters. */
const DENSE_SCRIPT = 3
/** Hits of one term in one part beyond these tell nothing more. */
const MOST_HITS = 200

/** A message, a paragraph or a title. */
export interface Part {
  readonly text: string
  /** `fold(text)`, where the caller has it. */
  readonly folded?: string | undefined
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

/** Weighs hits by the words around them in one folded text, which starts at `offset`. */
function usageIn(folded: string, offset: number, { type, isRemark, terms }: Query): (hit: Hit) => number {
  const whenDated = type === 'temporal' ? EMPHASIS.inDatedSentenceForWhen : EMPHASIS.inDatedSentence
  let dated: TextRange[] | undefined
  return (hit) => {
    const term = terms[hit.term]
    if (!term) return 1
    const at = hit.start - offset
    const isAsAsked = term.spellings.some(
      (text) => folded.startsWith(text, at) && !splitsLetters(folded, at + text.length),
    )
    const isDated = (dated ??= datedSentences(folded)).some(({ start, end }) => start <= at && at < end)
    // What a remark shares word for word with old talk is mostly its writer's turns of phrase.
    const sides = isRemark ? 0 : sharedNeighbours(term.neighbours, folded, { start: at, end: hit.end - offset })
    return (isAsAsked ? 1 : EMPHASIS.otherForm) * (isDated ? whenDated : 1) * EMPHASIS.sameNeighbour ** sides
  }
}

/** The hits in some folded texts, in order and not yet weighed. */
function placeTerms({ terms }: Query, texts: readonly string[]): Hit[] {
  // No needle has a line break, so none can match across two texts.
  const found = findTerms(texts.join('\n'), terms)
  const hits: Hit[] = []
  terms.forEach((sought, term) => {
    const density = hasUnspacedScript(sought.text) ? DENSE_SCRIPT : 1
    let part = -1
    let nextPartAt = 0
    let inPart = 0
    for (const { start, end } of found[term] ?? []) {
      for (; start >= nextPartAt; inPart = 0) nextPartAt += (texts[++part]?.length ?? 0) + 1
      if (++inPart <= MOST_HITS) hits.push({ start, end, term, part, weight: 1, emphasis: 1, density })
    }
  })
  return hits.sort((a, b) => a.start - b.start)
}

/** The hits in one folded text, in order, each counting as a plain one. */
export function plainHits(query: Query, folded: string): Hit[] {
  return placeTerms(query, [folded])
}

/** The hits in order. The first part is the title. */
export function findHits(query: Query, parts: readonly Part[]): Hit[] {
  const terse = terseness(parts.slice(1))
  const texts = parts.map(foldedOf)
  const hits = placeTerms(query, texts)
  let next = 0
  let offset = 0
  parts.forEach(({ weight = 1, leading, opening }, part) => {
    const folded = texts[part] ?? ''
    const ofRole = ((leading ? EMPHASIS.leading : 1) * (opening ? EMPHASIS.opening : 1)) ** terse
    const ofPart = weight * (part === 0 ? EMPHASIS.inTitle : ofRole)
    const usage = usageIn(folded, offset, query)
    for (let hit = hits[next]; hit?.part === part; hit = hits[++next]) {
      const { start, end, term, density } = hit
      hits[next] = { start, end, term, part, weight, emphasis: ofPart * usage(hit), density }
    }
    offset += folded.length + 1
  })
  return hits
}
