import { expect, test } from 'vitest'
import { matchesShortcut } from '../../src/client/panel/shortcut.ts'

const press = (key, code, ...held) => ({
  key,
  code,
  ...Object.fromEntries(['ctrl', 'meta', 'alt', 'shift'].map((name) => [`${name}Key`, held.includes(name)])),
})

test.each([
  ['Mod is Ctrl', 'Mod+F', press('f', 'KeyF', 'ctrl'), false, true],
  ['Mod is Cmd on macOS', 'Mod+F', press('f', 'KeyF', 'meta'), true, true],
  ['Ctrl+F moves the caret on macOS', 'Mod+F', press('f', 'KeyF', 'ctrl'), true, false],
  ['a further modifier is another shortcut', 'Mod+F', press('F', 'KeyF', 'ctrl', 'shift'), false, false],
  ['Caps Lock is no modifier', 'mod+f', press('F', 'KeyF', 'ctrl'), false, true],
  ['a Cyrillic layout goes by the place', 'Mod+F', press('а', 'KeyF', 'ctrl'), false, true],
  ['Dvorak goes by the letter', 'Mod+F', press('u', 'KeyF', 'ctrl'), false, false],
  ['Option makes another character', 'Alt+F', press('ƒ', 'KeyF', 'alt'), true, true],
  ['the plus key', 'Ctrl++', press('+', 'NumpadAdd', 'ctrl'), false, true],
  ['Shift makes another sign', 'Ctrl+Shift+/', press('?', 'Slash', 'ctrl', 'shift'), false, true],
  ['Option makes another sign', 'Alt+/', press('÷', 'Slash', 'alt'), true, true],
  ['a sign that needs Shift', 'Ctrl+?', press('?', 'Slash', 'ctrl', 'shift'), false, true],
  ['a sign that needs Shift in German', 'Ctrl+/', press('/', 'Digit7', 'ctrl', 'shift'), false, true],
  ['Shift with a sign that needs none', 'Ctrl+/', press('?', 'Slash', 'ctrl', 'shift'), false, false],
  ['Shift, which changes no sign under Cmd', 'Mod+/', press('/', 'Slash', 'meta', 'shift'), true, false],
  ['zooming out in German', 'Ctrl+/', press('-', 'Slash', 'ctrl'), false, false],
  ['a bare function key', 'F4', press('F4', 'F4'), false, true],
  ['no shortcut', '', press('', ''), false, false],
])('%s', (_, shortcut, event, mac, matches) => {
  expect(matchesShortcut(shortcut, event, mac)).toBe(matches)
})
