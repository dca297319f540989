// What we know of the chat's markup. DSH's class names are hashed, but keep their own name as a part.
import { firstWhereOrLast } from '../../core/bisect.ts'
import type { Entry } from './fragments.ts'

export const SCROLLER = '[data-conversation-scroll]'
export const COMPOSER = '[data-composer-seat]'
const GROUP = '[data-chat-group-key]'
export const ROW = `[data-chat-flow-key]:not(${GROUP})`
const CALL = '[data-chat-call-id]'
const REASONING = '[data-variant=think]'
/** The line that stays when a row is folded. It previews text of the body. */
const HEADER = '[data-disclosure-row],[data-expandable],[data-sample],button[class*=_compactionButton]'
const CARD = '[data-terminal],[data-read],[data-diff],[data-search]'
const FOLD = `:is(${HEADER},[data-disclosure-row]>button,:is(${CARD}) button)[aria-expanded=false],[data-turn-trigger]>[aria-expanded=false]`
const RESULT = '[data-terminal]>:not(:first-child),[data-read]>:not(:first-child),[data-search],[data-web]'
const IN_OR_OUT = '[class*=_ioSection]'
const CALL_ONLY = '[data-terminal],[data-diff]'

/** DSH's own words, copies for screen readers or for effect, and nested calls, which have their own fragments. */
const CHROME = [
  '[aria-hidden=true]:not([class*=_gutter])',
  '[data-subcalls]',
  'button[class*=_expand]',
  ...['visuallyHidden', 'bannerWrap', 'copyButton', 'inspectButton', 'ioLabel', 'runStateLabel', 'cwd', 'actions'].map(
    (name) => `[class*=_${name}]`,
  ),
].join()

/** Elements whose text is read as one, but for what `skips` leaves out. */
export interface Zone {
  readonly roots: readonly Element[]
  readonly skips: (element: Element) => boolean
}

/** Newer releases can draw a second conversation in the sidebar, and name the session of each. */
export function scrollerOf(sessionId: string): HTMLElement | null {
  const scrollers = [...document.querySelectorAll<HTMLElement>(SCROLLER)]
  const owner = (scroller: HTMLElement): string =>
    scroller.closest<HTMLElement>('[data-conversation-session]')?.dataset.conversationSession ?? sessionId
  return scrollers.find((scroller) => owner(scroller) === sessionId) ?? null
}

export function rowsIn(scroller: Element): HTMLElement[] {
  return [...scroller.querySelectorAll<HTMLElement>(ROW)]
}

export function nodeKeyOf(row: HTMLElement): string {
  return row.dataset.chatNodeKey ?? row.dataset.chatFlowKey ?? ''
}

/** Newer releases draw the reasoning and the text of one reply as two rows. */
export function draws(row: HTMLElement, { fragment, nodeKey }: Entry): boolean {
  const part = row.dataset.chatGroupPart
  return nodeKeyOf(row) === nodeKey && (!part || (part === 'reasoning') === (fragment.source === 'reasoning'))
}

/** A row in a group, which may be closed or scroll by itself, counts as that group. */
export function boxOf(row: Element): DOMRect {
  return (row.closest(GROUP) ?? row).getBoundingClientRect()
}

/** The index of the first row that reaches below `y`, or of the last. */
export function rowIndexAt(rows: readonly HTMLElement[], y: number): number {
  return firstWhereOrLast(rows.length, (index) => !!rows[index] && boxOf(rows[index]).bottom > y)
}

/** The parts of the row that belong to the entry. */
export function scopesOf(row: HTMLElement, { fragment, callId }: Entry): Element[] {
  if (fragment.source === 'reasoning') return [...row.querySelectorAll(REASONING)]
  return [[...row.querySelectorAll<HTMLElement>(CALL)].find((call) => call.dataset.chatCallId === callId) ?? row]
}

/** Within the entry's part of the row, and not in a nested call. */
function partsOf(scopes: readonly Element[], selector: string): HTMLElement[] {
  return scopes.flatMap((scope) =>
    [...scope.querySelectorAll<HTMLElement>(selector)].filter((part) => part.closest(CALL) === scope.closest(CALL)),
  )
}

/** The controls that keep some of the entry's text out of the page. */
export function foldsOf(row: HTMLElement, entry: Entry): HTMLElement[] {
  return entry.fragment.source === 'assistant' ? [] : partsOf(scopesOf(row, entry), FOLD)
}

/** Where to look for the entry's text, best first: the body, then the previews in its header. */
export function zonesOf(row: HTMLElement, entry: Entry, hasResult: boolean): Zone[] {
  const { source } = entry.fragment
  const scopes = scopesOf(row, entry)
  const zone = (roots: readonly Element[], skipped: string, others: readonly Element[] = []): Zone => ({
    roots,
    skips: (element) => element.matches(skipped) || others.includes(element),
  })
  if (source === 'assistant') return [zone(scopes, `${CHROME},${REASONING}`)]

  const header = zone(partsOf(scopes, HEADER), `${CHROME},[class*=_title]`)
  const body = (others?: readonly Element[]): Zone => zone(scopes, `${CHROME},${HEADER}`, others)
  if (entry.callId === undefined) return [body(), header]

  const results = hasResult ? [...partsOf(scopes, RESULT), ...partsOf(scopes, IN_OR_OUT).slice(-1)] : []
  if (source === 'tool-call') return [body(results), header]
  const shown = results.length > 0 ? zone(results, CHROME) : body(partsOf(scopes, CALL_ONLY))
  // The header of a failed call previews its result; that of any other, its arguments.
  return [shown, zone(partsOf(scopes, '[class*=_errorSummary]'), CHROME)]
}

/** The chat is the first of the header's views. */
export function chatTabOf(scroller: Element): HTMLElement | null {
  for (let area = scroller.parentElement; area; area = area.parentElement) {
    const tab = area.querySelector<HTMLElement>('header [role=tab]:not([data-dsh-seek] *)')
    if (tab) return tab
  }
  return null
}
