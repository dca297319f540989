import { fold } from './fold.ts'
import { segmentWords } from './words.ts'

/** In order, with repeats. Stored turns depend on this, so a change must raise `READING` in the host's transcript.ts. */
export function foldedWordsOf(text: string): string[] {
  return [...segmentWords(fold(text))].flatMap(({ segment, isWordLike }) => (isWordLike ? segment : []))
}
