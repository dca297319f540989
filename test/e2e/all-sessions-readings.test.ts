// Readings that depend on what history holds, as the panel shows them.
import { expect, test } from 'vitest'
import { daysAgo, sharedHome, sharedWeb } from '../support/e2e.ts'
import { openSessionsPanel } from '../support/sessions-panel.ts'

const choice = [
  { user: 'ESLint or Biome for the linter?', assistant: 'Biome is faster. ESLint has more plugins.' },
  { user: 'the latter', assistant: 'OK.' },
]
const asked = (what) => [{ user: `Where is the linter ${what}?`, assistant: `The ${what} is in .tools.` }]
const sessions = [
  { label: 'choice', title: 'Linter', at: daysAgo(21), turns: choice },
  { label: 'cache', title: 'Linter cache', at: daysAgo(5), turns: asked('cache') },
  { label: 'log', title: 'Linter log', at: daysAgo(1), turns: asked('log') },
]
const dsh = await sharedWeb(await sharedHome({ sessions }))

async function ask(question) {
  const app = await openSessionsPanel(dsh, { timeZone: 'UTC' })
  await app.input.fill(question)
  return app
}

test('a choice that was settled in two words goes ahead of later chat', async () => {
  const { options } = await ask('what did we decide about the linter?')
  await expect.poll(() => options.first().textContent()).toMatch(/^Linter.*the latter/)
})

test('a weekday that no text has becomes a date, whose chip can be removed', async () => {
  const weekday = new Date(sessions[1].at).toLocaleDateString('en', { weekday: 'long', timeZone: 'UTC' })
  const { button, titles } = await ask(`what happened with the ${weekday} linter?`)
  const first = async () => (await titles())[0]
  await expect.poll(first).toBe('Linter cache')
  expect(await button(weekday).getAttribute('title')).toMatch(/\d/)
  await button(weekday).click()
  await expect.poll(first).toBe('Linter log')
})
