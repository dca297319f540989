import axe from 'axe-core'
import { readFile } from 'node:fs/promises'
import { describe, expect, test } from 'vitest'
import { daysAgo, gated, inOrder, sendMessage, sessionId, sharedHome, sharedWeb } from '../support/e2e.ts'
import { activeHighlight, highlightedTexts } from '../support/page-probe.ts'
import { writeRivalFindPlugin } from '../support/rival-find-plugin.ts'

// All of this text is invented.
const bash = (result) => [{ name: 'bash', args: { command: 'make', description: 'Build' }, result }]
const filler = (count) => Array.from({ length: count }, (_, step) => ({ user: `Step ${step}`, assistant: 'Noted.' }))
const SESSIONS = {
  cases: [
    { user: '先清缓存，再加锁 🚀', assistant: '用git回滚版本, see github' },
    { user: '升级vite后构建失败', assistant: "don't build foo-bar in C++; TODO: a.b" },
    { user: 'foo bar in C, axb', assistant: `The signing key of the café is in Redis: 签名 密钥. ${'a'.repeat(40)}!` },
    { user: 'Run it', tools: bash('test\n'.repeat(800)), assistant: 'the test is flaky' },
    {
      user: 'see chart',
      images: ['plot.png'],
      tools: bash(`${Array.from({ length: 200_000 }, (_, line) => `ok #${line}\n`).join('')}E_TAIL_77`),
      assistant: 'Seen.',
    },
    { user: 'ping <b>*one*</b>', assistant: 'See [the guide](https://example.test/quokka).' },
    { user: 'ping <b>*one*</b>', assistant: 'pong' },
    { user: 'Plan it', assistant: '- [x] Announce the beta\n- [ ] Announce the launch' },
  ],
  tokens: [{ user: 'token one, token two', assistant: 'Token three, tokens four and token five.' }],
  streamed: [{ user: 'token one, token two', assistant: 'token three, token four, token five' }, ...filler(8)],
  selected: [
    ...filler(1),
    { user: 'a wombat first', reasoning: 'One wombat, I think.', assistant: `${'Long. '.repeat(50)}wombat` },
  ],
  folded: [
    { user: 'staging port is 6543', assistant: 'An okapi in turn one.' },
    { user: 'Go on', compaction: 'They talked about staging.', assistant: 'use **retry** budget' },
    ...filler(60),
    {
      user: 'Write it',
      tools: [{ name: 'write', args: { file_path: 'C:\\new\\报表.txt', content: 'say "hi"' }, result: 'Done.' }],
    },
    {
      user: 'Build it',
      tools: bash(`${'ok\n'.repeat(200)}okapi in the output\n${'ok\n'.repeat(200)}`),
      assistant: 'Built.',
    },
  ],
  long: [
    { user: 'Hello', assistant: 'Hi.' },
    { user: 'Which animal?', assistant: 'A zebra early on, with stripes. 缓存' },
    ...filler(70),
    { user: 'And now?', reasoning: 'A zebra, I think.', assistant: 'A zebra late in the day. 缓存' },
  ],
}

const home = await sharedHome({
  sessions: Object.entries(SESSIONS).map(([label, turns]) => ({
    label,
    title: label,
    at: daysAgo({ tokens: 2, selected: 3 }[label] ?? 1),
    turns,
  })),
  config: { allSessionsShortcut: 'Alt+K' },
  plugins: [await writeRivalFindPlugin()],
})
const dsh = await sharedWeb(home)

async function open(session, options = {}) {
  const { page, errors } = await dsh.open({ session: sessionId(session), ...options })
  const panel = page.locator('[role=search][data-dsh-seek]')
  const input = panel.getByRole('searchbox')
  const status = () => expect.poll(() => panel.getByRole('status').textContent())
  return {
    page,
    errors,
    panel,
    input,
    status,
    rows: panel.getByRole('option'),
    button: (name) => panel.getByRole('button', { name }),
    press: (key) => page.keyboard.press(key),
    active: () => expect.poll(() => activeHighlight(page)),
    focused: () =>
      expect.poll(() => page.evaluate(() => document.activeElement?.role ?? document.activeElement?.tagName)),
    /** Starts from an empty query, so that no earlier answer can be taken for this one. */
    async search(query) {
      if (!(await panel.isVisible())) await page.keyboard.press('ControlOrMeta+f')
      await input.fill('')
      await status().not.toMatch(/\d/)
      await input.fill(query)
    },
    async violations() {
      await page.evaluate(axe.source)
      const { violations } = await page.evaluate(() => window.axe.run('[data-dsh-seek], .seek-marks, [data-header]'))
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
    },
  }
}

describe('what is found', () => {
  test('short words, punctuation, other spellings and whole words', async () => {
    const { page, search, status, press, errors } = await open('cases')
    const once = ['缓存', '锁', '🚀', 'vite', '构建', 'foo-bar', "don't", 'C++', 'TODO:', 'a.b', 'chart']
    const spellings = ['“signing key”', '「签名 密钥」', 'ＲＥＤＩＳ', 'signing\u3000key ', 'cafe\u0301']
    for (const query of [...once, ...spellings]) {
      await search(query)
      await status().toMatch(/^1 match\b/)
      await expect.poll(() => highlightedTexts(page)).toHaveLength(1)
    }
    await search('缓存、加锁；回滚')
    await status().toMatch(/^3 matches/)
    await search('"')
    await status().toMatch(/^0 matches/)

    await press('Alt+w')
    for (const query of ['回滚', 'git']) {
      await search(query)
      await status().toMatch(/^1 match\b/)
    }
    expect(errors).toEqual([])
  })

  test('the items of a checklist, ticked or not', async () => {
    const { page, search, status, press, active, errors } = await open('cases')
    await search('"announce the"')
    await status().toMatch(/^2 matches/)
    await expect.poll(() => highlightedTexts(page)).toEqual(['Announce the', 'Announce the'])
    await search('launch')
    await status().toMatch(/^1 match\b/)
    await press('Enter')
    await active().toMatchObject({ text: 'launch' })
    expect(errors).toEqual([])
  })

  test('prose leads, and tool output is counted and one click away, however large', async () => {
    const { panel, search, status, rows, button, press } = await open('cases')
    await search('test')
    await status().toMatch(/^2 matches · 800 excluded/)
    expect(await rows.allTextContents()).toEqual([
      'Assistant Turn 4 the test is flaky',
      'Assistant Turn 6 in a link URL https://example.test/quokka',
    ])
    await button('800 excluded').click()
    await status().toMatch(/^802 matches · \d+ duplicates merged/)
    expect(await button('Prose only').getAttribute('aria-pressed')).toBe('false')
    await button('Tool result 800').click()
    await status().toMatch(/^800 matches/)

    await search('E_TAIL_77')
    await status().toMatch(/^1 match\b/)
    expect(await panel.locator('[role=option] mark').textContent()).toBe('E_TAIL_77')

    await search('ok #')
    await status().toMatch(/^200000 matches/)
    await panel.getByRole('listbox').focus()
    await press('End')
    await expect.poll(() => rows.last().textContent()).toContain('ok #199999 E_TAIL_77')
    expect(await rows.count()).toBeLessThan(50)
  })

  test('compacted, unloaded and folded text, and stored JSON as it reads', async () => {
    const { search, status, rows, press, active, errors } = await open('folded')
    for (const query of ['6543', 'retry budget']) {
      await search(query)
      await status().toBe('1 match · 1 of 1')
    }
    await press('Alt+p')
    for (const query of ['C:\\new\\报表', '"hi"']) {
      await search(query)
      await status().toBe('1 match · 1 of 1')
      expect(await rows.locator('mark').textContent()).toBe(query)
    }
    await search('okapi')
    await status().toBe('2 matches · 2 of 2')
    for (const followedBy of ['in turn one', 'in the output']) {
      await press('Enter')
      await active().toMatchObject({ followedBy: expect.stringContaining(followedBy.slice(0, 7)), onScreen: true })
    }
    expect(errors).toEqual([])
  })

  test('a runaway pattern times out while typing stays live', async () => {
    const { panel, search, status, press, input, errors } = await open('cases')
    await search('(a+)+$')
    await press('Alt+r')
    await status().toContain('Timed out')
    expect(await panel.getByRole('alert').textContent()).toContain('timed out')
    await search('(a+)+$')
    await input.fill('(')
    await status().toBe('Invalid pattern')
    await search('x*q*z')
    await status().toMatch(/^0 matches/)
    await search('x*')
    await status().toMatch(/^2 matches/)
    expect(errors).toEqual([])
  })

  test('without the host, what is loaded', async () => {
    const { page, panel, search, status } = await open('long')
    await page.route('**/find.*', (route) => route.abort())
    await search('zebra')
    await status().toMatch(/^1 match in loaded history · 1 excluded/)
    expect(await panel.getByRole('alert').textContent()).toContain('only loaded history was searched')
  })

  test('where workers are forbidden, text but no pattern', async () => {
    const { page, panel, search, status, press } = await open('tokens')
    await page.evaluate(() => {
      const policy = { httpEquiv: 'Content-Security-Policy', content: "worker-src 'none'" }
      document.head.append(Object.assign(document.createElement('meta'), policy))
    })
    await search('token')
    await status().toMatch(/^5 matches/)
    await press('Alt+r')
    await expect.poll(() => panel.getByRole('alert').textContent()).toContain('forbids workers')
  })
})

describe('the keys', () => {
  test('open, step, toggle and close', async () => {
    const { page, panel, input, search, status, press, active, focused, button } = await open('tokens')
    await page.locator('[data-composer-seat] textarea').click()
    await press('ControlOrMeta+f')
    await focused().toBe('searchbox')
    await input.pressSequentially('token')
    await status().toBe('5 matches · 1 of 5')

    const steps = { Enter: 2, F3: 3, 'ControlOrMeta+g': 4, 'Shift+Enter': 3, 'Shift+F3': 2, 'ControlOrMeta+Shift+g': 1 }
    for (const [key, position] of [...Object.entries(steps), ['Shift+Enter', 5], ['Enter', 1], ['Enter', 2]]) {
      await press(key)
      await status().toBe(`5 matches · ${position} of 5`)
    }
    await active().toMatchObject({ followedBy: ' two', onScreen: true })

    for (const [key, name, count] of [
      ['c', 'Match case', 4],
      ['w', 'Whole word', 3],
      ['r', 'Regular expression', 3],
    ]) {
      await press(`Alt+${key}`)
      await status().toContain(`${count} matches`)
      expect(await button(name).getAttribute('aria-pressed')).toBe('true')
    }
    expect(await input.inputValue()).toBe('token')

    await press('Escape')
    await focused().toBe('TEXTAREA')
    expect([await panel.count(), await highlightedTexts(page)]).toEqual([0, ['token', 'token', 'token']])
    await press('F3')
    await status().toBe('3 matches · 3 of 3')
    await search('zzz')
    await expect.poll(() => highlightedTexts(page)).toEqual([])
    await press('ControlOrMeta+f')
    await panel.waitFor({ state: 'detached' })
  })

  test('Tab reaches every control, and the arrows walk the list and the copies of a row', async () => {
    const { page, panel, search, status, press, rows, active, focused } = await open('cases')
    await search('ng')
    await status().toMatch(/^4 matches · 1 duplicate merged/)
    await panel.getByRole('tab').first().focus()
    const controls = await panel.locator('button:enabled, input, [role=listbox]').elementHandles()
    for (const control of controls) {
      expect(await control.evaluate((element) => element === document.activeElement)).toBe(true)
      if (control !== controls.at(-1)) await press('Tab')
    }

    await focused().toBe('listbox')
    await press('Home')
    await press('ArrowDown')
    expect(await rows.and(page.locator('[aria-selected=true]')).textContent()).toContain('Turn 6 same text ×2 ping')
    await press('ArrowRight')
    await status().toContain('3 of 4')
    await press('Enter')
    await active().toMatchObject({ followedBy: ' <b>*one*</b>', onScreen: true })
    expect(await rows.nth(1).textContent()).toContain('Turn 7')
  })

  test('the selection seeds the query, and queries and options outlive a reload', async () => {
    const { page, input, search, status, press, button } = await open('tokens')
    for (const query of ['one', 'two', 'three']) {
      await search(query)
      await press('Enter')
    }
    await button('Match case').click()
    await button('Prose only').click()
    await page.reload()
    await page.getByText('token one, token two').waitFor()
    await page.getByRole('button', { name: 'Search', exact: true }).click()
    await status().toBe('1 match · 1 of 1')
    expect(await button('Match case').getAttribute('aria-pressed')).toBe('true')
    expect(await button('Prose only').getAttribute('aria-pressed')).toBe('false')
    for (const [key, query] of [
      ['ArrowUp', 'two'],
      ['ArrowUp', 'one'],
      ['ArrowDown', 'two'],
      ['ArrowDown', 'three'],
    ]) {
      await press(key)
      expect(await input.inputValue()).toBe(query)
    }

    await press('Escape')
    await page.getByText('token one, token two').evaluate((message) => getSelection()?.selectAllChildren(message))
    await press('ControlOrMeta+f')
    expect(await input.inputValue()).toBe('token one, token two')
    await press('Enter')
    await press('Escape')
    const stored = await page.evaluate(() =>
      Object.entries(localStorage).filter(([key]) => key.startsWith('dsh-seek:')),
    )
    expect(JSON.stringify(stored)).toMatch(/^(?!.*token).*three/)
  })

  test('the selected occurrence is the current hit, also of the query that is already shown', async () => {
    const { page, status, press, active } = await open('tokens')
    const select = (message, word) =>
      page.getByText(message).evaluate(({ firstChild: text }, word) => {
        document.activeElement.blur()
        const start = text.data.lastIndexOf(word)
        getSelection().setBaseAndExtent(text, start, text, start + word.length)
      }, word)
    await select('Token three, tokens four and token five.', 'token')
    await press('ControlOrMeta+f')
    await status().toBe('5 matches · 5 of 5')
    await active().toMatchObject({ followedBy: ' five.', onScreen: true })

    await page.keyboard.press('Escape')
    await select('token one, token two', 'token')
    await press('ControlOrMeta+f')
    await status().toBe('5 matches · 2 of 5')
    await press('Enter')
    await status().toBe('5 matches · 3 of 5')
  })

  test('a selection is neither covered by the panel nor left out for its source', async () => {
    const { page, panel, status, press, active } = await open('selected')
    const select = (message, word) =>
      page
        .getByText(message)
        .last()
        .evaluate(({ firstChild: text }, word) => {
          document.activeElement.blur()
          const start = text.data.indexOf(word)
          getSelection().setBaseAndExtent(text, start, text, start + word.length)
          return getSelection().getRangeAt(0).getBoundingClientRect().toJSON()
        }, word)
    const { x, y } = await select('a wombat first', 'wombat')
    await press('ControlOrMeta+f')
    await status().toMatch(/1 of 2$/)
    await expect
      .poll(() => page.evaluate(([x, y]) => document.elementFromPoint(x + 5, y + 5).textContent, [x, y]))
      .toBe('a wombat first')

    await select(/^Long\./, 'Long. '.repeat(50))
    await press('ControlOrMeta+f')
    expect(await panel.isVisible()).toBe(true)

    await select('One wombat, I think.', 'wombat')
    await press('ControlOrMeta+f')
    await status().toBe('3 matches · 2 of 3')
    await active().toMatchObject({ followedBy: expect.stringMatching(/^, I think/) })
  })

  test('are left to a modal dialog', async () => {
    const { page, panel, press, search, status } = await open('tokens')
    const dialog = page.getByRole('dialog')
    const openSettings = () => page.getByRole('button', { name: 'Settings', exact: true }).click()
    await openSettings()
    await dialog.waitFor()
    await press('ControlOrMeta+f')
    expect(await panel.count()).toBe(0)
    await press('Escape')
    await dialog.waitFor({ state: 'detached' })

    await search('token')
    await openSettings()
    await dialog.click({ position: { x: 30, y: 30 } })
    await press('Escape')
    await dialog.waitFor({ state: 'detached' })
    await status().toMatch(/^5 matches/)
  })

  test('an input method keeps its keys, and what it commits is searched', async () => {
    const { page, panel, input, search, status } = await open('long')
    await search('Noted')
    await status().toMatch(/^70 matches/)
    await input.selectText()
    const before = await panel.getByRole('status').textContent()
    const browser = await page.context().newCDPSession(page)
    await browser.send('Input.imeSetComposition', { text: 'huancun', selectionStart: 7, selectionEnd: 7 })
    for (const key of ['Enter', 'Escape', 'ArrowUp', 'ArrowDown']) {
      await browser.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code: key, windowsVirtualKeyCode: 229 })
    }
    expect([await input.inputValue(), await panel.getByRole('status').textContent()]).toEqual(['huancun', before])
    await browser.send('Input.insertText', { text: '缓存' })
    await status().toMatch(/^2 matches/)
    expect(await input.inputValue()).toBe('缓存')
  })
})

