import { expect, test } from 'vitest'
import { currentSession, daysAgo, sessionId, sharedHome, sharedWeb } from '../support/e2e.ts'
import { activeHighlight } from '../support/page-probe.ts'
import { openSessionsPanel } from '../support/sessions-panel.ts'

const turns = [
  { user: 'Set the upload quota', assistant: 'The upload quota is **100** files a day.' },
  { user: 'Rename the helper', assistant: 'Renamed.' },
  { user: 'Raise the upload quota for teams', assistant: 'For them the upload quota is 600 files a day.' },
]
const bash = (command) => ({ name: 'bash', args: { command, description: 'Run it' }, result: 'done' })
const restore = {
  user: 'Bring back the staging database',
  tools: [bash('ls /var/backups'), bash('pg_restore --clean -j 4 shop.dump')],
  assistant: 'All 48 tables are there.',
}
function listing(user, status) {
  const todos = [{ content: 'Add alt text to thumbnails', status }]
  const tools = [{ name: 'todo_write', args: { todos }, result: 'Updated.' }]
  return { user, tools, events: [{ type: 'todo/write', data: { todos } }], assistant: 'Listed.' }
}
const lists = [listing('Start a list', 'pending'), listing('List what is left', 'in_progress')]
const polishing = Array.from({ length: 40 }, (_, at) => ({ user: `Polish widget ${at}`, assistant: 'Polished.' }))
const phases = ['Inventory', 'Token rotation', 'Passkeys'].map(
  (name, at) => `## Phase ${at + 1}: ${name}\n\n${'- Change a handler, and cover it with tests\n'.repeat(12)}`,
)
const plan = {
  name: 'exit_plan_mode',
  args: { plan: `# Auth overhaul\n\n${phases.join('\n')}` },
  result: 'Plan approved',
}
const migration = {
  user: 'Where did we leave off? Run the orders migration.',
  tools: [{ ...bash('make migrate'), result: 'Applying 0042\nERROR: column "tenant_id" contains null values' }],
  assistant: 'It ended with an error, so I rolled it back.',
}
const exporter = ['Write the exporter schema', 'Ship the exporter to production'].map((content, at) => ({
  content,
  status: at === 0 ? 'completed' : 'pending',
}))
const exporting = {
  user: 'Make a list',
  tools: [{ name: 'todo_write', args: { todos: exporter }, result: 'Updated.' }],
  events: [{ type: 'todo/write', data: { todos: exporter } }],
  assistant: 'Listed.',
}
const walrus = `No walrus setting closes that gap, as the logs of that hour show well enough.\n\nSo stop the walrus cron.`
const finding = 'There it is: the bucket has no policy for POST, so the browser is turned away before it sends a byte.'
const debugging = {
  user: 'Avatars get a 403',
  tools: [bash('aws s3api get-bucket-cors'), { ...bash('terraform apply'), preface: finding }],
  assistant: 'I added the policy and applied it to staging and production, and a small and a large file went through.',
}
const decided = (date) => [{ user: 'When is the cutover?', assistant: `We decided that the cutover is on ${date}.` }]
const sessions = [
  { label: 'avatars', title: 'Avatars', at: daysAgo(16), turns: [debugging] },
  { label: 'february', title: 'First date', at: daysAgo(40), turns: decided('15 February') },
  { label: 'april', title: 'Second date', at: daysAgo(17), turns: decided('20 April') },
  { label: 'exporter', title: 'Reports', at: daysAgo(15), turns: [exporting] },
  {
    label: 'shipped',
    title: 'Release',
    at: daysAgo(6.5),
    turns: [{ user: 'Finish up', assistant: '## Done\n\n- Resized the thumbnails, with alt text\n- [ ] Announce it' }],
  },
  { label: 'walrus', title: 'Gaps', at: daysAgo(14), turns: [{ user: 'Look into it', assistant: walrus }] },
  { label: 'orders', title: 'Orders', at: daysAgo(11), turns: [migration] },
  {
    label: 'auth',
    title: 'Auth',
    at: daysAgo(10),
    turns: [{ user: 'Plan it', tools: [plan], assistant: 'Starting.' }],
  },
  {
    label: 'app',
    title: 'App',
    at: daysAgo(9),
    turns: [{ user: 'Plan it', assistant: `# App relaunch\n\n${phases.join('\n')}` }],
  },
  {
    label: 'run',
    title: 'Licences',
    subagentOf: 'app',
    at: daysAgo(8.9),
    turns: [{ user: 'Check them', assistant: 'All MIT.' }],
  },
  { label: 'restore', title: 'Restore', at: daysAgo(8), turns: [restore] },
  {
    label: 'long',
    title: 'Polish',
    at: daysAgo(7),
    turns: [...lists, ...polishing],
  },
  {
    label: 'chose',
    title: 'Queue',
    at: daysAgo(13),
    turns: [{ user: 'Which job queue?', assistant: 'We decided to use BullMQ for the job queue.' }],
  },
  {
    label: 'replaced',
    title: 'Workers',
    at: daysAgo(12),
    turns: [{ user: 'Workers lose messages', assistant: 'They were kept in memory. I replaced BullMQ with RabbitMQ.' }],
  },
  {
    label: 'push',
    title: 'Alerts',
    at: daysAgo(60),
    turns: [{ user: 'Add push notifications', assistant: 'They go through OneSignal, with an id per handset.' }],
  },
  {
    label: 'audit',
    title: 'Vendor audit',
    at: daysAgo(20),
    turns: [{ user: 'Can we lose OneSignal?', assistant: 'Each handset now registers with Firebase.' }],
  },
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
  await expect.poll(passage).toMatch(new RegExp(`100 files.*${also}.*600 files`))
  expect([errors, await violations()]).toEqual([[], []])
})

