import { corpusFor } from '../core/history/audience.ts'
import type { Audience, Corpus } from '../core/history/corpus.ts'
import { listRevisions, readChunks } from '../core/questions/conversations/chunks.ts'
import { searchConversations } from '../core/questions/conversations/conversations.ts'
import { searchFollowUps } from '../core/questions/follow-ups/follow-ups.ts'
import { searchTasks } from '../core/questions/tasks/tasks.ts'
import { folderOfSession } from '../core/questions/view.ts'
import { readExchange } from '../core/sessions/exchange.ts'
import { listWorkspaces } from '../core/sessions/workspaces.ts'
import { summarizeSessions } from '../core/summary/summarize.ts'
import { searchTopics } from '../core/topics/search.ts'

/** The searches that run beside the corpus, in the index's thread. Requests and results must be cloneable. */
const SEARCHES = {
  topics: searchTopics,
  summary: summarizeSessions,
  exchange: readExchange,
  workspaces: listWorkspaces,
  conversations: searchConversations,
  followUps: searchFollowUps,
  tasks: searchTasks,
  revisions: listRevisions,
  chunks: readChunks,
  folder: folderOfSession,
} satisfies Record<string, (corpus: Corpus, request: never) => Promise<unknown>>

export type SearchName = keyof typeof SEARCHES
export type SearchRequest<Name extends SearchName> = Parameters<(typeof SEARCHES)[Name]>[1]
export type SearchResult<Name extends SearchName> = Awaited<ReturnType<(typeof SEARCHES)[Name]>>

const byName: { [Name in SearchName]: (corpus: Corpus, request: SearchRequest<Name>) => Promise<SearchResult<Name>> } =
  SEARCHES

const AUDIENCES: { [Name in SearchName]: (request: SearchRequest<Name>) => Audience } = {
  topics: ({ audience }) => audience,
  summary: () => 'agent',
  exchange: () => 'person',
  workspaces: () => 'person',
  conversations: ({ view }) => view.audience,
  followUps: ({ view }) => view.audience,
  tasks: ({ view }) => view.audience,
  revisions: ({ audience }) => audience,
  chunks: () => 'agent',
  folder: () => 'agent',
}

export function runSearch<Name extends SearchName>(
  corpus: Corpus,
  name: Name,
  request: SearchRequest<Name>,
): Promise<SearchResult<Name>> {
  return byName[name](corpusFor(AUDIENCES[name](request), corpus), request)
}
