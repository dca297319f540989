// Keystroke to painted count in one long conversation, in Chromium, beside two plain scans.
import { build } from 'esbuild'
import { join } from 'node:path'
import type { Page } from 'playwright-core'
import { bundleWebWorker, WORKER_SOURCE_SUFFIX } from '../../scripts/build/client.ts'
import {
  createHome,
  daysAgo,
  launchBrowser,
  openApp,
  sessionId,
  startModel,
  startWeb,
} from '../../scripts/sandbox/index.ts'
import { withProgress } from '../../scripts/sandbox/progress.ts'
import { figure, markdownTable, median, percentile } from '../support/report.ts'
import { benchTurns, FREQUENT_WORD, TURNS } from './conversation.ts'
import type { Contender } from './stand-in.tsx'
import { type Keystroke, type Scenario, startWatching, takeLongTasks, timeKeystrokes } from './typing.ts'

const SCENARIOS: readonly Scenario[] = [
  { name: 'Prose, English', proseOnly: true, words: ['timeout', 'cache', 'server', 'request', 'error'] },
  { name: 'Prose, Chinese', proseOnly: true, words: ['缓存的', '数据库', '配置文件', '测试的'] },
  { name: 'All sources', proseOnly: false, words: ['timeout', 'cache', 'query'] },
  { name: 'All sources, 100,000 hits', proseOnly: false, words: Array(3).fill(FREQUENT_WORD.slice(0, 4)), untimed: 1 },
]

/** DSH's start and the first build of the index would otherwise take the browser's cores. */
const SETTLE_MS = 15_000

interface Run {
  readonly keystrokes: readonly Keystroke[]
  readonly longTasks: readonly number[]
}

interface Measurement {
  /** From opening to the first count. */
  readonly firstMs: number
  readonly runs: readonly Run[]
}

async function bundleStandIn(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, 'stand-in.tsx')],
    bundle: true,
    minify: true,
    write: false,
    jsx: 'automatic',
    loader: { '.css': 'text' },
    plugins: [
      {
        name: 'worker-source',
        setup: (bundler) =>
          bundler.onLoad({ filter: /\.worker\.ts$/ }, async ({ path, suffix }) =>
            suffix === WORKER_SOURCE_SUFFIX ? { contents: await bundleWebWorker(path), loader: 'text' } : undefined,
          ),
      },
    ],
  })
  return outputFiles.map(({ text }) => text).join('')
}

async function measure(page: Page, reference?: Measurement): Promise<Measurement> {
  const openedAt = performance.now()
  await page.keyboard.press('ControlOrMeta+f')
  await page.getByRole('searchbox').waitFor()
  await startWatching(page)
  await page.getByRole('searchbox').fill('const')
  await page.waitForFunction(() => watch.count >= 0, undefined, { polling: 10 })
  const firstMs = performance.now() - openedAt
  await page.getByRole('status').filter({ hasText: 'excluded' }).waitFor()

  const runs: Run[] = []
  for (const [index, scenario] of SCENARIOS.entries()) {
    const counts = reference?.runs[index]?.keystrokes.map(({ query, count }) => [query, count] as const)
    const keystrokes = await timeKeystrokes(page, scenario, counts && new Map(counts))
    runs.push({ keystrokes, longTasks: await takeLongTasks(page) })
  }
  return { firstMs, runs }
}

function timesOf(run: Run | undefined): number[] {
  return (run?.keystrokes ?? []).map(({ milliseconds }) => milliseconds).filter((time) => !Number.isNaN(time))
}

function report(measurements: Readonly<Record<string, Measurement>>, plain: Measurement): string {
  const rows = SCENARIOS.flatMap(({ name }, index) =>
    Object.entries(measurements).map(([contender, { runs }]) => {
      const times = timesOf(runs[index])
      const longTasks = runs[index]?.longTasks ?? []
      return [
        name,
        contender,
        times.length,
        median(times),
        percentile(times, 0.95),
        `${figure(median(timesOf(plain.runs[index])) / median(times))}×`,
        longTasks.length === 0 ? 'none' : `${longTasks.length}, up to ${figure(Math.max(...longTasks))} ms`,
      ]
    }),
  )
  return [
    markdownTable(['Typing', 'Search', 'Keys', 'Median, ms', '95%, ms', 'Speed', 'Tasks over 50 ms'], rows),
    markdownTable(
      ['Search', 'Opening to the first count, ms'],
      Object.entries(measurements).map(([contender, { firstMs }]) => [contender, firstMs]),
    ),
  ].join('\n\n')
}

const turns = benchTurns()
const megabytes = (texts: readonly string[]): string => figure(Buffer.byteLength(texts.join('')) / 1e6)
console.log(
  `${figure(TURNS)} turns, ${megabytes(turns.map(({ user, assistant }) => user + assistant))} MB of prose,`,
  `${megabytes(turns.flatMap(({ tools = [] }) => tools.map(({ result }) => result)))} MB of tool output.\n`,
)

const standIn = await bundleStandIn()
await using browser = await launchBrowser()

async function inStandIn(contender: Contender, reference?: Measurement): Promise<Measurement> {
  await using page = await browser.newPage()
  await page.addScriptTag({ content: standIn })
  await page.evaluate(([which, json]) => showContender(which, json), [contender, JSON.stringify(turns)] as const)
  return await measure(page, reference)
}

async function inDsh(reference: Measurement): Promise<Measurement> {
  await using stack = new AsyncDisposableStack()
  const sessions = [{ label: 'long', title: 'A long conversation', at: daysAgo(1), turns }]
  const home = stack.adopt(await createHome({ sessions }), (made) => made.remove())
  const model = stack.adopt(await startModel(), (started) => started.stop())
  const web = stack.adopt(await startWeb(home, { model }), (started) => started.stop())
  const { page } = stack.adopt(await openApp(browser, web, { session: sessionId('long') }), (app) => app.close())
  await page.waitForTimeout(SETTLE_MS)
  return await measure(page, reference)
}

const plain = await withProgress('The plain scan', () => inStandIn('plain'))
const measurements = {
  'Plain scan': plain,
  'Bare scan': await withProgress('The bare scan', () => inStandIn('bare')),
  'Panel, all loaded': await withProgress('The panel with all loaded', () => inStandIn('panel', plain)),
  'Panel in DSH': await withProgress('The panel in DSH', () => inDsh(plain)),
}
console.log(report(measurements, plain))
