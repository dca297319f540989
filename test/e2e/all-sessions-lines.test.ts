// What can be read of a result without opening it.
import { expect, test } from 'vitest'
import { daysAgo, sessionId, sharedHome, sharedWeb } from '../support/e2e.ts'
import { openSessionsPanel } from '../support/sessions-panel.ts'

const restore = {
  name: 'bash',
  args: { command: 'pg_restore --clean -d shop nightly.dump', description: 'Restore the quail database from the dump' },
  result: 'done',
}
const queue = [
  {
    user: 'A failover lost 37 emails. What now?',
    assistant:
      'No setting closes that gap. I suggest that we stop using Redis for the job queue and keep jobs in Postgres.',
  },
  {
    user: 'Is that fast enough?',
    assistant: 'Our peak is 40 jobs a second. Decision: the job queue moves to Postgres.',
  },
]
const herons = Array.from({ length: 5 }, (_, at) => ({
  label: `heron ${at}`,
  at: daysAgo(20 + at),
  turns: [{ user: `The heron report ${at} is late`, assistant: `I sent heron report ${at}.` }],
}))
const sessions = [
  {
    label: 'quail',
    title: 'Backup',
    at: daysAgo(4),
    turns: [{ user: 'Bring it back', tools: [restore], assistant: 'It is back.' }],
  },
  { label: 'queue', title: 'Lost emails', at: daysAgo(3), turns: queue },
  ...herons,
  { label: 'open', title: 'Open', at: daysAgo(1), turns: [{ user: 'hello', assistant: 'hi' }] },
]
const dsh = await sharedWeb(await sharedHome({ sessions }))

async function ask(question, options = {}) {
  const opened = await openSessionsPanel(dsh, { session: sessionId('open'), ...options })
  await opened.page.keyboard.press('Alt+2')
  await opened.input.fill(question)
  return { ...opened, rows: opened.panel.getByRole('option') }
}

test('a decision shows the sentence that decides', async () => {
  const { rows } = await ask('what did we decide about the job queue?')
  await expect.poll(() => rows.first().textContent()).toMatch(/…[^…]{0,14}Decision: the job queue moves to Postgres/)
})

test('a command is shown ahead of its description', async () => {
  const { rows } = await ask('what command did we use to restore the quail database?', { colorScheme: 'dark' })
  await expect.poll(() => rows.first().textContent()).toContain('bash command: pg_restore --clean')
})

test('the selected row is in view in a short window', async () => {
  const { rows, input, panel } = await ask('why was the heron report late last week?', {
    viewport: { width: 683, height: 384 },
  })
  await expect.poll(() => rows.count()).toBe(5)
  for (let step = 0; step < 2; step++) await input.press('ArrowDown')
  const bottomOf = (element) => element.evaluate((node) => node.getBoundingClientRect().bottom)
  const selected = panel.getByRole('option', { selected: true })
  await expect.poll(() => selected.getAttribute('aria-posinset')).toBe('3')
  expect(await bottomOf(selected)).toBeLessThanOrEqual(await bottomOf(panel))
})
