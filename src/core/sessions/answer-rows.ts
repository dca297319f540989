// The panel's rows for the answer to a question. The host makes them, which keeps these choices out of the page's bundle.
import { workspaceName } from '../history/workspace.ts'
import { inTalkOrder } from '../questions/evidence.ts'
import type { ConversationEvidence, LaterTalk, QuestionResult, Quote } from '../questions/protocol.ts'
import type { Query } from '../questions/query.ts'
import type { ToolShapes } from '../questions/tool-shapes.ts'
import { withReplacementMarked } from './choice-marks.ts'
import { landingWords, markedWords } from './landing-words.ts'
import { atNumberedThing, quotesForRow } from './row-quotes.ts'
import type { Excerpt, ResultRow, Target } from './rows.ts'

/** No other scheme is safe to follow, and an address that the host cut short would lead astray. */
const WEB_ADDRESS = /^https?:\/\/[^\s…]+$/i

/** A phrase to land on ends at one, and what stands before it may be any word. */
const QUOTE = /^.{0,20}["“]/

interface RowView {
  readonly archivedIds: readonly string[]
  readonly toolShapes: ToolShapes
}

type Contents = Pick<ResultRow, 'location' | 'url' | 'own' | 'excerpts' | 'passages'>

function excerptOf(
  { snippet, place }: Pick<Quote, 'snippet' | 'place'>,
  own: Target,
  words: readonly string[] = [],
): Excerpt {
  return { snippet, target: { ...own, place, keywords: words.length > 0 ? words : undefined } }
}

/** These are only read, so they need no words to land on. */
function passagesOf(evidence: ConversationEvidence, own: Target): Excerpt[] {
  const { quotes, interim = [], otherPassages, nextTurns = [], isRecap } = evidence
  if (isRecap)
    return [...quotes, ...otherPassages]
      .sort(inTalkOrder)
      .map((quote) => ({ ...excerptOf(quote, own), time: quote.place.source === 'user' ? quote.time : undefined }))
  return [
    ...[...quotes, ...interim]
      .sort(inTalkOrder)
      .map((quote) => ({ ...excerptOf(quote, own), ...(interim.includes(quote) && { isInterim: true }) })),
    ...nextTurns.map((quote) => ({ ...excerptOf(quote, own), isOfNextTurn: true })),
    ...otherPassages.map((quote) => ({ ...excerptOf(quote, own), isOfOtherTurn: true })),
  ]
}

function saidSince(talk: LaterTalk | undefined, archivedIds: readonly string[]): Excerpt[] {
  if (!talk) return []
  const target = { session: talk.session, archived: archivedIds.includes(talk.session.id) }
  return talk.quotes.map((quote) =>
    excerptOf(quote, target, [...markedWords([quote.snippet]), ...landingWords(quote.snippet, quote.place.source)]),
  )
}

function contentsOf(
  query: Query,
  { evidence, replaces }: QuestionResult,
  { archivedIds, toolShapes }: RowView,
): Contents {
  if (evidence.kind === 'document') {
    return { location: `${evidence.path}:${evidence.line}`, excerpts: [{ snippet: evidence.snippet }] }
  }
  if (evidence.kind === 'external') {
    const { source, location, snippet } = evidence
    return { location: `${source} ${location}`, url: WEB_ADDRESS.exec(location)?.[0], excerpts: [{ snippet }] }
  }
  const own = { session: evidence.session, archived: archivedIds.includes(evidence.session.id) }
  const location = workspaceName(own.session.cwd)
  if (evidence.kind === 'task') {
    const { seq, turn } = evidence.task
    const place = { sessionId: own.session.id, source: 'tool-call', seq, turn, start: 0 } as const
    // It is quoted as plain text, though it stands in a call.
    const numbered = atNumberedThing(query, evidence.snippet)
    const snippet = numbered ?? evidence.snippet
    // The other to-dos of its list stand in the same call, and may have the same keywords.
    const landing = evidence.task.kind === 'todo' && !QUOTE.test(snippet.text) ? { ...snippet, marks: [] } : snippet
    const words = numbered ? markedWords([numbered]).slice(0, 1) : landingWords(landing, 'assistant')
    return {
      location,
      own,
      excerpts: [excerptOf({ snippet, place }, own, words), ...saidSince(evidence.laterTalk, archivedIds)],
    }
  }
  const { evidence: marked, replacement } = withReplacementMarked(evidence, replaces)
  const isReplacement = ({ place }: Quote): boolean => place.seq === replacement?.place.seq
  const lines = quotesForRow(query, marked, toolShapes).filter((quote) => !isReplacement(quote))
  const hasKeyword = lines.some(({ snippet }) => snippet.marks.length > 0)
  return {
    location,
    own,
    excerpts: (replacement ? [...(hasKeyword ? lines.slice(0, 2) : []), replacement] : lines).map((quote) =>
      excerptOf(quote, own, landingWords(quote.snippet, quote.place.source)),
    ),
    passages: passagesOf(marked, own),
  }
}

export function answerRow(query: Query, result: QuestionResult, view: RowView): ResultRow {
  const { evidence, title, time, matched } = result
  const contents = contentsOf(query, result, view)
  const { own, location, excerpts, passages } = contents
  // The plan's keywords may be stems or variants; the marks are the words as they were written.
  const ofMatch = evidence.kind === 'task' ? excerpts.slice(0, 1) : (passages ?? excerpts)
  const marked = markedWords(ofMatch.map(({ snippet }) => snippet))
  // One call writes a whole list of to-dos.
  const task = evidence.kind === 'task' ? evidence.task.text : ''
  // Another plugin may give several passages of one page.
  const passage = evidence.kind === 'external' ? [title, evidence.snippet.text] : []
  return {
    ...contents,
    key: [evidence.kind, own?.session.id, location, excerpts[0]?.target?.place?.seq, task, ...passage].join(' '),
    title,
    // Decisions are compared by this date, so a later change of the file would contradict their order.
    time: (evidence.kind === 'document' ? evidence.decidedAt : undefined) ?? time,
    terms: matched.map((text) => ({ text })),
    keywords: marked.length > 0 ? marked : matched,
    relativeCount: 0,
  }
}

/** The page adds each row's `answer`, which it has from the same reply. */
export function answerRows(query: Query, results: readonly QuestionResult[], view: RowView): ResultRow[] {
  const referredTo = new Set(results.flatMap(({ laterDecision, followsUp }) => [laterDecision, followsUp?.rank]))
  return results.map((result, at) => ({
    ...answerRow(query, result, view),
    rank: referredTo.has(at + 1) ? at + 1 : undefined,
  }))
}
