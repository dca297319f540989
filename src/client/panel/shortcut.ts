type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>

export function isMac(): boolean {
  return /^(Mac|iP)/.test(navigator.platform)
}

/** Such keys belong to the input method. Safari sends the last of them after the composition, with code 229. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229
}

/** The signs of a US keyboard, by `KeyboardEvent.code`. */
const SIGNS: Readonly<Record<string, string>> = {
  Backquote: '`',
  Backslash: '\\',
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Equal: '=',
  Minus: '-',
  Period: '.',
  Quote: "'",
  Semicolon: ';',
  Slash: '/',
}

/** Other layouts, Option and Shift make other characters of a key, so then its place counts. */
function keyByPlace({ key, code, altKey, shiftKey }: KeyPress): string | undefined {
  if (/^[a-z0-9]$/i.test(key)) return undefined
  // Without those two, a sign is what its layout says: German has `-` where the US has `/`.
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? (altKey || shiftKey ? SIGNS[code] : undefined)
}

/** Whether a key press is a shortcut such as `Mod+Shift+F`, with exactly those modifiers. */
export function matchesShortcut(shortcut: string, event: KeyPress, mac = isMac()): boolean {
  const parts = shortcut.toLowerCase().split(/\s*\+\s*(?=.)/)
  const key = parts.pop()
  const has = (...names: string[]): boolean => names.some((name) => parts.includes(name))
  const pressed = [event.key === ' ' ? 'space' : event.key, keyByPlace(event)].map((name) => name?.toLowerCase())
  const shiftTypesIt = event.shiftKey && event.key === key && /^[^\p{L}\d]$/u.test(key) && key !== SIGNS[event.code]
  return (
    key !== '' &&
    pressed.includes(key) &&
    event.ctrlKey === (has('ctrl', 'control') || (!mac && has('mod'))) &&
    event.metaKey === (has('cmd', 'meta') || (mac && has('mod'))) &&
    event.altKey === has('alt', 'option') &&
    (event.shiftKey === has('shift') || shiftTypesIt)
  )
}

export function describeShortcut(shortcut: string): string {
  return shortcut.replace(/\bMod\b/i, isMac() ? 'Cmd' : 'Ctrl')
}
