import type { FragmentId, ReadableText } from '../fragment.ts'
import type { TextRange } from '../text/range.ts'
import { makeSnippet, type Snippet, type SnippetShape } from '../text/snippet.ts'

/** Asks for the text around a hit. */
export interface ExcerptRequest extends FragmentId {
  /** A row of the list, or the longer passage of the preview. */
  readonly kind: 'row' | 'passage'
  readonly focus: number
  /** The sorted hits to mark. */
  readonly marks: readonly TextRange[]
}

// Either fills the two lines of a row.
export const NARROW_ROW: SnippetShape = { before: 32, length: 96 }
const WIDE_ROW: SnippetShape = { before: 16, length: 52 }
const PASSAGE: SnippetShape = { before: 400, length: 1_200, keepLines: true }
const FIRST_WIDE_CHARACTER = 0x2e80

function rowShape(text: string, focus: number): SnippetShape {
  let balance = 0
  for (let at = Math.max(0, focus - 32); at < Math.min(text.length, focus + 48); at += 4) {
    balance += text.charCodeAt(at) >= FIRST_WIDE_CHARACTER ? 3 : -1
  }
  return balance > 0 ? WIDE_ROW : NARROW_ROW
}

/** The visible text, or the one link target, in which an offset lies. No excerpt crosses its ends. */
function regionAt({ text, linksAt }: ReadableText, offset: number): TextRange {
  if (linksAt === undefined) return { start: 0, end: text.length }
  if (offset < linksAt) return { start: 0, end: text.charAt(linksAt - 1) === '\n' ? linksAt - 1 : linksAt }
  const end = text.indexOf('\n', offset + 1)
  return { start: Math.max(linksAt, text.lastIndexOf('\n', offset) + 1), end: end < 0 ? text.length : end }
}

/** The part of the text that the row of the hit at `focus` shows. */
export function rowWindow(readable: ReadableText, focus: number): TextRange {
  const region = regionAt(readable, focus)
  const { before, length } = rowShape(readable.text, focus)
  const start = region.end - region.start <= length ? region.start : Math.max(region.start, focus - before)
  return { start, end: Math.min(region.end, start + length) }
}

export function makeExcerpt(readable: ReadableText, { kind, focus, marks }: ExcerptRequest): Snippet {
  const region = regionAt(readable, focus)
  return makeSnippet(
    readable.text.slice(region.start, region.end),
    focus - region.start,
    marks.map(({ start, end }) => ({ start: start - region.start, end: end - region.start })),
    kind === 'row' ? rowShape(readable.text, focus) : PASSAGE,
  )
}
