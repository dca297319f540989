// Drives DSH's web app. What the sandbox knows about that app's markup is all here.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Browser, Locator, Page } from 'playwright-core'
import type { Web } from './web.ts'

export interface AppOptions {
  /** The id of a session to open. */
  readonly session?: string
  readonly locale?: 'en' | 'zh'
  readonly colorScheme?: 'light' | 'dark'
  /** An IANA name, such as `Asia/Shanghai`. */
  readonly timeZone?: string
  readonly viewport?: { readonly width: number; readonly height: number }
  readonly deviceScaleFactor?: number
}

export interface App {
  readonly page: Page
  /** Uncaught exceptions and `console.error` lines, as they occur. */
  readonly errors: readonly string[]
  close(): Promise<void>
}

const COMPOSER = '[data-composer-seat] :is(textarea, [contenteditable="true"])'
const CHAT_ROW = '[data-chat-flow-key]'
const CURRENT_SESSION_KEY = 'dsh.sessions.current'

/** Opens the app in a browser context of its own, with clipboard access, past the first-visit notice. */
export async function openApp(browser: Browser, web: Web, options: AppOptions = {}): Promise<App> {
  const { session, locale = 'en', colorScheme = 'light', viewport = { width: 1280, height: 800 } } = options
  const localStorage = session ? [{ name: CURRENT_SESSION_KEY, value: JSON.stringify({ sessionId: session }) }] : []
  const context = await browser.newContext({
    locale: locale === 'zh' ? 'zh-CN' : 'en-US',
    colorScheme,
    viewport,
    timezoneId: options.timeZone,
    deviceScaleFactor: options.deviceScaleFactor,
    permissions: ['clipboard-read', 'clipboard-write'],
    storageState: { cookies: [], origins: [{ origin: new URL(web.url).origin, localStorage }] },
  })
  context.setDefaultTimeout(45_000)
  const page = await context.newPage()

  const errors: string[] = []
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message))
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(message.text())
  })

  // DSH shows the notice on the empty page alone: at once without a session, or else when a test goes there.
  const notice = page.getByRole('dialog').getByRole('button', { name: /^(Continue|继续)$/ })
  const expectsNotice = !session && !(await noticeIsAcknowledged(web))
  await page.goto(web.url)
  if (expectsNotice) await dismiss(notice)
  else await page.addLocatorHandler(notice, dismiss)
  await page
    .locator(session ? CHAT_ROW : COMPOSER)
    .first()
    .waitFor({ state: 'attached' })
  return { page, errors, close: () => context.close() }
}

/** Reloads the app with another session open. The sidebar cannot serve: it shows no ids. */
export async function openSession(page: Page, id: string): Promise<void> {
  const selection = { key: CURRENT_SESSION_KEY, value: JSON.stringify({ sessionId: id }) }
  await page.evaluate(({ key, value }) => localStorage.setItem(key, value), selection)
  await page.reload()
  await page.locator(CHAT_ROW).first().waitFor({ state: 'attached' })
}

/** The id of the session that the app shows. */
export async function currentSession(page: Page): Promise<string | undefined> {
  const stored = await page.evaluate((key) => localStorage.getItem(key), CURRENT_SESSION_KEY)
  return (JSON.parse(stored ?? '{}') as { sessionId?: string }).sessionId
}

/** Types into the composer and sends. It does not wait for the answer. */
export async function sendMessage(page: Page, text: string): Promise<void> {
  const composer = page.locator(COMPOSER).first()
  await composer.fill(text)
  await composer.press('Enter')
}

/** DSH remembers the notice in the home, not in the browser. */
async function noticeIsAcknowledged({ home }: Web): Promise<boolean> {
  const settings = await readFile(join(home.dir, 'settings.yaml'), 'utf8').catch(() => '')
  return settings.includes('welcomeNoticeVersion')
}

async function dismiss(button: Locator): Promise<void> {
  await button.click()
  await button.waitFor({ state: 'detached' })
}
