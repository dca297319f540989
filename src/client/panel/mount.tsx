import type { ReactNode } from 'react'
import { IconButton } from '../ui/controls.tsx'
import { useObservable } from '../ui/store.ts'
import { useStrings } from '../ui/strings.ts'
import controlsCss from '../ui/ui.css'
import { holdFocus } from './focus.ts'
import { listenToPageKeys, togglePanel } from './page-keys.ts'
import panelCss from './panel.css'
import { Panel, type PanelParts } from './Panel.tsx'
import { describeShortcut } from './shortcut.ts'
import { STRINGS } from './strings.ts'

function HeaderButton({ page, shell, tabs }: PanelParts): ReactNode {
  const { open, settings } = useObservable(shell.state)
  return (
    <IconButton
      icon="search"
      label={useStrings(page, STRINGS).search}
      keys={describeShortcut(settings.findShortcut)}
      data-header=""
      aria-expanded={open}
      onClick={() => togglePanel(shell, tabs.conversation)}
    />
  )
}

export function mountPanel(parts: PanelParts): void {
  const { page, shell, tabs } = parts
  page.addStyles(controlsCss + panelCss)
  page.mountOverlay(() => <Panel {...parts} />)
  page.mountHeaderButton(() => <HeaderButton {...parts} />)
  holdFocus(page, shell)
  page.onUnload(listenToPageKeys(shell, tabs.conversation))
}
