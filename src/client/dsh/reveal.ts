// The steps that put a hit on screen: load it, show the chat, unfold its row, scroll.
import type { RevealOptions } from '../ports.ts'
import type { Entry } from './fragments.ts'
import type { LoadedFragments } from './loaded.ts'
import { chatTabOf, foldsOf, scopesOf } from './markup.ts'
import type { Session } from './services.ts'
import { nextFrame, waitFor } from './slices.ts'
import type { ChatView } from './view.ts'

/** About two seconds, for React to draw what the store already has. */
const FRAMES_TO_DRAW = 120
/** A tool's row holds a card, and a card holds capped lists. */
const FOLD_DEPTH = 4

/** Pages history in until `seq` is loaded. False when DSH stops making progress. */
export async function loadThrough(
  seq: number,
  session: Session,
  loaded: LoadedFragments,
  { signal, onProgress }: RevealOptions,
): Promise<boolean> {
  const isIdle = (): boolean => {
    const { loadingOlder, openState } = session.getSnapshot()
    return !loadingOlder && (openState === 'open' || openState === 'error')
  }
  await waitFor(() => loaded.get().fromSeq <= seq || isIdle(), signal)
  const start = loaded.get().fromSeq
  for (let from = start; from > seq;) {
    onProgress?.((start - from) / (start - seq))
    let isDone = false
    const finish = (): boolean => (isDone = true)
    // Neither call can be cancelled or tells of a failure, so we watch what arrives.
    const page = (session.loadThrough?.(seq) ?? session.loadOlder()).then(finish, finish)
    while (!isDone && !signal.aborted) await Promise.race([page, nextFrame()])
    await waitFor(isIdle, signal)
    const reached = loaded.get().fromSeq
    if (reached >= from) return false
    from = reached
  }
  if (start > seq) onProgress?.(1)
  return true
}

/** The entry's row, once the chat is the view on screen and has drawn it. */
export function drawnRow(view: ChatView, entry: Entry, signal: AbortSignal): Promise<HTMLElement | undefined> {
  return waitFor(
    () => {
      const row = view.rowOf(entry)
      const scroller = view.scroller()
      const tab = scroller && chatTabOf(scroller)
      if (tab?.getAttribute('aria-selected') === 'false') {
        tab.click()
        return undefined
      }
      return row
    },
    signal,
    FRAMES_TO_DRAW,
  )
}

/** Opens what hides the entry as the browser's own find would. React owns the attribute, and removes it. */
export async function openGroups(row: HTMLElement, entry: Entry, signal: AbortSignal): Promise<void> {
  const outermostFirst: Element[] = []
  for (const scope of scopesOf(row, entry).toReversed()) {
    for (let at: Element | null = scope; at; at = at.parentElement) outermostFirst.unshift(at)
  }
  for (const element of outermostFirst) {
    if (element.getAttribute('hidden') !== 'until-found') continue
    element.dispatchEvent(new Event('beforematch', { bubbles: true }))
    if (!(await waitFor(() => !element.hasAttribute('hidden'), signal, FRAMES_TO_DRAW))) return
  }
  await waitFor(() => !row.closest('[data-chat-motion=reveal]'), signal, FRAMES_TO_DRAW)
}

export async function unfold(row: HTMLElement, entry: Entry, signal: AbortSignal): Promise<void> {
  for (let depth = 0; depth < FOLD_DEPTH; depth++) {
    const folds = foldsOf(row, entry)
    if (folds.length === 0) return
    for (const fold of folds) fold.click()
    await nextFrame()
    signal.throwIfAborted()
  }
}
