import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { once } from 'node:events'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { makeTempDir, removeTempDir } from '../../scripts/sandbox/temp-dir.ts'
import { daysAgo, sessionId, sharedHome, sharedWeb } from '../support/e2e.ts'
import { writeFiles } from '../support/question-rig.ts'
import { openSessionsPanel } from '../support/sessions-panel.ts'

const wiki = createServer((_, response) => response.end('Leave')).listen(0, '127.0.0.1')
await once(wiki, 'listening')
const LEAVE_URL = `http://127.0.0.1:${wiki.address().port}/hr/leave`

// A second plugin, which never answers about a sloth.
const folder = makeTempDir('wiki')
const plugin = join(folder, 'wiki.mjs')
writeFileSync(
  plugin,
  `const page = { location: '${LEAVE_URL}', title: 'Leave', text: 'Parental leave is sixteen weeks.', author: 'Ana Ruiz' }
  const search = ({ keywords }) => keywords.includes('sloth') ? new Promise(() => {}) : keywords.includes('parental') ? [page] : []
  export const inject = ['dshSeek']
  export const apply = (ctx) => void ctx.effect(() => ctx.dshSeek.registerSource({ name: 'wiki', search }))`,
)
afterAll(() => {
  wiki.closeAllConnections()
  wiki.close()
  return removeTempDir(folder)
})

const goal = { id: 'g', objective: 'Raise the Lighthouse score to 95', phase: 'paused' }
const sessions = [
  {
    label: 'redis',
    title: '接口超时',
    at: daysAgo(9),
    turns: [
      { user: '线上 Redis 偶发超时', assistant: '先把 connectTimeout 调到 5000 试试。' },
      { user: '还是不行', assistant: '查到了：每个请求都新建了连接。改成单例之后修好了。' },
    ],
  },
  {
    label: 'speed',
    title: 'Speed',
    at: daysAgo(3),
    turns: [{ user: 'go on', assistant: 'ok', events: [{ type: 'goal/change', data: { goal } }] }],
  },
  ...['PR 45', 'version 2.4', 'a missing .env', '#456'].map((cause) => ({
    label: cause,
    title: cause,
    at: daysAgo(5),
    turns: [{ user: `The deploy broke on ${cause}`, assistant: `I dealt with ${cause}.` }],
  })),
  { label: 'blog', title: '博客超时', workspace: 'blog', at: daysAgo(4), turns: [{ user: '博客也超时了' }] },
]
const home = await sharedHome({ sessions, plugins: [plugin] })
const dsh = await sharedWeb(home)

beforeAll(() => {
  writeFiles(home.workspace(), {
    'docs/runbook.md': '# Runbook\n\nFailover promotes the replica.',
    'docs/adr/0001.md': '# Job queue\n\nStatus: superseded\n\nThe job queue is BullMQ.',
    'docs/adr/0002.md': '# Mail\n\nStatus: rejected\n\nWe send mail with Pigeon.',
    'meeting-notes.md': [
      '# Meeting notes',
      '## 2025-09-08\n\nDecision: the cutover is on 18 October.',
      '## 2025-11-03\n\nDecision: the cutover moves to 6 December.',
    ].join('\n\n'),
    'tmp.md': 'scratch',
    '.gitignore': 'tmp.md',
  })
  const identity = ['-c', 'user.name=José Müller', '-c', 'user.email=jose@example.com', '-c', 'commit.gpgsign=false']
  for (const command of ['init -q', 'add -A', 'commit -qm docs']) {
    execFileSync('git', [...identity, ...command.split(' ')], { cwd: home.workspace() })
  }
})

