import { afterEach, beforeEach, expect, test } from 'vitest'
import { holdFocus } from '../../src/client/panel/focus.ts'
import { createShell } from '../../src/client/panel/shell.ts'

const cleanUps: (() => void)[] = []
let composer: HTMLElement
let input: HTMLElement

beforeEach(() => {
  document.body.innerHTML = '<div contenteditable tabindex="0"></div><div id="panel"><input></div>'
  composer = document.querySelector('[contenteditable]')!
  input = document.querySelector('input')!
  // The page has started, so no move is awaited.
  composer.focus()
  const page = {
    conversation: { get: () => undefined, subscribe: () => () => undefined },
    onUnload: (cleanUp: () => void) => void cleanUps.push(cleanUp),
  }
  const shell = createShell(page)
  shell.element.current = document.querySelector('#panel')
  holdFocus(page, shell)
  shell.open()
  input.focus()
})

afterEach(() => {
  for (const cleanUp of cleanUps.splice(0)) cleanUp()
})

test.each(['disabled', 'readonly', 'aria-disabled'])('a composer that loses %s does not take the focus', (lock) => {
  composer.setAttribute(lock, 'true')
  composer.removeAttribute(lock)
  composer.focus()
  expect(document.activeElement).toBe(input)
})

test('a composer whose lock has not changed can be given the focus', () => {
  composer.setAttribute('aria-label', 'Message')
  composer.focus()
  expect(document.activeElement).toBe(composer)
})
