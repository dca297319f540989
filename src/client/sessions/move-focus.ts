import type { KeyboardEvent } from 'react'

/** Moves the focus among an element's buttons by the given two arrows, Home and End. */
export function moveFocus(event: KeyboardEvent<HTMLElement>, back: string, forward: string): void {
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>('button:enabled')]
  const at = buttons.indexOf(event.target as HTMLElement)
  const to = { [back]: at - 1, [forward]: (at + 1) % buttons.length, Home: 0, End: -1 }[event.key]
  if (to === undefined) return
  event.preventDefault()
  buttons.at(to)?.focus()
}
