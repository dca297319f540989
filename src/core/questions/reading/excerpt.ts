import { unfolder } from '../../text/fold.ts'
import { findNeedles } from '../../text/match.ts'
import type { TextRange } from '../../text/range.ts'
import { makeSnippet, type Snippet } from '../../text/snippet.ts'
import { splitsLetters } from '../../text/words.ts'
import { keywordNeedles, type Query } from '../query.ts'
import { foldedOf } from './folded.ts'
import { plainHits, type Part } from './hits.ts'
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

/** Whether the excerpt of a text around `start` also shows what begins at `offset`. */
export function reaches(text: string, start: number, offset: number): boolean {
  const { before, length } = QUOTE_SHAPE
  const from = Math.max(0, start - before)
  return text.length <= length || (from <= offset && Math.min(text.length, offset + before) <= from + length)
}

/** A stem marks only the start of its word. */
function wholeWord(text: string, { start, end }: TextRange): TextRange {
  let last = end
  while (splitsLetters(text, last)) last++
  return { start, end: last }
}
