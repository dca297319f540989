import type { RevealOptions } from '../ports.ts'

const GAP = 20
/** Enough for the controls and two rows. */
const LEAST_HEIGHT = 260

/** Where each panel was before it stepped aside. */
const restingPlaces = new WeakMap<HTMLElement, DOMRect>()

/**
 * The chat scrolls a hit clear of the panel's resting place. It cannot at its very top, so there the panel steps aside:
 * it ends above the hit if that leaves it room, and else begins below it. It returns for the next hit that allows it.
 */
export function keepClear(getPanel: () => HTMLElement | null): Pick<RevealOptions, 'avoid' | 'onShown'> {
  function restingPlace(): DOMRect {
    const panel = getPanel()
    return panel ? (restingPlaces.get(panel) ?? panel.getBoundingClientRect()) : new DOMRect()
  }

  function onShown(hit: DOMRect): void {
    const panel = getPanel()
    if (!panel) return
    restingPlaces.delete(panel)
    panel.removeAttribute('style')
    const place = restingPlace()
    if (hit.right <= place.left || hit.left >= place.right || hit.bottom <= place.top || hit.top >= place.bottom) return
    const roomAbove = hit.top - GAP - place.top
    const shift = roomAbove >= LEAST_HEIGHT ? 0 : Math.min(hit.bottom + GAP - place.top, LEAST_HEIGHT + 3 * GAP)
    restingPlaces.set(panel, place)
    panel.style.setProperty('--seek-shift', `${shift}px`)
    if (shift === 0) panel.style.setProperty('--seek-room', `${roomAbove}px`)
  }

  return { avoid: { getBoundingClientRect: restingPlace }, onShown }
}
