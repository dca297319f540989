// A paragraph often leaves its subject to the one before it, so a question's words may be spread over two.
import { sum } from '../../sum.ts'
import { fold } from '../../text/fold.ts'
import { holdsAll, keywordsHeld } from '../matching.ts'
import type { Query } from '../query.ts'
import { countTerms } from '../reading/needles.ts'
import { best } from './best.ts'
import { targetsApart, type Block } from './outline.ts'
import { passageAt, SHORT_SECTION, type Passage } from './passage.ts'

const isShort = (blocks: readonly Block[]): boolean => sum(blocks.map(({ text }) => text.length)) <= SHORT_SECTION
/** The next item of a list is about something else, and a word in code or a table is no sentence on it. */
const isProse = ({ text, lines }: Block): boolean =>
  lines.every(({ kind, isFrontMatter, start }) => !kind && !isFrontMatter && text[start] !== '|')

/**
 * A short passage with the short paragraph after or before it in its section, if that has keywords that it lacks.
 * A term without a weight is not sought.
 */
export function withNeighbour(
  query: Query,
  blocks: readonly Block[],
  passage: Passage,
  weights: readonly number[],
): Passage | undefined {
  const own = passage.blocks
  const [first] = own
  const countsIn = (some: readonly Block[]): number[] => {
    const text = some.map((block) => `${block.section?.trail ?? ''}\n${fold(targetsApart(block).prose)}`).join('\n')
    return countTerms(query, text).map((count, term) => (weights[term] ? count : 1))
  }
  if (!first || !isShort(own) || holdsAll(query, countsIn(own))) return undefined
  const from = blocks.indexOf(first)
  const fits = (at: number): Block[] =>
    [blocks[at]].filter(
      (block): block is Block =>
        block !== undefined && block.section === first.section && isProse(block) && isShort([block]),
    )
  const to = from + own.length
  const withNext = fits(to).map((next) => {
    const rest = passageAt(query, blocks, to)
    return { ...passage, blocks: [...own, next], hasLater: passage.hasLater || rest.blocks.length > 1 }
  })
  const withPrevious = fits(from - 1).map((previous) => ({ ...passage, blocks: [previous, ...own] }))
  const [fullest] = best([passage, ...withNext, ...withPrevious], (one) => keywordsHeld(query, countsIn(one.blocks)))
  return fullest === passage ? undefined : fullest
}
