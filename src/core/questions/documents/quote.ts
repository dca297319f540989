// Chooses what to quote of a document: the answer, which is often beside the words that were asked.
import type { Audience } from '../../history/corpus.ts'
import { clip, makeSnippet, type Snippet } from '../../text/snippet.ts'
import { seeksReason } from '../asked.ts'
import { hasSubject, type Query } from '../query.ts'
import { excerpt, listExcerpt } from '../reading/excerpt.ts'
import { hasMostKeywords } from '../reading/mentions.ts'
import { shownTo } from '../view.ts'
import { seeksAnyDecision } from './any-record.ts'
import type { Entry } from './asked-entry.ts'
import { bestSpot, ROSTER, type Spot } from './best-spot.ts'
import { causeFor, reasonFor } from './causes.ts'
import { dayStatedIn } from './dates.ts'
import { decisionFor, isAmongOptions, labelledDecisions } from './decisions.ts'
import { labelledReasonAt } from './labelled-reasons.ts'
import { withNeighbour } from './neighbour.ts'
import { blockAtLine, lineAt, LONGEST_HEADING, type Block } from './outline.ts'
import { inContext, LEAD_SHAPE, onOneLine, textOf } from './passage-text.ts'
import { passageAt } from './passage.ts'
import { progressIn, type Outlined } from './progress.ts'
import { weightsForQuote } from './quote-weights.ts'

const BLOCKS_AFTER_ROSTER = 3
/** Of a decision or a reason that follows a whole quote. */
const ADDED_LENGTH = 200
const withoutEllipsis = (text: string): string => text.replace(/ ?…$/, '')

interface Quoted {
  readonly snippet: Snippet
  readonly line: number
}

interface Readable {
  readonly blocks: readonly Block[]
  readonly audience: Audience
}

/** The start of a later passage, which takes no room from the quote. */
function followedBy(query: Query, audience: Audience, quoted: Quoted, later: string): Quoted {
  const added = clip(onOneLine(later, audience), ADDED_LENGTH)
  if (quoted.snippet.text.includes(withoutEllipsis(added))) return quoted
  const text = `${withoutEllipsis(quoted.snippet.text)} … ${added}`
  return { ...quoted, snippet: listExcerpt(query, { text: shownTo(audience, text) }).snippet }
}

/** An entry of a changelog says neither its version nor its date. */
function withRelease(query: Query, block: Block, quoted: Quoted): Quoted {
  const release = block.section?.release
  const missing = [release?.group, release]
    .flatMap((one) => (one ? clip(one.heading, LONGEST_HEADING) : []))
    .filter((heading) => !quoted.snippet.text.includes(heading))
  if (missing.length === 0) return quoted
  const text = [...missing, quoted.snippet.text.replace(/^… ?/, '')].join(' … ')
  return { ...quoted, snippet: listExcerpt(query, { text }).snippet }
}

/** The passage at `start` of `blocks[at]`, or the cause or decision that goes with it. */
function quoteAnswer(
  { blocks, audience }: Readable,
  query: Query,
  weights: readonly number[],
  { block, at, start }: Spot,
): Quoted {
  const quote = ({ text, offset = 0 }: { text: string; offset?: number }): Snippet =>
    excerpt(query, { text: onOneLine(text, audience) }, weights, offset).snippet
  const own = (): Quoted => {
    const passage = passageAt(query, blocks, at)
    const wider = withNeighbour(query, blocks, passage, weights)
    const line = lineAt(block, start)
    if (!wider) return { snippet: quote(inContext(query, passage, block, start)), line }
    const { text } = inContext(query, wider, wider.blocks[0] ?? block, 0)
    return { snippet: listExcerpt(query, { text: onOneLine(text, audience) }).snippet, line }
  }

  const cause = query.type !== 'decision' && query.seeks === 'cause' ? causeFor(blocks, at) : undefined
  const answer = cause ?? (query.type === 'decision' || hasSubject(query) ? decisionFor(query, blocks, at) : undefined)
  if (!answer || answer.block === block) return own()
  const stated = textOf(passageAt(query, blocks, blocks.indexOf(answer.block))).slice(answer.start)
  if (cause || query.type === 'decision') {
    // Where the record's own subject is asked about, an option that was turned down would read as the decision.
    const isRejected = isAmongOptions(block) && hasMostKeywords(query, { text: blocks[0]?.section?.trail ?? '' })
    const lead = isRejected ? '' : `${withoutEllipsis(makeSnippet(block.text, start, [], LEAD_SHAPE).text)} … `
    return { snippet: quote({ text: lead + stated }), line: lineAt(answer.block, answer.start) }
  }
  // A line of notes may decide on anything, unlike a section of its own. A fact may be in either place.
  return answer.start >= answer.block.bodyStart ? own() : followedBy(query, audience, own(), stated)
}

