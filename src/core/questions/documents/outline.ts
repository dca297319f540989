// Gathers a file's lines into paragraphs, each in its section.
import { fold } from '../../text/fold.ts'
import { clip } from '../../text/snippet.ts'
import type { Part } from '../reading/hits.ts'
import type { Line } from './lines.ts'

/** Every section repeats the headings above it, so their length is bounded. */
const LONGEST_HEADING = 120

export interface Section {
  readonly heading: string
  /** The folded headings from the outermost down to its own. */
  readonly trail: string
  readonly level: number
  readonly parent: Section | undefined
}

/** A paragraph, a list or a table, with the headings above it if there is no text between them. */
export interface Block extends Part {
  /** The line of the file on which each of its own lines stands. */
  readonly lines: readonly number[]
  /** The offset at which its headings end. Above 0 only where it opens its section. */
  readonly bodyStart: number
  /** Missing above the first heading. */
  readonly section: Section | undefined
}

interface Draft {
  readonly texts: string[]
  readonly lines: number[]
  headings: number
  section: Section | undefined
}

function sectionAfter(previous: Section | undefined, text: string, level: number): Section {
  let parent = previous
  while (parent && parent.level >= level) parent = parent.parent
  const heading = clip(text, LONGEST_HEADING)
  return { heading, trail: fold(parent ? `${parent.trail} ${heading}` : heading), level, parent }
}

export function blocksOf(lines: readonly Line[]): Block[] {
  const drafts: Draft[] = []
  lines.forEach(({ text, level }, at) => {
    if (text === '') return
    let draft = drafts.at(-1)
    const carriesOn = level === undefined && lines[at - 1]?.text !== ''
    if (!draft || !(carriesOn || draft.headings === draft.texts.length)) {
      drafts.push((draft = { texts: [], lines: [], headings: 0, section: draft?.section }))
    }
    draft.texts.push(text)
    draft.lines.push(at + 1)
    if (level === undefined) return
    draft.headings++
    draft.section = sectionAfter(draft.section, text, level)
  })
  return drafts.map(({ texts, lines, headings, section }) => {
    const text = texts.join('\n')
    return { text, folded: fold(text), lines, bodyStart: texts.slice(0, headings).join('\n').length, section }
  })
}

/** The line of the file that holds an offset of the block's text. */
export function lineAt({ text, lines }: Block, offset: number): number {
  return lines[text.slice(0, offset).split('\n').length - 1] ?? 1
}
