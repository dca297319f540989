// The sandbox, tied to the life of a test file.
import type { Browser } from 'playwright-core'
import { afterAll, beforeAll, onTestFinished } from 'vitest'
import { createHome, launchBrowser, openApp, startModel, startWeb } from '../../scripts/sandbox/index.ts'
import type { App, AppOptions, Home, HomeOptions, ScriptedModel, Web } from '../../scripts/sandbox/index.ts'

export * from '../../scripts/sandbox/index.ts'

export interface WebFixture {
  readonly model: ScriptedModel
  /** The running DSH. Read it inside a test. */
  readonly web: Web
  /** Opens a page that closes when the current test ends. */
  open(options?: AppOptions): Promise<App>
  /** Stops DSH and starts it again on the same home. Pages that were open lose their server. */
  restart(signal?: NodeJS.Signals): Promise<void>
}

/** A home for a whole file or `describe` block. Await it at the top of either. */
export async function sharedHome(options?: HomeOptions): Promise<Home> {
  const home = await createHome(options)
  afterAll(() => home.remove())
  return home
}

/** A home for the current test alone. */
export async function testHome(options?: HomeOptions): Promise<Home> {
  const home = await createHome(options)
  onTestFinished(() => home.remove())
  return home
}

/** `dsh web`, a scripted model and a browser for a whole file or `describe` block. Await it at the top of either. */
export async function sharedWeb(home: Home): Promise<WebFixture> {
  const model = await startModel()
  let web: Web
  let browser: Browser

  // Two hooks, so that either is cleaned up if the other fails to start.
  beforeAll(async () => {
    web = await startWeb(home, { model })
  })
  beforeAll(async () => {
    browser = await launchBrowser()
  })
  afterAll(() => Promise.all([browser?.close(), web?.stop(), model.stop()]))

  return {
    model,
    get web() {
      return web
    },
    async open(options) {
      const app = await openApp(browser, web, options)
      onTestFinished(app.close)
      return app
    },
    async restart(signal) {
      await web.stop(signal)
      web = await startWeb(home, { model })
    },
  }
}
