import { useEffect, useId, type ChangeEvent, type ReactNode } from 'react'
import type { SettingName } from '../../core/settings-form.ts'
import { Button } from '../dsh/primitives.tsx'
import type { Page } from '../ports.ts'
import { useObservable } from '../ui/store.ts'
import { useStrings } from '../ui/strings.ts'
import { changesOf, DEFAULT_VALUES, entryOf, type Entry, type SettingsEditor } from './editor.ts'
import { SETTINGS_STRINGS } from './strings.ts'

const GROUPS = [
  ['privacy', ['excludedWorkspaces', 'agentSearchesAllWorkspaces']],
  ['agent', ['defaultDays', 'aliases']],
  ['keys', ['findShortcut', 'allSessionsShortcut']],
  ['semantic', ['embeddings.url', 'embeddings.model', 'embeddings.apiKeyEnv']],
  ['tools', ['toolNames.find_sessions', 'toolNames.session_summary', 'toolNames.search_history']],
] as const

interface FieldProps {
  readonly name: SettingName
  readonly label: string
  readonly hint: string
  readonly entry: Entry
  readonly problem: string | undefined
  readonly onEdit: (entry: Entry) => void
}

function Field({ name, label, hint, entry, problem, onEdit }: FieldProps): ReactNode {
  const id = useId()
  const shared = { id, 'aria-describedby': `${id}-hint`, 'aria-invalid': problem !== undefined }
  const typed = {
    ...shared,
    value: String(entry),
    spellCheck: false,
    autoComplete: 'off',
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => onEdit(event.target.value),
  }
  let control = typeof DEFAULT_VALUES[name] === 'object' ? <textarea rows={3} {...typed} /> : <input {...typed} />
  if (typeof entry === 'boolean') {
    control = <input type="checkbox" checked={entry} onChange={(event) => onEdit(event.target.checked)} {...shared} />
  }
  return (
    <div className="seek-setting">
      <label htmlFor={id}>{label}</label>
      {control}
      <p id={`${id}-hint`}>
        {problem && <strong>{problem} </strong>}
        {hint}
      </p>
    </div>
  )
}

export function SettingsPage({ page, editor }: { readonly page: Page; readonly editor: SettingsEditor }): ReactNode {
  const strings = useStrings(page, SETTINGS_STRINGS)
  const state = useObservable(editor)
  const { form, edits, status, failure } = state
  useEffect(() => void editor.load(), [editor])

  if (!form) {
    return (
      <div className="seek-settings">
        {failure === undefined ? <p>{strings.loading}</p> : <p role="alert">{`${strings.notLoaded} ${failure}`}</p>}
      </div>
    )
  }

  const labelOf = (name: string): string => strings.fields[name as SettingName]?.[0] ?? name
  const problemOf = (name: SettingName): string | undefined => {
    if (form.refused.some(({ setting }) => setting === name)) return strings.refused(labelOf(name))
    return form.problems.some(({ setting }) => setting === name) ? strings.ignored(labelOf(name)) : undefined
  }
  const refusedLabels = [...new Set(form.refused.map(({ setting }) => labelOf(setting)))]
  const refusal = refusedLabels.length > 0 ? strings.notSaved(refusedLabels) : undefined
  const alert = failure === undefined ? refusal : `${strings.failed} ${failure}`
  const canSave = Object.keys(changesOf(state)).length > 0 && status !== 'saving'

  return (
    <form
      className="seek-settings"
      aria-label={strings.title}
      onSubmit={(event) => {
        event.preventDefault()
        if (canSave) void editor.save()
      }}
    >
      <h2>{strings.title}</h2>
      <p>{strings.intro}</p>
      {form.problems
        .filter(({ setting }) => !(setting in form.values))
        .map(({ setting }) => (
          <p key={setting} role="alert">
            {strings.stray(setting)}
          </p>
        ))}
      {GROUPS.map(([group, names]) => (
        <fieldset key={group}>
          <legend>{strings.groups[group]}</legend>
          {names.map((name) => (
            <Field
              key={name}
              name={name}
              label={labelOf(name)}
              hint={strings.fields[name][1]}
              entry={edits[name] ?? entryOf(form.values[name])}
              problem={problemOf(name)}
              onEdit={(entry) => editor.edit(name, entry)}
            />
          ))}
        </fieldset>
      ))}
      <footer>
        {alert ? <p role="alert">{alert}</p> : <p aria-live="polite">{status === 'saved' && strings.saved}</p>}
        <Button variant="outline" size="sm" disabled={Object.keys(edits).length === 0} onClick={editor.discard}>
          {strings.discard}
        </Button>
        <Button variant="primary" size="sm" type="submit" disabled={!canSave}>
          {strings.save}
        </Button>
      </footer>
    </form>
  )
}
