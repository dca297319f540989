import { expect, test } from 'vitest'
import { daysAgo, sessionId, sharedHome, sharedWeb } from '../support/e2e.ts'
import { openSessionsPanel } from '../support/sessions-panel.ts'

const turns = [
  { user: 'Set the upload quota', assistant: 'The upload quota is **100** files a day.' },
  { user: 'Rename the helper', assistant: 'Renamed.' },
  { user: 'Raise the upload quota for teams', assistant: 'The upload quota is now 600 files a day.' },
]
const sessions = [
  { label: 'quota', title: 'Quota', at: daysAgo(6), turns },
  { label: 'open', title: 'Open', at: daysAgo(1), turns: [{ user: 'hello', assistant: 'hi' }] },
]
const dsh = await sharedWeb(await sharedHome({ sessions }))

test.each([
  { locale: 'en', colorScheme: 'light', also: 'Also matches' },
  { locale: 'zh', colorScheme: 'dark', also: '另一处匹配' },
])('a question in $locale shows where else a session speaks of the subject', async ({ also, ...look }) => {
  const { page, errors, input, passage, violations } = await openSessionsPanel(dsh, {
    ...look,
    session: sessionId('open'),
  })
  await page.keyboard.press('Alt+2')
  await input.fill('what is the upload quota?')
  await expect.poll(passage).toMatch(new RegExp(`100 files.*${also}.*now 600 files`))
  expect([errors, await violations()]).toEqual([[], []])
})
