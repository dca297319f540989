// What the client half needs of DSH's page, in our own terms. `dsh/` implements it for every release.
import type { ComponentType } from 'react'
import type { Fragment, FragmentId } from '../core/fragment.ts'
import type { TextRange } from '../core/text/range.ts'

export type Dispose = () => void

/** Fits `useSyncExternalStore`: `get` returns the same object until the value changes. */
export interface Observable<Value> {
  readonly get: () => Value
  readonly subscribe: (listener: () => void) => Dispose
}

export interface LoadedHistory {
  /** In order. A fragment keeps its object until its text changes. */
  readonly fragments: readonly Fragment[]
  /** Fragments with a lower `seq` are known to the host alone; 0 when the whole conversation is loaded. */
  readonly fromSeq: number
  /** A reply streams under a provisional `seq`. This leads from it to the one that the reply has now. */
  readonly renumbered: ReadonlyMap<number, number>
}

export interface Hit {
  readonly fragment: FragmentId
  readonly range: TextRange
}

/** An offset in a fragment. */
export interface TextPlace extends FragmentId {
  readonly start: number
}

export interface SelectedPlace extends TextPlace {
  readonly box: DOMRect
}

export interface Highlights {
  /** The sorted hits of a loaded fragment. Asked lazily, for what is drawn. */
  readonly hitsIn: (fragment: Fragment) => readonly TextRange[]
  readonly active?: Hit | undefined
}

export interface RevealOptions {
  readonly signal: AbortSignal
  /** The panel, which the hit must stay clear of. */
  readonly avoid?: Pick<Element, 'getBoundingClientRect'> | null | undefined
  /** Tells where the hit came to lie. At the very top of the chat, no scrolling can clear it of the panel. */
  readonly onShown?: ((box: DOMRect) => void) | undefined
  /** From 0 to 1, while history is paged in. */
  readonly onProgress?: ((done: number) => void) | undefined
}

/** The conversation on screen. It does no work while nothing is subscribed and nothing is painted. */
export interface Conversation {
  readonly sessionId: string
  readonly history: Observable<LoadedHistory>
  /** Keeps the highlights true as the page changes, until the next call. Undefined removes them. */
  paint(highlights: Highlights | undefined): void
  /**
   * Pages history in, unfolds and scrolls until that very occurrence is on screen.
   * Where DSH never draws the text, it goes to the nearest row and answers `not-drawn`.
   * Rejects when the signal aborts, or with the reason when DSH cannot load the history.
   */
  reveal(hit: Hit, options: RevealOptions): Promise<'shown' | 'not-drawn'>
  /** The `seq` of the first row in view, from which a new search starts. */
  seqInView(): number
  /** Where the text that is selected at the time of the call begins and is drawn, if it is in the chat. */
  placeOfSelection(): Promise<SelectedPlace | undefined>
  /** Where each fragment's row has its middle, from 0 to 1 of the scrolled height; undefined when it is not drawn. */
  positionsOf(fragments: readonly FragmentId[]): (number | undefined)[]
  /** The scrolling element, beside which hit marks are drawn; null while the chat is not shown. */
  viewport(): HTMLElement | null
}

export interface SessionRef {
  readonly id: string
  readonly kind: 'main' | 'fork' | 'subagent'
  readonly parentId?: string | undefined
}

export interface ToolCardProps {
  /** The call's decoded arguments, once they are complete. */
  readonly args: unknown
  /** Missing while the tool runs. */
  readonly result?: { readonly text: string; readonly card: unknown; readonly failed: boolean } | undefined
}

export type Language = 'en' | 'zh'

/** Everything mounted through it sits behind an error boundary, and ends when the plugin unloads. */
export interface Page {
  readonly conversation: Observable<Conversation | undefined>
  readonly language: Observable<Language>
  /** Calls an endpoint of the host half. Rejects with the host's message. */
  call(endpoint: string, payload: unknown, signal?: AbortSignal): Promise<unknown>
  /** Resolves once the session's history is on screen. Rejects with the reason when DSH cannot open it. */
  openSession(session: SessionRef, signal: AbortSignal): Promise<Conversation>
  /** Notes the open session, or that there is none, and its scroll position. The result returns there. */
  bookmark(): () => Promise<void>
  /** Adds a mention to the composer's draft. False when there is no composer, or it is busy. */
  mention(sessionId: string, label: string): boolean
  copy(text: string): Promise<boolean>
  addStyles(css: string): void
  mountOverlay(component: ComponentType): void
  mountHeaderButton(component: ComponentType): void
  mountToolCard(toolName: string, component: ComponentType<ToolCardProps>): Dispose
  /** Why parts of the page cannot be used, if any. */
  readonly problems: Observable<readonly string[]>
  onUnload(cleanUp: Dispose): void
}
