import type { TextRange } from './range.ts'

/** Text to show, with the hits in it. */
export interface Snippet {
  readonly text: string
  readonly marks: readonly TextRange[]
}

export interface SnippetShape {
  /** Characters kept before the focus. */
  readonly before: number
  /** Characters in all, not counting the ellipses. */
  readonly length: number
  /** Keeps line breaks and indentation; otherwise the snippet is one line. */
  readonly keepLines?: boolean
}

const ELLIPSIS = '…'

/** Moves an offset off the middle of a surrogate pair. */
function onCharacter(text: string, offset: number): number {
  return (text.codePointAt(offset - 1) ?? 0) > 0xffff ? offset - 1 : offset
}

/** At most `length` characters, the last of them an ellipsis if any were cut. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : text.slice(0, onCharacter(text, length - 1)) + ELLIPSIS
}

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ')
}

/** Cuts the text around offset `focus` and marks those of the sorted `hits` that fall inside. */
export function makeSnippet(text: string, focus: number, hits: readonly TextRange[], shape: SnippetShape): Snippet {
  const from = text.length <= shape.length ? 0 : onCharacter(text, Math.max(0, focus - shape.before))
  const to = onCharacter(text, Math.min(text.length, from + shape.length))
  const part = (start: number, end: number): string =>
    shape.keepLines ? text.slice(start, end) : oneLine(text.slice(start, end))

  let shown = from > 0 ? ELLIPSIS : ''
  let cursor = from
  const marks: TextRange[] = []
  for (const hit of hits) {
    if (hit.start >= to) break
    if (hit.end <= cursor) continue
    const start = Math.max(hit.start, cursor)
    shown += part(cursor, start)
    cursor = Math.min(hit.end, to)
    const marked = part(start, cursor)
    marks.push({ start: shown.length, end: shown.length + marked.length })
    shown += marked
  }
  return { text: shown + part(cursor, to) + (to < text.length ? ELLIPSIS : ''), marks }
}
