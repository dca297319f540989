import { SETTINGS_CHANNEL } from '../../core/settings-form.ts'
import type { Page } from '../ports.ts'
import { createEditor } from '../settings/editor.ts'
import styles from '../settings/settings.css'
import { SettingsPage } from '../settings/SettingsPage.tsx'
import { SETTINGS_STRINGS } from '../settings/strings.ts'
import { speaker } from './messages.ts'
import { channelCaller } from './rpc.ts'
import type { ClientContext } from './services.ts'
import { slotMounter } from './slots.tsx'

/** After DSH's own sections. */
const ORDER = 50

/** A section of DSH's settings is the one place for them that every release has. */
export function mountSettings(ctx: ClientContext, page: Page, onSaved: () => void): void {
  const say = speaker(ctx)
  const editor = createEditor(channelCaller(ctx, SETTINGS_CHANNEL, say), onSaved)
  const mount = slotMounter(ctx, say, (id, cause) => console.warn(say(id, cause)))
  const section = {
    name: 'settings.section',
    id: 'dsh-seek',
    order: ORDER,
    label: () => SETTINGS_STRINGS[page.language.get()].title,
  }
  page.addStyles(styles)
  mount(section, () => <SettingsPage page={page} editor={editor} />)
}
