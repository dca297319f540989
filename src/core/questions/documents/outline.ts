// Gathers a file's lines into paragraphs, each in its section.
import { fold } from '../../text/fold.ts'
import type { TextRange } from '../../text/range.ts'
import { clip } from '../../text/snippet.ts'
import type { Part } from '../reading/hits.ts'
import { dayNamedIn } from './dates.ts'
import type { Line } from './lines.ts'
import type { Release } from './releases.ts'
import { hasOpenEnd } from './wraps.ts'

/** Every section repeats the headings above it, so their length is bounded. */
export const LONGEST_HEADING = 120
/** A table's first row names its columns. */
export const TABLE_HEAD = /^(.*)\n(?=[|: ]{0,9}-)[-: ]*\|[-|: ]*$/m

export interface Section {
  readonly heading: string
  /** The folded headings from the outermost down to its own. */
  readonly trail: string
  readonly level: number
  readonly parent: Section | undefined
  /** The changelog's entry that it is, or is in. */
  readonly release: Release | undefined
}

interface PlacedLine extends Pick<Line, 'kind' | 'isFrontMatter'> {
  /** In the file, from 1. */
  readonly number: number
  /** Its offset in the block's text. */
  readonly start: number
  /** Where the block's text has the targets of its links. */
  readonly targets: TextRange | undefined
}

/** A paragraph, a list or a table, with the headings above it if there is no text between them. */
export interface Block extends Part {
  readonly lines: readonly PlacedLine[]
  /** The offset at which its headings end. Above 0 only where it opens its section. */
  readonly bodyStart: number
  /** Missing above the first heading. */
  readonly section: Section | undefined
}

interface Draft {
  text: string
  readonly lines: PlacedLine[]
  bodyStart: number
  section: Section | undefined
}

function sectionAfter(previous: Section | undefined, text: string, level: number, own: Release | undefined): Section {
  let parent = previous
  while (parent && parent.level >= level) parent = parent.parent
  const heading = clip(text, LONGEST_HEADING)
  const release = own ?? parent?.release
  return { heading, trail: fold(parent ? `${parent.trail} ${heading}` : heading), level, parent, release }
}

/** Two headings in a row mostly share the text below them, but a log's entry may be no more than its heading. */
function isEntryEndedBy(heading: string, level: number, section: Section | undefined): boolean {
  return (
    section !== undefined &&
    level <= section.level &&
    [section.heading, heading].every((text) => dayNamedIn(text) !== undefined)
  )
}

export function blocksOf(lines: readonly Line[]): Block[] {
  const drafts: Draft[] = []
  lines.forEach(({ text, level, kind, isFrontMatter, isWrapped, release, targetsLength }, at) => {
    if (text === '') return
    let draft = drafts.at(-1)
    const carriesOn = level === undefined && lines[at - 1]?.text !== ''
    const hasBody = draft?.bodyStart !== draft?.text.length
    const endsEntry = level !== undefined && isEntryEndedBy(text, level, draft?.section)
    if (!draft || release || endsEntry || (hasBody && !carriesOn)) {
      drafts.push((draft = { text: '', lines: [], bodyStart: 0, section: draft?.section }))
    } else if (!(hasBody && isWrapped && hasOpenEnd(lines[at - 1]?.text ?? ''))) draft.text += '\n'
    const end = draft.text.length + text.length
    const targets = targetsLength ? { start: end - targetsLength, end } : undefined
    draft.lines.push({ number: at + 1, start: draft.text.length, kind, isFrontMatter, targets })
    draft.text += text
    if (level === undefined) return
    draft.bodyStart = draft.text.length
    draft.section = sectionAfter(draft.section, text, level, release)
  })
  return drafts.map((draft) => ({ ...draft, folded: fold(draft.text) }))
}

export const hasReleases = (blocks: readonly Block[]): boolean => blocks.some(({ section }) => section?.release)

export function joinedText(blocks: readonly Block[]): string {
  return blocks.map(({ text }) => text).join('\n')
}

/** The document's title is shown in any case, and tells no section from another. */
export function subheadingOf({ section }: Block): string {
  return section?.parent ? section.heading : ''
}

/** The section itself or the nearest one above it that passes the test. */
export function enclosing(section: Section | undefined, passes: (section: Section) => boolean): Section | undefined {
  return !section || passes(section) ? section : enclosing(section.parent, passes)
}

/** A block's text twice, at its own offsets: with spaces for the targets of its links, and for all else. */
export function targetsApart({ text, lines }: Block): { prose: string; targets: string } {
  const apart = { prose: '', targets: '' }
  for (const { start, end } of lines.flatMap(({ targets }) => targets ?? [])) {
    const at = apart.prose.length
    apart.prose += text.slice(at, start) + ' '.repeat(end - start)
    apart.targets += ' '.repeat(start - at) + text.slice(start, end)
  }
  return { ...apart, prose: apart.prose + text.slice(apart.prose.length) }
}

/** The line of the file that holds an offset of the block's text. */
export function lineAt({ lines }: Block, offset: number): number {
  return lines.findLast(({ start }) => start <= offset)?.number ?? 1
}

/** Whether it has more than headings. */
export const hasBody = ({ text, bodyStart }: Block): boolean => bodyStart < text.length

/** The index of the block that holds a line of the file. */
export function blockAtLine(blocks: readonly Block[], line: number): number {
  return blocks.findLastIndex((block) => lineAt(block, 0) <= line)
}

/** The same pattern at the start of a heading or a line, where a number such as 三、 may stand before it. */
export function afterNumber({ source, flags }: RegExp): RegExp {
  return new RegExp(String.raw`^[\d.、一二三四五六 ]{0,6}(?:${source})`, flags)
}
