import type { Page } from '../ports.ts'
import type { Shell } from './shell.ts'

/** How long after the frame that draws its cause the page may still focus the composer. */
const GRACE_MS = 100

export function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('input, textarea, [contenteditable]')
}

/**
 * The page focuses its composer when it starts, changes session or unlocks, and the rest of a query would then be sent
 * as a message. So the panel takes the focus back, once for each such cause. Every other move is left alone, since a
 * screen reader also moves the focus without a key or a pointer.
 */
export function holdFocus(page: Pick<Page, 'conversation' | 'onUnload'>, shell: Shell): void {
  const isInPanel = (target: EventTarget | null): target is HTMLElement =>
    target instanceof HTMLElement && shell.element.current?.contains(target) === true
  const isOtherField = (target: EventTarget | null): boolean => isTextField(target) && !isInPanel(target)
  /** Stands for the cause of the move that is awaited. The start of the page is the first. */
  let expected: object | undefined = isOtherField(document.activeElement) ? undefined : {}
  let sessionId = page.conversation.get()?.sessionId

  function expectMove(): void {
    const cause = (expected = {})
    requestAnimationFrame(() => setTimeout(() => expected === cause && (expected = undefined), GRACE_MS))
  }

  function noteSession(): void {
    const before = sessionId
    sessionId = page.conversation.get()?.sessionId
    if (sessionId !== before) expectMove()
  }

  function noteUnlock(changes: readonly MutationRecord[]): void {
    if (changes.some(({ target }) => isOtherField(target))) expectMove()
  }

  const unlocks = new MutationObserver(noteUnlock)
  function watchWhileOpen(): void {
    if (!shell.state.get().open) unlocks.disconnect()
    else unlocks.observe(document.body, { subtree: true, attributeFilter: ['disabled', 'readonly', 'aria-disabled'] })
  }

  function onFocusIn({ target, relatedTarget }: FocusEvent): void {
    if (!isOtherField(target)) return
    // The move can come before the news of its cause.
    noteSession()
    noteUnlock(unlocks.takeRecords())
    if (expected && isInPanel(relatedTarget)) relatedTarget.focus({ preventScroll: true })
    expected = undefined
  }

  const listening = new AbortController()
  const options = { capture: true, signal: listening.signal }
  addEventListener('focusin', onFocusIn, options)
  addEventListener('pointerdown', ({ target }) => isInPanel(target) || (expected = undefined), options)
  addEventListener('keydown', ({ key }) => key === 'Tab' && (expected = undefined), options)
  page.onUnload(page.conversation.subscribe(noteSession))
  page.onUnload(shell.state.subscribe(watchWhileOpen))
  page.onUnload(() => {
    listening.abort()
    unlocks.disconnect()
  })
}
