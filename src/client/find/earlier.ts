// Asks the host about the history that the browser has not loaded.
import type { ExcerptRequest } from '../../core/find/excerpt.ts'
import { type Found, HIT_SIZE, keyOf, type SourceCounts } from '../../core/find/found.ts'
import {
  type CountsAnswer,
  type CountsRequest,
  type EarlierHistory,
  type ExcerptsAnswer,
  FIND_ENDPOINTS,
  type HitsAnswer,
  type HitsPage,
} from '../../core/find/protocol.ts'
import { PatternTimeout } from '../../core/find/scanner.ts'
import type { Snippet } from '../../core/text/snippet.ts'
import type { Page } from '../ports.ts'

export type Call = Page['call']

export interface EarlierHits extends Omit<HitsPage, 'found'> {
  readonly found: readonly Found[]
}

export async function fetchHits(call: Call, request: CountsRequest, signal: AbortSignal): Promise<EarlierHits> {
  const found: Found[] = []
  let first: HitsPage | undefined
  let skip = 0
  do {
    const page = (await call(FIND_ENDPOINTS.hits, { ...request, skip }, signal)) as HitsAnswer
    if ('timedOut' in page) throw new PatternTimeout()
    first ??= page
    if (page.total !== first.total) throw new Error('The log changed during the search.')
    for (const part of page.found) {
      const last = found.at(-1)
      if (last && keyOf(last) === keyOf(part)) found[found.length - 1] = { ...last, hits: join(last.hits, part.hits) }
      else found.push(part)
      skip += part.hits.length / HIT_SIZE
    }
  } while (skip < first.total)
  return { ...first, found }
}

function join(head: ArrayLike<number>, tail: ArrayLike<number>): Float64Array {
  const joined = new Float64Array(head.length + tail.length)
  joined.set(head)
  joined.set(tail, head.length)
  return joined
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
