// Chooses what to quote of a document: the answer, which is often beside the words that were asked.
import type { Audience } from '../../history/corpus.ts'
import { sum } from '../../sum.ts'
import { fold, unfolder } from '../../text/fold.ts'
import { clip, LINE_END, makeSnippet, type Snippet } from '../../text/snippet.ts'
import { seeksReason } from '../asked.ts'
import { askedWords, hasSubject, keywordNeedles, type Query } from '../query.ts'
import { excerpt, listExcerpt } from '../reading/excerpt.ts'
import { plainHits, type Hit } from '../reading/hits.ts'
import { hasMostKeywords } from '../reading/mentions.ts'
import { countTerms, holdsAny } from '../reading/needles.ts'
import { bestStretch, SENTENCE } from '../reading/stretches.ts'
import { shownTo } from '../view.ts'
import { seeksAnyDecision } from './any-record.ts'
import { causeFor, reasonFor } from './causes.ts'
import { dayStatedIn } from './dates.ts'
import { decisionFor, isAmongOptions, labelledDecisions } from './decisions.ts'
import { openWorkAt } from './open-work.ts'
import { lineAt, LONGEST_HEADING, targetsApart, type Block } from './outline.ts'
import { passageAt, type Passage } from './passage.ts'
import { weightsForQuote } from './quote-weights.ts'
import type { Release } from './releases.ts'

/** What a term adds that the headings have given already. It only breaks ties. */
const AGAIN = { inOwnHeading: 0.2, inText: 0.1 }
/** A link's target repeats words of the subject, but a reader does not see it. */
const IN_TARGET = { always: 0.4, whereAsked: 1.1 }
const ASKS_FOR_LINK = /^(?:(?:url|link)s?|address|链接|网址|地址)$/
/** A list of who took part says less about a person's work than any other line with the name. */
const ROSTER = /^(?:attendees|participants|present|deciders|参会人员?|与会[人者]员?|参[与加]人?)[:：]/im
const IN_ROSTER = 0.9
const BLOCKS_AFTER_ROSTER = 3
const ASKS_FOR_WORK = /^(?:need|work|assign|负责|待办|任务)/
const SUMS_UP = /^(?:description|summary):/m
const GIVES_STATUS = /^status:/m
/** What leads up to a later passage leaves most of the quote to it. */
const LEAD_SHAPE = { before: 40, length: 160 }
/** A table's first row names its columns. */
const TABLE_HEAD = /^(.*)\n(?=[|: ]{0,9}-)[-: ]*\|[-|: ]*$/m
/** Of a decision or a reason that follows a whole quote. */
const ADDED_LENGTH = 200
/** Stands for a line break that must stay visible, until the text is masked. */
const KEPT_BREAK = '\r'
/** Stands for one beside a heading or a table's row. A person's preview keeps it, and the agent's one line does not. */
const LAYOUT_BREAK = '\v'
/** Tells where code ends, if text follows it. */
const FENCE = '```'

interface Match {
  readonly worth: number
  /** The offset in the block's text. */
  readonly start: number
}

/** The document's title is shown in any case, and tells no section from another. */
function subheadingOf({ section }: Block): string {
  return section?.parent ? section.heading : ''
}

