import { intersect, type TextRange } from '../../text/range.ts'

/** A Western mark ends a sentence only before a space, so that `a.ts` and `?.` do not. */
const SENTENCE = /.+?(?:[.!?](?=\s)|[。！？]|$)/gs

/** Together they cover the text. The space between two belongs to the later. */
export function sentencesOf(text: string): TextRange[] {
  return [...text.matchAll(SENTENCE)].map(({ 0: sentence, index }) => ({ start: index, end: index + sentence.length }))
}

/** Their texts, where the end of a line ends a sentence too. */
export function sentencesByLine(text: string): string[] {
  return text.split('\n').flatMap((line) => sentencesOf(line).map(({ start, end }) => line.slice(start, end)))
}

/** What stands before and after a range, as far as its sentence goes. */
export function sentenceAround(text: string, range: TextRange, reach: number): { before: string; after: string } {
  const from = Math.max(0, range.start - reach)
  const near = text.slice(from, range.end + reach)
  const [start, end] = [range.start - from, range.end - from]
  const touched = sentencesOf(near).filter((sentence) => intersect(sentence, { start, end }))
  return { before: near.slice(touched[0]?.start, start), after: near.slice(end, touched.at(-1)?.end) }
}
