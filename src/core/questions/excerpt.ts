import { fold, unfolder } from '../text/fold.ts'
import { needleMatcher } from '../text/match.ts'
import type { TextRange } from '../text/range.ts'
import { makeSnippet, type Snippet } from '../text/snippet.ts'
import { splitsLetters } from '../text/words.ts'
import { findHits } from './hits.ts'
import { keywordsOf, type Query } from './query.ts'
import { bestStretch, SENTENCE } from './stretches.ts'

const QUOTE_SHAPE = { before: 100, length: 360 }

/** The piece of a text that best answers the query, or the piece around `offset`, with the keywords marked. */
export function excerpt(
  query: Query,
  text: string,
  weights: readonly number[],
  offset?: number,
): { snippet: Snippet; start: number } {
  const folded = fold(text)
  const first =
    offset === undefined ? bestStretch(findHits(query, [{ text, folded }]), weights, SENTENCE)[0] : undefined
  const start = offset ?? (first && unfolder(text)([first])[0]?.start) ?? 0
  const marks = needleMatcher(keywordsOf(query).flatMap((term) => query.terms[term]?.needles ?? []))(text, folded)
  return {
    snippet: makeSnippet(
      text,
      start,
      marks.map((mark) => wholeWord(text, mark)),
      QUOTE_SHAPE,
    ),
    start,
  }
}

/** A stem marks only the start of its word. */
function wholeWord(text: string, { start, end }: TextRange): TextRange {
  let last = end
  while (splitsLetters(text, last)) last++
  return { start, end: last }
}
