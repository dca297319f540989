import { PROSE, type Source } from '../../src/core/fragment.ts'
import type { Gaps } from '../../src/core/history/coverage.ts'
import type { TopicRequest } from '../../src/core/topics/types.ts'
import type { History } from '../../src/host/history.ts'

export interface Found {
  /** Hits by session id, summed over the words. */
  readonly hits: Record<string, number>
  readonly searched: number
  readonly gaps: Gaps
}

export interface FindOptions {
  readonly sources?: readonly Source[]
  /** False asks as the panel does. */
  readonly catchUp?: boolean
  readonly signal?: AbortSignal
  readonly since?: number
}

export function wordsRequest(words: string, sources: readonly Source[] = PROSE): TopicRequest {
  return {
    query: { keywords: words.split(' '), without: [], workspaces: [] },
    clock: { now: Date.UTC(2027, 0, 1), timeZone: 'UTC' },
    audience: 'person',
    sources,
    days: 0,
    archivedIds: [],
    sort: 'relevance',
    offset: 0,
    limit: 10_000,
    passages: 1,
  }
}

/** A topic search over all time. */
export async function findWords(history: History, words: string, options: FindOptions = {}): Promise<Found> {
  const { sources = PROSE, catchUp = true, signal = new AbortController().signal, since } = options
  const request = wordsRequest(words, sources)
  const { value, gaps } = await history.search('topics', request, { signal, catchUp, needs: { sources, since } })
  const hits = value.rows.map(({ head }) => [head.session.id, head.counts.reduce((sum, count) => sum + count, 0)])
  return { hits: Object.fromEntries(hits), searched: value.searched, gaps }
}