async function ask(question, look = {}) {
  const app = await openSessionsPanel(dsh, { ...look, session: sessionId('open') })
  await app.page.keyboard.press('Alt+2')
  await app.input.fill(question)
  return app
}

test('the command that is asked for is in the row, and Enter lands on it', async () => {
  const { options, input, passage, visibleHit, errors } = await ask(
    'which command did we use for the staging database?',
  )
  await expect.poll(() => options.first().textContent()).toContain('pg_restore --clean -j 4')
  await expect.poll(passage).toMatch(/ls \/var\/backups.*pg_restore --clean/s)
  await input.press('Enter')
  await expect.poll(visibleHit).toContain('pg_restore --clean')
  expect(errors).toEqual([])
})

test.each([
  { locale: 'en', colorScheme: 'light' },
  { locale: 'zh', colorScheme: 'dark' },
])('the error that is asked for is in the row, and a click lands on it, in $locale', async (look) => {
  const { options, visibleHit, errors } = await ask('what error did the orders migration give?', look)
  await options.first().getByText('contains null values').click()
  await expect.poll(visibleHit).toMatch(/^ERROR/)
  expect(errors).toEqual([])
})

test('a recap stays one, though a session has the very question', async () => {
  const { titles } = await ask('where did we leave off?')
  await expect.poll(titles).toEqual(expect.arrayContaining(['Open', 'Quota']))
})

test('alternatives in brackets each find their session', async () => {
  const { titles } = await ask('the (migration OR helper)')
  await expect.poll(async () => (await titles()).toSorted()).toEqual(['Orders', 'Quota'])
})

test('a to-do that no keyword found opens at its last state, with a way back', async () => {
  const { page, options, input, status, tab, errors } = await ask('what is left to do today?')
  await expect.poll(() => options.first().textContent()).toContain('Add alt text')
  await input.press('Enter')
  await expect.poll(tab).toBe('This conversation')
  await expect.poll(status).toContain('2 of 2')
  await expect.poll(() => page.getByText('List what is left', { exact: true }).first().isVisible()).toBe(true)
  await page.keyboard.press('Alt+ArrowLeft')
  await expect.poll(() => currentSession(page)).toBe(sessionId('open'))
  expect(errors).toEqual([])
})

test('a to-do opens at itself, though others of its list have the keyword', async () => {
  const { page, options, input } = await ask('what is left on the exporter?')
  await expect.poll(() => options.first().textContent()).toContain('Ship the exporter')
  await input.press('Enter')
  await expect.poll(() => activeHighlight(page)).toMatchObject({ text: 'Ship the exporter to production' })
})

test('a row opens at the keyword that it shows, and not at an earlier one of the quote', async () => {
  const { page, options, input } = await ask('why did we stop the walrus cron?')
  await expect.poll(() => options.first().textContent()).toContain('stop the walrus cron')
  await input.press('Enter')
  await expect.poll(() => activeHighlight(page)).toMatchObject({ text: 'stop' })
})

