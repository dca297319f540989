// A file's lines as a reader sees them: masked, without marks that mean nothing, and with headings told from text.
import type { Audience } from '../../history/corpus.ts'
import { markdownText } from '../../project/markdown.ts'
import { readableText } from '../../project/readable.ts'
import { findSecrets, maskSecrets } from '../../secrets/mask.ts'
import { shownTo } from '../view.ts'

export interface Line {
  /** Empty between paragraphs. */
  readonly text: string
  /** Set for a heading. The outermost has the lowest. */
  readonly level?: number | undefined
}

export const MARKDOWN = /\.(?:md|mdx|markdown)$/i
/** The marks that open a heading, by the file's name. */
const HEADING_MARKS: readonly (readonly [name: RegExp, marks: RegExp])[] = [
  [MARKDOWN, /^ {0,3}(#{1,6})\s/],
  [/\.adoc$/i, /^(={1,6})\s/],
  [/\.org$/i, /^(\*{1,6})\s/],
]
const UNDERLINE = /^(?:={3,}|-{3,}|~{3,}|\^{3,})$/
const UNDERLINES_BY_LEVEL = '=-~^'
const FENCE = /^\s*(?:```|~~~)/
const CHECKBOX = /^[\s>]*(?:[-*+]|\d{1,9}[.)])\s+(\[[ xX]\] )/
/** Stands in for `~~` while the other marks are removed. */
const STRIKE = '\uFDD0'

/** A secret may span lines, as a private key does. Its line breaks are put back, so that later lines keep their numbers. */
function maskKeepingLines(text: string): string {
  let padded = text
  for (const { start, end } of findSecrets(text).reverse()) {
    const breaks = text.slice(start, end).replace(/[^\n]/g, '')
    if (breaks !== '') padded = padded.slice(0, end) + breaks + padded.slice(end)
  }
  return maskSecrets(padded)
}

/** Checkboxes and strikes stay, since they can reverse what a line says. */
function withoutMarks(raw: string, audience: Audience): string {
  const plain = markdownText(raw).text
  // Marks may have hidden a secret from the first masking, as in `**password**: …`.
  const masked = shownTo(audience, plain)
  const keepsStrikes = masked === plain && plain !== '' && raw.includes('~~')
  const text = keepsStrikes ? markdownText(raw.replaceAll('~~', STRIKE)).text.replaceAll(STRIKE, '~~') : masked
  return (CHECKBOX.exec(raw)?.[1] ?? '') + text.replaceAll('\n', ' ')
}

/** The level of a line that stands alone above an underline. One with an overline too is a title, or front matter. */
function underlinedLevel(raws: readonly string[], at: number, isMarkdown: boolean): number | undefined {
  const below = raws[at + 1]?.trimEnd() ?? ''
  if (!UNDERLINE.test(below) || (isMarkdown && FENCE.test(below))) return undefined
  const above = raws[at - 1]?.trim() ?? ''
  if (above === '') return 1 + UNDERLINES_BY_LEVEL.indexOf(below.charAt(0))
  return above === below && !isMarkdown ? 0 : undefined
}

/** One for each line of the file. */
export function readLines(path: string, content: string, audience: Audience): Line[] {
  // A saved log has terminal colours, and a page may have images inline, just as a tool's output does.
  const even = readableText('tool-result', content).text.replace(/\r\n?/g, '\n')
  const isMarkdown = MARKDOWN.test(path)
  const headingMarks = HEADING_MARKS.find(([name]) => name.test(path))?.[1]
  let isFenced = false
  return (audience === 'agent' ? maskKeepingLines(even) : even).split('\n').map((raw, at, raws) => {
    if (isMarkdown && FENCE.test(raw)) isFenced = !isFenced
    if (isFenced) return { text: raw.trim() }
    if (UNDERLINE.test(raw.trimEnd())) return { text: '' }
    const marks = headingMarks?.exec(raw)?.[1]
    const text = (isMarkdown ? withoutMarks(raw, audience) : raw.slice(marks?.length)).trim()
    return { text, level: marks?.length ?? underlinedLevel(raws, at, isMarkdown) }
  })
}
