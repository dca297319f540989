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
export const LIST_LENGTH = 1_000
const LIST_SHAPE = { before: 0, length: LIST_LENGTH }

function marksIn(query: Query, part: Pick<Part, 'text' | 'folded'>, unfold = unfolder(part.text)): TextRange[] {
  const marks = unfold(findNeedles(foldedOf(part), keywordNeedles(query)))
  return marks.map((mark) => wholeWord(part.text, mark))
}

/** The piece of a text that best answers the query, or the piece around `offset`, with the keywords marked. */
export function excerpt(
  query: Query,
  part: Pick<Part, 'text' | 'folded'>,
  weights: readonly number[],
  offset?: number,
): { snippet: Snippet; start: number } {
  const { text } = part
  const unfold = unfolder(text)
  const first = offset === undefined ? bestStretch(plainHits(query, foldedOf(part)), weights, SENTENCE)[0] : undefined
  const start = offset ?? (first && unfold([first])[0]?.start) ?? 0
  return { snippet: makeSnippet(text, start, marksIn(query, part, unfold), QUOTE_SHAPE), start }
}

/** The start of a text with its line ends marked. Stored text has no list numbers, so its items must be counted. */
export function listExcerpt(query: Query, part: Pick<Part, 'text' | 'folded'>): { snippet: Snippet; start: number } {
  return { snippet: makeSnippet(part.text.replaceAll('\n', '¶'), 0, marksIn(query, part), LIST_SHAPE), start: 0 }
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
