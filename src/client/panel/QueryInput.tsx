import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react'
import { LIMITS } from '../../core/limits.ts'
import { LISTBOX_ID, optionId } from '../ui/Listbox.tsx'
import { useObservable } from '../ui/store.ts'
import type { Shell } from './shell.ts'
import { isComposing } from './shortcut.ts'
import type { Tab, TabSummary } from './tab.ts'

interface QueryInputProps {
  readonly shell: Shell
  readonly tab: Tab
  readonly summary: TabSummary
  readonly label: string
}

export function QueryInput({ shell, tab, summary, label }: QueryInputProps): ReactNode {
  const { query, history } = useObservable(shell.state)
  /** What an input method has not committed yet. It is shown, but not searched. */
  const [composed, setComposed] = useState<string>()
  /** What was typed and then the earlier queries, while the arrows walk through them. */
  const recall = useRef<{ queries: string[]; at: number }>()

  function recallBy(step: number): void {
    if (recall.current?.queries[recall.current.at] !== query) {
      recall.current = { queries: [query, ...history.filter((other) => other !== query)], at: 0 }
    }
    const recalled = recall.current.queries[recall.current.at + step]
    if (recalled !== undefined) {
      recall.current.at += step
      shell.setQuery(recalled)
    } else if (step < 0) document.getElementById(LISTBOX_ID)?.focus()
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event.nativeEvent)) return
    if (tab.onKey(event, 'input')) event.preventDefault()
    else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
      event.preventDefault()
      recallBy(event.key === 'ArrowUp' ? 1 : -1)
    }
  }

  return (
    <input
      role="searchbox"
      aria-label={label}
      aria-controls={summary.hasResults ? LISTBOX_ID : undefined}
      aria-activedescendant={summary.selected === undefined ? undefined : optionId(summary.selected)}
      placeholder={summary.placeholder}
      maxLength={LIMITS.queryLength}
      autoComplete="off"
      autoCapitalize="off"
      spellCheck={false}
      enterKeyHint="search"
      value={composed ?? query}
      onChange={({ target }) => (composed === undefined ? shell.setQuery(target.value) : setComposed(target.value))}
      onCompositionStart={({ currentTarget }) => setComposed(currentTarget.value)}
      onCompositionEnd={({ currentTarget }) => {
        setComposed(undefined)
        shell.setQuery(currentTarget.value)
      }}
      onKeyDown={onKeyDown}
    />
  )
}
