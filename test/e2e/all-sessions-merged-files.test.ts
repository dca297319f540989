import { beforeAll, expect, test } from 'vitest'
import { daysAgo, sessionId, sharedHome, sharedWeb } from '../support/e2e.ts'
import { writeFiles } from '../support/question-rig.ts'
import { openSessionsPanel } from '../support/sessions-panel.ts'

const home = await sharedHome({
  sessions: [{ label: 'open', title: 'Open', at: daysAgo(1), turns: [{ user: 'hello', assistant: 'hi' }] }],
})
const dsh = await sharedWeb(home)

beforeAll(() => {
  writeFiles(home.workspace(), {
    'cart.md': '# Cart\n\nIntro.\n\nThe quokka limit is 30 seconds.',
    'pay.md': '# Pay\n\nIntro.\n\nThe quokka limit is 30 seconds.',
  })
})

test.each([
  { locale: 'en', colorScheme: 'light', alsoIn: /Also in (?:cart|pay)\.md/ },
  { locale: 'zh', colorScheme: 'dark', alsoIn: /也见于 (?:cart|pay)\.md/ },
])('a question in $locale names the files that say the very same as a result', async ({ alsoIn, ...look }) => {
  const { page, panel, errors, input, violations } = await openSessionsPanel(dsh, {
    ...look,
    session: sessionId('open'),
  })
  await page.keyboard.press('Alt+2')
  await input.fill('what is the quokka limit?')
  await expect.poll(() => panel.getByRole('listbox').textContent()).toMatch(alsoIn)
  expect([await violations(), errors]).toEqual([[], []])
})
