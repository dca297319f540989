import type { Dispose, RevealOptions } from '../ports.ts'
import { COMPOSER } from './markup.ts'

interface Band {
  readonly from: number
  readonly to: number
}

/** Room for sticky banners and for the lines around a hit. */
const MARGIN = 40
/** DSH follows the end of the chat while the view is this close to it. */
const FOLLOW_DISTANCE = 25
const READER_INPUT = ['wheel', 'touchstart', 'pointerdown', 'keydown']

/** How far to scroll so that `target` lies in `band`: not at all if it does, or else to the middle. */
function distance(target: Band, band: Band): number {
  const spare = Math.max(0, band.to - band.from - (target.to - target.from))
  const margin = Math.min(MARGIN, spare / 4)
  const isInside = target.from >= band.from + margin && target.to <= band.to - margin
  return isInside ? 0 : target.from - band.from - spare / 2
}

function vertical({ top, bottom }: DOMRect): Band {
  return { from: top, to: bottom }
}

/** The height in which a box can be seen: above the composer, and above or below a panel that is in its way. */
function clearBand(scroller: Element, box: DOMRect, avoid: RevealOptions['avoid']): Band {
  const port = scroller.getBoundingClientRect()
  const composer = scroller.querySelector(COMPOSER)?.getBoundingClientRect()
  const band = { from: port.top, to: composer?.height ? Math.min(composer.top, port.bottom) : port.bottom }
  const panel = avoid?.getBoundingClientRect()
  if (!panel || panel.right <= box.left || panel.left >= box.right) return band
  const above = { from: band.from, to: Math.min(band.to, panel.top) }
  const below = { from: Math.max(band.from, panel.bottom), to: band.to }
  return above.to - above.from > below.to - below.from ? above : below
}

/** False if the element cuts its line short with an ellipsis before the target ends. No scrolling shows that. */
function scrollInner(element: Element, target: Range, avoid: RevealOptions['avoid']): boolean {
  const { overflowX, overflowY, textOverflow } = getComputedStyle(element)
  const box = target.getBoundingClientRect()
  const port = element.getBoundingClientRect()
  if (/auto|scroll/.test(overflowY)) element.scrollTop += distance(vertical(box), vertical(port))
  if (/auto|scroll/.test(overflowX)) {
    const panelLeft = avoid?.getBoundingClientRect().left ?? Infinity
    const right = panelLeft > port.left + box.width ? Math.min(port.right, panelLeft) : port.right
    element.scrollLeft += distance({ from: box.left, to: box.right }, { from: port.left, to: right })
  }
  return textOverflow !== 'ellipsis' || box.right <= port.right + 1
}

/** After paging, newer releases undo every move until the reader makes one. The browser's own find counts as theirs. */
export function scrollBy(scroller: Element, pixels: number): void {
  scroller.dispatchEvent(new Event('beforematch'))
  scroller.scrollTop += pixels
}

/** Scrolls whatever lies between `target` and the chat's scroller, from the inside out. False if it stays cut off. */
export function bringIntoView(target: Range, scroller: Element, avoid: RevealOptions['avoid']): boolean {
  let isShown = true
  for (let node: Node | null = target.startContainer; node && node !== scroller; node = node.parentNode) {
    if (node instanceof Element && !scrollInner(node, target, avoid)) isShown = false
  }
  const box = target.getBoundingClientRect()
  scrollBy(scroller, distance(vertical(box), clearBand(scroller, box, avoid)))
  return isShown
}

/**
 * Keeps DSH from following a streaming reply away from the present position. It ends when the reader moves on,
 * or when the end of the chat is far enough for DSH to stop following by itself.
 */
export function holdPosition(scroller: Element): Dispose {
  const held = scroller.scrollTop
  const holding = new AbortController()
  const release = (): void => {
    holding.abort()
    observer.disconnect()
  }
  const check = (): void => {
    const end = scroller.scrollHeight - scroller.clientHeight
    if (end - scroller.scrollTop <= 1) scroller.scrollTop = held
    if (Math.abs(scroller.scrollTop - held) <= 1 && end - held <= FOLLOW_DISTANCE) return
    release()
    // The browser would tell DSH of our move only with the next frame, and more text may come before that.
    scroller.dispatchEvent(new Event('scroll'))
  }
  // Observers run in the order of their making, so this one undoes DSH's move before it is drawn.
  const observer = new ResizeObserver(check)
  observer.observe(scroller.querySelector('[data-chat-flow]') ?? scroller)
  const options = { signal: holding.signal, passive: true }
  scroller.addEventListener('scroll', check, options)
  for (const type of READER_INPUT) scroller.addEventListener(type, release, { ...options, capture: true })
  check()
  return release
}
