import { messageOf } from '../../core/errors.ts'
import { addCount, type Found, keyOf, otherSources, type SourceCounts } from '../../core/find/found.ts'
import { type EarlierHistory, isQuickToCount } from '../../core/find/protocol.ts'
import type { FindQuery } from '../../core/find/query.ts'
import { Results } from '../../core/find/results.ts'
import { PatternTimeout, type Scanner } from '../../core/find/scanner.ts'
import type { Fragment, Source } from '../../core/fragment.ts'
import type { Snippet } from '../../core/text/snippet.ts'
import type { LoadedHistory } from '../ports.ts'
import { pause } from '../ui/signals.ts'
import { type Call, type EarlierHits, fetchCounts, fetchHits } from './earlier.ts'
import { WorkerRefused } from './threads.ts'

/** Why a part of the conversation was not searched. */
export type GapKind = 'timeout' | 'host' | 'damage' | 'no-worker' | 'failure'
/** With the cause of each, where there is more to say. */
export type Gaps = Partial<Record<GapKind, string>>

export interface SearchContext {
  readonly sessionId: string
  readonly scanner: Scanner
  readonly call: Call
  readonly signal: AbortSignal
}

/** What a search knows at one moment. */
export interface Findings {
  readonly query: FindQuery
  readonly results: Results
  /** False while the host has yet to name its hits. */
  readonly complete: boolean
  /** The hits in the sources that are not shown; missing until they are counted. */
  readonly hidden: SourceCounts | undefined
  readonly gaps: Gaps
  /** The loaded fragments that have hits, by `keyOf`. */
  readonly loaded: ReadonlyMap<number, { readonly fragment: Fragment; readonly found: Found }>
  /** What the host can be asked about the others. */
  readonly earlier: EarlierHistory
  /** The text of their rows, by likeness, as far as it has arrived. */
  readonly snippets: Map<number, Snippet>
}

/** The stages of one pass over a conversation. None rejects: a part that fails becomes a gap. */
export interface Pass {
  readonly loadedHits: () => Promise<Findings>
  readonly allHits: Promise<Findings>
  readonly everything: Promise<Findings>
}

interface Earlier {
  readonly history: EarlierHistory
  readonly hits: Promise<EarlierHits | undefined>
  readonly counts: Promise<SourceCounts | undefined>
}

/** One query in one conversation. As the history changes, only the fragments that are new are searched. */
export class Search {
  readonly #context: SearchContext
  readonly #query: FindQuery
  readonly #shown: readonly Source[]
  readonly #scanned = new WeakMap<Fragment, { readonly count: number; readonly found: Found | undefined }>()
  readonly #snippets = new Map<number, Snippet>()
  #gaps: Gaps = {}
  #earlier: Earlier | undefined
  #scanFailed = false

  constructor(context: SearchContext, query: FindQuery, shown: readonly Source[]) {
    this.#context = context
    this.#query = query
    this.#shown = shown
  }

  run({ fragments, fromSeq }: LoadedHistory): Pass {
    // Paging in only lowers the boundary, which the host's answer covers unless it was given before anything was loaded.
    const asked = this.#earlier?.history.beforeSeq ?? -1
    const isOutdated = asked < fromSeq || (asked > fromSeq && asked > (fragments.at(-1)?.seq ?? Infinity))
    if (!this.#earlier || isOutdated) this.#earlier = this.#askHost(fromSeq)
    const { history, hits, counts } = this.#earlier
    const shown = fragments.filter(({ seq, source }) => seq >= fromSeq && this.#shown.includes(source))
    const hidden = fragments.filter(({ source }) => !this.#shown.includes(source))

    const scannedShown = this.#scan(shown, false).then(() => this.#withHits(shown))
    const findings = async (earlierHits: readonly Found[], complete: boolean): Promise<Findings> => {
      const loaded = await scannedShown
      const own = [...loaded.values()].map(({ found }) => found).sort((a, b) => keyOf(a) - keyOf(b))
      const all = this.#context.signal.aborted ? [] : [...earlierHits.filter(({ seq }) => seq < fromSeq), ...own]
      return {
        query: this.#query,
        results: await Results.of(all, pause),
        complete,
        hidden: undefined,
        gaps: this.#gaps,
        loaded,
        earlier: history,
        snippets: this.#snippets,
      }
    }
    const allHits = hits.then((earlier) => findings(earlier?.found ?? [], true))
    const scannedHidden = scannedShown.then(() => this.#scan(hidden, true))
    const everything = Promise.all([allHits, counts, scannedHidden]).then(([found, earlierCounts]) => {
      const total = { ...earlierCounts }
      for (const fragment of hidden) {
        const countedByHost = earlierCounts && fragment.seq < history.beforeSeq
        if (!countedByHost) addCount(total, fragment.source, this.#scanned.get(fragment)?.count ?? 0)
      }
      return { ...found, hidden: total, gaps: this.#gaps }
    })
    const isQuick = isQuickToCount(hidden, this.#query)
    return {
      loadedHits: () => findings([], false),
      allHits: hits.then((earlier) => (isQuick && (!earlier || earlier.otherCounts) ? everything : allHits)),
      everything,
    }
  }

  #withHits(fragments: readonly Fragment[]): Findings['loaded'] {
    const loaded = new Map<number, { fragment: Fragment; found: Found }>()
    for (const fragment of fragments) {
      const found = this.#scanned.get(fragment)?.found
      if (found) loaded.set(keyOf(fragment), { fragment, found })
    }
    return loaded
  }

  async #scan(fragments: readonly Fragment[], countOnly: boolean): Promise<void> {
    if (this.#scanFailed) return
    const { scanner, signal } = this.#context
    const unseen = fragments.filter((fragment) => !this.#scanned.has(fragment))
    try {
      await scanner.scan(unseen, this.#query, { countOnly, signal }, (fragment, count, found) =>
        this.#scanned.set(fragment, { count, found }),
      )
    } catch (error) {
      this.#scanFailed = true
      this.#noteGap(error instanceof WorkerRefused ? 'no-worker' : 'failure', error)
    }
  }

  #askHost(beforeSeq: number): Earlier {
    const { sessionId, call, signal } = this.#context
    const history = { sessionId, beforeSeq }
    const request = { ...history, query: this.#query }
    const missing = (error: unknown): undefined => void this.#noteGap('host', error)
    if (beforeSeq === 0) return { history, hits: Promise.resolve(undefined), counts: Promise.resolve(undefined) }
    const hits = fetchHits(call, { ...request, sources: this.#shown }, signal).then((earlier) => {
      for (const [likeness, snippet] of earlier.snippets) this.#snippets.set(likeness, snippet)
      if (earlier.damage !== undefined) this.#gaps = { ...this.#gaps, damage: earlier.damage }
      return earlier
    }, missing)
    // Tool output is most of the text, so counting it waits until the hits that are shown have arrived.
    const counts = hits.then(
      (earlier) =>
        earlier &&
        (earlier.otherCounts ??
          fetchCounts(call, { ...request, sources: otherSources(this.#shown) }, signal).catch(missing)),
    )
    return { history, hits, counts }
  }

  #noteGap(kind: GapKind, error: unknown): void {
    this.#gaps = { ...this.#gaps, [error instanceof PatternTimeout ? 'timeout' : kind]: messageOf(error) }
  }
}
