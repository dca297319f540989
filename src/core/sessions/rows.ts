// One shape for what the list draws and the export writes, whichever search found it.
import type { HitPlace } from '../fragment.ts'
import type { SessionInfo } from '../history/session.ts'
import { workspaceName } from '../history/workspace.ts'
import type { QuestionResult } from '../questions/protocol.ts'
import type { Snippet } from '../text/snippet.ts'
import type { SessionMatch, TopicCard, TopicRow } from '../topics/types.ts'
import type { SortOrder } from './protocol.ts'

const EXCERPTS_PER_ROW = 2
/** No other scheme is safe to follow, and an address that the host cut short would lead astray. */
const WEB_ADDRESS = /^https?:\/\/[^\s…]+$/i

/** Where a row leads. */
export interface Target {
  readonly session: SessionInfo
  readonly archived: boolean
  /** Missing when no message holds a hit, as when only the title matches. */
  readonly place?: HitPlace | undefined
}

export interface Excerpt {
  readonly snippet: Snippet
  /** Missing for text that is in no session. It is a run's or a fork's when the hit is there. */
  readonly target?: Target | undefined
  readonly inLink?: boolean | undefined
}

export interface ResultRow {
  /** The same for the same result of a repeated search. */
  readonly key: string
  /** Empty for a session that has none. */
  readonly title: string
  /** The row's own session; missing for a document or another plugin's result. */
  readonly own?: Target | undefined
  /** A workspace's name, a path and line, or what another plugin gave. */
  readonly location: string
  /** Set when another plugin's location is a web page. */
  readonly url?: string | undefined
  readonly time?: number | undefined
  /** Each keyword with its hits, where they were counted. */
  readonly terms: readonly { readonly text: string; readonly count?: number | undefined }[]
  /** The best first. */
  readonly excerpts: readonly Excerpt[]
  /** The words to mark in the session. */
  readonly keywords: readonly string[]
  /** Matching subagent runs and forks that are folded into this row. */
  readonly relativeCount: number
  /** Set on the answer to a question. */
  readonly answer?: QuestionResult | undefined
}

/** Where choosing a row leads: to its best hit, or else to its session. */
export function targetOf(row: ResultRow): Target | undefined {
  return row.excerpts[0]?.target ?? row.own
}

/** A row is dated by its best hit, or, in a list that is sorted by date, by what it is sorted by. */
export function fromTopicRow(row: TopicRow, keywords: readonly string[], sort: SortOrder): ResultRow {
  const { familyId, head, relatives, relativeCount } = row
  const { session, archived } = head
  const found = ({ counts }: SessionMatch): number => counts.filter(Boolean).length
  // The family may be listed for a run that has every keyword, while its head has few or none.
  const lead = relatives[0] && found(relatives[0]) > found(head) ? relatives[0] : head
  const members = [...new Set([lead, head, ...relatives])]
  const matching = members.filter((member) => found(member) > 0 || keywords.length === 0)
  const lastActive = Math.max(...matching.map((member) => member.session.updatedAt))
  const excerpts = matching.flatMap((member) =>
    member.passages.map(({ snippet, place, inLink }) => ({
      snippet,
      inLink,
      target: { session: member.session, archived: member.archived, place },
    })),
  )
  return {
    key: familyId,
    title: session.title,
    own: { session, archived },
    location: workspaceName(session.cwd),
    time: (sort === 'relevance' ? lead.passages[0]?.time : undefined) ?? lastActive,
    terms: keywords.map((text, index) => ({ text, count: lead.counts[index] ?? 0 })),
    excerpts: excerpts.slice(0, EXCERPTS_PER_ROW),
    keywords,
    relativeCount,
  }
}

export function fromCardRow(row: TopicCard['rows'][number], keywords: readonly string[]): ResultRow {
  const { session, archived, counts, passage, via } = row
  const target = { session: via ?? session, archived, place: passage?.place }
  return {
    key: session.id,
    title: session.title,
    own: { session, archived },
    location: workspaceName(session.cwd),
    time: session.updatedAt,
    terms: keywords.map((text, index) => ({ text, count: counts[index] ?? 0 })),
    excerpts: passage ? [{ snippet: passage.snippet, inLink: passage.inLink, target }] : [],
    keywords,
    relativeCount: 0,
  }
}

export function fromQuestionResult(answer: QuestionResult, archivedIds: readonly string[]): ResultRow {
  const { location, url, own, excerpts } = readEvidence(answer, archivedIds)
  // The plan's keywords may be stems or variants; the marks are the words as they were written.
  const marked = excerpts.flatMap(({ snippet }) =>
    snippet.marks.map(({ start, end }) => snippet.text.slice(start, end)),
  )
  return {
    key: [answer.evidence.kind, own?.session.id, location, excerpts[0]?.target?.place?.seq].join(' '),
    title: answer.title,
    own,
    location,
    url,
    time: answer.time,
    terms: answer.matched.map((text) => ({ text })),
    // A row has room for the first, to which it leads, and the last, which tells how the thread ended.
    excerpts: excerpts.filter((_, at) => at === 0 || at === excerpts.length - 1),
    keywords: [...new Set(marked.length > 0 ? marked : answer.matched)],
    relativeCount: 0,
    answer,
  }
}

function readEvidence(
  { evidence }: QuestionResult,
  archivedIds: readonly string[],
): Pick<ResultRow, 'location' | 'url' | 'own' | 'excerpts'> {
  if (evidence.kind === 'document') {
    return { location: `${evidence.path}:${evidence.line}`, excerpts: [{ snippet: evidence.snippet }] }
  }
  if (evidence.kind === 'external') {
    const { source, location, snippet } = evidence
    return { location: `${source} ${location}`, url: WEB_ADDRESS.exec(location)?.[0], excerpts: [{ snippet }] }
  }
  const own = { session: evidence.session, archived: archivedIds.includes(evidence.session.id) }
  const location = workspaceName(own.session.cwd)
  if (evidence.kind === 'conversation') {
    // A request without a hit is left to the preview.
    const firstHit = evidence.quotes.findIndex(({ snippet }) => snippet.marks.length > 0)
    const quotes = evidence.quotes.slice(Math.max(0, firstHit))
    return { location, own, excerpts: quotes.map(({ snippet, place }) => ({ snippet, target: { ...own, place } })) }
  }
  const { seq, turn } = evidence.task
  const place: HitPlace = { sessionId: own.session.id, source: 'tool-call', seq, turn, start: 0 }
  return { location, own, excerpts: [{ snippet: evidence.snippet, target: { ...own, place } }] }
}
