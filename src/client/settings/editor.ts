import { messageOf } from '../../core/errors.ts'
import { flattenSettings } from '../../core/settings-form.ts'
import type { SettingName, SettingsForm, SettingValue } from '../../core/settings-form.ts'
import { DEFAULT_SETTINGS } from '../../core/settings.ts'
import type { Observable, Page } from '../ports.ts'
import { createStore } from '../ui/store.ts'

/** What a control holds: a checkbox's state, or the text as typed. */
export type Entry = string | boolean

export interface EditorState {
  /** Missing until it is read. */
  readonly form?: SettingsForm
  readonly edits: Readonly<Partial<Record<SettingName, Entry>>>
  readonly status: 'idle' | 'saving' | 'saved'
  /** Why the last call to the host failed. */
  readonly failure?: string | undefined
}

export interface SettingsEditor extends Observable<EditorState> {
  load(): Promise<void>
  edit(name: SettingName, entry: Entry): void
  discard(): void
  save(): Promise<void>
}

export const DEFAULT_VALUES = flattenSettings(DEFAULT_SETTINGS)

export function entryOf(value: SettingValue): Entry {
  if (typeof value === 'object') return value.join('\n')
  return typeof value === 'boolean' ? value : String(value)
}

/** Text that is no number is sent as it is: the host alone judges values. */
function valueOf(name: SettingName, entry: Entry): SettingValue {
  if (typeof entry === 'boolean') return entry
  const text = entry.trim()
  const kind = typeof DEFAULT_VALUES[name]
  if (kind === 'object') return text === '' ? [] : text.split(/\s*\n\s*/)
  return kind === 'number' && /^\d+$/.test(text) ? Number(text) : text
}

/** What a save sends: the edits, and what is shown in place of a wrong stored value. The rest is left as stored. */
export function changesOf({ form, edits }: EditorState): Partial<Record<SettingName, SettingValue>> {
  const changes: Partial<Record<SettingName, SettingValue>> = {}
  for (const [name, value] of Object.entries(form?.values ?? {}) as [SettingName, SettingValue][]) {
    const entry = edits[name] ?? entryOf(value)
    const isWrong = form?.problems.some(({ setting }) => setting === name)
    if (isWrong || entry !== entryOf(value)) changes[name] = valueOf(name, entry)
  }
  return changes
}

export function createEditor(call: Page['call'], onSaved: () => void): SettingsEditor {
  const { get, subscribe, update } = createStore<EditorState>({ edits: {}, status: 'idle' })
  const fail = (error: unknown): void => update({ status: 'idle', failure: messageOf(error) })

  return {
    get,
    subscribe,
    load: () =>
      call('read', {}).then((form) => update({ form: form as SettingsForm, status: 'idle', failure: undefined }), fail),
    edit: (name, entry) => update({ edits: { ...get().edits, [name]: entry }, status: 'idle' }),
    discard() {
      const { form } = get()
      if (form) update({ form: { ...form, refused: [] }, edits: {}, failure: undefined })
    },
    async save() {
      const sent = get()
      update({ status: 'saving', failure: undefined })
      try {
        const form = (await call('save', changesOf(sent))) as SettingsForm
        if (form.refused.length > 0) return update({ form, status: 'idle' })
        // What was typed while saving stays.
        update(get().edits === sent.edits ? { form, edits: {}, status: 'saved' } : { form })
        onSaved()
      } catch (error) {
        fail(error)
      }
    },
  }
}
