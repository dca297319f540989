// Whatever was typed and wherever the hit lies, Enter shows that very word. The sessions are invented.
import { expect, test } from 'vitest'
import { currentSession, daysAgo, sessionId, sharedHome, sharedWeb } from '../support/e2e.ts'
import { openSessionsPanel } from '../support/sessions-panel.ts'

const steps = Array.from({ length: 298 }, (_, index) => ({ user: `Step ${index}?`, assistant: 'Done.' }))
const session = (label, turns, rest = {}) => ({ label, title: label, at: daysAgo(3), turns, ...rest })

const home = await sharedHome({
  sessions: [
    session('Short', [{ user: 'Name a marmot', assistant: 'Boris.' }]),
    session('Long', [{ user: 'Hello', assistant: 'Hi.' }, { user: 'Stripes?', assistant: 'A zebra.' }, ...steps]),
    session('Narwhal budget', [{ user: 'How much is left?', assistant: 'Enough.' }]),
    session('Syntax', [{ user: 'Go on.', assistant: 'TODO: copy `C:\\new` with --force, and who is it for' }]),
    session('Uploads', [{ user: 'Uploads give up too soon.', assistant: 'Raise `retryQuota` to 5.' }]),
    session('Decoy', [{ user: 'A todo list, a new force.', assistant: 'A marmot too.' }], {
      workspace: 'zoo',
      at: daysAgo(9),
    }),
  ],
})
const dsh = await sharedWeb(home)

/** Opens the tab with no session open, once every session can be found. */
async function openIndexed(options = {}) {
  const app = await openSessionsPanel(dsh, options)
  await expect.poll(app.status).toMatch(/^\d+ sessions to search$/)
  async function enter(text) {
    await app.input.fill(text)
    await app.input.press('Enter')
  }
  async function goBack() {
    await app.button('Back to results').click()
    await expect.poll(app.tab).toBe('All sessions')
  }
  return { ...app, enter, goBack }
}

test.each([720, 800])(
  'the first message, where no scrolling helps, is clear of the panel at 1280×%i',
  async (height) => {
    const { page, enter, visibleHit } = await openIndexed({ viewport: { width: 1280, height } })
    await enter('marmot')
    await expect.poll(visibleHit).toBe('marmot')
    expect(await currentSession(page)).toBe(sessionId('Short'))
  },
)

test('turn 2 of 300 is reached', async () => {
  const { enter, status, visibleHit } = await openIndexed()
  await enter('zebra')
  await expect.poll(visibleHit, { timeout: 60_000 }).toBe('zebra.')
  expect(await status()).toContain('1 match')
})

test('text that looks like a filter or a question is found as it is, and filters are not searched for', async () => {
  const { enter, goBack, status, visibleHit } = await openIndexed()
  for (const [typed, hit] of [
    ['TODO:', 'TODO: copy'],
    ['C:\\new', 'C:\\new'],
    ['--force', '--force, and'],
    ['who is it for', 'who is it for'],
    ['"a marmot" in:zoo after:30d before:2d from:assistant -zebra', 'A marmot too.'],
  ]) {
    await enter(typed)
    await expect.poll(visibleHit).toBe(hit)
    expect(await status()).toContain('1 match')
    await goBack()
  }
})

test.each([
  ['en', 'Found only inside longer words: quota'],
  ['zh', '仅在更长的单词中找到：quota'],
])('a question says in %s that a keyword was found inside a word', async (locale, notice) => {
  const { input, panel, titles } = await openSessionsPanel(dsh, { locale })
  await input.fill('what is the quota?')
  await expect.poll(titles).toEqual(['Uploads'])
  expect(await panel.locator('.seek-hint').allTextContents()).toContain(notice)
})

test('a session that matches by its title alone opens, with a way back', async () => {
  const { page, enter, goBack, status, titles } = await openIndexed()
  await enter('narwhal')
  await expect.poll(status).toContain('0 matches')
  expect(await currentSession(page)).toBe(sessionId('Narwhal budget'))
  await goBack()
  await expect.poll(titles).toEqual(['Narwhal budget'])
})

test.each(['Enter', 'the row', 'the Open button'])(
  'after a row without keywords is opened by %s, typing goes on in the query',
  async (way) => {
    const { page, input, options, button, titles } = await openIndexed()
    await input.fill('in:zoo')
    await expect.poll(titles).toEqual(['Decoy'])
    await (way === 'Enter' ? input.press('Enter') : (way === 'the row' ? options : button('Open')).click())
    await page.locator('[data-conversation-scroll]').getByText('A marmot too.').waitFor()
    await page.locator('[role=searchbox]:focus').waitFor({ timeout: 10_000 })
    await page.keyboard.type(' todo')
    expect(await input.inputValue()).toBe('in:zoo todo')
  },
)

test('after a double click, the way back still leads to where the person was', async () => {
  const { page, input, options, goBack, titles, visibleHit } = await openIndexed()
  await input.fill('marmot')
  await expect.poll(titles).toEqual(['Short', 'Decoy'])
  await options.nth(1).dblclick()
  await expect.poll(visibleHit).toBe('marmot too.')
  await goBack()
  await expect.poll(() => currentSession(page)).not.toBe(sessionId('Decoy'))
})
