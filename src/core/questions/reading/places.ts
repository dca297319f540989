// Ranking, following a thread and marking a quote all ask where the terms are. Each text is searched for them once.
import { mergeRanges, type TextRange } from '../../text/range.ts'
import { keywordsOf, type Query, type Term } from '../query.ts'
import { foldedOf, type Text } from './folded.ts'
import { findTerms } from './term-finder.ts'

/** By term, its ranges in a folded text. A term that is not there has no entry. */
export type Places = readonly (readonly TextRange[] | undefined)[]

const known = new WeakMap<readonly Term[], WeakMap<Text, Places>>()

/** Many short texts are quicker to search as one. No needle has a line break, so none can match across two. */
function searchTogether(terms: readonly Term[], folded: readonly string[]): Places[] {
  const places = folded.map((): (TextRange[] | undefined)[] => [])
  findTerms(folded.join('\n'), terms).forEach((ranges, term) => {
    let at = 0
    let offset = 0
    for (const { start, end } of ranges) {
      while (start > offset + (folded[at]?.length ?? Infinity)) offset += (folded[at++]?.length ?? 0) + 1
      const own = places[at] ?? []
      ;(own[term] ??= []).push({ start: start - offset, end: end - offset })
    }
  })
  return places
}

export function placesInEach({ terms }: Query, texts: readonly Text[]): Places[] {
  const byText = known.get(terms) ?? new WeakMap<Text, Places>()
  known.set(terms, byText)
  const unsearched = texts.filter((text) => !byText.has(text))
  const found = unsearched.length > 0 ? searchTogether(terms, unsearched.map(foldedOf)) : []
  unsearched.forEach((text, at) => byText.set(text, found[at] ?? []))
  return texts.map((text) => byText.get(text) ?? [])
}

export function placesIn(query: Query, text: Text): Places {
  return known.get(query.terms)?.get(text) ?? placesInEach(query, [text])[0] ?? []
}

export function holdsTerm(query: Query, text: Text, term: number): boolean {
  return placesIn(query, text)[term] !== undefined
}

export function holdsKeyword(query: Query, text: Text): boolean {
  return keywordsOf(query).some((term) => holdsTerm(query, text, term))
}

export function keywordsHeldIn(query: Query, text: Text): number {
  return keywordsOf(query).filter((term) => holdsTerm(query, text, term)).length
}

/** The ranges of all these terms, in order. Those that overlap become one. */
export function rangesOf(query: Query, text: Text, terms: readonly number[]): TextRange[] {
  const places = placesIn(query, text)
  return mergeRanges(terms.flatMap((term) => places[term] ?? []))
}
