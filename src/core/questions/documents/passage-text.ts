// Writes a passage out as one line that still reads as the file does.
import type { Audience } from '../../history/corpus.ts'
import { fold } from '../../text/fold.ts'
import { LINE_END } from '../../text/snippet.ts'
import { keywordNeedles, type Query } from '../query.ts'
import { holdsAny } from '../reading/needles.ts'
import { shownTo } from '../view.ts'
import { subheadingOf, TABLE_HEAD, type Block } from './outline.ts'
import type { Passage } from './passage.ts'

/** What leads up to a later passage leaves most of the quote to it. */
export const LEAD_SHAPE = { before: 40, length: 160 }
/** Stands for a line break that must stay visible, until the text is masked. */
const KEPT_BREAK = '\r'
/** Stands for one beside a heading or a table's row. A person's preview keeps it, and the agent's one line does not. */
const LAYOUT_BREAK = '\v'
/** Tells where code ends, if text follows it. */
const FENCE = '```'

/** Two commands or two steps would read as one, so the breaks between them are kept. Its first block keeps its offsets. */
export function textOf({ blocks, hasLater }: Passage): string {
  const lines = blocks.flatMap(({ text, lines, bodyStart }) =>
    lines.map(({ start, kind }, at) => {
      const end = lines[at + 1]?.start
      const standsAlone = start < bodyStart || (kind !== 'code' && text[start] === '|')
      return { kind, standsAlone, text: text.slice(start, end) + (end === undefined ? '\n' : '') }
    }),
  )
  const firstStep = lines.findIndex(({ kind }) => kind === 'step')
  const texts = lines.map(({ text, kind, standsAlone }, at) => {
    const next = lines[at + 1]
    if (kind === 'code' && next && next.kind !== 'code') return text.replace('\n', `${KEPT_BREAK}${FENCE}\n`)
    if (kind === 'code' || (next?.kind === 'step' && at >= firstStep)) return text.replace('\n', KEPT_BREAK)
    return standsAlone || next?.standsAlone ? text.replace('\n', LAYOUT_BREAK) : text
  })
  return texts.join('').trimEnd() + (hasLater ? ' …' : '')
}

export function onOneLine(text: string, audience: Audience): string {
  const spaced = text.replaceAll('\n', ' ').replaceAll(LAYOUT_BREAK, audience === 'person' ? KEPT_BREAK : ' ')
  const joined = spaced.replaceAll(KEPT_BREAK, ' ')
  // Pieces that were harmless apart may spell out a secret together.
  const masked = shownTo(audience, joined)
  return masked === joined ? spaced.replaceAll(KEPT_BREAK, LINE_END) : masked
}

/** The passage around an offset of its first block, after what is needed to read it: a table's head or a heading. */
export function inContext(
  query: Query,
  passage: Passage,
  block: Block,
  start: number,
): { text: string; offset: number } {
  const head = TABLE_HEAD.exec(block.text.slice(0, start))?.[1]
  if (head !== undefined && head.length <= LEAD_SHAPE.length) {
    return { text: `${head} … ${block.text.slice(block.text.lastIndexOf('\n', start) + 1)}`, offset: 0 }
  }
  const heading = block.bodyStart === 0 ? subheadingOf(block) : ''
  const lead = holdsAny(fold(heading), keywordNeedles(query)) ? `${heading} … ` : passage.hasEarlier ? '… ' : ''
  return { text: lead + textOf(passage), offset: lead.length + start }
}
