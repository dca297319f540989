import type { KeyboardEvent, ReactNode } from 'react'
import type { Shell } from '../panel/shell.ts'
import { isMac } from '../panel/shortcut.ts'
import type { ConversationTab, TabSummary } from '../panel/tab.ts'
import type { Page } from '../ports.ts'
import { Chip } from '../ui/controls.tsx'
import { Icon } from '../ui/Icon.tsx'
import { useObservable } from '../ui/store.ts'
import { useStrings } from '../ui/strings.ts'
import { Body } from './Body.tsx'
import { FindController } from './controller.ts'
import { SourceFilter, TOGGLES, Toggles } from './Controls.tsx'
import { exportFindings } from './export.ts'
import css from './find.css'
import { Status } from './Status.tsx'
import { STRINGS } from './strings.ts'
import { WEB_WORKERS } from './threads.ts'

const ROW_STEPS: Readonly<Record<string, 1 | -1>> = { ArrowRight: 1, ArrowLeft: -1 }

/** By the key's place, since Option makes other characters of letters on macOS. */
function onAltKey(find: FindController, { code, target }: KeyboardEvent): boolean {
  const { options, back } = find.state.get()
  const toggle = TOGGLES.find(({ letter }) => code === `Key${letter}`)
  const movesCaret = target instanceof HTMLInputElement && isMac()
  if (toggle) find.setOptions({ [toggle.name]: !options[toggle.name] })
  else if (code === 'KeyP') find.setOptions({ proseOnly: !options.proseOnly, only: [] })
  else if (code === 'ArrowLeft' && back && !movesCaret) find.goBack()
  else return false
  return true
}

function onListKey(find: FindController, { key, shiftKey }: KeyboardEvent): boolean {
  const { findings, active } = find.state.get()
  const direction = ROW_STEPS[key]
  if (direction && findings) find.cursor?.select(findings.results.nextInRow(active, direction))
  else if (key === 'Enter' && shiftKey) find.step(-1)
  else if (key === 'Enter' && find.cursor?.isChosen) find.step(1)
  else if (key === 'Enter' || key === ' ') find.cursor?.choose(active)
  else return false
  return true
}

export function createConversationTab(page: Page, shell: Shell): ConversationTab {
  const find = new FindController(page, shell, WEB_WORKERS)
  page.addStyles(css)

  function useSummary(): TabSummary {
    const strings = useStrings(page, STRINGS)
    const state = useObservable(find.state)
    const showExcluded = (): void => {
      find.setOptions({ proseOnly: false, only: [] })
      shell.open('conversation')
    }
    return {
      status: useObservable(page.conversation) ? (
        <Status state={state} strings={strings} onShowExcluded={showExcluded} />
      ) : (
        strings.noSession
      ),
      placeholder: strings.placeholder,
      hasResults: state.active >= 0,
      selected: state.active < 0 ? undefined : state.findings?.results.rowOf(state.active),
    }
  }

  function Filters(): ReactNode {
    const strings = useStrings(page, STRINGS)
    return (
      <SourceFilter page={page} find={find}>
        {useObservable(find.state).back && (
          <Chip title="Alt+←" onClick={() => find.goBack()}>
            <Icon name="back" />
            {strings.back}
          </Chip>
        )}
      </SourceFilter>
    )
  }

  return {
    useSummary,
    Toggles: () => <Toggles page={page} find={find} />,
    Filters,
    Body: () => <Body page={page} shell={shell} find={find} />,
    onKey(event, from) {
      if (event.ctrlKey || event.metaKey) return false
      if (event.altKey) return onAltKey(find, event)
      if (from === 'list') return onListKey(find, event)
      if (from === 'control' || event.key !== 'Enter') return false
      find.step(event.shiftKey ? -1 : 1)
      return true
    },
    async toMarkdown(signal) {
      await find.answered()
      const { findings, options } = find.state.get()
      const { query } = shell.state.get()
      const language = page.language.get()
      return findings ? exportFindings(page.call, { query, options, findings, language, time: new Date() }, signal) : ''
    },
    land: (landing) => find.land(landing),
    step: (direction) => find.step(direction),
    findSelection: (text) => void find.findSelection(text),
    foundNothing: {
      subscribe: find.state.subscribe,
      get: () => find.state.get().findings?.results.count === 0,
    },
  }
}
