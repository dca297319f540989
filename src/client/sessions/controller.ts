import { messageOf } from '../../core/errors.ts'
import { PROSE, type HitPlace, type Source } from '../../core/fragment.ts'
import type { Exchange } from '../../core/sessions/protocol.ts'
import { targetOf, type Target } from '../../core/sessions/rows.ts'
import type { Observable } from '../ports.ts'
import { after, createLatest } from '../ui/signals.ts'
import { createStore } from '../ui/store.ts'
import { hostCaller } from './host.ts'
import { focusInput, openTarget, type SessionsParts } from './open.ts'
import { createSearch, showsPlan, type ListedRow, type Origin, type Search } from './search.ts'

const FEEDBACK_MS = 2_500

/** What came of an action on a row. */
export interface Feedback {
  readonly kind: 'opening' | 'notOpened' | 'archived' | 'copied' | 'copyRefused' | 'mentioned' | 'noComposer'
  readonly reason?: string
}

/** The selected row, and the passage that is shown for it. */
export interface Selection {
  /** -1 when there are no rows. */
  readonly index: number
  readonly row?: ListedRow | undefined
  /** Where Enter leads. */
  readonly target?: Target | undefined
  /** Missing until the host answers. */
  readonly exchange?: Exchange | undefined
  /** The exchange's, kept while the next hit of the same session is read. */
  readonly among?: Exchange['among']
  /** Why the host gave no exchange. */
  readonly failure?: string | undefined
  readonly feedback?: Feedback | undefined
}

export interface SessionsController {
  readonly search: Search
  readonly selection: Observable<Selection>
  /** Selects a row, at its best hit unless another is given. */
  select(index: number, target?: Target): void
  /** Shows another hit of the selected session. */
  showHit(place: HitPlace): void
  /** Opens the selection. Enter waits for the results of what was typed; a click means the row that it is on. */
  open(options?: { readonly atOnce: boolean }): Promise<void>
  /** Asks what the answer offers instead. The history keeps the way back. */
  askInstead(question: string): void
  copyId(): Promise<void>
  mention(): void
}

function targetKey(target: Target | undefined): string {
  return [target?.session.id, target?.place?.seq, target?.place?.source, target?.place?.start].join()
}

/** Where a row is now. One that was folded away gives way to its parent, and one that is gone to the first. */
function indexAmong(rows: readonly ListedRow[], row: ListedRow | undefined): number {
  const places = [row?.key, row?.parentKey].map((wanted) => rows.findIndex(({ key }) => key === wanted))
  return places.find((place) => place >= 0) ?? 0
}

