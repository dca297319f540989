// The page's port in a real DSH, without the panel. All conversations are invented.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from 'playwright-core'
import { describe, expect, test } from 'vitest'
import type { Hit } from '../../src/client/ports.ts'
import type { Fragment } from '../../src/core/fragment.ts'
import { daysAgo, gated, inOrder, sendMessage, sessionId, sharedHome, sharedWeb } from '../support/e2e.ts'
import { activeHighlight, buildProbe, highlightedTexts } from '../support/page-probe.ts'
import { everyKindOfRow, lines, longConversation } from '../support/page-samples.ts'

const at = daysAgo(1)
const short = (label: string) => ({ label, at, turns: [{ user: `About ${label}`, assistant: 'Noted.' }] })
const home = await sharedHome({
  installed: false,
  plugins: [await buildProbe()],
  env: { DSH_TOOLS_MODE: 'both' },
  sessions: [
    { label: 'rows', at, turns: everyKindOfRow },
    { label: 'long', at, turns: longConversation(70) },
    {
      label: 'flood',
      at,
      turns: [
        {
          user: 'Run it',
          tools: [{ name: 'dump', args: {}, result: lines(20_000, (n) => `${n} ${'zebra '.repeat(5)}`) }],
        },
      ],
    },
    {
      label: 'command',
      at,
      turns: [
        {
          user: 'Run it',
          tools: [
            {
              name: 'bash',
              args: { command: `zebra1 ${'--flag '.repeat(40)}zebra2`, description: 'Migrate' },
              result: 'ok',
            },
          ],
        },
      ],
    },
    ...['live', 'stream', 'parent', 'shelved', 'draft'].map(short),
    { ...short('child'), title: 'Child', subagentOf: 'parent' },
  ],
})
const dsh = await sharedWeb(home)

async function open(label: string) {
  const app = await dsh.open({ session: sessionId(label) })
  await app.page.waitForFunction(() => 'probe' in window && probe.page.conversation.get())
  return app
}

const loaded = (page: Page) => page.evaluate(() => probe.page.conversation.get()!.history.get())
const stored = (page: Page, label: string) =>
  page.evaluate((id) => probe.page.call('fragments', id) as Promise<Fragment[]>, sessionId(label))

function hitsOf(word: string, fragments: readonly Fragment[]) {
  return fragments.flatMap(({ seq, source, text }) =>
    [...text.matchAll(new RegExp(`${word}(\\d*)`, 'g'))].map(({ index, 1: tag = '' }) => ({
      tag,
      hit: { fragment: { seq, source }, range: { start: index, end: index + word.length } },
    })),
  )
}

function paint(page: Page, word: string, active?: Hit) {
  return page.evaluate(
    ({ word, active }) =>
      probe.page.conversation.get()!.paint({ hitsIn: (each) => probe.rangesOf(word, each), active }),
    { word, active },
  )
}

async function goTo(page: Page, word: string, hit: Hit) {
  await paint(page, word, hit)
  return page.evaluate(
    (hit) => probe.page.conversation.get()!.reveal(hit, { signal: new AbortController().signal }),
    hit,
  )
}

/** Visits each numbered `zebra`, and answers with the numbers of those that DSH does not draw. */
async function visitAll(page: Page, fragments: readonly Fragment[]) {
  const undrawn = []
  for (const { tag, hit } of hitsOf('zebra', fragments).filter(({ tag }) => tag !== '')) {
    if ((await goTo(page, 'zebra', hit)) === 'not-drawn') undrawn.push(`${hit.fragment.source} ${tag}`)
    else {
      const sighting = { text: 'zebra', followedBy: expect.stringMatching(`^${tag}(?!\\d)`), onScreen: true }
      await expect.poll(() => activeHighlight(page), { message: `${hit.fragment.source} ${tag}` }).toEqual(sighting)
    }
  }
  return undrawn
}

test('the end of a command that DSH cuts short counts as not drawn', async () => {
  const { page } = await open('command')
  expect(await visitAll(page, (await loaded(page)).fragments)).toEqual(['tool-call 2'])
})

describe('a stored conversation with every kind of row', () => {
  test('gives the fragments that the host gives', async () => {
    const { page } = await open('rows')
    const { fragments, fromSeq } = await loaded(page)
    expect(fromSeq).toBe(0)
    expect(new Set(fragments.map(({ source }) => source)).size).toBe(6)
    expect(fragments).toEqual(await stored(page, 'rows'))
  })

  test('shows each occurrence, and in the end has painted each once', async () => {
    const { page, errors } = await open('rows')
    const { fragments } = await loaded(page)
    expect(await visitAll(page, fragments)).toEqual([])
    const count = hitsOf('zebra', fragments).length
    await expect.poll(() => highlightedTexts(page)).toEqual(Array(count).fill('zebra'))
    expect(errors).toEqual([])
  })

  test('marks a whole formula for a hit in its source', async () => {
    const { page } = await open('rows')
    const [{ hit }] = hitsOf('alpha', (await loaded(page)).fragments)
    expect(await goTo(page, 'alpha', hit)).toBe('shown')
    await expect.poll(async () => (await activeHighlight(page))?.text).toContain('α')
  })

  test('leaves the markup as it was', async () => {
    const { page } = await open('rows')
    await page.locator('.shiki').first().waitFor()
    const markup = () => page.locator('[data-chat-flow]').innerHTML()
    const before = await markup()
    await paint(page, 'zebra')
    await expect.poll(async () => (await highlightedTexts(page)).length).toBeGreaterThan(10)
    expect(await markup()).toBe(before)
  })

  test('comes back from the Trajectory tab', async () => {
    const { page } = await open('rows')
    await page.getByRole('tab', { name: 'Trajectory' }).click()
    await page.locator('[data-chat-flow-key]').first().waitFor({ state: 'detached' })
    expect(await visitAll(page, (await loaded(page)).fragments.slice(0, 1))).toEqual([])
  })
})