describe('as the page changes', () => {
  test('the current hit stays while a reply streams, and a closed panel without hits does no work', async () => {
    const { page, search, status, press, active } = await open('streamed')
    const reply = gated('Let me see. ', `${'Some more.\n\n'.repeat(30)}A token, a token and a token. The end.`)
    dsh.model.script = inOrder(reply, { text: 'All quiet.' })
    await sendMessage(page, 'More, please')
    await page.getByText('Let me see.').waitFor()
    await search('token')
    await status().toBe('5 matches · 1 of 5')
    await press('Enter')
    await active().toMatchObject({ followedBy: ' two', onScreen: true })
    reply.release()
    await status().toBe('8 matches · 2 of 8')
    await page.getByRole('button', { name: 'Send message' }).waitFor()
    await active().toMatchObject({ followedBy: ' two', onScreen: true })

    await search('zzz')
    await status().toBe('0 matches')
    await press('Escape')
    await expect.poll(() => page.workers()).toEqual([])
    await page.coverage.startJSCoverage()
    await sendMessage(page, 'Again')
    await page.getByText('All quiet.').first().waitFor()
    const ours = (await page.coverage.stopJSCoverage()).filter(({ url }) => url.includes('dsh-seek'))
    const ran = ours.flatMap(({ functions, source }) =>
      functions.flatMap(({ ranges: [{ count, startOffset, endOffset }] }) =>
        count ? source.slice(startOffset, endOffset) : [],
      ),
    )
    // The key listener ran for Enter, which shows that our code is watched. Nothing read the chat or searched it.
    expect(ran.filter((code) => code.includes('defaultPrevented'))).not.toEqual([])
    expect(ran.filter((code) => /\.fragments|\.order\b|postMessage|highlights/.test(code))).toEqual([])
  })

  test('another session is searched for the same query', async () => {
    const { page, search, status } = await open('cases')
    await search('token')
    await status().toBe('0 matches')
    // The sidebar names a session only once it was opened; this one is the oldest of the five that it lists.
    await page.getByRole('treeitem').last().click()
    await status().toMatch(/^5 matches/)
    await expect.poll(() => highlightedTexts(page)).toHaveLength(5)
  })
})

