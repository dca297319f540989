// What the panel's shell and its tabs know of each other.
import type { ComponentType, KeyboardEvent, ReactNode } from 'react'
import type { HitPlace, Source } from '../../core/fragment.ts'
import type { Observable } from '../ports.ts'

export const TAB_IDS = ['conversation', 'sessions'] as const
export type TabId = (typeof TAB_IDS)[number]

/** What the shell draws for a tab. */
export interface TabSummary {
  /** The text of the panel's one `role="status"`. */
  readonly status: ReactNode
  readonly placeholder: string
  /** Whether there are rows, to list, copy and export. */
  readonly hasResults: boolean
  /** The row that a screen reader follows while the focus is in the input. */
  readonly selected?: number | undefined
}

/** A tab follows the shell's state by itself, and works only while it is shown. */
export interface Tab {
  /** A React hook. */
  readonly useSummary: () => TabSummary
  /** Drawn in the input's frame, after the text. */
  readonly Toggles?: ComponentType
  /** Drawn between the input and the status. */
  readonly Filters?: ComponentType
  /** Drawn below the status, in a column that has a greatest height. */
  readonly Body: ComponentType
  /**
   * A key pressed in the panel, unless an input method or a control took it. True when handled;
   * otherwise Esc closes the panel, and the arrows recall history in the input.
   */
  onKey(event: KeyboardEvent, from: 'input' | 'list' | 'control'): boolean
  /** All rows, in the page's language. Empty when the search was given up meanwhile. */
  toMarkdown(signal: AbortSignal): Promise<string>
}

/** A search that is carried into the open conversation. */
export interface Landing {
  readonly place: HitPlace
  /** Any of them matches. They stand for the shell's query until that is edited. */
  readonly keywords: readonly string[]
  readonly sources: readonly Source[]
  /** Offered as "Back to results". */
  readonly back?: (() => void) | undefined
}

export interface ConversationTab extends Tab {
  /** Opens this tab and goes to the hit. The place's session must be the open one. */
  land(landing: Landing): void
  /** Goes to the next or previous hit. False when there is no search to step through. */
  step(direction: 1 | -1): boolean
  /** Opens the panel on a search for the selected text, whose current hit is that very occurrence. */
  findSelection(text: string): void
  /** True while the tab is shown with a query that has no hit. */
  readonly foundNothing: Observable<boolean>
}
