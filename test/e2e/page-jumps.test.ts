// From the panel to the word, for every kind of row. All conversations are invented.
import { expect, test } from 'vitest'
import { daysAgo, sessionId, sharedHome, sharedWeb, type AppOptions } from '../support/e2e.ts'
import { activeHighlight, highlightedTexts } from '../support/page-probe.ts'
import { everyKindOfRow } from '../support/page-samples.ts'

const chatter = (count: number) => Array.from({ length: count }, (_, n) => ({ user: `Step ${n}`, assistant: 'Noted.' }))
const SESSIONS = {
  rows: everyKindOfRow,
  stored: [
    {
      user: 'Save it',
      tools: [{ name: 'save', args: { path: 'C:\\new\\报表.txt', text: 'say "hi"' }, result: 'Saved.' }],
      assistant: 'use **retry** budget, see [docs](https://example.test/retry)',
    },
  ],
  long: [
    ...chatter(1),
    { user: 'An early zebra1' },
    ...chatter(296),
    { user: 'Look', tools: [{ name: 'lookup', args: {}, result: 'One line\nA late zebra2' }], assistant: 'Seen.' },
    ...chatter(1),
  ],
  compacted: [
    { user: 'staging port is 6543', assistant: 'Noted.' },
    ...chatter(30),
    { compaction: 'We set up staging.', user: 'Which port?', assistant: 'I no longer know.' },
  ],
}
const home = await sharedHome({
  sessions: Object.entries(SESSIONS).map(([label, turns]) => ({ label, at: daysAgo(1), turns })),
})
const dsh = await sharedWeb(home)

/** Opens the panel on all sources. */
async function open(label: keyof typeof SESSIONS, options?: AppOptions) {
  const { page, errors } = await dsh.open({ session: sessionId(label), ...options })
  const panel = page.locator('[role=search][data-dsh-seek]')
  await page.keyboard.press('ControlOrMeta+f')
  await panel.getByRole('button', { name: 'Prose only' }).click()
  const status = () => panel.getByRole('status').textContent()
  async function search(query: string, matches: number) {
    await panel.getByRole('searchbox').fill('')
    await expect.poll(status).not.toMatch(/\d/)
    await panel.getByRole('searchbox').fill(query)
    await expect.poll(status).toMatch(new RegExp(`\\b${matches} match`))
  }
  const shows = (text: string, followedBy = '') =>
    expect
      .poll(() => activeHighlight(page), { timeout: 60_000 })
      .toEqual({ text, followedBy: expect.stringMatching(`^${followedBy}`), onScreen: true })
  return { page, errors, search, shows, rows: panel.getByRole('option') }
}

test.each([
  { name: 'wide', viewport: { width: 1280, height: 800 } },
  { name: 'narrow', viewport: { width: 480, height: 800 } },
])('Enter visits every occurrence in a $name window, clear of the panel and the composer', async ({ viewport }) => {
  // In the order of the conversation; a command and its output both have 31 and 40.
  const tags =
    '1 2 3 4 5 6 10 11 12 13 14 15 16 17 18 19 20 21 30 31 32 33 34 35 31 36 37 40 41 40 42 43 44 45 50 60 61'.split(
      ' ',
    )
  const { page, errors, search, shows, rows } = await open('rows', { viewport })
  await page.locator('[data-conversation-scroll]').evaluate((scroller) => scroller.scrollTo(0, 0))
  await search('zebra', tags.length)
  await rows.first().click()
  await page.getByRole('searchbox').focus()
  for (const tag of tags) {
    await shows('zebra', `${tag}(?!\\d)`)
    await page.keyboard.press('Enter')
  }
  await expect.poll(() => highlightedTexts(page)).toEqual(tags.map(() => 'zebra'))
  expect(errors).toEqual([])
})

test('stored JSON is searched as it reads, and marked as DSH draws it', async () => {
  const { search, shows, rows } = await open('stored')
  await search('C:\\new\\报表', 1)
  expect(await rows.textContent()).toContain('C:\\new\\报表.txt')
  await rows.click()
  await shows('C:\\\\new\\\\报表', '.txt')
  await search('"hi"', 1)
  await rows.click()
  await shows('"hi\\"')
})

test('a phrase is found across bold, and a hit in a URL is labelled and marks its link', async () => {
  const { page, search, shows, rows } = await open('stored')
  await search('retry budget', 1)
  await shows('retry budget', ', see')
  await search('retry', 2)
  await expect.poll(() => highlightedTexts(page)).toEqual(['retry', 'docs'])
  await rows.filter({ hasText: /link|URL/i }).click()
  await shows('docs')
})

test('hits in unloaded history and in a folded row are counted at once, and both are reached', async () => {
  const { page, search, shows, rows } = await open('long')
  await search('zebra', 2)
  expect(await page.locator('[data-chat-flow]').textContent()).not.toContain('early')
  await rows.last().click()
  await shows('zebra', '2')
  await rows.first().click()
  await shows('zebra', '1')
  await search('zebra', 2)
})

test('a turn that a compaction replaced is found and reached', async () => {
  const { search, shows, rows } = await open('compacted')
  await search('6543', 1)
  await rows.click()
  await shows('6543')
})
