// Types into a search box as a person would, and times the page from inside.
import type { Page } from 'playwright-core'

export interface Scenario {
  readonly name: string
  readonly proseOnly: boolean
  /** Each is typed a character at a time. */
  readonly words: readonly string[]
  /** How many first characters of each word are typed but not timed. */
  readonly untimed?: number
}

export interface Keystroke {
  readonly query: string
  readonly count: number
  readonly milliseconds: number
}

interface Watch {
  /** When the last key reached the page, and when its count was painted. */
  typedAt: number
  paintedAt?: number
  count: number
  longTasks: number[]
}

declare global {
  var watch: Watch
}

/** A person's pause between two keys. */
const KEY_INTERVAL_MS = 120
const PANEL = '[data-dsh-seek]'

export async function startWatching(page: Page): Promise<void> {
  await page.evaluate((panel) => {
    globalThis.watch = { typedAt: 0, count: -1, longTasks: [] }
    new PerformanceObserver((list) =>
      watch.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({
      type: 'longtask',
    })
    addEventListener('beforeinput', ({ timeStamp }) => Object.assign(watch, { typedAt: timeStamp, paintedAt: 0 }), true)
    const status = document.querySelector(`${panel} [role=status]`)
    if (!status) throw new Error('The page has no status.')
    new MutationObserver(() => {
      const count = Number(/^(\d+) match/.exec(status.textContent)?.[1] ?? -1)
      if (count === watch.count) return
      watch.count = count
      // A message that is posted from a frame's callback arrives once that frame is painted.
      const { port1, port2 } = new MessageChannel()
      port1.onmessage = () => void (count >= 0 && (watch.paintedAt = performance.now()))
      requestAnimationFrame(() => port2.postMessage(0))
    }).observe(status, { subtree: true, childList: true, characterData: true })
  }, PANEL)
}

async function clear(page: Page, { proseOnly }: Scenario): Promise<void> {
  const toggle = page.locator(PANEL).getByRole('button', { name: 'Prose only' })
  const input = page.locator(PANEL).getByRole('searchbox')
  await input.fill('')
  if ((await toggle.getAttribute('aria-pressed')) !== String(proseOnly)) await toggle.click()
  await input.focus()
  await page.waitForFunction(() => watch.count < 0)
}

/**
 * Waits for each count before the next key. A key that leaves the count as it is paints nothing to time, so with
 * `expected` those are passed over, and every other must give the expected count.
 */
export async function timeKeystrokes(
  page: Page,
  scenario: Scenario,
  expected?: ReadonlyMap<string, number>,
): Promise<Keystroke[]> {
  const keystrokes: Keystroke[] = []
  for (const word of scenario.words) {
    await clear(page, scenario)
    let query = ''
    for (const character of word) {
      const before = expected?.get(query)
      query += character
      const wanted = expected?.get(query)
      await page.keyboard.insertText(character)
      // The wait is outside the page, where it costs the page nothing.
      await page.waitForTimeout(KEY_INTERVAL_MS)
      if (!expected) await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 20))))
      else if (wanted !== before) {
        await page.waitForFunction((count) => watch.count === count && watch.paintedAt, wanted, { polling: 50 })
      }
      const { count, typedAt, paintedAt } = await page.evaluate(() => watch)
      const isTimed = paintedAt && query.length > (scenario.untimed ?? 0)
      keystrokes.push({ query, count, milliseconds: isTimed ? paintedAt - typedAt : NaN })
    }
  }
  return keystrokes
}

/** The tasks over 50 ms since the last call. */
export function takeLongTasks(page: Page): Promise<number[]> {
  return page.evaluate(() => watch.longTasks.splice(0))
}
