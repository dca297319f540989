type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>

export function isMac(): boolean {
  return /^(Mac|iP)/.test(navigator.platform)
}

/** Such keys belong to the input method. Safari sends the last of them after the composition, with code 229. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229
}

/** Whether a key press is a shortcut such as `Mod+Shift+F`, with exactly those modifiers. */
export function matchesShortcut(shortcut: string, event: KeyPress, mac = isMac()): boolean {
  const parts = shortcut.toLowerCase().split(/\s*\+\s*(?=.)/)
  const key = parts.pop()
  const has = (...names: string[]): boolean => names.some((name) => parts.includes(name))
  // Other layouts, Option and Shift make other characters of a key, so then its place counts.
  const byPlace = /^[a-z0-9]$/i.test(event.key) ? undefined : /^(?:Key|Digit)(.)$/.exec(event.code)?.[1]
  const pressed = [event.key === ' ' ? 'space' : event.key, byPlace].map((name) => name?.toLowerCase())
  return (
    key !== '' &&
    pressed.includes(key) &&
    event.ctrlKey === (has('ctrl', 'control') || (!mac && has('mod'))) &&
    event.metaKey === (has('cmd', 'meta') || (mac && has('mod'))) &&
    event.altKey === has('alt', 'option') &&
    event.shiftKey === has('shift')
  )
}

export function describeShortcut(shortcut: string): string {
  return shortcut.replace(/\bMod\b/i, isMac() ? 'Cmd' : 'Ctrl')
}
