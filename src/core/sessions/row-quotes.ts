// A row has a line each for two or three of a conversation's quotes, and a line shows some sixty characters.
import type { Source } from '../fragment.ts'
import { seeksCall, seeksDecision, seeksReason } from '../questions/asked.ts'
import type { ConversationEvidence, Quote } from '../questions/protocol.ts'
import type { Query } from '../questions/query.ts'
import { conclusionsIn, resolvesAt } from '../questions/reading/cues.ts'
import { hasMostKeywords } from '../questions/reading/mentions.ts'
import { holdsAny } from '../questions/reading/needles.ts'
import { onlyAccepts } from '../questions/threads/reactions.ts'
import type { CallArgument, ToolShapes } from '../questions/tool-shapes.ts'
import { sentencesOf } from '../questions/words/sentences.ts'
import { fold } from '../text/fold.ts'
import { LINE_END, snippetFrom, type Snippet } from '../text/snippet.ts'
import { withChoiceMarked } from './choice-marks.ts'
import { markedWords } from './landing-words.ts'

const LINE_LENGTH = 60
/** A last word this short is the outcome, as "Done, it is 500 now" is. A longer one may be any step of the work. */
const SHORT_REPLY = 200
/** With any more words, as in "why don't we use NATS?", it may be an objection. */
const ASKS_WHY = /^\s*(?:why(?: is that| so)?|为(?:什么|啥)呢?)[?？]?\s*$/i
const NEXT_ARGUMENT = / [a-z_]+: /
const ACKNOWLEDGES = /^(?:done|noted|ok(?:ay)?|got it|好的?|收到|明白)[.!。！]?$/i

const wordsIn = (snippet: Snippet): number => markedWords([snippet]).length

/** The row cuts a line at its first mark, so the marks before the fullest stretch are left out. */
function atFullestStretch({ text, marks }: Snippet): Snippet {
  const counts = marks.map(({ start }, at) =>
    wordsIn({ text, marks: marks.slice(at).filter(({ end }) => end - start <= LINE_LENGTH) }),
  )
  return { text, marks: marks.slice(counts.indexOf(Math.max(...counts))) }
}

/** Where a decision is asked for, the snippet from the last sentence that has most keywords and decides, if one does. */
function atDecision(query: Query, { text, marks }: Snippet): Snippet | undefined {
  if (!seeksDecision(query)) return undefined
  const decisions = conclusionsIn(text)
  const deciding = sentencesOf(text.replaceAll(LINE_END, '。')).findLast(
    (sentence) =>
      decisions.some((at) => sentence.start <= at && at < sentence.end) &&
      hasMostKeywords(query, { text: text.slice(sentence.start, sentence.end) }),
  )
  return deciding && { text, marks: marks.filter(({ start }) => start >= deciding.start) }
}

/** The snippet from its mark of a numbered thing that is asked for, if it has one. */
export function atNumberedThing(query: Query, { text, marks }: Snippet): Snippet | undefined {
  const needles = query.terms.flatMap((term) => (term.isNumbered ? term.needles : []))
  const at = marks.findIndex(({ start, end }) => holdsAny(fold(text.slice(start, end)), needles))
  return at < 0 ? undefined : { text, marks: marks.slice(at) }
}

/** The one with the most keywords, and of those the longest. */
function fullest(quotes: readonly Quote[]): Quote | undefined {
  return quotes.toSorted(
    ({ snippet: a }, { snippet: b }) => wordsIn(b) - wordsIn(a) || b.text.length - a.text.length,
  )[0]
}

/** "Done." says less than the "cursor it is" that it answers. */
function endsInAcknowledgement(quotes: readonly Quote[]): boolean {
  const [request, reply] = quotes.slice(-2)
  const isChoice = request?.place.source === 'user' && !onlyAccepts(request.snippet.text)
  return isChoice && ACKNOWLEDGES.test(reply?.snippet.text ?? '')
}

