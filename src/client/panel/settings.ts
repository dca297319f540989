import { type PanelSettings, SETTINGS_ENDPOINT } from '../../core/find/settings.ts'
import type { Page } from '../ports.ts'
import { createLatest } from '../ui/signals.ts'
import type { Shell } from './shell.ts'

/**
 * Fetches the settings now, and whenever they may have changed elsewhere: when the window gets the focus or the panel
 * opens. The result fetches them at once.
 */
export function followSettings(page: Pick<Page, 'call' | 'onUnload'>, shell: Shell): () => void {
  const latest = createLatest()
  function refresh(): void {
    const signal = latest.next()
    page.call(SETTINGS_ENDPOINT, {}, signal).then(
      (settings) => {
        const isNew = JSON.stringify(settings) !== JSON.stringify(shell.state.get().settings)
        if (isNew && !signal.aborted) shell.setSettings(settings as PanelSettings)
      },
      // The last settings stay in use, and a search says that the host is away.
      () => undefined,
    )
  }

  let wasOpen = false
  const unsubscribe = shell.state.subscribe(() => {
    const { open } = shell.state.get()
    if (open && !wasOpen) refresh()
    wasOpen = open
  })
  window.addEventListener('focus', refresh)
  page.onUnload(() => {
    unsubscribe()
    latest.cancel()
    window.removeEventListener('focus', refresh)
  })
  refresh()
  return refresh
}