/** The notes of a meeting have several, and one alone would pass for all. */
function withOtherDecisions({ blocks, audience }: Readable, query: Query, quoted: Quoted): Quoted {
  const isQuoted = (block: Block): boolean =>
    lineAt(block, 0) <= quoted.line && quoted.line <= lineAt(block, block.text.length)
  return labelledDecisions(blocks)
    .filter((block) => !isQuoted(block))
    .reduce((all, block) => followedBy(query, audience, all, block.text), quoted)
}

const bodyLines = ({ text, bodyStart }: Block): string[] => text.slice(bodyStart).trim().split('\n')

function isRoster(block: Block): boolean {
  const lines = bodyLines(block)
  return lines.some((line) => ROSTER.test(line)) && lines.every((line) => ROSTER.test(line) || dayStatedIn(line))
}

/** Who met and when is all that the head of many minutes says, so what comes next is added. */
function pastRoster({ blocks, audience }: Readable, query: Query, { block, at }: Spot, quoted: Quoted): Quoted {
  const following = blocks.slice(at + 1, at + 1 + BLOCKS_AFTER_ROSTER)
  const [next] = following
  if (!next || !isRoster(block) || quoted.snippet.text.includes(bodyLines(next)[0] ?? '')) return quoted
  return followedBy(query, audience, quoted, textOf({ blocks: following, hasEarlier: false, hasLater: false }))
}

/** The index of the block that gives the reason for what is quoted, if that is asked for. */
function reasonAt(query: Query, blocks: readonly Block[], { block, at }: Spot, { line }: Quoted): number | undefined {
  if (query.seeks !== 'cause') return undefined
  const labelled = labelledReasonAt(query, blocks, blockAtLine(blocks, line))
  const headed = seeksReason(query) ? reasonFor(blocks, at) : undefined
  return labelled ?? (headed && headed !== block ? blocks.indexOf(headed) : undefined)
}

/** From the release of `entry`, if one is given. Undefined for an empty file. */
export function quoteDocument(
  document: Readable & Outlined,
  query: Query,
  weights: readonly number[],
  entry?: Entry,
): Quoted | undefined {
  const { blocks, audience } = document
  const bySubject = weightsForQuote(query, blocks, weights)
  const matching = bestSpot(query, blocks, bySubject, entry?.release)
  const progress = progressIn(query, document, matching)
  const fixes = entry?.fixes && { block: entry.fixes, at: blocks.indexOf(entry.fixes), start: 0 }
  const spot = progress.spot ?? fixes ?? matching
  if (!spot) return undefined
  const answer = quoteAnswer(document, query, weights, spot)
  const quoted = pastRoster(document, query, spot, withRelease(query, spot.block, answer))
  if (seeksAnyDecision(query)) return withOtherDecisions(document, query, quoted)
  const later = progress.nextAt ?? reasonAt(query, blocks, spot, quoted)
  return later === undefined ? quoted : followedBy(query, audience, quoted, textOf(passageAt(query, blocks, later)))
}
