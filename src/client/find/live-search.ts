import { totalOf } from '../../core/find/found.ts'
import type { FindQuery } from '../../core/find/query.ts'
import type { Source } from '../../core/fragment.ts'
import type { LoadedHistory, Observable } from '../ports.ts'
import { pause } from '../ui/signals.ts'
import { type Findings, Search, type SearchContext } from './search.ts'

/** For this long the last answer stays on screen, since a part of the next one would only flicker. */
const PATIENCE_MS = 200
/** The least time between two passes while a reply streams. */
const REST_MS = 50

export interface LiveSearch {
  /** What the typed text may mean; the first that has a hit in any source is used. */
  readonly readings: readonly FindQuery[]
  readonly sources: readonly Source[]
  readonly history: Observable<LoadedHistory>
  readonly report: (findings: Findings) => void
  /** The first answer takes longer than the person should wait without a sign. */
  readonly onSlow: () => void
}

function hasHits({ results, hidden = {} }: Findings): boolean {
  return results.count + totalOf(hidden) > 0
}

/** Reports findings as they come in and whenever the history changes, and never after the signal has aborted. */
export function startLiveSearch(context: SearchContext, live: LiveSearch): void {
  const { signal } = context
  const searches = live.readings.map((query) => new Search(context, query, live.sources))
  const report = (findings: Findings): void => void (signal.aborted || live.report(findings))
  let running = false

  async function firstPass(history: LoadedHistory): Promise<void> {
    const slow = pause(PATIENCE_MS)
    let settled = false
    void slow.then(() => settled || signal.aborted || live.onSlow())
    await tryReadings(async (search) => {
      const { loadedHits, allHits, everything } = search.run(history)
      const early = (await Promise.race([allHits, slow])) ?? (await Promise.race([allHits, loadedHits()]))
      if (!early.complete && early.results.count > 0) report(early)
      const hits = await allHits
      if (hits.results.count > 0 && !hits.hidden) report(hits)
      return everything
    })
    settled = true
  }

  async function tryReadings(pass: (search: Search) => Promise<Findings>): Promise<void> {
    let literal: Findings | undefined
    for (const search of searches) {
      const findings = await pass(search)
      if (signal.aborted) return
      if (hasHits(findings)) return report(findings)
      literal ??= findings
    }
    if (literal) report(literal)
  }

  let searched: LoadedHistory | undefined
  async function catchUp(): Promise<void> {
    if (running) return
    running = true
    while (!signal.aborted && searched !== live.history.get()) {
      const isFirst = !searched
      const history = (searched = live.history.get())
      if (isFirst) await firstPass(history)
      else await tryReadings((search) => search.run(history).everything).then(() => pause(REST_MS))
    }
    running = false
  }

  signal.addEventListener(
    'abort',
    live.history.subscribe(() => void catchUp()),
  )
  void catchUp()
}
