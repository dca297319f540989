import type { Entry } from './fragments.ts'
import type { LoadedFragments } from './loaded.ts'
import { readLocator, type Locator } from './locate.ts'
import { draws, rowsIn, scrollerOf, zonesOf } from './markup.ts'
import type { Steps } from './slices.ts'

/** Joins a session's loaded fragments to the rows that draw them. */
export class ChatView {
  readonly loaded: LoadedFragments
  readonly #sessionId: string

  constructor(sessionId: string, loaded: LoadedFragments) {
    this.#sessionId = sessionId
    this.loaded = loaded
  }

  scroller(): HTMLElement | null {
    return scrollerOf(this.#sessionId)
  }

  rows(): HTMLElement[] {
    const scroller = this.scroller()
    return scroller ? rowsIn(scroller) : []
  }

  rowOf(entry: Entry): HTMLElement | undefined {
    return this.rows().find((row) => draws(row, entry))
  }

  locator(row: HTMLElement, entry: Entry): Steps<Locator> {
    const hasResult = this.loaded
      .entriesIn(entry.nodeKey)
      .some(({ callId, fragment }) => callId === entry.callId && fragment.source === 'tool-result')
    return readLocator(entry.fragment, zonesOf(row, entry, hasResult))
  }
}
