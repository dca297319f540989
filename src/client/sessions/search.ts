import { messageOf } from '../../core/errors.ts'
import { LIMITS } from '../../core/limits.ts'
import { quoteIfNeeded } from '../../core/query/tokens.ts'
import { isChineseSentence, isQuestion } from '../../core/questions/protocol.ts'
import type { SortOrder } from '../../core/sessions/protocol.ts'
import type { ResultRow } from '../../core/sessions/rows.ts'
import type { Observable, Page } from '../ports.ts'
import { after, createLatest, pause } from '../ui/signals.ts'
import { loadFields, saveFields } from '../ui/storage.ts'
import { createStore } from '../ui/store.ts'
import { hostCaller } from './host.ts'
import {
  askQuestion,
  isAimless,
  isIndexing,
  isNowhere,
  loadRows,
  searchKeywords,
  type KeywordOutcome,
  type Outcome,
} from './outcome.ts'

const STORAGE_NAME = 'sessions'
/** Enough to overflow the list, since it is scrolling that loads more. */
const FIRST_ROWS = 10
const MORE_ROWS = 40
/** A question reads documents and may call an embeddings service, so it waits for a pause in the typing. */
const QUESTION_DELAY_MS = 250
const SLOW_AFTER_MS = 300
const REFRESH_MS = { keywords: 1_000, question: 4_000 }

export interface ListedRow extends ResultRow {
  /** Set on a run or a fork that is listed below its parent. */
  readonly parentKey?: string
  readonly unfolded?: boolean
}

export interface SearchState {
  readonly text: string
  readonly sort: SortOrder
  /** How the person wants the text to be searched, once they have said. */
  readonly readAs?: 'keywords' | 'question' | undefined
  readonly removedChips: readonly string[]
  /** While a search is under way, the outcome is still that of the one before. */
  readonly phase: 'settled' | 'searching' | 'slow'
  readonly outcome: Outcome
  /** The text that the outcome is for. */
  readonly answered: string
  /** Grows with each new outcome, but not when one is refreshed or gains rows. */
  readonly generation: number
  readonly rows: readonly ListedRow[]
  /** Why more rows could not be loaded. */
  readonly pagingFailure?: string | undefined
}

export type Refinement = Partial<Pick<SearchState, 'sort' | 'readAs' | 'removedChips'>>

/** The session that was open when a search was made. */
export interface Origin {
  readonly sessionId?: string | undefined
}

export interface Search {
  readonly state: Observable<SearchState>
  /**
   * Searches for the text. Given the same text again, it brings the results up to date in place. On the way back from a
   * result, the session on screen is not yet the one that the search is for.
   */
  start(text: string, cameFrom?: Origin): void
  stop(): void
  refine(change: Refinement): void
  /** Resolves when the outcome belongs to the current text. */
  settled(): Promise<void>
  loadMore(): void
  /** Lists a row's runs and forks below it, or folds them back. */
  toggleFamily(key: string): void
  /** The outcome with all of its rows, however many are loaded. */
  complete(signal: AbortSignal): Promise<Outcome>
}

function asPhrase(question: string): string {
  return quoteIfNeeded(question.trim().replace(/[?？]$/, ''))
}

function isAsking({ text, readAs }: SearchState): boolean {
  return readAs ? readAs === 'question' : isQuestion(text)
}

/** A question stays keywords while half of it is left, and keywords stay a question while their end is edited. */
function keepsReading({ text: before, readAs }: SearchState, text: string): boolean {
  const readsAsQuestion = isQuestion(text) || isChineseSentence(text)
  if (readAs === 'question') return readsAsQuestion || (text !== '' && text.startsWith(before.slice(0, -1)))
  const half = before.length >> 1
  return readsAsQuestion && (text.includes(before.slice(0, half)) || text.includes(before.slice(half)))
}

/** Either reading may give way to the other, if only that finds something. */
export function showsPlan(state: SearchState): boolean {
  const { text, readAs, phase, outcome } = state
  const wasAsked = outcome.kind === 'question'
  if (phase === 'settled' && outcome.rows) return wasAsked
  return isAsking(state) || (wasAsked && !readAs && isChineseSentence(text))
}

/** Whether an earlier text's outcome has been on screen for long enough to be taken for this one's. */
export function isStale({ text, answered, phase }: SearchState): boolean {
  return phase === 'slow' && answered !== text
}