/** Follows the shell: it searches while its tab is shown, and does nothing otherwise. */
export function createSessionsController(parts: SessionsParts): SessionsController {
  const { page, shell } = parts
  const call = hostCaller(page)
  const search = createSearch(page)
  const selection = createStore<Selection>({ index: -1 })
  const [reading, acting] = [createLatest(), createLatest()]
  let shownQuery: string | undefined
  let seenId = page.conversation.get()?.sessionId
  let generation = 0
  let movedByHand = false
  let cameFrom: Origin | undefined

  function sourcesOf({ place }: Target): readonly Source[] {
    const { outcome } = search.state.get()
    const searched = outcome.kind === 'keywords' ? outcome.page.sources : PROSE
    return place && !searched.includes(place.source) ? [...searched, place.source] : searched
  }

  function show(index: number, target: Target | undefined, among?: Exchange['among']): void {
    const row = search.state.get().rows[index]
    const signal = reading.next()
    const cleared = { exchange: undefined, failure: undefined, feedback: undefined }
    selection.update({ ...cleared, index: row ? index : -1, row, target, among })
    if (!row || !target) return
    const request = { sessionId: target.session.id, hit: target.place, keywords: target.keywords ?? row.keywords }
    call('sessions.exchange', { ...request, sources: sourcesOf(target) }, signal).then(
      (exchange) => selection.update({ exchange, among: exchange.among }),
      (error: unknown) => signal.aborted || selection.update({ failure: messageOf(error) }),
    )
  }

  function followResults(): void {
    const { rows, generation: current } = search.state.get()
    const { row, target } = selection.get()
    const isNew = current !== generation
    generation = current
    if (isNew) movedByHand = false
    // While the index grows, an untouched selection stays on the best row, and a chosen one on its session.
    const index = movedByHand ? indexAmong(rows, row) : 0
    const next = rows[index]
    const best = next && targetOf(next)
    const isSame = movedByHand ? next?.key === row?.key : targetKey(best) === targetKey(target)
    if (!isNew && next && isSame) selection.update({ index, row: next })
    else if (isNew || next !== row) show(index, best)
  }

  function followShell(): void {
    const { open, tab, query } = shell.state.get()
    const wanted = open && tab === 'sessions' ? query : undefined
    if (wanted === shownQuery) return
    shownQuery = wanted
    acting.cancel()
    selection.update({ feedback: undefined })
    if (wanted === undefined) search.stop()
    else search.start(wanted, cameFrom)
  }

  /** An answer has the documents of the open session's workspace. The list stays as it is when one of its rows is opened. */
  function followSession(): void {
    const { sessionId = seenId } = page.conversation.get() ?? {}
    const isOutdated = sessionId !== seenId && showsPlan(search.state.get())
    seenId = sessionId
    if (isOutdated && shownQuery && selection.get().feedback?.kind !== 'opening') search.start(shownQuery)
  }

  function tell(feedback: Feedback): void {
    shell.remember()
    selection.update({ feedback })
    const signal = acting.next()
    if (feedback.kind === 'copied' || feedback.kind === 'mentioned') {
      after(FEEDBACK_MS, signal, () => selection.update({ feedback: undefined }))
    }
  }

  search.state.subscribe(followResults)
  page.onUnload(shell.state.subscribe(followShell))
  page.onUnload(page.conversation.subscribe(followSession))
  page.onUnload(() => [reading.cancel(), acting.cancel(), search.stop()])
  followShell()

  return {
    search,
    selection,
    select(index, target) {
      const row = search.state.get().rows[index]
      const current = selection.get()
      if (!row || (index === current.index && (!target || targetKey(target) === targetKey(current.target)))) return
      movedByHand = true
      show(index, target ?? targetOf(row))
    },
    showHit(place) {
      const { index, target, among } = selection.get()
      movedByHand = true
      if (target) show(index, { ...target, place }, among)
    },
    async open(options) {
      // A double click must not start over, since the place to come back to has been left by then.
      if (selection.get().feedback?.kind === 'opening') return
      const signal = acting.next()
      const wasSeen = options?.atOnce || search.state.get().phase === 'settled'
      if (!wasSeen) await search.settled()
      const { row, target } = selection.get()
      // Enter that was pressed ahead of the results does not lead out of DSH.
      if (row?.url && wasSeen) window.open(row.url, '_blank', 'noopener,noreferrer')
      if (signal.aborted || !row) return
      shell.remember()
      if (!target) return
      if (target.archived) return tell({ kind: 'archived' })
      const { text } = search.state.get()
      const origin = { sessionId: page.conversation.get()?.sessionId }
      const showResults = (): void => {
        if (shell.state.get().query !== text) shell.setQuery(text)
        cameFrom = origin
        shell.open('sessions')
        cameFrom = undefined
      }
      selection.update({ feedback: { kind: 'opening' } })
      try {
        const keywords = target.keywords ?? row.keywords
        await openTarget(parts, { target, keywords, sources: sourcesOf(target), showResults }, signal)
        selection.update({ feedback: undefined })
      } catch (error) {
        if (!signal.aborted) tell({ kind: 'notOpened', reason: messageOf(error) })
      }
    },
    askInstead(question) {
      const { removedChips } = search.state.get()
      shell.remember()
      shell.setQuery(question)
      // It is still the same question, even if it looks like keywords.
      search.refine({ readAs: 'question', removedChips })
      focusInput(shell)
    },
    async copyId() {
      const { row } = selection.get()
      if (row)
        tell({ kind: (await page.copy(row.own?.session.id ?? row.url ?? row.location)) ? 'copied' : 'copyRefused' })
    },
    mention() {
      const session = selection.get().row?.own?.session
      if (session) tell({ kind: page.mention(session.id, session.title || session.id) ? 'mentioned' : 'noComposer' })
    },
  }
}