/** The last quote if it tells how the thread ended, and else the one that says most on the subject. */
function outcomeAmong(query: Query, quotes: readonly Quote[]): Quote | undefined {
  const askedWhyAt = quotes.findIndex(({ place, snippet }) => place.source === 'user' && ASKS_WHY.test(snippet.text))
  // The reason is for the preview, unless more was said after it.
  const endsInReason =
    query.type === 'decision' && !seeksReason(query) && askedWhyAt > 0 && askedWhyAt === quotes.length - 2
  const last = quotes.at(endsInReason ? askedWhyAt - 1 : endsInAcknowledgement(quotes) ? -2 : -1)
  const text = last?.snippet.text ?? ''
  const isCorrected = quotes.some(({ place }) => place.source === 'user')
  const closes = text.length <= SHORT_REPLY || conclusionsIn(text).length > 0 || resolvesAt(text) !== undefined
  if (isCorrected || closes || query.type === 'status') return last
  return fullest(quotes.filter(({ snippet }) => snippet.marks.length > 0)) ?? last
}

/** The keywords are often in a call's description, and the row would be cut past the command. */
function atArgument(call: Quote, shapes: readonly CallArgument[]): Quote {
  const { text, marks } = call.snippet
  const start = shapes.map(({ label }) => text.indexOf(` ${label} `) + 1).find((at) => at > 0)
  if (start === undefined) return call
  const length = text.slice(start).search(NEXT_ARGUMENT)
  const valueStart = text.indexOf(' ', start) + 1
  const isInside = marks.map((mark) => mark.start >= valueStart && (length < 0 || mark.end <= start + length))
  const kept = { text, marks: marks.filter((_, at) => isInside[at]) }
  const isFirst = !text.slice(0, start).includes(':')
  const markStarts = call.markStarts?.filter((_, at) => isInside[at])
  return { ...call, markStarts, snippet: isFirst ? kept : snippetFrom(kept, valueStart) }
}

/** It leads to the first keyword that the line shows. */
function asLine(query: Query, quote: Quote): Quote {
  const { snippet, place, markStarts } = quote
  const numbered = atNumberedThing(query, snippet)
  const line = numbered ?? atDecision(query, snippet) ?? atFullestStretch(snippet)
  const start = markStarts?.[snippet.marks.length - line.marks.length] ?? place.start
  return { ...quote, place: { ...place, start }, snippet: numbered ?? withChoiceMarked(query, line) }
}

/** A short reply to "why?" names the cause first. A mark further on would have the row cut that off. */
function opensWithCause({ seeks, type }: Query, { place, snippet }: Quote): boolean {
  const isReply = place.source === 'assistant' && snippet.text.length <= SHORT_REPLY
  return seeks === 'cause' && type !== 'decision' && isReply && (snippet.marks[0]?.start ?? 0) > LINE_LENGTH / 3
}

/** The first is where the row leads: an ending, command or file that is asked for, or the earliest with most keywords. */
export function quotesForRow(query: Query, { quotes, isRecap }: ConversationEvidence, toolShapes: ToolShapes): Quote[] {
  if (query.end === 'last' && isRecap) return quotes.slice(-2)
  const of = (source: Source): Quote[] => quotes.filter(({ place }) => place.source === source)
  const counts = quotes.map(({ snippet }) => wordsIn(snippet))
  const numberedAt = quotes.findIndex(
    ({ place, snippet }) => place.source !== 'user' && atNumberedThing(query, snippet),
  )
  const bestAt = numberedAt < 0 ? counts.indexOf(Math.max(...counts)) : numberedAt
  // A request without a hit is left to the preview.
  const first = quotes[Math.max(0, counts.findIndex(Boolean))]
  const call = seeksCall(query) ? fullest(of('tool-call')) : undefined
  // The call may be any step of the turn, so the reply stands beside it.
  const chosen = call
    ? [query.seeks === 'command' ? atArgument(call, toolShapes.command) : call, fullest(of('assistant')) ?? quotes[0]]
    : [quotes[bestAt], of('tool-result').at(-1), outcomeAmong(query, quotes.slice(bestAt + 1)) ?? first]
  return [...new Set(chosen)]
    .flatMap((quote) => (quote ? asLine(query, quote) : []))
    .map((line, at) =>
      at > 0 && opensWithCause(query, line) ? { ...line, snippet: { ...line.snippet, marks: [] } } : line,
    )
}
