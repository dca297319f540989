// Chooses what to quote of a document: the answer, which is often beside the words that were asked.
import type { Audience } from '../../history/corpus.ts'
import { fold, unfolder } from '../../text/fold.ts'
import { LINE_END, makeSnippet, type Snippet } from '../../text/snippet.ts'
import { keywordNeedles, type Query } from '../query.ts'
import { excerpt } from '../reading/excerpt.ts'
import { plainHits } from '../reading/hits.ts'
import { countTerms, holdsAny } from '../reading/needles.ts'
import { bestStretch, SENTENCE } from '../reading/stretches.ts'
import { sum } from '../relevance.ts'
import { shownTo } from '../view.ts'
import { causeFor } from './causes.ts'
import { decisionFor } from './decisions.ts'
import { lineAt, type Block } from './outline.ts'

/** What a term adds that the headings have given already. It only breaks ties. */
const AGAIN = { inOwnHeading: 0.2, inText: 0.1 }
/** A word such as "decide" is in many paragraphs, and must not draw the quote away from the subject. */
const OFF_SUBJECT = 0.25
/** A list of who took part says less about a person's work than any other line with the name. */
const ROSTER = /^(?:attendees|participants|present|deciders|参会人员?|与会[人者]员?|参[与加]人?)[:：]/im
const IN_ROSTER = 0.9
/** What leads up to a later passage leaves most of the quote to it. */
const LEAD_SHAPE = { before: 40, length: 160 }
/** A table's first row names its columns. */
const TABLE_HEAD = /^(.*)\n(?=[|: ]{0,9}-)[-: ]*\|[-|: ]*$/m
/** A question, an introduction, or a short line without a full stop, as a heading in plain text is. */
const LEADS_ON = /[?？:：]$|^[^\n]{0,60}[^\n.!。！]$/

interface Match {
  readonly worth: number
  /** The offset in the block's text. */
  readonly start: number
}

/** The document's title is shown in any case, and tells no section from another. */
function subheadingOf({ section }: Block): string {
  return section?.parent ? section.heading : ''
}

/** A block has the words of its headings and of its table's head, so its own text is searched for the others. */
function matchIn(block: Block, query: Query, weights: readonly number[]): Match {
  const { text, section, bodyStart } = block
  const head = TABLE_HEAD.exec(text.slice(bodyStart))
  // The head would draw the quote to the first rows, whichever row is wanted.
  const from = bodyStart + (head && head.index <= 1 ? head.index + head[0].length : 0)
  const body = text.slice(from)
  const given = countTerms(query, `${section?.trail ?? ''} ${fold(head?.[1] ?? '')}`)
  const named = countTerms(query, bodyStart > 0 ? fold(subheadingOf(block)) : '')
  const sought = weights.map((weight, term) => (given[term] ? AGAIN.inText : 1) * weight)
  const hits = bestStretch(plainHits(query, from === 0 ? block : { text: body }), sought, SENTENCE)
  const found = new Set(hits.map(({ term }) => term))
  const worth = weights.map(
    (weight, term) =>
      (given[term] ? weight : 0) +
      (named[term] ? AGAIN.inOwnHeading * weight : 0) +
      (found.has(term) ? (sought[term] ?? 0) : 0),
  )
  const first = hits.find(({ term }) => !given[term]) ?? hits[0]
  return {
    worth: sum(worth) * (query.type === 'status' && ROSTER.test(body) ? IN_ROSTER : 1),
    start: first ? from + (unfolder(body)([first])[0]?.start ?? 0) : 0,
  }
}

/** Code belongs to the paragraph before it, however that ends. */
function leadsTo({ text, bodyStart }: Block, next: Block): boolean {
  return LEADS_ON.test(text.slice(bodyStart).trim()) || next.text.startsWith('```')
}

/** Two commands would read as one, so lines of code keep a mark at their ends. */
function onOneLine(text: string, audience: Audience): string {
  const joined = text.replaceAll('\n', ' ')
  // Pieces that were harmless apart may spell out a secret together.
  const masked = shownTo(audience, joined)
  if (masked !== joined) return masked
  return text.replace(/```.*\n[^]*/, (code) => code.replaceAll('\n', LINE_END)).replaceAll('\n', ' ')
}

/** Undefined for an empty file. */
export function quoteDocument(
  { blocks, audience }: { readonly blocks: readonly Block[]; readonly audience: Audience },
  query: Query,
  weights: readonly number[],
): { snippet: Snippet; line: number } | undefined {
  const bySubject = query.terms.map(({ standsAlone }, term) => (standsAlone ? 1 : OFF_SUBJECT) * (weights[term] ?? 0))
  const matches = blocks.map((block) => matchIn(block, query, bySubject))
  const at = matches.reduce((best, { worth }, next) => (worth > (matches[best]?.worth ?? 0) ? next : best), 0)
  const [block, next] = blocks.slice(at, at + 2)
  if (!block) return undefined
  const start = matches[at]?.start ?? 0
  const line = lineAt(block, start)
  const quote = (text: string, offset = 0): Snippet =>
    excerpt(query, { text: onOneLine(text, audience) }, weights, offset).snippet

  const answer =
    query.type === 'decision' ? decisionFor(query, blocks, at) : query.seeks === 'cause' && causeFor(blocks, at)
  if (answer && answer.block !== block) {
    const lead = makeSnippet(block.text, start, [], LEAD_SHAPE).text.replace(/…$/, '')
    const snippet = quote(`${lead} … ${answer.block.text.slice(answer.start)}`)
    return { snippet, line: lineAt(answer.block, answer.start) }
  }
  const head = TABLE_HEAD.exec(block.text.slice(0, start))?.[1]
  if (head !== undefined && head.length <= LEAD_SHAPE.length) {
    return { snippet: quote(`${head} … ${block.text.slice(block.text.lastIndexOf('\n', start) + 1)}`), line }
  }
  const carriesOn = next?.bodyStart === 0 && leadsTo(block, next)
  const heading = block.bodyStart === 0 ? subheadingOf(block) : ''
  const lead = holdsAny(fold(heading), keywordNeedles(query)) ? `${heading} … ` : ''
  return { snippet: quote(lead + block.text + (carriesOn ? `\n${next.text}` : ''), lead.length + start), line }
}
