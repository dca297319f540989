// Asks the host about the history that the browser has not loaded.
import type { ExcerptRequest } from '../../core/find/excerpt.ts'
import { type Found, HIT_SIZE, type SourceCounts } from '../../core/find/found.ts'
import {
  type CountsAnswer,
  type CountsRequest,
  type EarlierHistory,
  type ExcerptsAnswer,
  FIND_ENDPOINTS,
  FIND_LIMITS,
  type HitsAnswer,
  type HitsPage,
} from '../../core/find/protocol.ts'
import { PatternTimeout } from '../../core/find/scanner.ts'
import type { Snippet } from '../../core/text/snippet.ts'
import type { Page } from '../ports.ts'

export type Call = Page['call']

export interface EarlierHits extends Omit<HitsPage, 'found' | 'hits'> {
  readonly found: readonly Found[]
}

/** Few enough to leave the browser some connections for DSH. */
const PAGES_AT_ONCE = 3

export async function fetchHits(call: Call, request: CountsRequest, signal: AbortSignal): Promise<EarlierHits> {
  async function fetchPage(skip: number): Promise<HitsPage> {
    const page = (await call(FIND_ENDPOINTS.hits, { ...request, skip }, signal)) as HitsAnswer
    if ('timedOut' in page) throw new PatternTimeout()
    return page
  }

  const first = await fetchPage(0)
  const hits = new Float64Array(first.total * HIT_SIZE)
  let unasked: number = FIND_LIMITS.hitsPerPage
  async function fetchRest(): Promise<void> {
    while (unasked < first.total) {
      const skip = unasked
      unasked += FIND_LIMITS.hitsPerPage
      const page = await fetchPage(skip)
      if (page.total !== first.total) throw new Error('The log changed during the search.')
      hits.set(decodeHits(page), skip * HIT_SIZE)
    }
  }
  const rest = Promise.all(Array.from({ length: PAGES_AT_ONCE }, fetchRest))
  hits.set(decodeHits(first))
  await rest

  let offset = 0
  const take = (count: number): Float64Array => hits.subarray(offset, (offset += count * HIT_SIZE))
  return { ...first, found: first.found.map(({ count, ...fragment }) => ({ ...fragment, hits: take(count) })) }
}

function decodeHits({ hits }: HitsPage): Float64Array {
  const binary = atob(hits)
  const bytes = new Uint8Array(binary.length)
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at)
  return new Float64Array(bytes.buffer)
}

export async function fetchCounts(call: Call, request: CountsRequest, signal: AbortSignal): Promise<SourceCounts> {
  const answer = (await call(FIND_ENDPOINTS.counts, request, signal)) as CountsAnswer
  if ('timedOut' in answer) throw new PatternTimeout()
  return answer.counts
}

export async function fetchExcerpts(
  call: Call,
  history: EarlierHistory,
  excerpts: readonly ExcerptRequest[],
  signal: AbortSignal,
): Promise<readonly Snippet[]> {
  return ((await call(FIND_ENDPOINTS.excerpts, { ...history, excerpts }, signal)) as ExcerptsAnswer).snippets
}