describe.each([
  { locale: 'en', colorScheme: 'light', width: 1280, matches: '2 matches', go: 'Go there', cancel: 'Cancel' },
  { locale: 'zh', colorScheme: 'dark', width: 380, matches: '2 处匹配', go: '跳转', cancel: '取消' },
])('in $locale, $colorScheme, $width px wide', ({ locale, colorScheme, width, matches, go, cancel }) => {
  const options = { locale, colorScheme, viewport: { width, height: 720 } }

  test('an unloaded hit is shown at once and then reached, and axe finds nothing', async () => {
    const { page, panel, search, status, rows, press, button, active, violations, errors } = await open('long', options)
    await press('ControlOrMeta+f')
    expect(await violations()).toEqual([])
    await search('zebra')
    await status().toContain(matches)
    await page.locator('.seek-marks [data-earlier]').waitFor()
    const box = await panel.boundingBox()
    expect([box.x >= 0, box.x + box.width <= width]).toEqual([true, true])
    expect(await page.locator('[data-chat-flow-key]', { hasText: 'stripes' }).count()).toBe(0)

    const paging = Promise.withResolvers()
    await page.route('**/session.history', (route) => paging.promise.then(() => route.continue()))
    await rows.first().click()
    await panel.getByRole('progressbar').waitFor()
    expect(await panel.locator('.seek-peek-text').textContent()).toBe('A zebra early on, with stripes. 缓存')
    expect(await violations()).toEqual([])
    await button(cancel).click()
    paging.resolve()
    await button(go).click()
    await active().toMatchObject({ followedBy: expect.stringContaining('early on'), onScreen: true })
    await panel.locator('.seek-peek').waitFor({ state: 'detached' })
    await status().toContain(matches)

    // The marks move once they are measured against the loaded history.
    await page.locator('.seek-marks [data-earlier]').waitFor({ state: 'detached' })
    await page.locator('.seek-marks i').last().click()
    await active().toMatchObject({ followedBy: expect.stringContaining('late in'), onScreen: true })
    expect(errors).toEqual([])
  })

  test('copy and export give the same Markdown', async () => {
    const { page, search, status, button } = await open('cases', options)
    const words = {
      en: [
        'Copy as Markdown',
        'Export Markdown',
        '# Search: ping',
        '2 matches · 1 row listed',
        '### Turn 6',
        '**You**',
      ],
      zh: ['复制为 Markdown', '导出 Markdown', '# 搜索：ping', '2 处匹配 · 列出 1 行', '### 第 6 轮', '**你**'],
    }
    const [copy, save, title, counts, heading, you] = words[locale]
    await search('ping')
    await status().toContain(matches)
    const [download] = await Promise.all([page.waitForEvent('download'), button(save).click()])
    const lines = (await readFile(await download.path(), 'utf8')).split('\n')
    expect(download.suggestedFilename()).toMatch(/^dsh-seek-\d{8}-\d{6}\.md$/)
    expect(lines.slice(0, 7)).toEqual([
      title,
      '',
      expect.stringMatching(/^> .+ · \d{4}\/\d\d\/\d\d \d\d:\d\d:\d\d$/),
      `> ${counts}`,
      '',
      heading,
      '',
    ])
    expect(lines[7]).toContain(String.raw`- ${you} — ping \<b\>\*one\*\</b\>`)

    await button(copy).click()
    const copied = async () => (await page.evaluate(() => navigator.clipboard.readText())).split('\n').toSpliced(2, 1)
    await expect.poll(copied).toEqual(lines.toSpliced(2, 1))
  })
})

