// Takes the README's screenshots of the sample sessions: node scripts/screenshots.ts
import { dirname, join } from 'node:path'
import type { Page } from 'playwright-core'
import { createDemoHome } from './demo/home.ts'
import { ROOT } from './paths.ts'
import { launchBrowser, openApp, sessionId, startModel, startWeb, type AppOptions } from './sandbox/index.ts'

interface Shot extends AppOptions {
  readonly file: string
  readonly tab: 'find' | 'sessions'
  readonly query: string
}

const ENGLISH = { locale: 'en', session: sessionId('Stale prices after a sale ends') } as const
const CHINESE = { locale: 'zh', session: sessionId('Redis 缓存改造') } as const

const SHOTS: readonly Shot[] = [
  { ...ENGLISH, file: 'find.png', tab: 'find', query: 'cache', colorScheme: 'light' },
  { ...ENGLISH, file: 'sessions.png', tab: 'sessions', query: 'redis', colorScheme: 'dark' },
  { ...CHINESE, file: 'find.zh.png', tab: 'find', query: '缓存', colorScheme: 'light' },
  { ...CHINESE, file: 'sessions.zh.png', tab: 'sessions', query: '缓存 失效', colorScheme: 'dark' },
]

async function stage(page: Page, { tab, query }: Shot): Promise<void> {
  await page.keyboard.press('ControlOrMeta+f')
  if (tab === 'sessions') await page.keyboard.press('Alt+2')
  await page.getByRole('searchbox').fill(query)
  await page.getByRole('option').first().waitFor()
  if (tab === 'find') {
    await page.keyboard.press('Enter')
    await page.waitForFunction(() => CSS.highlights.get('dsh-seek-active')?.size)
  } else {
    await page.getByRole('progressbar').waitFor({ state: 'detached' })
    await page.locator('.seek-exchange [data-current]').waitFor()
  }
}

const home = await createDemoHome()
const model = await startModel()
const web = await startWeb(home, { model })
const browser = await launchBrowser()
try {
  for (const shot of SHOTS) {
    const { page, close } = await openApp(browser, web, {
      ...shot,
      viewport: { width: 1440, height: 830 },
      deviceScaleFactor: 1.5,
    })
    await stage(page, shot)
    if ((await page.locator('body').innerText()).includes(dirname(home.dir))) {
      throw new Error(`${shot.file} would show a path of this machine.`)
    }
    await page.screenshot({ path: join(ROOT, 'assets', shot.file), animations: 'disabled' })
    await close()
  }
} finally {
  await Promise.all([browser.close(), web.stop(), model.stop()])
  home.remove()
}
