import type { Dispose } from '../ports.ts'
import { pluginsLoaded, type Fiber, type HostContext } from './context.ts'

/** Whether a fiber is a plugin that is starting from a row beside ours, not a scope within one or an agent's preset. */
function isStartingSibling(fiber: Fiber, ours: Fiber): boolean {
  const { entry } = fiber
  if (fiber.uid === null || !entry || fiber.parent.fiber.entry === entry) return false
  return entry.parent.tree === ours.entry?.parent.tree
}

/**
 * Holds names that another plugin may want too. DSH throws at whoever asks second, and a plugin that throws stops DSH
 * from booting. So we always ask last: after every plugin has loaded, and again after one is added at run time.
 *
 * `claim` must not throw, and returns what gives the names back. The result claims them anew.
 */
export function claimLast(scope: HostContext, claim: () => Dispose): () => void {
  let release: Dispose | undefined
  let waits = 0
  let ended = false

  const giveBack = (): void => {
    release?.()
    release = undefined
  }
  const claimWhenLoaded = async (): Promise<void> => {
    giveBack()
    waits++
    await pluginsLoaded(scope)
    if (--waits === 0 && !ended) release = claim()
  }

  scope.effect(() => () => {
    ended = true
    giveBack()
  })
  scope.on('internal/plugin', (fiber: Fiber) => {
    if (isStartingSibling(fiber, scope.fiber)) void claimWhenLoaded()
  })
  void claimWhenLoaded()

  return () => {
    if (!release) return
    giveBack()
    release = claim()
  }
}
