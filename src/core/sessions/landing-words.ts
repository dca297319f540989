// Opening a quote searches its session for some words, and stops at the hit nearest to it. So they must be in the quote.
import type { Source } from '../fragment.ts'
import { EMPTY_BOX } from '../project/markdown.ts'
import { fold } from '../text/fold.ts'
import { clip, LINE_END, type Snippet } from '../text/snippet.ts'

const LONGEST_PHRASE = 48
/** What a snippet adds to its text, or a typed phrase cannot hold. */
const BREAKS = new RegExp(`[…${LINE_END}${EMPTY_BOX}"“”]`)
/** The chat does not show the tool's name or those of its arguments. */
const CALL_LABELS = /^\S+ \w+: | \w+: /g
const HAS_WORD = /[\p{L}\p{N}]/u

/** Each once, as it was first written. */
export function markedWords(snippets: readonly Snippet[]): string[] {
  const words = snippets.flatMap(({ text, marks }) => marks.map(({ start, end }) => text.slice(start, end)))
  const bySpelling = Map.groupBy(words, (word) => fold(word))
  return [...bySpelling.values()].flatMap((same) => same.slice(0, 1))
}

function phrasesOf(text: string): string[] {
  const pieces = text.split(BREAKS).filter((piece) => HAS_WORD.test(piece))
  return pieces.map((piece) => clip(piece.trim(), LONGEST_PHRASE).replace(/(?: \S{0,12})?…$/, ''))
}

function wordsOfCall({ text, marks }: Snippet): string[] {
  const values = text.replace(CALL_LABELS, (label) => LINE_END.repeat(label.length))
  const marked = markedWords([{ text, marks: marks.filter(({ start }) => values[start] !== LINE_END) }])
  return marked.length > 0 ? marked : phrasesOf(values).slice(0, 1)
}

/** None for a message that shows a keyword, which its row's keywords lead to. */
export function landingWords(snippet: Snippet, source: Source): string[] {
  if (source === 'tool-call') return wordsOfCall(snippet)
  const phrases = snippet.marks.length > 0 ? [] : phrasesOf(snippet.text)
  // A form's result ends with what was chosen.
  return source === 'tool-result' ? phrases.slice(-1) : phrases.slice(0, 1)
}
