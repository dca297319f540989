import { unfolder } from '../text/fold.ts'
import { findNeedles } from '../text/match.ts'
import type { TextRange } from '../text/range.ts'
import { makeSnippet, type Snippet } from '../text/snippet.ts'
import { splitsLetters } from '../text/words.ts'
import { foldedOf } from './folded.ts'
import { plainHits, type Part } from './hits.ts'
import { keywordNeedles, type Query } from './query.ts'
import { bestStretch, SENTENCE } from './stretches.ts'

const QUOTE_SHAPE = { before: 100, length: 360 }

/** The piece of a text that best answers the query, or the piece around `offset`, with the keywords marked. */
export function excerpt(
  query: Query,
  part: Pick<Part, 'text' | 'folded'>,
  weights: readonly number[],
  offset?: number,
): { snippet: Snippet; start: number } {
  const { text } = part
  const folded = foldedOf(part)
  const unfold = unfolder(text)
  const first = offset === undefined ? bestStretch(plainHits(query, folded), weights, SENTENCE)[0] : undefined
  const start = offset ?? (first && unfold([first])[0]?.start) ?? 0
  const marks = unfold(findNeedles(folded, keywordNeedles(query)))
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
