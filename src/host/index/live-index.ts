import { messageOf } from '../../core/errors.ts'
import type { Covered, Gaps } from '../../core/history/coverage.ts'
import type { SearchOptions } from '../history.ts'
import type { SearchName, SearchRequest, SearchResult } from '../searches.ts'
import { Feeder } from './feeder.ts'
import type { IndexFile } from './files.ts'
import { Ledger, type Needs, type Shortfall } from './ledger.ts'
import { Listing, SMALL_HISTORY } from './listing.ts'
import { isExcludedBy, type HistoryHost } from './read-session.ts'
import { StoreClient } from './store-client.ts'
import { unlessAborted, until } from './waiting.ts'

const CATCH_UP_MS = 5_000
/** The characters of text not yet indexed that a search reads through; a session with more counts as pending. */
const SCAN_BUDGET = { atOnce: 300_000, catchingUp: 40_000_000 }

/** An open index that follows the logs. After a failure it is of no further use. */
export class LiveIndex {
  readonly file: IndexFile
  readonly #host: HistoryHost
  readonly #lifetime = new AbortController()
  readonly #ledger: Ledger
  readonly #store: StoreClient
  readonly #feeder: Feeder
  readonly #listing: Listing

  constructor(host: HistoryHost, file: IndexFile, report: (error: unknown) => void) {
    const { signal } = this.#lifetime
    const onFailure = (error: unknown): void => (signal.aborted ? undefined : report(error))
    const ledger = new Ledger((folders) => isExcludedBy(host, folders))
    const store = new StoreClient(file, { onChanges: (changes) => ledger.noteStored(changes), onFailure })
    const feeder = new Feeder({ host, ledger, store, signal, onFailure })
    this.file = file
    this.#host = host
    this.#ledger = ledger
    this.#store = store
    this.#feeder = feeder

    const opened = store.open()
    // An earlier run may have ended before it had indexed or erased everything.
    opened.then(() => feeder.settleSoon(), onFailure)
    const firstListed = Promise.withResolvers<undefined>()
    this.#listing = new Listing(host.logs, signal, {
      async onListed(entries) {
        await opened
        await store.readChanges()
        ledger.noteListing(entries)
        firstListed.resolve(undefined)
        feeder.hurry()
      },
      onChangedElsewhere: (id) => ledger.putFirst(id),
      onFailure: (error) => signal.aborted || host.warn(`Past sessions could not be listed: ${messageOf(error)}`),
    })
    this.#listing.listInBackground()

    const stopWatching = host.logs.watch((id) => {
      ledger.noteChange(id)
      void firstListed.promise.then(() => feeder.wakeSoon())
    })
    const stopFollowing = host.onSettingsChange(() => {
      ledger.reviewAll()
      void firstListed.promise.then(() => feeder.wake())
    })
    signal.addEventListener('abort', () => [stopWatching, stopFollowing].forEach((stop) => stop()))
  }

  search<Name extends SearchName>(
    name: Name,
    request: SearchRequest<Name>,
    options: SearchOptions,
  ): Promise<Covered<SearchResult<Name>>> {
    return unlessAborted(unlessAborted(this.#search(name, request, options), options.signal), this.#lifetime.signal)
  }

  async status(): Promise<{ sessions: number; gaps: Gaps }> {
    const listedAt = await unlessAborted(this.#listing.freshen(performance.now() + CATCH_UP_MS), this.#lifetime.signal)
    this.#feeder.hurry()
    const { excludedWorkspaces } = this.#host.settings()
    const unscanned = await this.#store.unindexed({ excludedWorkspaces, scanBudget: SCAN_BUDGET.atOnce })
    const askedAt = performance.now()
    const counted = [...this.#ledger.outdated({}, askedAt), ...unscanned]
    return { sessions: this.#ledger.searchable, gaps: this.#gaps({}, askedAt, { unscanned, counted }, listedAt) }
  }

  /** Searches under way fail with `reason`. */
  async close(reason: Error): Promise<void> {
    this.#lifetime.abort(reason)
    await this.#store.close(reason)
  }

  async #search<Name extends SearchName>(
    name: Name,
    request: SearchRequest<Name>,
    { needs, catchUp, signal }: SearchOptions,
  ): Promise<Covered<SearchResult<Name>>> {
    const listedAt = await this.#listing.freshen(catchUp ? performance.now() + CATCH_UP_MS : undefined)
    if (needs.sessionId !== undefined && (catchUp || !this.#ledger.isUpToDate(needs.sessionId))) {
      this.#ledger.putFirst(needs.sessionId)
    }
    const askedAt = performance.now()
    if (catchUp) await this.#catchUp(needs, askedAt, signal)
    else this.#feeder.hurry()

    const { excludedWorkspaces } = this.#host.settings()
    const scanBudget = catchUp ? SCAN_BUDGET.catchingUp : SCAN_BUDGET.atOnce
    const behind = [...this.#ledger.pending(needs, askedAt)]
    const job = { name, request, excludedWorkspaces, scanBudget, behind }
    const { value, ...shortfall } = await this.#store.search(job, signal)
    return { value: value as SearchResult<Name>, gaps: this.#gaps(needs, askedAt, { ...shortfall, behind }, listedAt) }
  }

  /** Whatever is reported as pending is also set to work: another host may have left it. */
  #gaps(needs: Needs, askedAt: number, shortfall: Shortfall, listedAt: number | undefined): Gaps {
    this.#feeder.wake()
    if (shortfall.unscanned.length > 0) this.#feeder.settleSoon()
    const gaps = this.#ledger.gaps(needs, askedAt, shortfall)
    // A tool reads a session that it asks for by id anew, whatever the listing says.
    if (listedAt === undefined || needs.sessionId !== undefined) return gaps
    return { ...gaps, listedSecondsAgo: Math.ceil((performance.now() - listedAt) / 1_000) }
  }

  async #catchUp(needs: Needs, askedAt: number, signal: AbortSignal): Promise<void> {
    const deadline = askedAt + CATCH_UP_MS
    // A short backlog is finished whole, so that the answer can also count the matches before its window.
    const awaited = this.#ledger.backlog <= SMALL_HISTORY ? { ...needs, since: undefined } : needs
    const isWanted = (): boolean => !signal.aborted && !this.#lifetime.signal.aborted && performance.now() < deadline
    const isBehind = (): boolean => this.#ledger.pending(awaited, askedAt).size > 0
    if (isBehind()) this.#feeder.hurry()
    while (isWanted() && isBehind()) await until(deadline, this.#feeder.progress)
  }
}