function asksForWork(query: Query): boolean {
  return query.type === 'status' || query.namesOnlyPerson || askedWords(query).some((word) => ASKS_FOR_WORK.test(word))
}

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
  const asksForLink = linked.length > 0 && askedWords(query).some((word) => ASKS_FOR_LINK.test(word))
  const shareOf = (term: number): number => {
    const isOfTerm = (hit: Hit): boolean => hit.term === term
    return Math.max(
      Number(hits.some(isOfTerm)),
      linked.some(isOfTerm) ? IN_TARGET[asksForLink ? 'whereAsked' : 'always'] : 0,
    )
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

/** Two commands or two steps would read as one, so the breaks between them are kept. Its first block keeps its offsets. */
function textOf({ blocks, hasLater }: Passage): string {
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

const withoutEllipsis = (text: string): string => text.replace(/ ?…$/, '')

function onOneLine(text: string, audience: Audience): string {
  const spaced = text.replaceAll('\n', ' ').replaceAll(LAYOUT_BREAK, audience === 'person' ? KEPT_BREAK : ' ')
  const joined = spaced.replaceAll(KEPT_BREAK, ' ')
  // Pieces that were harmless apart may spell out a secret together.
  const masked = shownTo(audience, joined)
  return masked === joined ? spaced.replaceAll(KEPT_BREAK, LINE_END) : masked
}

/** The passage around an offset of its first block, after what is needed to read it: a table's head or a heading. */
function inContext(query: Query, passage: Passage, block: Block, start: number): { text: string; offset: number } {
  const head = TABLE_HEAD.exec(block.text.slice(0, start))?.[1]
  if (head !== undefined && head.length <= LEAD_SHAPE.length) {
    return { text: `${head} … ${block.text.slice(block.text.lastIndexOf('\n', start) + 1)}`, offset: 0 }
  }
  const heading = block.bodyStart === 0 ? subheadingOf(block) : ''
  const lead = holdsAny(fold(heading), keywordNeedles(query)) ? `${heading} … ` : passage.hasEarlier ? '… ' : ''
  return { text: lead + textOf(passage), offset: lead.length + start }
}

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
  { block, at, start }: { readonly block: Block; readonly at: number; readonly start: number },
): Quoted {
  const quote = ({ text, offset = 0 }: { text: string; offset?: number }): Snippet =>
    excerpt(query, { text: onOneLine(text, audience) }, weights, offset).snippet
  const own = (): Quoted => ({
    snippet: quote(inContext(query, passageAt(query, blocks, at), block, start)),
    line: lineAt(block, start),
  })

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

/** It repeats the title and is alike in many files, so it is quoted only if it matches better than any text. */
function isIdleFrontMatter(query: Query, { text, lines }: Block): boolean {
  const tells = SUMS_UP.test(text) || (query.type === 'status' && GIVES_STATUS.test(text))
  return lines[0]?.isFrontMatter === true && !tells
}

/** Who met and when is all that the head of many minutes says, so what comes next is added. */
function pastRoster({ blocks, audience }: Readable, query: Query, at: number, quoted: Quoted): Quoted {
  const [head, next] = blocks.slice(at)
  const lines = head?.text.slice(head.bodyStart).trim().split('\n') ?? []
  const isRoster = ROSTER.test(lines.join('\n')) && lines.every((line) => ROSTER.test(line) || dayStatedIn(line))
  if (!isRoster || !next || quoted.snippet.text.includes(next.text.slice(next.bodyStart).trim().split('\n')[0] ?? ''))
    return quoted
  return followedBy(
    query,
    audience,
    quoted,
    textOf({ blocks: blocks.slice(at + 1, at + 1 + BLOCKS_AFTER_ROSTER), hasEarlier: false, hasLater: false }),
  )
}

/** From `release`, if one is given. Undefined for an empty file. */
export function quoteDocument(
  document: Readable,
  query: Query,
  weights: readonly number[],
  release?: Release,
): Quoted | undefined {
  const { blocks, audience } = document
  const bySubject = weightsForQuote(query, blocks, weights)
  const matches = blocks.map((block) => matchIn(block, query, bySubject))
  const worths = blocks.map((block, at) =>
    !release || block.section?.release === release ? (matches[at]?.worth ?? 0) : -1,
  )
  const first = Math.max(
    0,
    openWorkAt(query, blocks),
    blocks.findIndex((block) => !isIdleFrontMatter(query, block)),
  )
  const at = worths.reduce((best, worth, next) => (worth > (worths[best] ?? 0) ? next : best), first)
  const block = blocks[at]
  if (!block) return undefined
  const answer = quoteAnswer(document, query, weights, { block, at, start: matches[at]?.start ?? 0 })
  const quoted = pastRoster(document, query, at, withRelease(query, block, answer))
  if (seeksAnyDecision(query)) return withOtherDecisions(document, query, quoted)
  const reason = seeksReason(query) ? reasonFor(blocks, at) : undefined
  if (!reason || reason === block) return quoted
  return followedBy(query, audience, quoted, textOf(passageAt(query, blocks, blocks.indexOf(reason))))
}
