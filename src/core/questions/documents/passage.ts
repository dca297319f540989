// An answer often spans several blocks: a question and its reply, the steps of a list, a command and the next.
import { sum } from '../../sum.ts'
import { fold } from '../../text/fold.ts'
import { keywordNeedles, type Query } from '../query.ts'
import { holdsAny } from '../reading/needles.ts'
import type { Line } from './lines.ts'
import { enclosing, targetsApart, type Block, type Section } from './outline.ts'

/** A section of up to this many characters fits in one quote. */
export const SHORT_SECTION = 350
/** More blocks than this would not fit in a quote. */
const MOST_BLOCKS = 40
/** A question, an introduction, or a short line without a full stop, as a heading in plain text is. */
const LEADS_ON = /(?:[?？:：](?:<\/\w+>)*|<\/summary>)$|^[^\n]{0,60}[^\n.!。！]$/
const STEP_HEADING = /^(?:\d+[.)、] ?\D|step \d|第.{1,3}步|步骤)/i

export interface Passage {
  readonly blocks: readonly Block[]
  /** It starts in the middle of a list. */
  readonly hasEarlier: boolean
  /** Steps of its section come after it. */
  readonly hasLater: boolean
}

const openingOf = (block: Block | undefined): Line['kind'] =>
  block?.bodyStart === 0 ? block.lines[0]?.kind : undefined
const hasCode = ({ lines }: Block): boolean => lines.some(({ kind }) => kind === 'code')
const hasList = ({ lines }: Block): boolean => lines.some(({ kind }) => kind === 'step' || kind === 'listed')
const hasSteps = (block: Block): boolean => hasList(block) || hasCode(block)
/** The targets of its links follow its last word, where no reader sees them. */
const leadsOn = (block: Block): boolean => LEADS_ON.test(targetsApart(block).prose.slice(block.bodyStart).trim())

/** Whether `blocks[at]` carries on what the block before it says, in a passage that opens at `first`. */
function carriesOn(blocks: readonly Block[], at: number, first: number): boolean {
  const [before, block, after] = blocks.slice(at - 1, at + 2)
  if (!before || block?.bodyStart !== 0) return false
  const opening = openingOf(block)
  // These belong to the paragraph before them, however that ends.
  if (opening === 'code' || opening === 'step') return true
  if (hasSteps(before)) return (opening ?? openingOf(after)) !== undefined
  return at === first + 1 ? leadsOn(before) : opening !== undefined
}

function isWithin(section: Section | undefined, outer: Section): boolean {
  return enclosing(section, (one) => one === outer) !== undefined
}

/** From `blocks[at]` to the end of the innermost section that it opens and whose heading has a keyword. */
function namedSection(query: Query, blocks: readonly Block[], at: number): Block[] {
  const named = enclosing(blocks[at]?.section, ({ heading }) => holdsAny(fold(heading), keywordNeedles(query)))
  if (!named || isWithin(blocks[at - 1]?.section, named)) return []
  return blocks.filter(({ section }) => isWithin(section, named))
}

export function passageAt(query: Query, blocks: readonly Block[], at: number): Passage {
  const section = namedSection(query, blocks, at)
  if (section.length > 0 && sum(section.map(({ text }) => text.length + 1)) <= SHORT_SECTION) {
    return { blocks: section, hasEarlier: false, hasLater: false }
  }
  let end = at + 1
  while (end < at + MOST_BLOCKS && carriesOn(blocks, end, at)) end++
  const own = blocks.slice(at, end)
  const goesOnIn = (others: readonly Block[]): boolean =>
    own.some(hasList) && others.some((other) => other.section === own[0]?.section && hasList(other))
  const rest = section.slice(own.length)
  return {
    blocks: own,
    hasEarlier: openingOf(own[0]) !== undefined && goesOnIn(blocks.slice(0, at)),
    hasLater:
      carriesOn(blocks, end, at) ||
      goesOnIn(blocks.slice(end)) ||
      rest.some((other) => hasSteps(other) || STEP_HEADING.test(other.section?.heading ?? '')),
  }
}
