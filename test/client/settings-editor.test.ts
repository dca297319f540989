import { describe, expect, it, vi } from 'vitest'
import { createEditor, DEFAULT_VALUES } from '../../src/client/settings/editor.ts'

const FORM = { values: DEFAULT_VALUES, problems: [], refused: [] }

async function loadedEditor(save: () => Promise<unknown> = async () => FORM) {
  const call = vi.fn((endpoint: string, _payload: unknown) => (endpoint === 'read' ? Promise.resolve(FORM) : save()))
  const onSaved = vi.fn()
  const editor = createEditor(call, onSaved)
  await editor.load()
  return { editor, call, onSaved }
}

describe('the settings editor', () => {
  it('sends what was changed, each value in its type', async () => {
    const { editor, call, onSaved } = await loadedEditor()
    editor.edit('aliases', ' k8s, kubernetes \n\n db, database\n')
    editor.edit('defaultDays', '007')
    editor.edit('findShortcut', 'Mod+F')
    await editor.save()

    expect(call).toHaveBeenLastCalledWith('save', { aliases: ['k8s, kubernetes', 'db, database'], defaultDays: 7 })
    expect(editor.get()).toEqual({ form: FORM, edits: {}, status: 'saved' })
    expect(onSaved).toHaveBeenCalledOnce()
  })

  it('does not take an empty number for 0, which means all time', async () => {
    const { editor, call } = await loadedEditor()
    editor.edit('defaultDays', '')
    await editor.save()
    expect(call).toHaveBeenLastCalledWith('save', { defaultDays: '' })
  })

  it('keeps the edits, and gives the reason, when saving fails', async () => {
    const { editor, onSaved } = await loadedEditor(() => Promise.reject(new Error('read-only')))
    editor.edit('defaultDays', '7')
    await editor.save()
    expect(editor.get()).toMatchObject({ edits: { defaultDays: '7' }, status: 'idle', failure: 'read-only' })
    expect(onSaved).not.toHaveBeenCalled()
  })

  it('keeps what is typed during a save', async () => {
    const { editor } = await loadedEditor()
    editor.edit('defaultDays', '7')
    const saving = editor.save()
    editor.edit('defaultDays', '70')
    await saving
    expect(editor.get()).toMatchObject({ edits: { defaultDays: '70' }, status: 'idle' })
  })
})
