import { type ComponentType, type KeyboardEvent, type ReactNode, useLayoutEffect, useRef } from 'react'
import type { Page } from '../ports.ts'
import { IconButton, Notice } from '../ui/controls.tsx'
import { Icon } from '../ui/Icon.tsx'
import { LISTBOX_ID } from '../ui/Listbox.tsx'
import { useObservable } from '../ui/store.ts'
import { useStrings } from '../ui/strings.ts'
import { QueryInput } from './QueryInput.tsx'
import type { Shell } from './shell.ts'
import { isComposing } from './shortcut.ts'
import { STRINGS } from './strings.ts'
import { type ConversationTab, type Tab, TAB_IDS, type TabId } from './tab.ts'
import { useExport } from './use-export.ts'

export interface PanelParts {
  readonly page: Page
  readonly shell: Shell
  readonly tabs: {
    readonly conversation: ConversationTab
    /** `Offer` is drawn in the first tab while that has no hit. */
    readonly sessions: Tab & { readonly Offer: ComponentType }
  }
}

const CONTENT_ID = 'dsh-seek-content'
const tabElementId = (tab: TabId): string => `dsh-seek-tab-${tab}`

function TabList({ page, shell }: PanelParts): ReactNode {
  const strings = useStrings(page, STRINGS)
  const { tab: current } = useObservable(shell.state)

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight')) return
    const other = current === 'conversation' ? 'sessions' : 'conversation'
    event.preventDefault()
    shell.showTab(other)
    document.getElementById(tabElementId(other))?.focus()
  }

  return (
    <div className="seek-tabs" role="tablist" aria-label={strings.scope} onKeyDown={onKeyDown}>
      {TAB_IDS.map((tab, index) => (
        <button
          key={tab}
          id={tabElementId(tab)}
          type="button"
          role="tab"
          title={`Alt+${index + 1}`}
          aria-selected={tab === current}
          aria-controls={CONTENT_ID}
          onClick={() => shell.open(tab)}
        >
          {strings.tabs[tab]}
        </button>
      ))}
    </div>
  )
}

/** Each tab has hooks of its own, so this is mounted anew for each. */
function TabContent({ id, ...parts }: PanelParts & { readonly id: TabId }): ReactNode {
  const { page, shell, tabs } = parts
  const tab: Tab = tabs[id]
  const strings = useStrings(page, STRINGS)
  const summary = tab.useSummary()
  const problems = useObservable(page.problems)
  const foundNothing = useObservable(tabs.conversation.foundNothing)
  const { copy, download, state } = useExport(page, tab)
  const exportButton = { disabled: !summary.hasResults, 'aria-busy': state.busy }

  // When the control that has the focus goes away, the input takes it, or the keys would stop working.
  const focused = useRef<Element>()
  useLayoutEffect(() => {
    if (focused.current?.isConnected === false && document.activeElement === document.body) shell.open(id)
  })

  return (
    <div
      id={CONTENT_ID}
      onFocus={({ target }) => (focused.current = target)}
      onBlur={({ relatedTarget }) => relatedTarget && (focused.current = undefined)}
      className="seek-content"
      role="tabpanel"
      aria-labelledby={tabElementId(id)}
    >
      <div className="seek-field">
        <Icon name="search" />
        <QueryInput shell={shell} tab={tab} summary={summary} label={strings.search} />
        {tab.Toggles && <tab.Toggles />}
      </div>
      {tab.Filters && <tab.Filters />}
      <div className="seek-bar">
        <div className="seek-status" role="status">
          {summary.status}
        </div>
        <IconButton icon={state.copied ? 'check' : 'copy'} label={strings.copy} onClick={copy} {...exportButton} />
        <IconButton icon="download" label={strings.export} onClick={download} {...exportButton} />
        <span className="seek-unseen" aria-live="polite">
          {state.copied && strings.copied}
        </span>
      </div>
      {[...problems, ...(state.failure ? [state.failure] : [])].map((problem) => (
        <Notice key={problem}>{problem}</Notice>
      ))}
      <tab.Body />
      {id === 'conversation' && foundNothing && <tabs.sessions.Offer />}
    </div>
  )
}

function OpenPanel(parts: PanelParts): ReactNode {
  const { page, shell, tabs } = parts
  const strings = useStrings(page, STRINGS)
  const { tab, focusRequests } = useObservable(shell.state)

  useLayoutEffect(() => {
    const opener = document.activeElement
    const panel = shell.element.current
    return () => {
      const hadFocus = document.activeElement === document.body || panel?.contains(document.activeElement)
      // React restores the focus after it has changed the page, so ours must come later.
      if (hadFocus && opener instanceof HTMLElement) queueMicrotask(() => opener.focus({ preventScroll: true }))
    }
  }, [shell])

  useLayoutEffect(() => {
    const input = shell.element.current?.querySelector<HTMLInputElement>('[role=searchbox]')
    input?.focus({ preventScroll: true })
    input?.select()
  }, [shell, focusRequests])

  function act(event: KeyboardEvent): boolean {
    const target = event.target as Element
    const from = target.id === LISTBOX_ID ? 'list' : 'control'
    if (target.getAttribute('role') !== 'searchbox' && tabs[tab].onKey(event, from)) return true
    const wanted = TAB_IDS.find(
      (_, index) => event.altKey && !event.ctrlKey && !event.shiftKey && event.code === `Digit${index + 1}`,
    )
    if (wanted) shell.open(wanted)
    else if (event.key === 'Escape') shell.close()
    else return false
    return true
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event.nativeEvent)) return event.stopPropagation()
    if (!event.defaultPrevented && !act(event)) return
    event.preventDefault()
    event.stopPropagation()
  }

  return (
    <div
      ref={shell.element}
      role="search"
      aria-label={strings.search}
      tabIndex={-1}
      data-dsh-seek=""
      data-tab={tab}
      onKeyDown={onKeyDown}
    >
      <div className="seek-head">
        <TabList {...parts} />
        <IconButton icon="close" label={strings.close} keys="Esc" onClick={shell.close} />
      </div>
      <TabContent key={tab} id={tab} {...parts} />
    </div>
  )
}

export function Panel(parts: PanelParts): ReactNode {
  return useObservable(parts.shell.state).open && <OpenPanel {...parts} />
}
