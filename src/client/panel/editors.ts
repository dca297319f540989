/** CodeMirror, Monaco, Ace and xterm.js, and whatever declares that it takes every key. */
const EDITORS = '.cm-editor,.CodeMirror,.monaco-editor,.ace_editor,.xterm,[role=application]'

/** Whether the key was pressed in an editor or terminal, where Ctrl+F has a meaning of its own. */
export function handlesFindItself(event: Event): boolean {
  return event.composedPath().some((target) => target instanceof Element && target.matches(EDITORS))
}
