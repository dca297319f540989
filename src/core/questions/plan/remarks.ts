// An agent often passes on the person's whole message: "The import works now. I also renamed the table. What's next?"
import { fold } from '../../text/fold.ts'
import type { TextRange } from '../../text/range.ts'
import { sentencesOf } from '../words/sentences.ts'

const FEWEST_SENTENCES = 3
/** A pasted log or error has none of these. */
const SPEAKS = /\b(?:i|me|my|we|our|us|let's)\b|[我咱]/
const REMINISCES = /\b(?:remember|recall|ago|back then)\b|记得|当时|以前|上次/
const PAST_TENSE = /\b(?:did|was|were)\b|[的了过][呢吗]?\?/

function sentencesWithWords(text: string): TextRange[] {
  return sentencesOf(text).filter(({ start, end }) => /\p{L}/u.test(text.slice(start, end)))
}

const isAsking = (text: string, { start, end }: TextRange): boolean => /[?？]$/.test(text.slice(start, end).trimEnd())

export function opensWithStatement(text: string): boolean {
  const [first, second] = sentencesWithWords(text)
  return first !== undefined && second !== undefined && !isAsking(text, first)
}

/** What a long message wants is in its questions, or else in its last sentence. The rest tells how things stand. */
function requestRanges(text: string): TextRange[] {
  const sentences = sentencesWithWords(text)
  if (sentences.length < FEWEST_SENTENCES) return [{ start: 0, end: text.length }]
  const questions = sentences.filter((sentence) => isAsking(text, sentence))
  return questions.length > 0 ? questions : sentences.slice(-1)
}

export function requestIn(text: string): string {
  return requestRanges(text)
    .map(({ start, end }) => text.slice(start, end))
    .join('')
}

/** Whether a text is a message of several sentences that carries on some work, rather than asks about the past. */
export function isRemark(text: string): boolean {
  const folded = fold(text)
  const looksBack = REMINISCES.test(folded) || PAST_TENSE.test(fold(requestIn(text)))
  return sentencesWithWords(text).length >= FEWEST_SENTENCES && SPEAKS.test(folded) && !looksBack
}

/** Leaves out what a message only tells of, as "yesterday" in "I ran it yesterday. It works. What is next?". */
export function withinRequest<Range extends TextRange>(text: string, ranges: readonly Range[]): Range[] {
  const request = requestRanges(text)
  return ranges.filter((range) => request.some(({ start, end }) => start <= range.start && range.start < end))
}
