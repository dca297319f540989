import type { KeyboardEvent } from 'react'
import type { SessionsController } from './controller.ts'

type Key = Pick<KeyboardEvent, 'key' | 'code' | 'altKey' | 'ctrlKey' | 'metaKey' | 'shiftKey'>

type Origin = 'input' | 'list' | 'control'

const STEPS: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1, PageDown: 5, PageUp: -5 }

/** True when the key was used. */
export function handleKey(controller: SessionsController, event: Key, from: Origin): boolean {
  const action = actionFor(controller, event, from)
  action?.()
  return action !== undefined
}

function actionFor(controller: SessionsController, event: Key, from: Origin): (() => unknown) | undefined {
  const { search, selection, select } = controller
  const { index, row } = selection.get()
  if (event.ctrlKey || event.metaKey) return undefined
  // By position, since Option changes the letter on a Mac.
  if (event.altKey) return row && { KeyI: controller.copyId, KeyM: controller.mention }[event.code]
  if (from === 'control' || event.shiftKey) return undefined
  if (event.key === 'Enter') return controller.open
  if (!row) return undefined

  if (from === 'input') {
    const step = STEPS[event.key]
    // Above the first row lies the history of queries.
    if (!step || (index === 0 && step < 0)) return undefined
    return () => select(Math.max(0, Math.min(index + step, search.state.get().rows.length - 1)))
  }
  const toFold = row.parentKey ?? (row.unfolded ? row.key : undefined)
  if (event.key === 'ArrowLeft' && toFold) return () => search.toggleFamily(toFold)
  if (event.key === 'ArrowRight' && row.relativeCount > 0 && !row.unfolded) return () => search.toggleFamily(row.key)
  return undefined
}
