import { appendFile, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import {
  currentSession,
  daysAgo,
  inOrder,
  sendMessage,
  sessionId,
  sharedHome,
  sharedWeb,
  writeSession,
} from '../support/e2e.ts'
import { SESSION_SAMPLES } from '../support/session-samples.ts'
import { openSessionsPanel } from '../support/sessions-panel.ts'

const home = await sharedHome({ sessions: SESSION_SAMPLES, env: { TZ: 'UTC' } })
const dsh = await sharedWeb(home)

const START = sessionId('Start')
const CENSUS = sessionId('Cliff census')
const SEARCH = { text: 'puffin', timeZone: 'UTC', sort: 'relevance', offset: 0, limit: 5 }

/** Calls this file's own DSH as its page does. */
function post(channel, method, payload, headers = {}) {
  return fetch(new URL(`${channel}/${method}`, dsh.web.url), {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify({ type: 'client-request', rpcId: 'test', method, payload }),
  })
}
const rpc = async (channel, method, payload) => (await (await post(channel, method, payload)).json()).result

beforeAll(async () => {
  expect(await rpc('/api', 'workspace.archiveSession', { sessionId: sessionId('Old notes') })).toMatchObject({
    ok: true,
  })
  const everything = { ...SEARCH, text: 'puffin from:all' }
  while ((await rpc('/dsh-seek', 'sessions.search', everything)).value.page.gaps.pending > 0) {
    await new Promise((resolve) => setTimeout(resolve, 200))
  }
})

const openPanel = (options = {}) => openSessionsPanel(dsh, options)

describe.each([
  {
    locale: 'en',
    colorScheme: 'light',
    word: 'puffin',
    hits: ['puffin, 也就是', 'puffin lays', 'puffin. 海豹和'],
    names: { here: 'This conversation', all: 'All sessions', offer: '2 in other sessions', back: 'Back to results' },
  },
  {
    locale: 'zh',
    colorScheme: 'dark',
    word: '海鹦',
    hits: ['海鹦。A pu', '海鹦每年只产一', '海鹦。'],
    names: { here: '当前对话', all: '全部会话', offer: '其他会话中有 2 个', back: '返回结果' },
  },
])('the whole journey in $locale', ({ locale, colorScheme, word, hits, names }) => {
  test('by keyboard alone, from no session', async () => {
    const { page, errors, tab, titles, passage, visibleHit, violations } = await openPanel({ locale, colorScheme })
    const before = await currentSession(page)
    expect(await tab()).toBe(names.all)
    expect(await violations()).toEqual([])

    await page.keyboard.type(word)
    await expect.poll(titles).toEqual(['Cliff census', 'Boat trip'])
    await page.keyboard.press('ArrowDown')
    await expect.poll(passage).toMatch(/What did we see from the boat\?.*A seal/)
    expect(await currentSession(page)).toBe(before)
    expect(await violations()).toEqual([])

    await page.keyboard.press('ArrowUp')
    await page.keyboard.press('Enter')
    await expect.poll(visibleHit).toBe(hits[0])
    expect([await currentSession(page), await tab()]).toEqual([CENSUS, names.here])
    await page.keyboard.press('Enter')
    await expect.poll(visibleHit).toBe(hits[1])

    await page.keyboard.press('Alt+ArrowLeft')
    await expect.poll(titles).toEqual(['Cliff census', 'Boat trip'])
    await expect.poll(() => currentSession(page)).not.toBe(CENSUS)
    await page.locator('[role=searchbox]:focus').waitFor()
    await page.keyboard.press('ArrowDown')
    await page.keyboard.press('Enter')
    await expect.poll(visibleHit).toBe(hits[2])
    expect(errors).toEqual([])
  })

  test('by mouse, from a conversation without the word', async () => {
    const app = await openPanel({ locale, colorScheme, session: START })
    const { page, input, options, button, titles, passage, visibleHit } = app
    const whereIWas = page.getByText('Step 3 is done.')
    await whereIWas.scrollIntoViewIfNeeded()
    const { y } = await whereIWas.boundingBox()

    await input.fill(word)
    await button(names.offer).click()
    expect([await app.tab(), await input.inputValue()]).toEqual([names.all, word])
    await options.nth(1).hover()
    await expect.poll(passage).toContain('What did we see from the boat?')
    await options.nth(1).click()
    await expect.poll(visibleHit).toBe(hits[2])

    await button(names.back).click()
    await expect.poll(titles).toEqual(['Cliff census', 'Boat trip'])
    expect(await options.nth(1).getAttribute('aria-selected')).toBe('true')
    await expect.poll(() => currentSession(page)).toBe(START)
    await expect.poll(async () => (await whereIWas.boundingBox()).y).toBeCloseTo(y, -1)
    expect(app.errors).toEqual([])
  })
})

test('chips, bars and typed filters are one state', async () => {
  const { page, panel, input, button, titles, status, violations } = await openPanel()
  await input.fill('puffin')
  await button('Workspace: Any workspace').press('Enter')
  const folder = panel.getByRole('menuitemradio', { name: '海鸟 笔记' })
  await folder.waitFor()
  expect(await violations()).toEqual([])
  await page.keyboard.press('Escape')
  await page.keyboard.press('Enter')
  await folder.click()
  await expect.poll(titles).toEqual(['Boat trip'])
  await page.keyboard.type('after:7d')
  expect(await input.inputValue()).toBe('puffin in:"海鸟 笔记" after:7d')
  await button('Dates: Last 7 days').waitFor()
  await expect.poll(status).toMatch(/^No results · \d+ sessions? searched$/)
  await button('Show 1 at other dates').click()
  await expect.poll(titles).toEqual(['Boat trip'])

  await input.fill('puffin -seal')
  await expect.poll(titles).toEqual(['Cliff census'])
  await button('Remove -seal').click()
  await expect.poll(titles).toEqual(['Cliff census', 'Boat trip'])
  await panel.getByRole('toolbar').getByRole('button').first().click()
  await expect.poll(titles).toEqual(['Boat trip'])
  expect(await input.inputValue()).toMatch(/^puffin after:[\d-]+ before:[\d-]+ $/)

  await input.fill('puffin albatross')
  await expect.poll(status).toContain('(OR)')
})

test('"this workspace" is that of the open session, and becomes a chip', async () => {
  const { page, input, button, titles } = await openPanel({ session: sessionId('Boat trip') })
  await page.keyboard.press('Alt+2')
  await input.fill('find sessions about puffin in this workspace')
  await expect.poll(titles).toEqual(['Boat trip'])
  await button('Workspace: 海鸟 笔记').click()
  await page.getByRole('menuitemradio', { name: 'Any workspace' }).click()
  await expect.poll(titles).toEqual(['Cliff census', 'Boat trip'])
})

test("dates are the message's, in the browser's zone, and a bad one is explained in the page's language", async () => {
  const { panel, input, options, titles, status } = await openPanel({ timeZone: 'Asia/Shanghai', locale: 'zh' })
  await input.fill('发布 on:2026-03-10')
  await expect.poll(titles).toEqual(['Release'])
  expect(await options.textContent()).toContain('2026年3月10日')
  await input.fill('发布 on:2026-03-09')
  await expect.poll(status).toMatch(/^没有结果/)
  await input.fill('发布 after:someday')
  await expect.poll(() => panel.getByRole('alert').textContent()).toContain('无法使用筛选条件 after:someday')
  await input.fill('发布是什么时候 before:never')
  await expect.poll(() => panel.getByRole('alert').textContent()).toContain('无法使用筛选条件 before:never')
})

test('a hit in tool output is one click away, with its question and reply, and can be reached', async () => {
  const { page, input, button, passage, visibleHit } = await openPanel()
  await input.fill('E_TAIL_77')
  await button('Show 1 in other sources').click()
  await expect.poll(passage).toMatch(/Why is the build red\?.*error E_TAIL_77.*The linker gave up\./s)
  await page.keyboard.press('Enter')
  await expect.poll(visibleHit).toMatch(/^E_TAIL_77/)
})

test('an archived session is read in the panel, hit by hit', async () => {
  const { page, panel, input, options, button, passage, status } = await openPanel({ session: START })
  await page.keyboard.press('Alt+2')
  await input.fill('gannet')
  await expect.poll(passage).toMatch(/Where is the hide\?.*gannet colony.*1 \/ 2/)
  expect(await options.textContent()).toContain('Archived')
  await page.keyboard.press('Enter')
  await panel.getByText('DSH cannot open an archived session').waitFor()
  await button('Later message with a hit').click()
  await expect.poll(passage).toMatch(/Is it dry\?.*on the roof/)
  expect(await currentSession(page)).toBe(START)

  await input.fill('where does the gannet sleep?')
  await button('Search as keywords').waitFor()
  await expect.poll(() => options.first().textContent()).toMatch(/^Old notes Archived.* gannet sleep/)

  await input.fill('gannet -is:archived')
  await expect.poll(status).toMatch(/^No results/)
  await button('Show 1 hidden by the archive filter').waitFor()
})

test('runs and forks fold under their parent, and a hit in one opens it', async () => {
  const { page, input, options, button, titles, visibleHit } = await openPanel()
  await input.fill('deploy')
  await expect.poll(async () => (await titles()).toSorted()).toEqual(['Outage', 'Rollout'])
  await options.getByText('+40 related').click()
  await expect.poll(() => options.first().getAttribute('aria-setsize')).toBe('42')

  await input.fill('kumquat')
  await expect.poll(titles).toEqual(['Recipe'])
  await button('Show 1 run or fork').click()
  await expect.poll(titles).toEqual(['Recipe', 'Second try'])

  await input.fill('quota 429')
  await expect.poll(() => options.allTextContents()).toEqual([expect.stringMatching(/^Rollout.*Subagent · Region 7/)])
  await input.press('Enter')
  await expect.poll(visibleHit).toBe('quota 429')
  expect(await currentSession(page)).toBe(sessionId('Region 7'))
})

test('rows have no cap, on screen or in the export, and fit a narrow window', async () => {
  const { page, panel, input, button, status, titles, violations } = await openPanel({
    viewport: { width: 400, height: 760 },
  })
  await input.fill('tern')
  await expect.poll(status).toMatch(/^90 results/)
  await button('Copy as Markdown').click()
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('### 90. Diary 89')
  const [download] = await Promise.all([page.waitForEvent('download'), button('Export Markdown').click()])
  expect(await readFile(await download.path(), 'utf8')).toMatch(/^# Search: tern\n[^]*### 90\. Diary 89/)

  await expect
    .poll(async () => {
      await panel.getByRole('listbox').press('End')
      return (await titles()).at(-1)
    })
    .toBe('Diary 89')
  const { x, width } = await panel.boundingBox()
  expect([x >= 0, x + width <= 400]).toEqual([true, true])
  expect(await violations()).toEqual([])
})

test("a row's id is copied, and its mention goes into the composer", async () => {
  const { page, panel, input, button, titles } = await openPanel({ session: START })
  await panel.getByRole('tab', { name: 'All sessions' }).click()
  await input.fill('puffin')
  await expect.poll(titles).toHaveLength(2)
  await page.keyboard.press('Alt+i')
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(CENSUS)
  await button('Mention in the composer').click()
  await expect.poll(() => page.locator('[data-composer-seat] textarea').inputValue()).toContain('Cliff census')
})

test('a question shows its plan, finds the reply, and can be searched as keywords', async () => {
  const { page, panel, input, options, button, status, titles, visibleHit, violations } = await openPanel()
  await input.fill('how did we fix the login hang, not about docker?')
  await expect.poll(async () => (await titles())[0]).toBe('Stuck sign-in')
  expect(await options.first().textContent()).toContain('raised the pool size')
  expect(await violations()).toEqual([])

  await button('Remove -docker').click()
  await button('Remove -docker').waitFor({ state: 'detached' })
  await button('Search as keywords').click()
  await expect.poll(status).toContain('(OR)')
  await button('Search as a question').click()
  await panel.getByRole('group', { name: 'How the question was read' }).waitFor()
  await page.keyboard.press('Enter')
  await expect.poll(visibleHit).toMatch(/^login/)
})

test('the card of find_sessions opens a session at the hit, and leads back', async () => {
  const call = { name: 'find_sessions', args: { query: 'puffin', days: 0 } }
  dsh.model.script = inOrder({ toolCalls: [call] }, { text: 'Two sessions.' })
  const { page, errors, button, visibleHit, violations } = await openPanel({ session: sessionId('Build log') })
  await page.keyboard.press('Escape')
  await sendMessage(page, 'Where did we talk about those birds?')
  await page.getByText('Two sessions.').waitFor()
  expect(await violations('.seek-card')).toEqual([])

  await page.getByRole('button', { name: /^Cliff census.*puffin×3/ }).click()
  await expect.poll(visibleHit).toBe('puffin, 也就是')
  await button('Back to results').click()
  await page.getByText('Two sessions.').waitFor()
  expect(errors).toEqual([])
})

describe('the RPC', () => {
  test.each([
    ['sessions.search', { ...SEARCH, limit: 1e6 }, 'limit'],
    ['sessions.search', { ...SEARCH, text: 'x'.repeat(2_001) }, 'text'],
    ['sessions.search', { ...SEARCH, timeZone: 'Nowhere' }, 'IANA'],
    ['sessions.search', null, 'payload'],
    ['sessions.exchange', { sessionId: START, keywords: [], sources: ['mail'] }, 'sources'],
  ])('refuses bad input to %s and names it (%#)', async (method, payload, cause) => {
    expect(await rpc('/dsh-seek', method, payload)).toMatchObject({
      ok: false,
      error: { code: 'bad-request', message: expect.stringContaining(cause) },
    })
  })

  test("is behind DSH's check of who calls", async () => {
    const statusFrom = async (origin) => (await post('/dsh-seek', 'sessions.search', SEARCH, { origin })).status
    expect(await statusFrom(new URL(dsh.web.url).origin)).toBe(200)
    expect(await statusFrom('https://elsewhere.test')).toBe(403)
  })
})

test('a session that is still to index is counted, and joins the results by itself', async () => {
  const { panel, input, status, titles } = await openPanel()
  // As a second host on this home would, this keeps the index from being written.
  const otherHost = new DatabaseSync(join(home.dir, 'dsh-seek', 'index.sqlite'), { timeout: 10_000 })
  onTestFinished(() => otherHost.close())
  otherHost.exec('BEGIN IMMEDIATE')
  writeSession(home, { label: 'late', title: 'River', at: daysAgo(1), turns: [{ user: 'An otter!' }] })

  // A search has the logs listed anew, but at most once a second.
  async function searchAgain() {
    const shown = await status()
    await input.clear()
    await input.fill('otter')
    return shown
  }
  await expect
    .poll(searchAgain, { interval: 1_000 })
    .toMatch(/^No results · \d+ sessions searched · \d+ still to index$/)
  await panel.getByRole('progressbar').waitFor()

  otherHost.exec('ROLLBACK')
  await expect.poll(status).toMatch(/^1 result · \d+ sessions searched$/)
  expect([await titles(), await panel.getByRole('progressbar').count()]).toEqual([['River'], 0])
})

test('"No results" names a log that could not be read to its end', async () => {
  await dsh.web.stop()
  const log = writeSession(home, { label: 'cut', at: daysAgo(1), turns: [{ user: 'Hello' }] })
  await appendFile(log, 'not a frame, and so not readable')
  await dsh.restart()
  const { panel, input, status } = await openPanel()
  await input.fill('ibis')
  await expect.poll(status).toMatch(/^No results · \d+ sessions searched · 1 unreadable$/)
  await panel.locator('summary').click()
  await panel.getByText(sessionId('cut')).waitFor()

  const chinese = await openPanel({ locale: 'zh' })
  await chinese.input.fill('ibis')
  await expect.poll(() => chinese.panel.locator('details li').textContent()).toContain('已略过日志的损坏部分')
})