test('the cards of real tools show each occurrence, and give the fragments that the host gives', async () => {
  const file = join(home.workspace(), 'herd.txt')
  writeFileSync(
    file,
    lines(40, (n) => (n % 13 === 1 ? `grazing zebra${100 + n}` : 'grazing')),
  )
  const calls = [
    { name: 'read', args: { file_path: file } },
    { name: 'grep', args: { pattern: 'graz', path: file } },
    { name: 'write', args: { file_path: 'new.txt', content: lines(30, (n) => (n === 15 ? 'a zebra20' : `row ${n}`)) } },
    { name: 'edit', args: { file_path: 'new.txt', old_string: 'row 29', new_string: 'a zebra21' } },
    { name: 'bash', args: { command: 'echo zebra22', description: 'Print zebra23' } },
    {
      name: 'run_code',
      args: {
        description: 'Nest zebra24',
        code: `await tools.read({ file_path: ${JSON.stringify(file)}, limit: 2 }); return 'zebra25'`,
      },
    },
  ]
  dsh.model.script = inOrder(...calls.map((call) => ({ toolCalls: [call] })), {
    reasoning: 'So zebra26.',
    text: 'All done.',
  })
  const { page, errors } = await open('live')
  await sendMessage(page, 'Use the tools')
  await page.getByText('All done.').waitFor()
  await expect
    .poll(async () => [(await loaded(page)).fragments, await stored(page, 'live')])
    .toSatisfy(([a, b]) => a.at(-1).seq === b.at(-1).seq)
  const { fragments } = await loaded(page)
  expect(fragments).toEqual(await stored(page, 'live'))
  expect(await visitAll(page, fragments)).toEqual([])
  const [{ hit }] = hitsOf('sandbox', fragments)
  expect([hit.fragment.source, await goTo(page, 'sandbox', hit)]).toEqual(['system', 'shown'])

  dsh.model.script = () => ({ text: 'We saw **zebra27**.' })
  await sendMessage(page, '/compact ')
  await expect.poll(async () => (await loaded(page)).fragments.at(-2)?.text).toMatch(/^\/compact\n/)
  const compacted = (await loaded(page)).fragments
  await expect.poll(() => stored(page, 'live')).toEqual(compacted)
  expect(compacted.at(-1)).toMatchObject({ source: 'system' })
  expect(await visitAll(page, compacted.slice(-2))).toEqual([])
  expect(errors).toEqual([])
})

describe('a long conversation', () => {
  test('has each fragment on one side of the loaded edge, at every page', async () => {
    const { page } = await open('long')
    const all = await stored(page, 'long')
    let edges = 0
    for (let fromSeq = Infinity; fromSeq > 0; edges++) {
      const history = await loaded(page)
      fromSeq = history.fromSeq
      expect(history.fragments).toEqual(all.filter(({ seq }) => seq >= fromSeq))
      const older = all.findLast(({ seq }) => seq < fromSeq)
      if (older) await goTo(page, 'none', { fragment: older, range: { start: 0, end: 1 } })
    }
    expect(edges).toBeGreaterThan(3)
  })

  test('pages in with progress, and stops when asked', async () => {
    const { page } = await open('long')
    const [{ hit }] = hitsOf('zebra', await stored(page, 'long'))
    const run = (stopAfter: number) =>
      page.evaluate(
        async ({ hit, stopAfter }) => {
          const stop = new AbortController()
          const progress: number[] = []
          const onProgress = (done: number) => progress.push(done) > stopAfter && stop.abort()
          const reveal = probe.page.conversation.get()!.reveal(hit, { signal: stop.signal, onProgress })
          return { outcome: await reveal.catch((error) => error.name), progress }
        },
        { hit, stopAfter },
      )
    expect((await run(0)).outcome).toBe('AbortError')
    expect((await loaded(page)).fromSeq).toBeGreaterThan(hit.fragment.seq)
    const { outcome, progress } = await run(Infinity)
    expect(outcome).toBe('shown')
    expect(progress).toEqual([0, ...progress.slice(1, -1).toSorted(), 1])
  })
})

