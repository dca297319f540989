import { setImmediate } from 'node:timers/promises'
import { type ExcerptRequest, makeExcerpt } from '../../core/find/excerpt.ts'
import {
  addCount,
  type Found,
  HIT_SIZE,
  hitCount,
  keyOf,
  otherSources,
  type SourceCounts,
} from '../../core/find/found.ts'
import {
  type CountsRequest,
  FIND_LIMITS,
  type HitsPage,
  type HitsRequest,
  isQuickToCount,
} from '../../core/find/protocol.ts'
import { Results } from '../../core/find/results.ts'
import { Scanner } from '../../core/find/scanner.ts'
import type { Fragment } from '../../core/fragment.ts'
import type { Transcript } from '../../core/history/session.ts'
import { InputError } from '../../core/limits.ts'
import type { Snippet } from '../../core/text/snippet.ts'
import { WORKER_THREADS } from './threads.ts'

/** The list opens at its top, or where the loaded history begins. No more rows than these fit it. */
const ROWS_AT_EACH_END = 20

/** One reading of a session's log, ready to be searched. */
export class StoredConversation {
  readonly #fragments: Map<number, Fragment>
  readonly #damage: string | undefined
  readonly #scanner = new Scanner(WORKER_THREADS)
  /** The last search, if it takes several pages. They are asked for in any order. */
  #paged: { readonly search: string; readonly results: Results } | undefined

  constructor({ fragments, damage }: Transcript) {
    const ordered = fragments.toSorted((a, b) => keyOf(a) - keyOf(b))
    this.#fragments = new Map(ordered.map((fragment) => [keyOf(fragment), fragment]))
    this.#damage = damage
  }

  async hits({ skip, ...request }: HitsRequest, signal: AbortSignal): Promise<HitsPage> {
    const search = JSON.stringify(request)
    const results = this.#paged?.search === search ? this.#paged.results : await this.#search(request, signal)
    const end = Math.min(results.count, skip + FIND_LIMITS.hitsPerPage)
    this.#paged = results.count > FIND_LIMITS.hitsPerPage ? { search, results } : undefined
    const others = { ...request, sources: otherSources(request.sources) }
    const countsOthers = skip === 0 && isQuickToCount(this.#select(others), request.query)
    return {
      total: results.count,
      found:
        skip === 0
          ? results.found.map(({ hits, ...fragment }) => ({ ...fragment, count: hits.length / HIT_SIZE }))
          : [],
      hits: encodeHits(results, skip, end),
      snippets: skip === 0 ? this.#firstSnippets(results) : [],
      ...(countsOthers && { otherCounts: await this.counts(others, signal) }),
      ...(this.#damage !== undefined && { damage: this.#damage }),
    }
  }

  async counts(request: CountsRequest, signal: AbortSignal): Promise<SourceCounts> {
    const counts: SourceCounts = {}
    await this.#scanner.scan(this.#select(request), request.query, { countOnly: true, signal }, ({ source }, count) =>
      addCount(counts, source, count),
    )
    return counts
  }

  excerpt(request: ExcerptRequest): Snippet {
    const fragment = this.#fragments.get(keyOf(request))
    if (!fragment) throw new InputError(`Event ${request.seq} has no ${request.source} text.`)
    return makeExcerpt(fragment, request)
  }

  close(): void {
    this.#scanner.close()
  }

  #select({ beforeSeq, sources }: CountsRequest): Fragment[] {
    return [...this.#fragments.values()].filter(({ seq, source }) => seq < beforeSeq && sources.includes(source))
  }

  async #search(request: CountsRequest, signal: AbortSignal): Promise<Results> {
    const all: Found[] = []
    await this.#scanner.scan(this.#select(request), request.query, { countOnly: false, signal }, (_, __, found) => {
      if (found) all.push(found)
    })
    return Results.of(all, setImmediate)
  }

  #firstSnippets(results: Results): HitsPage['snippets'] {
    const skipped = Math.max(0, results.rowCount - 2 * ROWS_AT_EACH_END)
    return Array.from({ length: results.rowCount - skipped }, (_, step) => {
      const { likeness, request } = results.snippetOf(
        results.firstHitOf(step < ROWS_AT_EACH_END ? step : step + skipped),
      )
      return [likeness, this.excerpt(request)]
    })
  }
}

function encodeHits(results: Results, from: number, to: number): string {
  const page = new Float64Array(Math.max(0, to - from) * HIT_SIZE)
  for (let hit = from; hit < to;) {
    const { fragment, index } = results.hit(hit)
    const taken = Math.min(hitCount(fragment) - index, to - hit)
    page.set(fragment.hits.subarray(index * HIT_SIZE, (index + taken) * HIT_SIZE), (hit - from) * HIT_SIZE)
    hit += taken
  }
  return Buffer.from(page.buffer).toString('base64')
}