test('the last line of a row leads to its own words, though it has no keyword', async () => {
  const { options, visibleHit } = await ask('how did we bring back the staging database?')
  await options.first().getByText('All 48 tables are there.').click()
  await expect.poll(visibleHit).toContain('All 48 tables')
})

test.each(['auth overhaul', 'app relaunch'])('a phase of the %s is in the row, and Enter lands on it', async (name) => {
  const { page, options, input, passage, errors } = await ask(`what is phase two of the ${name}?`)
  await expect.poll(() => options.first().textContent()).toContain('Phase 2: Token rotation')
  await expect.poll(passage).toContain('Token rotation')
  await input.press('Enter')
  await expect.poll(() => activeHighlight(page)).toMatchObject({ followedBy: expect.stringMatching(/^: Token/) })
  expect(errors).toEqual([])
})

test('a session is outlined by its id, and the id of its run opens that run', async () => {
  const { page, options, input, tab, errors } = await ask(`summarize ${sessionId('app')}`)
  await expect.poll(() => options.first().textContent()).toMatch(/^App .*Plan it/)
  await input.fill(sessionId('run'))
  await expect.poll(() => options.first().textContent()).toContain('Licences')
  await input.press('Enter')
  await page.locator('[data-chat-flow-key]').getByText('All MIT.').waitFor()
  expect([await tab(), errors]).toEqual(['All sessions', []])
})

test('a decision is followed by the session that replaced its choice, and Enter lands there', async () => {
  const { page, options, input, errors } = await ask('what did we decide about the job queue?')
  await expect
    .poll(() => options.nth(1).textContent())
    .toMatch(/^Workers.*Replaces bullmq.*I replaced BullMQ with RabbitMQ/)
  await input.press('ArrowDown')
  await input.press('Enter')
  await expect.poll(() => activeHighlight(page)).toMatchObject({ followedBy: expect.stringMatching(/^ with RabbitMQ/) })
  expect(errors).toEqual([])
})

test.each([
  { locale: 'en', colorScheme: 'light', since: 'Said since' },
  { locale: 'zh', colorScheme: 'dark', since: '后来提到' },
])(
  'an open task has what another session said of it since, and leads there, in $locale',
  async ({ since, ...look }) => {
    const { page, options, visibleHit, errors, violations } = await ask('list open tasks', look)
    const row = options.filter({ hasText: 'Add alt text' })
    await expect
      .poll(() => row.textContent())
      .toMatch(new RegExp(`${since} · Release .*thumbnails, with alt text·☐ Announce it`))
    expect(await violations()).toEqual([])
    await row.getByText('Announce it').click()
    await expect.poll(() => currentSession(page)).toBe(sessionId('shipped'))
    await expect.poll(visibleHit).toBe('alt text')
    expect(errors).toEqual([])
  },
)

test('the preview has what the agent found between two calls', async () => {
  const { passage } = await ask('why did avatars get a 403?')
  await expect.poll(passage).toMatch(/Avatars get a 403.*Mid-turn.*no policy for POST.*I added the policy/s)
})

test('the row that an earlier decision refers to has its number', async () => {
  const { options } = await ask('what did we decide about the cutover?')
  await expect.poll(() => options.first().textContent()).toMatch(/^1\. Second date/)
  expect(await options.nth(1).textContent()).toMatch(/^First date Earlier; see result 1/)
})

test.each([
  { locale: 'en', colorScheme: 'light', tag: 'Later; may change result 1' },
  { locale: 'zh', colorScheme: 'dark', tag: '较晚，可能改变第 1 条' },
])('a follow-up names the row that it follows, and leads to their word, in $locale', async ({ tag, ...look }) => {
  const { page, options, visibleHit, errors, violations } = await ask('what do we use for push notifications?', look)
  await expect
    .poll(() => options.allTextContents())
    .toEqual([expect.stringMatching(/^1\. Alerts/), expect.stringContaining(tag)])
  expect(await violations()).toEqual([])
  await options.nth(1).getByText('Can we lose').click()
  await expect.poll(() => currentSession(page)).toBe(sessionId('audit'))
  await expect.poll(visibleHit).toContain('OneSignal')
  expect(errors).toEqual([])
})
