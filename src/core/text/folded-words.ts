import { fold } from './fold.ts'
import { segmentWords } from './words.ts'

/** In order, with repeats. Stored recall turns depend on this, so any change must raise `READING` in the host's transcript.ts. */
export function foldedWordsOf(text: string): string[] {
  return [...segmentWords(fold(text))].flatMap(({ segment, isWordLike }) => (isWordLike ? segment : []))
}
