// The "All sessions" tab in a real browser, by its roles and names.
import axe from 'axe-core'
import type { Locator } from 'playwright-core'
import type { App, AppOptions, WebFixture } from './e2e.ts'

export interface SessionsPanel extends Pick<App, 'page' | 'errors'> {
  readonly panel: Locator
  readonly input: Locator
  readonly options: Locator
  button(name: string): Locator
  status(): Promise<string | null>
  titles(): Promise<string[]>
  passage(): Promise<string | null>
  tab(): Promise<string | null>
  /** The current highlight with a few characters after it, if it is on screen and nothing covers it. */
  visibleHit(): Promise<string | undefined>
  violations(selector?: string): Promise<string[]>
}

/** Opens a page, and the panel with its shortcut. */
export async function openSessionsPanel(dsh: WebFixture, options: AppOptions = {}): Promise<SessionsPanel> {
  const { page, errors } = await dsh.open(options)
  const panel = page.locator('[data-dsh-seek]')
  // DSH focuses its composer just after it unlocks it.
  await page.locator('[data-composer-seat] textarea:enabled:not([readonly])').waitFor()
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))))
  await page.keyboard.press('ControlOrMeta+f')
  await panel.getByRole('searchbox').waitFor()
  return {
    page,
    errors,
    panel,
    input: panel.getByRole('searchbox'),
    options: panel.getByRole('option'),
    button: (name) => panel.getByRole('button', { name }),
    status: () => panel.getByRole('status').textContent(),
    titles: () => panel.getByRole('option').locator('b').allTextContents(),
    passage: () => panel.getByRole('region').textContent(),
    tab: () => panel.getByRole('tab', { selected: true }).textContent(),
    visibleHit: () =>
      page.evaluate(() => {
        const [hit] = CSS.highlights.get('dsh-seek-active') ?? []
        if (!hit) return undefined
        const range = new Range()
        range.setStart(hit.startContainer, hit.startOffset)
        range.setEnd(hit.endContainer, hit.endOffset)
        const { x, y, width, height } = range.getBoundingClientRect()
        const isOnTop = document.elementFromPoint(x + width / 2, y + height / 2)?.contains(hit.startContainer)
        return isOnTop ? hit.startContainer.textContent.slice(hit.startOffset, hit.endOffset + 5) : undefined
      }),
    async violations(selector = '[data-dsh-seek]') {
      await page.evaluate(axe.source)
      const { violations } = await page.evaluate((context) => window.axe.run(context), selector)
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
    },
  }
}
