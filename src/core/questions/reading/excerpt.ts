import type { TextRange } from '../../text/range.ts'
import { cutSnippet, LINE_END, type Snippet, type SnippetShape } from '../../text/snippet.ts'
import { keywordsOf, numberedTerms, type Query } from '../query.ts'
import { SENTENCE_END } from './cues.ts'
import { unfoldIn, type Text } from './folded.ts'
import { plainHits } from './hits.ts'
import { wholeWord } from './needles.ts'
import { rangesOf } from './places.ts'
import { bestStretch, SENTENCE } from './stretches.ts'

const QUOTE_SHAPE = { before: 100, length: 360 }
/** An agent's reply opens with its finding or with what it did, after a line or two of courtesy. */
export const OPENING_LENGTH = 560
const OPENING_SHAPE = { before: 0, length: OPENING_LENGTH }
export const LIST_LENGTH = 1_000
const LIST_SHAPE = { before: 0, length: LIST_LENGTH }

const BARE_LINE_END = /(?<![\s.!?:;,。！？：；，])\n(?=\S)/g

export interface Excerpt {
  readonly snippet: Snippet
  /** Where in the text a reader should be taken. */
  readonly start: number
  /** Where in the text each of the snippet's marks begins. */
  readonly markStarts: readonly number[]
  /** Set while it is an opening that leads to its first keyword for want of a better spot. */
  readonly isOpening?: boolean
  /** The stretch of the text that it shows, give or take a word. */
  readonly shown: TextRange
}

function marksIn(query: Query, part: Text): TextRange[] {
  const marks = unfoldIn(
    part,
    rangesOf(query, part, [...keywordsOf(query), ...query.namedDays, ...numberedTerms(query)]),
  )
  return marks.map((mark) => wholeWord(part.text, mark))
}

/** On one line, the headings and items of a reply would read as one sentence. It keeps every offset. */
export function withListEnds({ text, source }: Text): string {
  return source === 'assistant' ? text.replace(BARE_LINE_END, LINE_END) : text
}

function cut(text: string, start: number, marks: readonly TextRange[], shape: SnippetShape): Excerpt {
  const from = text.length <= shape.length ? 0 : Math.max(0, start - shape.before)
  const { snippet, marked } = cutSnippet(text, start, marks, shape)
  const markStarts = marked.map((mark) => mark.start)
  return { snippet, start, markStarts, shown: { start: from, end: from + shape.length } }
}

/** Where the sentence that best answers the query begins, if any holds a term. */
export function bestOffset(query: Query, part: Text, weights: readonly number[]): number | undefined {
  const [first] = bestStretch(plainHits(query, part), weights, SENTENCE)
  return first && unfoldIn(part, [first])[0]?.start
}

/** Where a text names a numbered thing that is asked for. Each section may have a step 2, so from its best sentence on. */
export function numberedOffset(query: Query, part: Text, weights: readonly number[]): number | undefined {
  const starts = unfoldIn(part, rangesOf(query, part, numberedTerms(query))).map(({ start }) => start)
  if (starts.length <= 1) return starts[0]
  const best = bestOffset(query, part, weights) ?? 0
  return starts.find((start) => start >= best) ?? starts.at(-1)
}

function focusIn(query: Query, part: Text, weights: readonly number[]): number {
  return numberedOffset(query, part, weights) ?? bestOffset(query, part, weights) ?? 0
}

/** The piece of a text that best answers the query, or the piece around `offset`, with the keywords marked. */
export function excerpt(query: Query, part: Text, weights: readonly number[], offset?: number): Excerpt {
  return cut(withListEnds(part), offset ?? focusIn(query, part, weights), marksIn(query, part), QUOTE_SHAPE)
}

/** The same for a text whose lines matter, with their ends marked. */
export function excerptByLines(query: Query, part: Text, weights: readonly number[]): Excerpt {
  return cut(part.text.replaceAll('\n', LINE_END), focusIn(query, part, weights), marksIn(query, part), QUOTE_SHAPE)
}

/** The start of a reply. */
export function openingExcerpt(query: Query, part: Text): Excerpt {
  const marks = marksIn(query, part)
  const start = marks.find(({ end }) => end <= OPENING_SHAPE.length)?.start ?? 0
  return { ...cut(withListEnds(part), 0, marks, OPENING_SHAPE), start, isOpening: true }
}

/** The last characters of a reply, or all of it. */
export function endingExcerpt(query: Query, part: Text, length: number): Excerpt {
  return cut(withListEnds(part), Math.max(0, part.text.length - length), marksIn(query, part), { before: 0, length })
}

/** The start of a text with its line ends marked. Stored text has no list numbers, so its items must be counted. */
export function listExcerpt(query: Query, part: Text): Excerpt {
  return cut(part.text.replaceAll('\n', LINE_END), 0, marksIn(query, part), LIST_SHAPE)
}

/** Whether an excerpt of a text shows the sentence that goes on at `offset`, or as much as a quote of it would. */
export function reaches(text: string, { shown }: Excerpt, offset: number): boolean {
  const { before, length } = QUOTE_SHAPE
  const ahead = text.slice(offset, offset + length - before)
  const end = ahead.slice(before).search(SENTENCE_END)
  return shown.start <= offset && offset + (end < 0 ? ahead.length : before + end) <= shown.end
}

export function overlaps({ shown: a }: Excerpt, { shown: b }: Excerpt): boolean {
  return a.start <= b.end && b.start <= a.end
}

/** One excerpt that shows all of some that overlap. It leads where the first that is no opening does. */
export function joined(query: Query, part: Text, excerpts: readonly Excerpt[]): Excerpt {
  const start = excerpts.find(({ isOpening }) => !isOpening)?.start ?? 0
  const from = Math.min(...excerpts.map(({ shown }) => shown.start))
  const to = Math.max(...excerpts.map(({ shown }) => shown.end))
  return cut(withListEnds(part), start, marksIn(query, part), { before: start - from, length: to - from })
}
