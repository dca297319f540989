import { DEFAULT_PANEL_SETTINGS, type PanelSettings } from '../../core/find/settings.ts'
import { LIMITS } from '../../core/limits.ts'
import type { Observable, Page } from '../ports.ts'
import { loadFields, saveFields } from '../ui/storage.ts'
import { createStore } from '../ui/store.ts'
import type { TabId } from './tab.ts'

const HISTORY_LENGTH = 12
const STORAGE_NAME = 'panel'

export interface ShellState {
  readonly open: boolean
  readonly tab: TabId
  /** Shared by both tabs. It never holds what an input method is still composing. */
  readonly query: string
  /** Newest first. */
  readonly history: readonly string[]
  /** Grows each time the input should take the focus. */
  readonly focusRequests: number
  readonly settings: PanelSettings
}

export interface Shell {
  readonly state: Observable<ShellState>
  /** The panel's element while it is open. */
  readonly element: { current: HTMLDivElement | null }
  /** Shows the tab and focuses the input. By default the conversation's, or the other when no session is open. */
  open(tab?: TabId): void
  close(): void
  /** Changes the tab and leaves the focus where it is. */
  showTab(tab: TabId): void
  setQuery(query: string): void
  /** Sets a query that was taken from the conversation, which is therefore never stored. */
  seedQuery(query: string): void
  /** Adds the query to the history, once the person has acted on it. */
  remember(): void
  setSettings(settings: PanelSettings): void
}

function isQuery(value: unknown): value is string {
  return typeof value === 'string' && value.length <= LIMITS.queryLength
}

export function createShell(page: Pick<Page, 'conversation'>): Shell {
  const stored = loadFields(STORAGE_NAME)
  const state = createStore<ShellState>({
    open: false,
    tab: 'conversation',
    query: isQuery(stored.query) ? stored.query : '',
    history: Array.isArray(stored.history) ? stored.history.filter(isQuery).slice(0, HISTORY_LENGTH) : [],
    focusRequests: 0,
    settings: DEFAULT_PANEL_SETTINGS,
  })
  let typed = state.get().query

  function save(): void {
    saveFields(STORAGE_NAME, { query: typed, history: state.get().history })
  }

  function remember(): void {
    const { query, history } = state.get()
    if (query.trim() === '' || query !== typed || query === history[0]) return
    state.update({ history: [query, ...history.filter((other) => other !== query)].slice(0, HISTORY_LENGTH) })
    save()
  }

  return {
    state,
    element: { current: null },
    open(tab = page.conversation.get() ? 'conversation' : 'sessions') {
      state.update({ open: true, tab, focusRequests: state.get().focusRequests + 1 })
    },
    close() {
      remember()
      state.update({ open: false })
    },
    showTab: (tab) => state.update({ tab }),
    setQuery(query) {
      typed = query.slice(0, LIMITS.queryLength)
      state.update({ query: typed })
      save()
    },
    seedQuery: (query) => state.update({ query }),
    remember,
    setSettings: (settings) => state.update({ settings }),
  }
}
