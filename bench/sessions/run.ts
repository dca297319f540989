// Keystroke to painted results in "All sessions", in real DSH and Chromium. Options: --sizes=1000,10000 --rounds=3
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import type { Page } from 'playwright-core'
import { launchBrowser, openApp, startModel, startWeb, type Web } from '../../scripts/sandbox/index.ts'
import type { Progress } from '../../src/core/sessions/protocol.ts'
import { benchSessions, QUERIES } from '../support/corpus.ts'
import { BENCH_NOW, benchHome } from '../support/home.ts'
import { figure, markdownTable, median, percentile } from '../support/report.ts'
import { ripgrepOver, type Peer } from './ripgrep.ts'
import { lastRequestTime, PASSAGE_READ, RESULTS_SETTLED, timeToPaint } from './timing.ts'

/** Between two keys. It is no multiple of a frame, so that keys fall on every part of one. */
const KEY_GAP_MS = 90
const BUILD_TIMEOUT_MS = 30 * 60_000
/** For DSH's own requests after a page load, some of which list every session again. */
const SETTLE_MS = 10_000
const ROWS_VISITED = 30
/** With so many sessions, DSH shows its first-visit notice later than the sandbox waits for it. */
const NOTICE_READ = { 'ui-onboarding': { welcomeNoticeVersion: '2026-08-13.1' } }

interface Keystroke {
  readonly painted: number
  readonly host: number
  readonly ripgrep: number
}

/** Waits until every source of every session is indexed, so that no indexing goes on beside the measurements. */
async function waitForIndex(web: Web, size: number): Promise<void> {
  const method = 'sessions.progress'
  const signal = AbortSignal.timeout(BUILD_TIMEOUT_MS)
  for (let progress: Progress | undefined; !progress || progress.sessions < size || progress.gaps.pending > 0;) {
    await pause(1_000)
    const response = await fetch(new URL(`/dsh-seek/${method}`, web.url), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ type: 'client-request', rpcId: 'bench', method, payload: {} }),
      signal,
    })
    progress = ((await response.json()) as { result: { value?: Progress } }).result.value
  }
}

async function openTab(page: Page): Promise<void> {
  // DSH unlocks its composer once it has listed the sessions. On a busy machine it gives up, until a reload.
  const unlocked = page.locator('[data-composer-seat] textarea:enabled:not([readonly])')
  await unlocked.waitFor().catch(async () => {
    await page.reload()
    await unlocked.waitFor()
  })
  await pause(SETTLE_MS)
  await page.keyboard.press('ControlOrMeta+f')
  await page.getByText('sessions to search').waitFor()
}

/** Types a query from an empty input. Each of its beginnings is a search of its own. */
async function typeQuery(page: Page, query: string, peer: Peer): Promise<Keystroke[]> {
  await page.getByRole('searchbox').clear()
  const keystrokes: Keystroke[] = []
  let typed = ''
  for (const character of query) {
    typed += character
    await pause(KEY_GAP_MS)
    const ripgrep = await peer.time(typed)
    const painted = await timeToPaint(page, RESULTS_SETTLED, () => page.keyboard.type(character))
    const status = await page.getByRole('search').getByRole('status').innerText()
    if (!/result.* searched$/.test(status)) throw new Error(`The search for ${typed} ended as: ${status}`)
    keystrokes.push({ painted, host: await lastRequestTime(page), ripgrep })
  }
  return keystrokes
}

async function visitRows(page: Page): Promise<number[]> {
  await timeToPaint(page, RESULTS_SETTLED, () => page.getByRole('searchbox').fill('error'))
  const times: number[] = []
  while (times.length < ROWS_VISITED) {
    await pause(KEY_GAP_MS)
    times.push(await timeToPaint(page, PASSAGE_READ, () => page.keyboard.press('ArrowDown')))
  }
  return times
}

function tableRow(name: string, keystrokes: readonly Keystroke[]): (string | number)[] {
  const times = (field: keyof Keystroke): number[] => keystrokes.map((keystroke) => keystroke[field])
  const [painted, ripgrep] = [median(times('painted')), median(times('ripgrep'))]
  return [
    name,
    painted,
    percentile(times('painted'), 0.95),
    median(times('host')),
    ripgrep,
    `${figure(ripgrep / painted)}×`,
  ]
}

async function measure(page: Page, rounds: number, peer: Peer): Promise<void> {
  const byQuery = new Map(QUERIES.map((query) => [query, [] as Keystroke[]]))
  for (let round = 0; round < rounds; round++) {
    for (const [{ typed }, keystrokes] of byQuery) keystrokes.push(...(await typeQuery(page, typed, peer)))
  }
  const all = [...byQuery.values()].flat()
  const head = [
    'Typed',
    'Painted, median ms',
    'p95',
    'Of which host, median',
    'ripgrep alone, median',
    'ripgrep ÷ painted',
  ]
  const rows = Array.from(byQuery, ([{ typed }, keystrokes]) => tableRow(`\`${typed}\``, keystrokes))
  console.log(markdownTable(head, [...rows, tableRow(`All ${all.length} keystrokes`, all)]))

  const visits = await visitRows(page)
  console.log(
    `\nArrow key to painted passage: median ${figure(median(visits))} ms, p95 ${figure(percentile(visits, 0.95))} ms.\n`,
  )
}

async function benchmark(size: number, rounds: number): Promise<void> {
  const home = await benchHome(size, { settings: NOTICE_READ })
  const peer = ripgrepOver(benchSessions(size, BENCH_NOW), join(home.workspace(), 'messages.txt'))
  const model = await startModel()
  const web = await startWeb(home, { model })
  const browser = await launchBrowser()
  try {
    await waitForIndex(web, size)
    const { page } = await openApp(browser, web)
    await openTab(page)
    console.log(`### ${figure(size)} sessions, ${figure(peer.bytes / 1e6)} MB of messages\n`)
    await measure(page, rounds, peer)
  } finally {
    await Promise.all([browser.close(), web.stop(), model.stop()])
    home.remove()
  }
}

// The other benchmarks' options arrive here too.
const { values } = parseArgs({
  strict: false,
  options: { sizes: { type: 'string', default: '10000' }, rounds: { type: 'string', default: '3' } },
})
for (const size of String(values.sizes).split(',')) await benchmark(Number(size), Number(values.rounds))
