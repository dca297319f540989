import axe from 'axe-core'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { callTool, daysAgo, sessionId, sharedHome, sharedWeb, type AppOptions } from '../support/e2e.ts'

const turns = [{ user: 'I saw a heron.', assistant: 'Where?' }]
const home = await sharedHome({
  sessions: ['project', 'private'].map((workspace) => ({ label: workspace, workspace, at: daysAgo(1), turns })),
  settings: { 'dsh-seek': { defaultDays: -1, colour: 'red' } },
})
const dsh = await sharedWeb(home)
const stored = () => readFileSync(join(home.dir, 'settings.yaml'), 'utf8')

async function openSettings(options: AppOptions = {}) {
  const [settings, search, save] = options.locale === 'zh' ? ['设置', '搜索', '保存'] : ['Settings', 'Search', 'Save']
  const app = await dsh.open({ session: sessionId('project'), ...options })
  await app.page.getByRole('button', { name: settings, exact: true }).click()
  await app.page.getByRole('dialog').getByRole('button', { name: search, exact: true }).click()
  const form = app.page.getByRole('form', { name: search })
  await form.waitFor()
  return { ...app, form, save: () => form.getByRole('button', { name: save }).click() }
}

test('it names what is wrong in the file, and a save puts it right', async () => {
  const { form, save, errors } = await openSettings()
  expect(await form.textContent()).toContain('The stored value of “Default window in days” is wrong')
  expect(await form.getByRole('alert').textContent()).toContain('“colour”')
  expect(await form.getByLabel('Default window in days').inputValue()).toBe('30')

  await save()
  await form.getByText('Saved.', { exact: true }).waitFor()
  expect(await form.textContent()).not.toContain('is wrong')
  expect(stored()).toMatch(/defaultDays"?: 30/)
  expect(errors).toEqual([])
})

test.each([
  { locale: 'en', colorScheme: 'light', label: 'Default window in days' },
  { locale: 'zh', colorScheme: 'dark', label: '默认搜索天数' },
] as const)('it refuses a wrong value by name, accessibly ($locale, $colorScheme)', async ({ label, ...options }) => {
  const { page, form, save } = await openSettings(options)
  const before = stored()
  await form.getByRole('checkbox').uncheck()
  await form.getByLabel(label).fill('1.5')
  await save()

  await form.locator('footer').getByRole('alert').filter({ hasText: label }).waitFor()
  expect(await form.getByLabel(label).getAttribute('aria-invalid')).toBe('true')
  expect(await form.getByLabel(label).inputValue()).toBe('1.5')
  expect(stored()).toBe(before)

  await page.evaluate(axe.source)
  expect(await page.evaluate('axe.run(".seek-settings").then(({ violations }) => violations)')).toEqual([])
})

test('what is saved applies at once, and to the other profiles', async () => {
  const { page, form, save, errors } = await openSettings()
  await form.getByLabel('Excluded workspaces').fill(`${home.workspace('private')}\n`)
  await form.getByLabel('Find in this conversation').fill('Alt+S')
  await form.getByLabel('Tool that finds sessions').fill('look_back')
  await save()
  await form.getByText('Saved.', { exact: true }).waitFor()
  await page.keyboard.press('Escape')

  const pressAndCount = () => page.keyboard.press('Alt+s').then(() => page.locator('[data-dsh-seek]').count())
  await expect.poll(pressAndCount).toBe(1)
  const answer = await callTool(home, 'look_back', { query: 'heron' })
  expect(answer).toContain(sessionId('project'))
  expect(answer).not.toContain(sessionId('private'))
  expect(errors).toEqual([])
})
