import type { Source } from '../../core/fragment.ts'
import type { Target } from '../../core/sessions/rows.ts'
import type { Shell } from '../panel/shell.ts'
import type { ConversationTab } from '../panel/tab.ts'
import type { Page } from '../ports.ts'

export interface SessionsParts {
  readonly page: Page
  readonly shell: Shell
  readonly conversationTab: Pick<ConversationTab, 'land'>
}

export interface Journey {
  readonly target: Target
  readonly keywords: readonly string[]
  readonly sources: readonly Source[]
  /** Called once the session is on screen, before the search is carried into it. */
  readonly onOpened?: () => void
  /** Called on the way back, beside the return to where the person was. */
  readonly showResults: () => void
}

/** Unlike `shell.open`, this selects no text and leaves a closed panel closed. */
export function focusInput(shell: Shell): void {
  shell.element.current?.querySelector('input')?.focus()
}

/** Opens a session at a hit and carries the search over. Rejects with the reason when DSH cannot open it. */
export async function openTarget(
  { page, shell, conversationTab }: SessionsParts,
  { target: { session, place }, keywords, sources, onOpened, showResults }: Journey,
  signal: AbortSignal,
): Promise<void> {
  // `holdFocus` only gives the focus back to where it was, which after a click is not the input.
  const regainFocus = (): void => focusInput(shell)
  const returnToBookmark = page.bookmark()
  // The session that the person came from may be gone by now.
  const goBack = (): Promise<void> => returnToBookmark().catch(() => undefined)
  await page.openSession(session, signal).catch((error: unknown) => {
    // DSH switches to a deleted session before it finds that it is gone.
    if (!signal.aborted && page.conversation.get()?.sessionId === session.id) void goBack()
    throw error
  })
  signal.throwIfAborted()
  onOpened?.()
  if (keywords.length === 0) return regainFocus()
  conversationTab.land({
    place: place ?? { sessionId: session.id, source: 'user', seq: 0, turn: 0, start: 0 },
    keywords,
    sources,
    back() {
      showResults()
      void goBack().then(() => requestAnimationFrame(regainFocus))
    },
  })
}