test('of 100,000 hits, those around the view are painted wherever it goes', async () => {
  const { page } = await open('flood')
  const hits = hitsOf('zebra', (await loaded(page)).fragments)
  expect(hits).toHaveLength(100_000)
  expect(await goTo(page, 'zebra', hits[75_004].hit)).toBe('shown')
  const sighting = { text: 'zebra', followedBy: expect.stringMatching(/^ \n15002 /), onScreen: true }
  await expect.poll(() => activeHighlight(page)).toEqual(sighting)
  const activeIsAmongAll = () =>
    page.evaluate(() => {
      const [active] = CSS.highlights.get('dsh-seek-active')!
      return [...CSS.highlights.get('dsh-seek')!].some((range) => range.startOffset === active.startOffset)
    })
  await expect.poll(activeIsAmongAll).toBe(true)
  expect((await highlightedTexts(page)).length).toBeLessThan(5000)
})

test('a hit in a streaming reply stays marked and in view, also when the reply settles', async () => {
  const reply = gated('First zebra1, then zebra2.', `\n\n${lines(80, (n) => `Paragraph ${n}\n`)}\nLast zebra3.`)
  dsh.model.script = inOrder({ text: reply.text })
  const { page } = await open('stream')
  await sendMessage(page, 'Go on')
  await page.getByText('then zebra2').waitFor()
  const { hit } = hitsOf('zebra', (await loaded(page)).fragments)[1]
  await goTo(page, 'zebra', hit)

  reply.release()
  const settledSeq = () =>
    page.evaluate((seq) => probe.page.conversation.get()!.history.get().renumbered.get(seq), hit.fragment.seq)
  await expect.poll(settledSeq).toBeGreaterThan(hit.fragment.seq)
  await expect.poll(() => highlightedTexts(page)).toEqual(['zebra', 'zebra', 'zebra'])
  expect(await activeHighlight(page)).toEqual({
    text: 'zebra',
    followedBy: expect.stringMatching(/^2/),
    onScreen: true,
  })
})

describe('other sessions', () => {
  const openSession = (page: Page, label: string, parent?: string) =>
    page.evaluate(
      async ({ id, parentId }) => {
        const session = { id, parentId, kind: parentId ? ('subagent' as const) : ('main' as const) }
        const conversation = await probe.page.openSession(session, new AbortController().signal)
        return conversation.history.get().fragments[0].text
      },
      { id: sessionId(label), parentId: parent && sessionId(parent) },
    )

  test("a session and a subagent's run open, and a bookmark leads back to the same place", async () => {
    const { page } = await open('long')
    const scrollTop = () => page.locator('[data-conversation-scroll]').evaluate((scroller) => scroller.scrollTop)
    await page.locator('[data-conversation-scroll]').evaluate((scroller) => scroller.scrollTo(0, 700))
    const back = await page.evaluateHandle(() => probe.page.bookmark())
    await paint(page, 'Question')

    expect(await openSession(page, 'child', 'parent')).toBe('About child')
    expect(await highlightedTexts(page)).toEqual([])
    expect(await openSession(page, 'parent')).toBe('About parent')
    await back.evaluate((goBack) => goBack())
    expect(await page.evaluate(() => probe.page.conversation.get()?.sessionId)).toBe(sessionId('long'))
    expect(await scrollTop()).toBeCloseTo(700, -1)
  })

  test('an unknown or archived session gives the reason', async () => {
    const { page } = await open('parent')
    await expect(openSession(page, 'nobody')).rejects.toThrow(/could not open this session.*unknown session/)
    await page.evaluate((id) => probe.archive(id), sessionId('shelved'))
    await expect(openSession(page, 'shelved')).rejects.toThrow('is archived')
  })

  test('a mention joins the draft, and reaches the model as that session', async () => {
    let context = ''
    dsh.model.script = ({ messages }) => ((context = JSON.stringify(messages)), { text: 'Seen.' })
    const { page } = await open('draft')
    const composer = page.locator('[data-composer-seat] textarea')
    await composer.fill('Compare with')
    expect(await page.evaluate((id) => probe.page.mention(id, 'The [old] plan'), sessionId('parent'))).toBe(true)
    await expect.poll(() => composer.inputValue()).toMatch(/^Compare with .*The \[old\] plan/)
    await composer.press('Enter')
    await page.getByText('Seen.').waitFor()
    expect(context).toContain('About parent')
  })
})

test("an error in a part of ours is shown in its place, and DSH's page lives on", async () => {
  const { page } = await open('parent')
  await page.evaluate(() => {
    probe.page.mountOverlay(() => {
      throw new Error('broken on purpose')
    })
  })
  await page.getByRole('alert').filter({ hasText: 'broken on purpose' }).waitFor()
  expect(await page.getByText('About parent').first().isVisible()).toBe(true)
})

test('text is copied also where the page has no Clipboard API', async () => {
  const { page } = await open('parent')
  const copied = await page.evaluate(async () => {
    const { clipboard } = navigator
    Object.defineProperty(navigator, 'clipboard', { value: undefined })
    return [await probe.page.copy('# 缓存'), await clipboard.readText()]
  })
  expect(copied).toEqual([true, '# 缓存'])
})