describe('in a hurry', () => {
  test('Enter straight after typing steps through merged rows and into unloaded history', async () => {
    const { page, press, status, active, errors } = await open('long')
    await press('ControlOrMeta+f')
    await page.keyboard.type('zebra')
    await press('Enter')
    await status().toBe('2 matches · 1 excluded · 1 of 2')
    await active().toMatchObject({ followedBy: expect.stringContaining('early on'), onScreen: true })

    await press('ControlOrMeta+a')
    await page.keyboard.type('noted')
    for (let step = 0; step < 3; step++) await press('Enter')
    await status().toBe('70 matches · 69 duplicates merged · 4 of 70')
    await active().toMatchObject({ onScreen: true })
    expect(errors).toEqual([])
  })

  test('an export straight after typing is of the new query', async () => {
    const { page, input, search, status, button } = await open('long')
    await search('Noted')
    await status().toMatch(/^70 matches/)
    const host = Promise.withResolvers()
    await page.route('**/find.hits', (route) => host.promise.then(() => route.continue()))
    await input.fill('zebra')
    const download = page.waitForEvent('download')
    await button('Export Markdown').click()
    host.resolve()
    expect(await readFile(await (await download).path(), 'utf8')).toMatch(/^# Search: zebra.*2 matches.*early on/s)
  })

  test('the composer does not take the focus as a session loads, but can be given it', async () => {
    const { page, panel, input, press, focused } = await open('tokens')
    const composer = page.locator('[data-composer-seat] textarea')
    const sessions = Promise.withResolvers()
    await page.route('**/session.list', (route) => sessions.promise.then(() => route.continue()))
    await page.reload()
    await expect.poll(async () => (await panel.isVisible()) || (await press('ControlOrMeta+f'))).toBe(true)
    await page.keyboard.type('tok')
    sessions.resolve()
    await page.getByText('Token three, tokens four').first().waitFor()
    await page.keyboard.type('en')
    expect([await input.inputValue(), await composer.inputValue()]).toEqual(['token', ''])

    // No pointer, so the panel still has the focus when the session changes.
    await page.getByRole('treeitem').nth(1).dispatchEvent('click')
    await page.locator('[data-chat-flow-key]', { hasText: 'Token three, tokens four' }).waitFor({ state: 'detached' })
    await page.locator('[data-chat-flow-key]').first().waitFor()
    await focused().toBe('searchbox')
    await composer.fill('A draft')
    expect([await input.inputValue(), await composer.inputValue()]).toEqual(['token', 'A draft'])
  })
})

describe('beside other plugins', () => {
  test('Ctrl+F is left to an editor and to a plugin that takes it; the configured shortcut works', async () => {
    const { page, panel, press } = await open('tokens')
    await page.evaluate(() => {
      document.body.insertAdjacentHTML('beforeend', '<div class="xterm"><textarea></textarea></div>')
      document.querySelector('.xterm textarea').focus()
    })
    await press('ControlOrMeta+f')
    await page.evaluate(() => (document.querySelector('.xterm').remove(), window.rival.claim()))
    await press('ControlOrMeta+f')
    expect([await page.evaluate(() => window.rival.opened), await panel.count()]).toEqual([1, 0])

    await expect.poll(async () => (await press('Alt+k'), panel.isVisible())).toBe(true)
    expect(await panel.getByRole('tab', { selected: true }).textContent()).toBe('All sessions')
  })

  test('unloading removes the panel, its highlights, worker, styles and keys', async () => {
    const { page, panel, search, status, press, errors } = await open('tokens')
    await search('token')
    await status().toContain('5 matches')
    await page.locator('.seek-marks i').first().waitFor()
    expect(page.workers()).toHaveLength(1)

    await page.evaluate(() => window.rival.unload('dsh-seek'))
    await expect.poll(() => page.workers()).toEqual([])
    await page.evaluate(() => addEventListener('keydown', (event) => (window.lastKey = event), true))
    await press('ControlOrMeta+f')
    expect(await page.evaluate(() => [CSS.highlights.size, window.lastKey.defaultPrevented])).toEqual([0, false])
    expect(await panel.or(page.locator('[class^=seek-], style[data-plugin=dsh-seek]')).count()).toBe(0)
    expect(errors).toEqual([])
  })
})
