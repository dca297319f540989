// A plan has its subject in every paragraph, so no keyword leads to where it says how the work stands.
import { fold } from '../../text/fold.ts'
import { wantsClosedWork } from '../asked.ts'
import { holdsAll } from '../matching.ts'
import { hasSubject, type Query } from '../query.ts'
import { sentencesOnSubject } from '../reading/mentions.ts'
import { countTerms } from '../reading/needles.ts'
import type { Spot } from './best-spot.ts'
import { best } from './best.ts'
import { datesIn } from './dates.ts'
import type { ParsedDocument } from './document.ts'
import { openWorkAt, UNTICKED, untickedAt } from './open-work.ts'
import { enclosing, hasReleases, type Block, type Section } from './outline.ts'

/** The whole of a heading, but for numbers, signs and a remark after a colon, a dash or a bracket. */
const heading = ({ source }: RegExp): RegExp =>
  new RegExp(String.raw`^[\P{L}一二三四五六七八九十]*(?:${source})(?:\P{L}*$| ?[:：(（]| [-–—] )`, 'iu')

const STATUS = heading(
  /(?:(?:current|project|overall|implementation) )?(?:status|progress)(?: (?:notes|summary|update))?|current state|(?:当前|目前|项目|总体|整体)?(?:进度|进展|状态)|现状/,
)
const REMAINING = heading(/what['’]s left|remaining (?:work|tasks)|to-?do|待办(?:事项)?|待完成/)
const NEXT = heading(/next steps?|what['’]s next|下一步(?:计划|工作)?|后续(?:计划|工作)/)
const TELLS_PROGRESS =
  /\b(?:(?:is|are|been|not) (?:done|finished|complete|live|started|deployed|blocked|left)|still (?:lacks|needs))\b|已经?(?:全部)?(?:上线|完成)|[只还]剩|没做完|还没/
const TICKED = /^\[x\]/im

export type Outlined = Pick<ParsedDocument, 'path' | 'title' | 'blocks'>

/**
 * The index of the block that opens the file's own section with such a heading, or -1. One under a part of the work
 * tells only of that part. Of several it is the latest by its heading's date, or else the last.
 */
function sectionAt({ title, blocks }: Outlined, name: RegExp): number {
  const isOfPart = (above: Section): boolean => above.heading !== title && !STATUS.test(above.heading)
  const sections = blocks.map(({ section }) =>
    enclosing(section, (one) => name.test(one.heading) && !enclosing(one.parent, isOfPart)),
  )
  const [last] = best(
    sections.filter((section) => section !== undefined).reverse(),
    ({ heading }) => datesIn(heading)[0] ?? 0,
  )
  return last ? sections.indexOf(last) : -1
}

function nextStepsAt(document: Outlined): number {
  // "Next steps" may only be further reading.
  const at = [REMAINING, NEXT].map((name) => sectionAt(document, name)).find((found) => found >= 0) ?? -1
  const { text = '' } = document.blocks[at] ?? {}
  return TICKED.test(text) && !UNTICKED.test(text) ? -1 : at
}

function asksHowItStands(query: Query, { path, title, blocks }: Outlined): boolean {
  if (query.type !== 'status' || !hasSubject(query) || wantsClosedWork(query) || hasReleases(blocks)) return false
  return holdsAll(query, countTerms(query, fold(`${path.replace(/[-_/]/g, ' ')} ${path} ${title}`)))
}

/** At its first unticked box, if it has one. */
function openSpot(blocks: readonly Block[], at: number): Spot | undefined {
  const block = blocks[at]
  return block && { block, at, start: Math.max(0, block.text.search(UNTICKED)) }
}

/** In so many words, and outside a section on the status, of which a later one may stand elsewhere. */
function tellsProgress(query: Query, { section, text }: Block): boolean {
  const isUndated = datesIn(section?.heading ?? '').length === 0 && !STATUS.test(section?.heading ?? '')
  return isUndated && sentencesOnSubject(query, { text }).some((sentence) => TELLS_PROGRESS.test(sentence))
}

export interface Progress {
  /** Missing where the file has no better place than the one that matches best. */
  readonly spot: Spot | undefined
  /** The index of the block with the next steps, if they are to follow the quote. */
  readonly nextAt?: number | undefined
}

/** What to quote for a status question about all that the file is about, or about all open work. */
export function progressIn(query: Query, document: Outlined, matching: Spot | undefined): Progress {
  const { blocks } = document
  if (!asksHowItStands(query, document)) return { spot: openSpot(blocks, openWorkAt(query, document)) }
  const next = nextStepsAt(document)
  const followedByNext = (spot: Spot | undefined): Progress => ({
    spot,
    nextAt: next >= 0 && next !== spot?.at ? next : undefined,
  })
  // Such a section may be of something else, as one that lists the states of an order is.
  if (matching && tellsProgress(query, matching.block)) return followedByNext(matching)
  const open = query.wantsWork === 'open' ? openSpot(blocks, next >= 0 ? next : untickedAt(blocks)) : undefined
  if (open) return { spot: open }
  const at = sectionAt(document, STATUS)
  const block = blocks[at]
  return followedByNext(block && { block, at, start: 0 })
}
