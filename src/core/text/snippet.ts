import type { TextRange } from './range.ts'
import { splitsLetters } from './words.ts'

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

/** Stands for a line break that matters, in a snippet of one line. */
export const LINE_END = '¶'
export const ELLIPSIS = '…'
/** The most that a snippet gives up at either end, so as not to cut a word. */
const WORD_SLACK = 12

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

/** The nearest offset from `cut` towards `limit` that splits no word, or else `cut` itself. */
function betweenWords(text: string, cut: number, limit: number): number {
  const step = Math.sign(limit - cut)
  for (let moved = 0; moved <= Math.min(WORD_SLACK, Math.abs(limit - cut)); moved++) {
    if (!splitsLetters(text, cut + step * moved)) return onCharacter(text, cut + step * moved)
  }
  return cut
}

/** The part of the text that a snippet around `focus` shows. */
export function snippetRange(text: string, focus: number, hits: readonly TextRange[], shape: SnippetShape): TextRange {
  const start = text.length <= shape.length ? 0 : onCharacter(text, Math.max(0, focus - shape.before))
  const end = onCharacter(text, Math.min(text.length, start + shape.length))
  const firstHit = hits.find((hit) => hit.end > start)?.start ?? focus
  const lastHit = hits.findLast((hit) => hit.start < end)?.end ?? focus
  return {
    start: betweenWords(text, start, Math.max(start, Math.min(focus, firstHit))),
    end: betweenWords(text, end, Math.min(end, Math.max(focus + 1, lastHit))),
  }
}

/** Cuts the text around offset `focus` and marks those of the sorted `hits` that fall inside, which are `marked`. */
export function cutSnippet(
  text: string,
  focus: number,
  hits: readonly TextRange[],
  shape: SnippetShape,
): { snippet: Snippet; marked: TextRange[] } {
  const { start: from, end: to } = snippetRange(text, focus, hits, shape)
  const part = (start: number, end: number): string =>
    shape.keepLines ? text.slice(start, end) : oneLine(text.slice(start, end))
  const gap = (start: number, end: number): string => {
    const piece = start === from && from > 0 ? part(start, end).trimStart() : part(start, end)
    return end === to && to < text.length ? piece.trimEnd() : piece
  }

  let shown = from > 0 ? ELLIPSIS : ''
  let cursor = from
  const marks: TextRange[] = []
  const marked: TextRange[] = []
  for (const hit of hits) {
    if (hit.start >= to) break
    if (hit.end <= cursor) continue
    const start = Math.max(hit.start, cursor)
    shown += gap(cursor, start)
    cursor = Math.min(hit.end, to)
    const words = part(start, cursor)
    marks.push({ start: shown.length, end: shown.length + words.length })
    marked.push(hit)
    shown += words
  }
  return { snippet: { text: shown + gap(cursor, to) + (to < text.length ? ELLIPSIS : ''), marks }, marked }
}

export function makeSnippet(text: string, focus: number, hits: readonly TextRange[], shape: SnippetShape): Snippet {
  return cutSnippet(text, focus, hits, shape).snippet
}

/** The snippet without its first characters. */
export function snippetFrom({ text, marks }: Snippet, cut: number): Snippet {
  const shift = ELLIPSIS.length - cut
  return {
    text: ELLIPSIS + text.slice(cut),
    marks: marks.flatMap(({ start, end }) => (start < cut ? [] : { start: start + shift, end: end + shift })),
  }
}