describe.each([
  {
    locale: 'en',
    colorScheme: 'light',
    says: {
      ask: 'Search as a question',
      didYouMean: 'Did you mean',
      author: 'By José Müller',
      goal: /Paused or blocked.*Goal Raise/,
      superseded: '(superseded) Job queue',
      rejected: '(rejected) Mail',
      ignored: 'what .gitignore ignores',
      late: 'no answer in 5 s',
      stale: 'Still showing the results for “how long is parental leave”',
    },
  },
  {
    locale: 'zh',
    colorScheme: 'dark',
    says: {
      ask: '按问题搜索',
      didYouMean: '是不是要找',
      author: '作者：José Müller',
      goal: /暂停或受阻.*目标 Raise/,
      superseded: '（已被取代） Job queue',
      rejected: '（已拒绝） Mail',
      ignored: '.gitignore 忽略的文件',
      late: '5 秒内没有结果',
      stale: '以下仍是“how long is parental leave”的结果',
    },
  },
])('questions in $locale', ({ locale, colorScheme, says }) => {
  async function openPanel() {
    const app = await openSessionsPanel(dsh, { locale, colorScheme, session: sessionId('redis') })
    await app.page.keyboard.press('Alt+2')
    return { ...app, rows: async () => (await app.options.allTextContents()).join('\n') }
  }

  test('need no question mark, and say who wrote what and how it ended', async () => {
    const { errors, panel, input, button, rows, titles, passage, violations } = await openPanel()
    await input.fill('Redis 超时咋修的')
    await expect.poll(passage).toMatch(/偶发超时.*试试.*改成单例/)

    await input.fill('status of Lighthouse')
    await expect.poll(rows).toMatch(says.goal)

    await input.fill('job queue decision')
    await button(says.ask).click()
    await expect.poll(titles).toContain(says.superseded)

    await input.fill('who wrote the runbook')
    await expect.poll(titles).toEqual(['Runbook'])
    expect(await rows()).toContain(says.author)
    await panel.getByText(says.ignored).waitFor()
    expect([await panel.getByRole('alert').count(), await violations(), errors]).toEqual([0, [], []])
  })

  test('give each entry of a log its own date, and mark a record that was rejected', async () => {
    const { errors, input, rows, titles } = await openPanel()
    await input.fill('Hey, remind me: what did we decide about the cutover?')
    await expect.poll(rows).toMatch(/meeting-notes\.md:9.*…Decision: .*6 December.*\n.*meeting-notes\.md:5.*18 October/)
    await input.fill('why not Pigeon for mail?')
    await expect.poll(titles).toEqual([says.rejected])
    expect(errors).toEqual([])
  })

  test('are read the same with a filter and any closing mark, and keep what followed a dated event', async () => {
    const { errors, input, rows, titles } = await openPanel()
    await input.fill(locale === 'en' ? '-is:archived what should I do next？？' : '还有什么要做的啊？ -is:archived')
    await expect.poll(rows).toMatch(says.goal)
    const day = new Date(daysAgo(9)).toISOString().slice(0, 10)
    await input.fill(`${day} 那次超时之后还有超时吗？`)
    await expect.poll(titles).toEqual(['接口超时', '博客超时'])
    expect(errors).toEqual([])
  })

  test('list the tasks for an order, and offer the list that chatter has narrowed', async () => {
    const { errors, input, button, rows, violations } = await openPanel()
    await input.fill(locale === 'en' ? 'list open tasks' : '列出未完成的任务')
    await expect.poll(rows).toMatch(says.goal)

    await input.fill('The deploy can wait. What is left to do?')
    await button('What is left to do?').waitFor()
    await button('What is left to do?').click()
    await expect.poll(rows).toMatch(says.goal)
    expect([await input.inputValue(), await violations(), errors]).toEqual(['What is left to do?', [], []])
  })

  test('offer the spelling of a typo, with results and without', async () => {
    const { errors, panel, input, button, titles, violations } = await openPanel()
    const offer = panel.getByRole('group', { name: says.didYouMean }).getByRole('button')
    await input.fill('did the Redis deplyo work?')
    await expect.poll(() => offer.allTextContents()).toEqual(['deploy'])
    expect([await titles(), await violations()]).toEqual([['接口超时'], []])
    await offer.click()
    expect(await input.inputValue()).toBe('did the Redis deploy work?')

    await input.fill('deplyo runbook')
    await button(says.ask).click()
    await offer.click()
    // The plan stays, though the corrected text looks like keywords.
    await panel.locator('[data-removable=keyword]', { hasText: 'deploy' }).waitFor()
    expect(await titles()).toEqual(['Runbook'])

    await input.fill('what about the deplyo?')
    await expect.poll(titles).toEqual([])
    await offer.click()
    await expect.poll(titles).toContain('PR 45')
    expect(errors).toEqual([])
  })

  test("lead to a plugin's page, and mark old rows while the plugin is slow", async () => {
    const { page, errors, panel, input, titles, violations } = await openPanel()
    await input.fill('how long is parental leave')
    await expect.poll(titles).toEqual(['Leave'])
    expect(await violations()).toEqual([])
    for (const follow of [() => input.press('Enter'), () => panel.getByRole('link', { name: LEAVE_URL }).click()]) {
      const [opened] = await Promise.all([page.context().waitForEvent('page'), follow()])
      await opened.waitForURL(LEAVE_URL)
      expect(await opened.evaluate(() => [window.opener, document.referrer])).toEqual([null, ''])
      await opened.close()
    }

    await input.fill('where is the sloth runbook')
    await panel.getByText(says.stale).waitFor()
    expect(await panel.locator('[data-removable]').count()).toBe(0)
    await expect.poll(() => panel.getByRole('alert').textContent()).toMatch(new RegExp(`wiki.*${says.late}`))
    expect([await panel.getByText(says.stale).count(), errors]).toEqual([0, []])
  })
})