export function createSearch(page: Pick<Page, 'call' | 'conversation'>): Search {
  const call = hostCaller(page)
  const latest = createLatest()
  const state = createStore<SearchState>({
    text: '',
    sort: loadFields(STORAGE_NAME).sort === 'date' ? 'date' : 'relevance',
    removedChips: [],
    phase: 'settled',
    outcome: { kind: 'idle' },
    answered: '',
    generation: 0,
    rows: [],
  })
  const families = new Map<string, readonly ResultRow[]>()
  let signal = latest.next()
  let running = Promise.resolve()
  let waitingToAsk = false
  let paging: AbortSignal | undefined
  let openId: string | undefined

  async function fetchOutcome(count: number, own: AbortSignal): Promise<Outcome> {
    const { text, sort, readAs, removedChips } = state.get()
    if (text.trim() === '') return { kind: 'idle', ...(await call('sessions.progress', {}, own)) }
    if (text.length > LIMITS.queryLength) return { kind: 'problem', problem: { kind: 'too-long' } }
    const ask = (): Promise<Outcome> => askQuestion(call, { question: text, removedChips, sessionId: openId }, own)
    if (!isAsking(state.get())) {
      const found = await searchKeywords(call, { text, sort, openId }, count, own)
      if (readAs || !isChineseSentence(text) || !isNowhere(found)) return found
      await pause(QUESTION_DELAY_MS)
      own.throwIfAborted()
      // The person did not ask for this search, so its failure is no news.
      const answered = await ask().catch(() => found)
      return removedChips.length === 0 && isAimless(answered) ? found : answered
    }
    const answered = await ask()
    if (readAs === 'question' || removedChips.length > 0 || !isAimless(answered)) return answered
    const verbatim = await searchKeywords(call, { text: asPhrase(text), sort, openId }, count, own)
    return verbatim.rows?.length ? verbatim : answered
  }

  function list(outcome: Outcome): Pick<SearchState, 'outcome' | 'rows' | 'pagingFailure'> {
    const rows = (outcome.rows ?? []).flatMap((row): ListedRow[] => {
      const relatives = families
        .get(row.key)
        // Where the parent is gone or filtered out, one of the relatives heads the row.
        ?.filter(({ key }) => key !== row.own?.session.id)
        .map((relative) => ({ ...relative, parentKey: row.key }))
      return relatives ? [{ ...row, unfolded: true }, ...relatives] : [row]
    })
    return { outcome, rows, pagingFailure: undefined }
  }

  /** Runs the search: anew if the phase says that it has changed, and otherwise as a refresh. */
  function run(cameFrom?: Origin): void {
    openId = (cameFrom ?? page.conversation.get())?.sessionId
    const own = (signal = latest.next())
    const isNew = state.get().phase !== 'settled'
    const count = Math.max(FIRST_ROWS, isNew ? 0 : (state.get().outcome.rows?.length ?? 0))
    waitingToAsk = false
    // The pause before a sentence is asked is no slowness.
    const delay = isChineseSentence(state.get().text) && !isAsking(state.get()) ? QUESTION_DELAY_MS : 0
    after(delay + SLOW_AFTER_MS, own, () => state.get().phase === 'searching' && state.update({ phase: 'slow' }))
    running = fetchOutcome(count, own)
      .catch((error: unknown): Outcome => ({ kind: 'failed', message: messageOf(error) }))
      .then((outcome) => {
        if (own.aborted) return
        if (isNew) families.clear()
        const { text, generation } = state.get()
        state.update({ ...list(outcome), answered: text, phase: 'settled', generation: generation + Number(isNew) })
        if (!isIndexing(outcome.gaps)) return
        // Rows that are being added get to arrive first.
        const refresh = (): unknown => running.then(() => own.aborted || run())
        const mayAsk = isAsking(state.get()) || isChineseSentence(text)
        after(mayAsk ? REFRESH_MS.question : REFRESH_MS.keywords, own, refresh)
      })
  }

  function markChanged(change: Partial<SearchState>): void {
    state.update({ ...change, phase: state.get().phase === 'slow' ? 'slow' : 'searching' })
  }

  /** Adds to the settled keyword results, one request at a time. */
  function extend(load: (outcome: KeywordOutcome, signal: AbortSignal) => Promise<Outcome>): void {
    const own = signal
    paging = own
    running = running.then(async () => {
      const { outcome, phase } = state.get()
      try {
        if (!own.aborted && phase === 'settled' && outcome.kind === 'keywords') {
          state.update(list(await load(outcome, own)))
        }
      } catch (error) {
        if (!own.aborted) state.update({ pagingFailure: messageOf(error) })
      } finally {
        if (paging === own) paging = undefined
      }
    })
  }

  return {
    state,
    start(text, cameFrom) {
      const { text: before, readAs } = state.get()
      if (text === before) return run(cameFrom)
      markChanged({ text, removedChips: [], readAs: keepsReading(state.get(), text) ? readAs : undefined })
      if (!isAsking(state.get())) return run(cameFrom)
      signal = latest.next()
      waitingToAsk = true
      after(QUESTION_DELAY_MS, signal, () => run(cameFrom))
    },
    stop() {
      waitingToAsk = false
      latest.cancel()
    },
    refine(change) {
      markChanged(change)
      if (change.sort) saveFields(STORAGE_NAME, { sort: change.sort })
      run()
    },
    async settled() {
      for (let awaited; state.get().phase !== 'settled' && (waitingToAsk || awaited !== running);) {
        if (waitingToAsk) run()
        await (awaited = running)
      }
    },
    loadMore() {
      const { outcome } = state.get()
      if (paging === signal || outcome.kind !== 'keywords' || outcome.nextOffset === undefined) return
      extend((current, own) => loadRows(call, current, current.rows.length + MORE_ROWS, own))
    },
    toggleFamily(key) {
      if (families.delete(key)) return state.update(list(state.get().outcome))
      extend(async (outcome, own) => {
        const family = await searchKeywords(call, { ...outcome.search, familyId: key }, Infinity, own)
        families.set(key, family.rows ?? [])
        return outcome
      })
    },
    async complete(exportSignal) {
      await this.settled()
      const { outcome } = state.get()
      return outcome.kind === 'keywords' ? loadRows(call, outcome, Infinity, exportSignal) : outcome
    },
  }
}

/** The text that the chips read and change: the host's reading of the query, once that is known. */
export function filterText({ text, outcome, phase }: SearchState): string {
  if (outcome.kind !== 'keywords') return text
  return phase === 'settled' || outcome.search.text === text ? outcome.page.text : text
}
