// Where in a document the question's words match best.
import { sum } from '../../sum.ts'
import { fold, unfolder } from '../../text/fold.ts'
import { hasAskedWord, type Query } from '../query.ts'
import { plainHits, type Hit } from '../reading/hits.ts'
import { countTerms } from '../reading/needles.ts'
import { bestStretch, SENTENCE } from '../reading/stretches.ts'
import { idleLinkLists } from './link-lists.ts'
import { subheadingOf, TABLE_HEAD, targetsApart, type Block } from './outline.ts'
import type { Release } from './releases.ts'

/** What a term adds that the headings have given already. It only breaks ties. */
const AGAIN = { inOwnHeading: 0.2, inText: 0.1 }
/** A link's target repeats words of the subject, but a reader does not see it. */
const IN_TARGET = { always: 0.4, whereAsked: 1.1 }
const ASKS_FOR_LINK = /^(?:(?:url|link)s?|address|链接|网址|地址)$/
/** A list of who took part says less about a person's work than any other line with the name. */
export const ROSTER = /^(?:attendees|participants|present|deciders|参会人员?|与会[人者]员?|参[与加]人?)[:：]/im
const IN_ROSTER = 0.9
const ASKS_FOR_WORK = /^(?:need|work|assign|负责|待办|任务)/
const SUMS_UP = /^(?:description|summary):/m
const GIVES_STATUS = /^status:/m

interface Match {
  readonly worth: number
  /** The offset in the block's text. */
  readonly start: number
}

export interface Spot extends Pick<Match, 'start'> {
  readonly block: Block
  /** The block's index. */
  readonly at: number
}

function asksForWork(query: Query): boolean {
  return query.type === 'status' || query.namesOnlyPerson || hasAskedWord(query, ASKS_FOR_WORK)
}

const asksForLink = (query: Query): boolean => hasAskedWord(query, ASKS_FOR_LINK)

const offsetIn = (text: string, hit: Hit | undefined): number => (hit && unfolder(text)([hit])[0]?.start) ?? 0

/** A block has the words of its headings and of its table's head, so its own text is searched for the others. */
function matchIn(block: Block, query: Query, weights: readonly number[]): Match {
  const { text, section, bodyStart } = block
  const head = TABLE_HEAD.exec(text.slice(bodyStart))
  // The head would draw the quote to the first rows, whichever row is wanted.
  const from = bodyStart + (head && head.index <= 1 ? head.index + head[0].length : 0)
  const { prose, targets } = targetsApart(block)
  const body = prose.slice(from)
  const given = countTerms(query, `${section?.trail ?? ''} ${fold(head?.[1] ?? '')}`)
  const named = countTerms(query, bodyStart > 0 ? fold(subheadingOf(block)) : '')
  const sought = weights.map((weight, term) => (given[term] ? AGAIN.inText : 1) * weight)
  const hits = bestStretch(plainHits(query, body === text ? block : { text: body }), sought, SENTENCE)
  const linked =
    targets === '' ? [] : plainHits(query, { text: targets }).filter(({ term }) => !given[term] && sought[term])
  const inTarget = IN_TARGET[linked.length > 0 && asksForLink(query) ? 'whereAsked' : 'always']
  const shareOf = (term: number): number => {
    const isOfTerm = (hit: Hit): boolean => hit.term === term
    return Math.max(Number(hits.some(isOfTerm)), linked.some(isOfTerm) ? inTarget : 0)
  }
  const worth = weights.map(
    (weight, term) =>
      (given[term] ? weight : 0) +
      (named[term] ? AGAIN.inOwnHeading * weight : 0) +
      shareOf(term) * (sought[term] ?? 0),
  )
  const first = hits.find(({ term }) => !given[term]) ?? (linked.length > 0 ? undefined : hits[0])
  return {
    worth: sum(worth) * (ROSTER.test(body) && asksForWork(query) ? IN_ROSTER : 1),
    start: first ? from + offsetIn(body, first) : offsetIn(targets, bestStretch(linked, sought, SENTENCE)[0]),
  }
}

/** It repeats the title and is alike in many files, so it is quoted only if it matches better than any text. */
function isIdleFrontMatter(query: Query, { text, lines }: Block): boolean {
  const tells = SUMS_UP.test(text) || (query.type === 'status' && GIVES_STATUS.test(text))
  return lines[0]?.isFrontMatter === true && !tells
}

/** In `release`, if one is given. Undefined for an empty file. */
export function bestSpot(
  query: Query,
  blocks: readonly Block[],
  weights: readonly number[],
  release?: Release,
): Spot | undefined {
  const matches = blocks.map((block) => matchIn(block, query, weights))
  const idle = asksForLink(query) || query.seeks === 'place' ? [] : idleLinkLists(query, blocks)
  const worths = blocks.map((block, at) => {
    if (release && block.section?.release !== release) return -1
    return idle.includes(block) ? 0 : (matches[at]?.worth ?? 0)
  })
  const first = Math.max(
    0,
    blocks.findIndex((block) => !isIdleFrontMatter(query, block)),
  )
  const at = worths.reduce((best, worth, next) => (worth > (worths[best] ?? 0) ? next : best), first)
  const block = blocks[at]
  return block && { block, at, start: matches[at]?.start ?? 0 }
}
