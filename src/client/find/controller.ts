import { type FindQuery, patternProblem, readingsOf } from '../../core/find/query.ts'
import { Scanner, type ScanPlatform } from '../../core/find/scanner.ts'
import { isProse, type Source } from '../../core/fragment.ts'
import { LIMITS } from '../../core/limits.ts'
import { literalPattern } from '../../core/text/match.ts'
import type { Shell } from '../panel/shell.ts'
import type { Landing } from '../panel/tab.ts'
import type { Conversation, Observable, Page } from '../ports.ts'
import { createStore, nextChange, type Store } from '../ui/store.ts'
import { Cursor, type Movement } from './cursor.ts'
import { keepClear } from './dodge.ts'
import { startLiveSearch } from './live-search.ts'
import { type FindOptions, loadOptions, saveOptions, shownSources } from './options.ts'
import type { Findings } from './search.ts'
import { type FindState, NOTHING_FOUND } from './state.ts'

export type FindPage = Pick<Page, 'conversation' | 'call' | 'onUnload'>

interface RunningSearch {
  readonly query: string
  readonly options: FindOptions
  readonly controller: AbortController
  mayHaveHits: boolean
  /** Whether the findings in the state are its own, and have all of its hits. */
  isAnswered: boolean
}

/** What is held for a conversation while the tab is shown or its highlights are. */
interface Attachment {
  readonly conversation: Conversation
  readonly scanner: Scanner
  readonly cursor: Cursor
  search?: RunningSearch
}

