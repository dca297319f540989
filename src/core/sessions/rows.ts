// One shape for what the list draws and the export writes, whichever search found it.
import type { HitPlace } from '../fragment.ts'
import type { SessionInfo } from '../history/session.ts'
import { namesId } from '../history/session-id.ts'
import { workspaceName } from '../history/workspace.ts'
import type { QuestionResult } from '../questions/protocol.ts'
import type { Snippet } from '../text/snippet.ts'
import type { SessionMatch, TopicCard, TopicRow } from '../topics/types.ts'
import type { SortOrder } from './protocol.ts'

const EXCERPTS_PER_ROW = 2

/** Where a row leads. */
export interface Target {
  readonly session: SessionInfo
  readonly archived: boolean
  /** Missing when no message holds a hit, as when only the title matches. */
  readonly place?: HitPlace | undefined
  /** The words to go to, if the row's keywords are not at that place. */
  readonly keywords?: readonly string[] | undefined
}

export interface Excerpt {
  readonly snippet: Snippet
  /** Missing for text that is in no session. It is a run's or a fork's when the hit is there. */
  readonly target?: Target | undefined
  readonly inLink?: boolean | undefined
  /** It matches too, but is no part of the thread that answers. */
  readonly isOfOtherTurn?: boolean
  /** It came just after the quotes, and may be on another subject. */
  readonly isOfNextTurn?: boolean
  /** The agent said it between two tool calls, and may since have found otherwise. */
  readonly isInterim?: boolean
  /** Of a request in a recap, which may span days. */
  readonly time?: number | undefined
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
  /** All that an answer quotes of a conversation, for the preview and the export. */
  readonly passages?: readonly Excerpt[]
  /** The words to mark in the session. */
  readonly keywords: readonly string[]
  /** Matching subagent runs and forks that are folded into this row. */
  readonly relativeCount: number
  /** Its place in the list, from 1, where another row refers to it by that. */
  readonly rank?: number | undefined
  /** Set on the answer to a question. */
  readonly answer?: QuestionResult | undefined
}

/** Where choosing a row leads: to its best hit, or else to its session. */
export function targetOf(row: ResultRow): Target | undefined {
  return row.excerpts[0]?.target ?? row.own
}

/** Leads to a run or a fork that has no passage to show. */
function titleExcerpt({ session, archived }: SessionMatch): Excerpt {
  return { snippet: { text: session.title || session.id, marks: [] }, target: { session, archived } }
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
  const excerpts: Excerpt[] = matching.flatMap((member) =>
    member.passages.map(({ snippet, place, inLink }) => ({
      snippet,
      inLink,
      target: { session: member.session, archived: member.archived, place },
    })),
  )
  const isByIdAlone = lead.passages.length === 0 && namesId(keywords, lead.session.id)
  if (isByIdAlone && lead !== head) excerpts.unshift(titleExcerpt(lead))
  return {
    key: familyId,
    title: session.title,
    own: { session, archived },
    location: workspaceName(session.cwd),
    time: (sort === 'relevance' ? lead.passages[0]?.time : undefined) ?? lastActive,
    terms: keywords.map((text, index) => ({ text, count: lead.counts[index] ?? 0 })),
    excerpts: excerpts.slice(0, EXCERPTS_PER_ROW),
    keywords: isByIdAlone ? [] : keywords,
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