test('a ticket, a version, a dotfile and a filter that touches Chinese each get a chip that can be removed', async () => {
  const { errors, input, button, titles } = await openSessionsPanel(dsh)
  const shown = ['#456']
  const expectShown = () => expect.poll(async () => (await titles()).toSorted()).toEqual(shown.toSorted())
  await input.fill('why did the deploy break? -#45 -v2.4 -.env')
  await expectShown()
  for (const [chip, title] of Object.entries({ '-#45': 'PR 45', '-v2.4': 'version 2.4', '-.env': 'a missing .env' })) {
    await button(chip).click()
    shown.push(title)
    await expectShown()
  }

  await input.fill('为什么超时in:blog')
  await expect.poll(titles).toEqual(['博客超时'])
  await button('in:blog').click()
  await expect.poll(titles).toContain('接口超时')
  expect(errors).toEqual([])
})

test('a date that is ruled out gets a chip with its days, and its sessions return when that is removed', async () => {
  const { errors, input, button, titles } = await openSessionsPanel(dsh)
  await input.fill('哪些超时，不包括最近7天的？')
  await expect.poll(titles).toEqual(['接口超时'])
  expect(await button('-最近7天').getAttribute('title')).toMatch(/\d/)
  await button('-最近7天').click()
  await expect.poll(titles).toContain('博客超时')
  expect(errors).toEqual([])
})

test.each([
  ['en', 'light', 'Other dates match too'],
  ['zh', 'dark', '其他日期也有匹配'],
])('a date in words says in %s that it left out other matches', async (locale, colorScheme, note) => {
  const { errors, panel, input, button, titles } = await openSessionsPanel(dsh, { locale, colorScheme })
  await input.fill('最近7天有哪些超时？')
  await expect.poll(titles).toEqual(['博客超时'])
  await panel.getByText(note).waitFor()
  await button('最近7天').click()
  await expect.poll(titles).toContain('接口超时')
  expect([await panel.getByText(note).count(), errors]).toEqual([0, []])
})

test("an answer follows the open session to another workspace's documents", async () => {
  const { page, errors, panel, input, titles } = await openSessionsPanel(dsh, { session: sessionId('blog') })
  await page.keyboard.press('Alt+2')
  await input.fill('where is the runbook for failover?')
  await panel.getByRole('status').getByText('No results').waitFor()
  const workspace = page.getByRole('treeitem').filter({ hasText: 'project' }).first()
  await workspace.click()
  await workspace.locator('xpath=following::*[@role="treeitem"][1]').click()
  await expect.poll(titles).toEqual(['Runbook'])
  expect(errors).toEqual([])
})