/** The state of the "This conversation" tab. It follows the shell and the open conversation by itself. */
export class FindController {
  readonly #page: FindPage
  readonly #shell: Shell
  readonly #platform: ScanPlatform
  readonly #state: Store<FindState> = createStore<FindState>({
    ...NOTHING_FOUND,
    options: loadOptions(),
    back: undefined,
  })
  #attached: Attachment | undefined
  #wasShown = false
  /** Keywords that another tab carried over, and the query that they stand for. */
  #carried: { readonly query: string; readonly keywords: readonly string[] } | undefined
  /** The query for which a selection's source is shown too, and the sources that the person chose. */
  #widened: { readonly query: string; readonly chosen: Pick<FindOptions, 'proseOnly' | 'only'> } | undefined
  #landing: Landing | undefined
  #landedIn: string | undefined

  constructor(page: FindPage, shell: Shell, platform: ScanPlatform) {
    this.#page = page
    this.#shell = shell
    this.#platform = platform
    page.onUnload(shell.state.subscribe(() => this.#follow()))
    page.onUnload(page.conversation.subscribe(() => this.#follow()))
    page.onUnload(() => this.#detach())
  }

  get state(): Observable<FindState> {
    return this.#state
  }

  get cursor(): Cursor | undefined {
    return this.#attached?.cursor
  }

  setOptions(change: Partial<FindOptions>): void {
    const options = { ...this.#state.get().options, ...change }
    if (options.regex) this.#carried = undefined
    if ('only' in change) this.#widened = undefined
    this.#state.update({ options })
    saveOptions({ ...options, ...this.#widened?.chosen })
    this.#follow()
  }

  /** False when there is no search to step through. */
  step(direction: 1 | -1): boolean {
    if (!this.#attached) return false
    this.#shell.remember()
    this.#attached.cursor.step(direction)
    return true
  }

  /** Resolves once the findings are those of the query as it stands; the last ones stay on screen for a moment. */
  async answered(): Promise<void> {
    while (this.#attached?.search?.isAnswered === false) await nextChange(this.#state)
  }

  async findSelection(text: string): Promise<void> {
    // Opening the panel takes the selection away.
    const selected = this.#page.conversation.get()?.placeOfSelection()
    this.#shell.seedQuery(this.#state.get().options.regex ? literalPattern(text) : text)
    this.#shell.open()
    const search = this.#attached?.search
    // It fails only when the conversation is left meanwhile.
    const place = await selected?.catch(() => undefined)
    if (!place || search !== this.#attached?.search) return
    this.#showSource(place.source)
    this.cursor?.moveTo(place)
    await this.answered()
    // The panel has its height once the rows are drawn.
    requestAnimationFrame(() => keepClear(() => this.#shell.element.current).onShown?.(place.box))
  }

  #showSource(source: Source): void {
    const { options } = this.#state.get()
    const { proseOnly, only } = options
    const shown = shownSources(options)
    if (shown.includes(source)) return
    this.#widened = { query: this.#shell.state.get().query, chosen: this.#widened?.chosen ?? { proseOnly, only } }
    this.#state.update({ options: { ...options, proseOnly: proseOnly && isProse(source), only: [...shown, source] } })
    this.#follow()
  }

  #narrowAgain(): void {
    this.#state.update({ options: { ...this.#state.get().options, ...this.#widened?.chosen } })
    this.#widened = undefined
  }

  land(landing: Landing): void {
    const { keywords, sources, place, back } = landing
    const proseOnly = [...sources, place.source].every(isProse)
    const plain: FindOptions = { matchCase: false, wholeWord: false, regex: false, proseOnly, only: [] }
    const only = shownSources(plain).filter((source) => sources.includes(source) || source === place.source)
    this.#carried = { query: this.#shell.state.get().query, keywords: keywords.slice(0, LIMITS.keywords) }
    this.#landing = landing
    this.#widened = undefined
    this.#landedIn = place.sessionId
    this.#state.update({ options: only.length < shownSources(plain).length ? { ...plain, only } : plain, back })
    this.#shell.open('conversation')
  }

  goBack(): void {
    const { back } = this.#state.get()
    this.#forgetLanding()
    back?.()
  }

  #forgetLanding(): void {
    this.#carried = this.#landedIn = undefined
    this.#state.update({ back: undefined, options: loadOptions() })
  }

  #follow(): void {
    const { open, tab, query } = this.#shell.state.get()
    const conversation = this.#page.conversation.get()
    const shown = open && tab === 'conversation'
    const wasShown = this.#wasShown
    this.#wasShown = shown
    if (this.#carried?.query !== query) this.#carried = undefined
    if (this.#widened && this.#widened.query !== query) this.#narrowAgain()
    if (this.#attached?.conversation !== conversation) this.#detach()
    if (this.#landedIn !== undefined && this.#landedIn !== conversation?.sessionId) this.#forgetLanding()

    if (shown && conversation) this.#search((this.#attached ??= this.#attach(conversation)), query, wasShown)
    else if (this.#attached?.search?.query !== query || !this.#attached.search.mayHaveHits) this.#detach()
    else if (wasShown) this.#rest(this.#attached)
  }

  #attach(conversation: Conversation): Attachment {
    const cursor = new Cursor(conversation, this.#state, () => this.#shell.element.current)
    return { conversation, cursor, scanner: new Scanner(this.#platform) }
  }

  /** Out of sight, only the highlights are kept up. */
  #rest({ cursor, scanner }: Attachment): void {
    if (this.#state.get().journey?.kind === 'loading') cursor.cancel()
    scanner.release()
  }

  #detach(): void {
    const attached = this.#attached
    if (!attached) return
    this.#attached = undefined
    attached.search?.controller.abort()
    attached.scanner.close()
    attached.cursor.clear()
    this.#state.update(NOTHING_FOUND)
  }

  #search(attached: Attachment, query: string, wasShown: boolean): void {
    const { cursor, search: last } = attached
    const { options, findings } = this.#state.get()
    const mayRecover = !wasShown && findings?.gaps.host !== undefined
    if (last?.query === query && last.options === options && !mayRecover) return
    last?.controller.abort()

    const problem = options.regex ? patternProblem(query) : undefined
    const readings = this.#readingsOf(problem === undefined ? query : '', options)
    const hasTerms = readings.some(({ terms }) => terms.length > 0)
    const controller = new AbortController()
    const search = (attached.search = { query, options, controller, mayHaveHits: hasTerms, isAnswered: !hasTerms })
    cursor.expect(this.#aim(cursor, wasShown ? last?.query : undefined, query))
    if (!hasTerms) cursor.clear()
    this.#state.update({ ...(!hasTerms && NOTHING_FOUND), patternProblem: problem })

    const { conversation, scanner } = attached
    // Without terms it still runs, so that both sides have prepared the text before the next key.
    startLiveSearch(
      { sessionId: conversation.sessionId, scanner, call: this.#page.call, signal: controller.signal },
      {
        readings,
        sources: shownSources(options),
        history: conversation.history,
        report: (next) => hasTerms && this.#show(cursor, search, next),
        onSlow: () => hasTerms && this.#showWaiting(conversation, readings),
      },
    )
  }

  #show(cursor: Cursor, search: RunningSearch, findings: Findings): void {
    const { query, results, hidden } = findings
    const isLiteral = query.terms.join('\n').trim() === search.query.trim()
    search.mayHaveHits = results.count > 0
    search.isAnswered = findings.complete
    cursor.show(findings, { isLiteral, ...(hidden && { hidden, slow: false }) })
    if (!this.#wasShown && !search.mayHaveHits) this.#detach()
  }

  /** Takes away whatever is left of the search before. */
  #showWaiting(conversation: Conversation, readings: readonly FindQuery[]): void {
    const isOld = readings.every((reading) => reading !== this.#state.get().findings?.query)
    if (isOld) conversation.paint(undefined)
    this.#state.update({ ...(isOld && NOTHING_FOUND), hidden: {}, slow: true })
  }

  /** Sets where the search starts, and tells how far the view may follow it. */
  #aim(cursor: Cursor, previous: string | undefined, query: string): Movement {
    const place = this.#landing?.place
    this.#landing = undefined
    const isEdit = previous && query && (query.includes(previous) || previous.includes(query))
    if (place || !isEdit) cursor.startFrom(place)
    if (place) return 'go'
    return previous === undefined ? 'stay' : 'scroll'
  }

  #readingsOf(query: string, { matchCase, wholeWord, regex }: FindOptions): FindQuery[] {
    const readings = this.#carried ? [this.#carried.keywords] : readingsOf(query, regex)
    return readings.map((terms) => ({ terms, matchCase, wholeWord, regex: regex && terms.length > 0 }))
  }
}
