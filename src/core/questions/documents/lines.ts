// A file's lines as a reader sees them: masked, without marks that mean nothing, and with headings told from text.
import type { Audience } from '../../history/corpus.ts'
import { fencesIn, linkLabelsIn, markdownText } from '../../project/markdown.ts'
import { readableText } from '../../project/readable.ts'
import { findSecrets, maskSecrets } from '../../secrets/mask.ts'
import { shownTo } from '../view.ts'
import { frontMatterOf } from './front-matter.ts'
import { standingAlone } from './line-contexts.ts'
import { withReleases, type Release } from './releases.ts'
import { isWrapped } from './wraps.ts'

export interface Line {
  /** Empty between paragraphs. */
  readonly text: string
  /** Set for a heading. The outermost has the lowest. */
  readonly level?: number | undefined
  /** The changelog's entry that it is the heading of. */
  readonly release?: Release
  /** A `step` opens a numbered item. `listed` opens any other, or is indented as the rest of an item is. */
  readonly kind?: 'code' | 'step' | 'listed' | undefined
  readonly isFrontMatter?: boolean
  /** It goes on from the line above with no space between them. */
  readonly isWrapped?: boolean
  /** How many characters at its end are the targets of its links. */
  readonly targetsLength?: number
}

export const MARKDOWN = /\.(?:md|mdx|markdown|mdc|mkd|qmd|rmd)$/i
/** The marks that open a heading, by the file's name. */
const HEADING_MARKS: readonly (readonly [name: RegExp, marks: RegExp])[] = [
  [MARKDOWN, /^ {0,3}(#{1,6})\s/],
  [/\.(?:adoc|asciidoc)$/i, /^(={1,6})\s/],
  [/\.org$/i, /^(\*{1,6})\s/],
]
const UNDERLINE = /^(?:={3,}|-{3,}|~{3,}|\^{3,})$/
const UNDERLINES_BY_LEVEL = '=-~^'
/** The id of a heading, which is not drawn. A translation keeps the original's words in it. */
const ANCHOR = / ?%?\{#[^{}]{1,200}\}%?$/
const STEP = /^[\s>]*(?:\d{1,3}(?:[.)]\s|、)|[一二三四五六七八九十]{1,3}、)/
const LISTED = /^[\s>]*[-*+•]\s|^(?: {2}|\t)/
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
function withoutMarks(raw: string, labels: Set<string>, audience: Audience): Pick<Line, 'text' | 'targetsLength'> {
  const [, box = ''] = CHECKBOX.exec(raw) ?? []
  const rest = raw.replace(box, '')
  const { text: plain, linksAt } = markdownText(rest, labels)
  // Marks may have hidden a secret from the first masking, as in `**password**: …`.
  const masked = shownTo(audience, plain)
  const keepsStrikes = masked === plain && plain !== '' && raw.includes('~~')
  const text = keepsStrikes ? markdownText(rest.replaceAll('~~', STRIKE), labels).text.replaceAll(STRIKE, '~~') : masked
  const [, ...targets] = linksAt === undefined ? [] : text.split('\n')
  return {
    text: (box + text.replaceAll('\n', ' ')).trim(),
    targetsLength: targets.join(' ').trim().length,
  }
}

const kindOf = (raw: string): Line['kind'] => (STEP.test(raw) ? 'step' : LISTED.test(raw) ? 'listed' : undefined)

/** The level of a line that stands alone above an underline. One with an overline too is a title, or front matter. */
function underlinedLevel(raws: readonly string[], at: number, isMarkdown: boolean): number | undefined {
  const below = raws[at + 1]?.trimEnd() ?? ''
  if (!UNDERLINE.test(below) || (isMarkdown && below.startsWith('~'))) return undefined
  const above = raws[at - 1]?.trim() ?? ''
  if (above === '') return 1 + UNDERLINES_BY_LEVEL.indexOf(below.charAt(0))
  return above === below && !isMarkdown ? 0 : undefined
}

/** By their indexes. The closing fence is empty, and so ends its block. */
function codeLines(raws: readonly string[]): Map<number, Line> {
  const lines = new Map<number, Line>()
  for (const [opens, closes] of fencesIn(raws)) {
    for (let at = opens; at < closes; at++) lines.set(at, { text: raws[at]?.trim() ?? '', kind: 'code' })
    lines.set(closes, { text: '' })
  }
  return lines
}

interface Lines {
  /** One for each of the file's. */
  readonly lines: readonly Line[]
  /** That of its front matter, or else its heading. */
  readonly title: string
  /** The one that it opens with, or empty. */
  readonly heading: string
}

export function readLines(path: string, content: string, audience: Audience): Lines {
  // A saved log has terminal colours, and a page may have images inline, just as a tool's output does.
  const even = readableText('tool-result', content).text.replace(/\r\n?/g, '\n')
  const raws = (audience === 'agent' ? maskKeepingLines(even) : even).split('\n')
  const isMarkdown = MARKDOWN.test(path)
  const headingMarks = HEADING_MARKS.find(([name]) => name.test(path))?.[1]
  const front = isMarkdown ? frontMatterOf(raws) : undefined
  const code = isMarkdown ? codeLines(raws) : undefined
  const alone = isMarkdown ? standingAlone(raws) : raws
  const labels = linkLabelsIn(isMarkdown ? even : '')
  const written = raws.map((raw, at): Line => {
    if (front && (at === 0 || at === front.end)) return { text: '' }
    if (front && at < front.end)
      return { ...withoutMarks(raw, labels, audience), kind: kindOf(raw), isFrontMatter: true }
    const fenced = code?.get(at)
    if (fenced) return fenced
    if (UNDERLINE.test(raw.trimEnd())) return { text: '' }
    const marks = headingMarks?.exec(raw)?.[1]
    const plain = isMarkdown
      ? withoutMarks(alone[at] ?? raw, labels, audience)
      : { text: raw.slice(marks?.length).trim() }
    const level = marks?.length ?? underlinedLevel(raws, at, isMarkdown)
    if (level !== undefined) return { text: plain.text.replace(ANCHOR, ''), level }
    return { ...plain, kind: kindOf(raw), isWrapped: isWrapped(raws[at - 1] ?? '', raw, isMarkdown) }
  })
  const lines = withReleases(path, written)
  const opening = lines.find(({ text, level }) => level !== undefined && text !== '')
  const heading = !opening || opening.release ? '' : opening.text
  if (!front?.title) return { lines, title: heading, heading }
  const title = shownTo(audience, front.title)
  // A site's generator draws it as the page's top heading.
  if (lines.some(({ level }) => level === 1)) return { lines, title, heading }
  return {
    lines: lines.with(front.titleAt, { text: '' }).with(front.end, { text: title, level: 1 }),
    title,
    heading: title,
  }
}
