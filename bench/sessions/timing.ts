// Times keys inside the page, so that the cost of driving the browser is left out.
import type { Page } from 'playwright-core'

declare global {
  var painted: Promise<number>
}

/** The results belong to the query in the input. */
export const RESULTS_SETTLED = '.seek-sessions[aria-busy=false]'
/** The passage came from the host; the row's own snippet, which stands in for it, has no source. */
export const PASSAGE_READ = '.seek-message[data-source]'

/** Milliseconds from the event that `act` causes to the end of the first frame in which `selector` matches again. */
export async function timeToPaint(page: Page, selector: string, act: () => Promise<void>): Promise<number> {
  await page.evaluate((wanted) => {
    globalThis.painted = new Promise((resolve) => {
      let started: number | undefined
      let hasLeft = false
      const start = ({ timeStamp }: Event): void => void (started ??= timeStamp)
      for (const type of ['keydown', 'beforeinput']) addEventListener(type, start, { capture: true, once: true })

      const observer = new MutationObserver(() => {
        const matches = document.querySelector(wanted) !== null
        if (started !== undefined && !matches) hasLeft = true
        if (!hasLeft || !matches) return
        observer.disconnect()
        // A message that is posted in a frame's callback arrives after that frame is painted.
        const { port1, port2 } = new MessageChannel()
        port1.onmessage = () => resolve(performance.now() - (started ?? NaN))
        requestAnimationFrame(() => port2.postMessage(null))
      })
      observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['aria-busy'] })
    })
  }, selector)
  await act()
  return page.evaluate(() => globalThis.painted)
}

/** How long the latest search took on the host and the wire. */
export function lastRequestTime(page: Page): Promise<number> {
  return page.evaluate(() => {
    const request = performance.getEntriesByType('resource').findLast(({ name }) => name.endsWith('sessions.search'))
    performance.clearResourceTimings()
    return request?.duration ?? NaN
  })
}
