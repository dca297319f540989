// Holds the sandbox itself to a real DSH, so that a failure elsewhere can be blamed on the plugin.
import { join } from 'node:path'
import { expect, test } from 'vitest'
import {
  callTools,
  currentSession,
  daysAgo,
  gated,
  inOrder,
  openSession,
  sendMessage,
  sessionId,
  sharedHome,
  sharedWeb,
  type SessionSpec,
} from '../support/e2e.ts'

const original: SessionSpec = {
  label: 'original',
  title: 'Puffin census',
  at: daysAgo(2),
  turns: [
    {
      user: 'How many puffins are in this picture?',
      images: ['cliff.png'],
      context: 'The survey covers the north cliff.',
      tools: [{ name: 'bash', args: { command: 'wc -l burrows.csv', description: 'Count burrows' }, result: '412' }],
      reasoning: 'Each burrow holds one pair.',
      assistant: 'About 824 birds.',
    },
    { compaction: 'We counted 824 birds.', user: 'And last year?', assistant: 'There were 790.' },
  ],
}

const home = await sharedHome({
  plugins: [join(import.meta.dirname, '../support/echo-plugin.ts')],
  sessions: [
    original,
    {
      label: 'fork',
      at: daysAgo(1),
      forkOf: { session: original, turns: 1 },
      turns: [{ user: '海鹦有多少只？', assistant: '大约八百只。' }],
    },
    {
      label: 'helper',
      title: 'Count burrows',
      at: daysAgo(2),
      subagentOf: 'original',
      turns: [{ user: 'Count.', assistant: '412' }],
    },
    {
      label: 'elsewhere',
      workspace: '海鸟 笔记',
      at: daysAgo(3),
      turns: [{ user: 'Hello', assistant: 'Hello from afar.' }],
    },
  ],
})
const dsh = await sharedWeb(home)

test('headless DSH runs tool calls in order and hands back what the model read', async () => {
  const calls = ['one', 'two', 'two', 'two', '三'].map((text) => ({ name: 'echo', args: { text } }))
  const results = await callTools(home, [...calls, { name: 'no_such_tool', args: {} }])
  expect(results).toEqual(['one', 'two', 'two', 'two', '三', expect.stringMatching(/^Error/)])
})

test('the web app loads the plugin and renders every part of a written session', async () => {
  const { page, errors } = await dsh.open({ session: sessionId('original') })
  await page.getByText('There were 790.').waitFor()

  const kinds = await page
    .locator('[data-chat-flow-kind]')
    .evaluateAll((rows) => rows.map((row) => row.dataset.chatFlowKind))
  expect(kinds).toEqual(expect.arrayContaining(['user', 'context', 'tool-call', 'assistant-step', 'compaction']))
  await expect
    .poll(() => page.getByAltText('cliff.png').evaluate((image: HTMLImageElement) => image.naturalWidth))
    .toBe(1)
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))
  expect(loaded).toContainEqual(expect.stringContaining('dsh-seek'))
  expect(errors).toEqual([])
})

test('a fork shows what it inherited, in the language, colours and zone asked for', async () => {
  const { page } = await dsh.open({
    session: sessionId('fork'),
    locale: 'zh',
    colorScheme: 'dark',
    timeZone: 'Asia/Shanghai',
  })
  await page.getByText('大约八百只。').waitFor()
  expect(await page.getByText('About 824 birds.').count()).toBe(1)
  expect(await page.getByText('There were 790.').count()).toBe(0)
  expect(await page.locator('html').getAttribute('lang')).toBe('zh-CN')
  expect(await page.evaluate(() => new Date().getTimezoneOffset())).toBe(-480)
  expect(await page.evaluate(() => getComputedStyle(document.body).colorScheme)).toBe('dark')

  await openSession(page, sessionId('elsewhere'))
  await page.getByText('Hello from afar.').waitFor()
  expect(await currentSession(page)).toBe(sessionId('elsewhere'))
})

test('a chat message reaches the scripted model, whose answer streams at the pace of the test', async () => {
  const answer = gated('They nest in burrows', ' on the north cliff.')
  dsh.model.script = inOrder({ toolCalls: [{ name: 'echo', args: { text: 'burrows' } }] }, { text: answer.text })
  const { page } = await dsh.open({ session: sessionId('original') })

  await sendMessage(page, 'Where do they nest?')
  await page.getByText('They nest in burrows', { exact: true }).waitFor()
  answer.release()
  await page.getByText('They nest in burrows on the north cliff.').waitFor()
  expect(dsh.model.requests.at(-1)).toMatchObject({ prompt: 'Where do they nest?', toolResults: ['burrows'] })
})

test('the app opens without a session, past the first-visit notice', async () => {
  dsh.model.script = inOrder({ text: 'Start in May.' })
  const { page, errors } = await dsh.open()
  expect(await page.getByRole('dialog').count()).toBe(0)
  await sendMessage(page, 'Plan the next census')
  await page.getByText('Start in May.').waitFor()
  await expect.poll(() => page.title()).toContain('Plan the next census')
  expect(errors).toEqual([])
})
