// The keys that work anywhere on the page.
import type { Dispose } from '../ports.ts'
import { handlesFindItself } from './editors.ts'
import { isTextField } from './focus.ts'
import type { Shell } from './shell.ts'
import { isComposing, matchesShortcut } from './shortcut.ts'
import type { ConversationTab } from './tab.ts'

const MAX_SEED_LENGTH = 200
const STEP_KEYS = [
  ['F3', 1],
  ['Mod+G', 1],
  ['Shift+F3', -1],
  ['Mod+Shift+G', -1],
] as const

function selectedText(): string {
  const field = document.activeElement
  const inField =
    field instanceof HTMLTextAreaElement ? field.value.slice(field.selectionStart, field.selectionEnd) : undefined
  return field instanceof HTMLInputElement ? '' : (inField || (getSelection()?.toString() ?? '')).trim()
}

/** Opens the panel, with a short selection of one line as its query, or closes it if it has nothing else to do. */
export function togglePanel(shell: Shell, conversationTab: ConversationTab): void {
  const focused = document.activeElement
  const isInside = shell.element.current?.contains(focused) === true
  const seed = isInside ? '' : selectedText()
  const isTypingElsewhere = !isInside && isTextField(focused)
  if (seed !== '' && seed.length <= MAX_SEED_LENGTH && !seed.includes('\n')) conversationTab.findSelection(seed)
  else if (shell.state.get().open && seed === '' && !isTypingElsewhere) shell.close()
  else shell.open()
}

function hasOwnEscape(target: EventTarget | null): boolean {
  return isTextField(target) || (target instanceof Element && target.closest('[role=dialog], [role=menu]') !== null)
}

/** The panel would open behind it, so the keys are left to the dialog and the browser. */
function isModalOpen(): boolean {
  return [...document.querySelectorAll('[aria-modal=true], dialog:modal')].some((modal) => modal.checkVisibility())
}

/** Spares plain typing a look through the page. */
function isTyping({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !ctrlKey && !metaKey && !altKey && key?.length === 1
}

export function listenToPageKeys(shell: Shell, conversationTab: ConversationTab): Dispose {
  function act(event: KeyboardEvent): boolean {
    const { open, tab, settings } = shell.state.get()
    const direction = STEP_KEYS.find(([shortcut]) => matchesShortcut(shortcut, event))?.[1]
    // This one has no default, so it is the person's choice where the two are the same.
    if (matchesShortcut(settings.allSessionsShortcut, event)) {
      if (event.repeat) return true
      if (open && tab === 'sessions') shell.close()
      else shell.open('sessions')
    } else if (matchesShortcut(settings.findShortcut, event)) {
      if (!event.repeat) togglePanel(shell, conversationTab)
    } else if (open && event.key === 'Escape' && !hasOwnEscape(event.target)) shell.close()
    else if (!direction || (open && tab !== 'conversation') || !conversationTab.step(direction)) return false
    else if (!open) shell.open('conversation')
    return true
  }

  function onKeyDown(event: KeyboardEvent): void {
    // Autofill sends key events without a key.
    if (!event.key || event.defaultPrevented || isComposing(event) || handlesFindItself(event)) return
    if (act(event)) event.preventDefault()
  }

  // Listening anew as each event sets out puts us last, so that a key which another plugin takes is left to it.
  function listenLast(event: KeyboardEvent): void {
    window.removeEventListener('keydown', onKeyDown)
    if (isTyping(event) || !isModalOpen()) window.addEventListener('keydown', onKeyDown)
  }
  window.addEventListener('keydown', listenLast, true)
  return () => {
    window.removeEventListener('keydown', listenLast, true)
    window.removeEventListener('keydown', onKeyDown)
  }
}
