// @vitest-environment happy-dom
// What the UI may rely on in every DSH release. There is no layout here: scrolling is tested in the real DSH.
import { cleanup, fireEvent, render, screen } from '@testing-library/react'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { connectPage, type ClientContext } from '../../src/client/dsh/connect.ts'
import type { Conversation, Hit, Page } from '../../src/client/ports.ts'
import type { Fragment, Source } from '../../src/core/fragment.ts'
import { FakePage } from '../support/fake-page/index.tsx'
import { replyNode, userNode } from '../support/fake-page/nodes.ts'
import { RELEASES } from '../support/fake-page/releases.ts'

const signal = new AbortController().signal
const highlights = new Map<string, Set<Range>>()

function hitsIn({ text }: Pick<Fragment, 'text'>) {
  return [...text.matchAll(/zebra\d/g)].map(({ index }) => ({ start: index, end: index + 6 }))
}

function hitIn(seq: number, source: Source, text: string): Hit {
  return { fragment: { seq, source }, range: hitsIn({ text })[0] }
}

const textsOf = (name: string) => [...(highlights.get(name) ?? [])].map(String).sort()
const painted = () => textsOf('dsh-seek')

describe.each(RELEASES)('DSH $name', (release) => {
  let dsh: FakePage
  let page: Page
  const connect = () => connectPage(dsh.ctx as unknown as ClientContext)
  const conversation = () => page.conversation.get() as Conversation
  const fragments = () => conversation().history.get().fragments
  const early = hitIn(2, 'user', 'An early zebra1')

  async function goTo(active: Hit) {
    conversation().paint({ hitsIn, active })
    return conversation().reveal(active, { signal })
  }

  function renderSeat(name: string, props: object = {}) {
    const { Content } = [...dsh.seats].find((seat) => seat.name === name)!
    return render(<Content {...props} />)
  }

  beforeEach(() => {
    vi.stubGlobal('Highlight', class extends Set {})
    vi.stubGlobal('CSS', { highlights })
    dsh = new FakePage(release)
    page = connect()
  })

  afterEach(() => {
    cleanup()
    dsh.close()
    vi.unstubAllGlobals()
  })

  describe('fragments', () => {
    test("have their events' numbers, and hold each text once whether it is drawn or not", () => {
      const expected = [
        [21, 'user', 'Find zebra2'],
        [22, 'system', 'Notes on zebra3'],
        [24, 'tool-call', 'lookup\npath: C:\\zebra4'],
        [25, 'tool-result', 'Found\nzebra5'],
        [29, 'system', 'We met zebra7.'],
        [33, 'reasoning', 'Hmm.\nSo zebra8'],
        [33, 'assistant', 'It is zebra9.'],
      ] as const
      expect(fragments()).toEqual(
        expected.map(([seq, source, text]) => ({ seq, source, text, turn: 3, time: seq * 1000 })),
      )
      expect(conversation().history.get().fromSeq).toBe(21)
      expect(page.problems.get()).toEqual([])
    })

    test('keep their objects while a reply streams, and lead from its provisional number to its own', () => {
      const { history } = conversation()
      const before = history.get()
      const changed = vi.fn()
      history.subscribe(changed)
      expect(history.get()).toBe(before)

      dsh.sessions.main.put(replyNode(release, { turn: 4, after: 40, text: 'So' }))
      expect(changed).toHaveBeenCalled()
      const streaming = fragments().at(-1)!
      expect(fragments().filter((fragment) => !before.fragments.includes(fragment))).toEqual([streaming])

      dsh.sessions.main.put(replyNode(release, { turn: 4, after: 40, seq: 47, text: 'So far' }))
      expect(fragments().at(-1)).toMatchObject({ seq: 47, text: 'So far' })
      expect(history.get().renumbered.get(streaming.seq)).toBe(47)
    })

    test('are not made while nothing is subscribed or painted', async () => {
      conversation().paint({ hitsIn })
      conversation().paint(undefined)
      dsh.sessions.main.reads = 0
      dsh.sessions.main.put(replyNode(release, { turn: 4, after: 40, text: 'zebra0' }))
      await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve)))
      expect(dsh.sessions.main.reads).toBe(0)
    })

    test('of other nodes survive a node in an unknown form, which is reported', () => {
      const count = fragments().length
      dsh.sessions.main.nodes = [...dsh.sessions.main.nodes, { ...userNode(4, 40, ''), data: { parts: [] } }]
      expect(fragments()).toHaveLength(count)
      expect(page.problems.get()).toEqual([expect.stringMatching(/not searched: user$/)])
    })
  })

  describe('highlights', () => {
    test('mark what is drawn, and follow new text', async () => {
      conversation().paint({ hitsIn })
      await expect.poll(painted).toEqual(['zebra2', 'zebra4', 'zebra9'])
      dsh.sessions.main.put(replyNode(release, { turn: 4, after: 40, text: 'And zebra0' }))
      await expect.poll(painted).toEqual(['zebra0', 'zebra2', 'zebra4', 'zebra9'])
    })

    test('keep the active hit of a reply that settles', async () => {
      dsh.sessions.main.put(replyNode(release, { turn: 4, after: 40, text: 'And zebra0' }))
      await goTo(hitIn(fragments().at(-1)!.seq, 'assistant', 'And zebra0'))
      dsh.sessions.main.put(replyNode(release, { turn: 4, after: 40, seq: 47, text: 'And **zebra0**, zebra6' }))
      await expect.poll(painted).toContain('zebra6')
      expect(textsOf('dsh-seek-active')).toEqual(['zebra0'])
    })

    test('end when another session opens', () => {
      conversation().paint({ hitsIn })
      dsh.select('other')
      expect(highlights.size).toBe(0)
    })
  })

  describe('a jump', () => {
    test('reaches every drawn hit, through every fold, in the main view', async () => {
      for (const { seq, source, text } of fragments()) {
        const isDrawn = release.drawsSystemText || source !== 'system'
        expect(await goTo(hitIn(seq, source, text))).toBe(isDrawn ? 'shown' : 'not-drawn')
        await expect.poll(() => textsOf('dsh-seek-active')).toEqual(isDrawn ? text.match(/zebra\d/g) : [])
        for (const { startContainer } of highlights.get('dsh-seek-active')!) {
          expect(conversation().viewport()!.contains(startContainer)).toBe(true)
          expect(startContainer.parentElement!.closest('[hidden], [data-disclosure-row]')).toBeNull()
        }
      }
    })

    test('pages history in, with progress', async () => {
      const onProgress = vi.fn()
      expect(await conversation().reveal(early, { signal, onProgress })).toBe('shown')
      expect(conversation().history.get().fromSeq).toBe(0)
      expect(onProgress.mock.calls.flat()).toEqual(release.loadsThrough ? [0, 1] : [0, 9 / 19, 1])
    })

    test('says so when history does not come', async () => {
      dsh.sessions.main.failsToLoad = true
      await expect(goTo(early)).rejects.toThrow('could not load the earlier messages')
    })

    test('ends when it is cancelled, and when the session is left', async () => {
      const stop = new AbortController()
      const cancelled = conversation().reveal(early, { signal: stop.signal, onProgress: () => stop.abort() })
      await expect(cancelled).rejects.toMatchObject({ name: 'AbortError' })
      const left = goTo(early)
      dsh.select('other')
      await expect(left).rejects.toMatchObject({ name: 'AbortError' })
    })

    test('returns from the Trajectory tab', async () => {
      fireEvent.click(screen.getAllByText('Trajectory').at(-1)!)
      expect(conversation().viewport()).toBeNull()
      expect(await goTo(hitIn(21, 'user', 'Find zebra2'))).toBe('shown')
    })
  })

  describe('sessions', () => {
    test('a new session with no message is no conversation', () => {
      dsh.select('blank')
      expect(page.conversation.get()).toBeUndefined()
    })

    test.each([
      { id: 'other', kind: 'main', text: 'Another session' },
      { id: 'run', kind: 'subagent', parentId: 'main', text: 'A zebra for the subagent' },
    ] as const)('one of kind $kind opens, and a bookmark leads back', async ({ text, ...session }) => {
      const goBack = page.bookmark()
      const opened = await page.openSession(session, signal)
      expect(opened).toBe(page.conversation.get())
      expect(fragments().map((fragment) => fragment.text)).toEqual([text])
      await goBack()
      expect(conversation().sessionId).toBe('main')
    })

    test('a bookmark leads back to having none', async () => {
      dsh.select(undefined)
      const goBack = page.bookmark()
      await page.openSession({ id: 'other', kind: 'main' }, signal)
      await goBack()
      expect(page.conversation.get()).toBeUndefined()
    })

    test('an archived or unknown one is refused with the reason, in the language of the page', async () => {
      await expect(page.openSession({ id: 'gone', kind: 'main' }, signal)).rejects.toThrow('unknown session gone')
      dsh.locale = 'zh'
      await expect(page.openSession({ id: 'shelved', kind: 'main' }, signal)).rejects.toThrow('已归档')
      expect(dsh.current).toBe('main')
    })

    test('mentions join the draft, and lose none of it', () => {
      dsh.composer.units = [...'See']
      expect(page.mention('other', 'a [b]')).toBe(true)
      const first = 'See @[a [b\\]](dsh-session:Im90aGVyIg) '
      expect(dsh.composer.units.join('')).toBe(first)
      expect(page.mention('run', 'c')).toBe(true)
      expect(dsh.composer.units.join('').split('@[c](dsh-session:InJ1biI) ').toSorted()).toEqual(['', first])
    })
  })

  test.runIf(!release.sessionsNavigate)(
    'a page in place of the chat leaves no conversation, until one is opened',
    async () => {
      const changed = vi.fn()
      page.conversation.subscribe(changed)
      dsh.showPanel('plugins')
      expect([page.conversation.get(), changed.mock.calls.length]).toEqual([undefined, 1])
      await page.openSession({ id: 'main', kind: 'main' }, signal)
      expect([dsh.panel, conversation().sessionId]).toEqual([null, 'main'])
    },
  )

  test.runIf(!release.sessionsNavigate)('a layout that starts after the plugin is followed too', () => {
    const { layout } = dsh.services
    delete dsh.services.layout
    const [watched, changed] = [connect().conversation, vi.fn()]
    watched.subscribe(changed)
    dsh.services.layout = layout
    expect(watched.get()?.sessionId).toBe('main')
    dsh.showPanel('plugins')
    expect(changed).toHaveBeenCalledOnce()
  })

  test('a jump tells the scroller that it is the reader who moves', async () => {
    const moved = vi.fn()
    for (const scroller of document.querySelectorAll('[data-conversation-scroll]'))
      scroller.addEventListener('beforematch', ({ target }) => target === scroller && moved())
    expect(await goTo(early)).toBe('shown')
    expect(moved).toHaveBeenCalled()
  })

  test("a call finds the host's route, keeps to it, and rejects with the host's message", async () => {
    expect(await page.call('echo', { a: 1 })).toEqual({ a: 1 })
    dsh.requests.length = 0
    await expect(page.call('other', {})).rejects.toThrow('No such thing.')
    expect(dsh.requests).toHaveLength(1)
  })

  describe('slots', () => {
    test('a card gets the arguments once they are whole, and then the result', () => {
      const Card = vi.fn(() => null)
      page.mountToolCard('find_sessions', Card)
      const call = { name: 'find_sessions', argsRaw: '{"query":"a"}' }
      const content = [{ type: 'text', text: 'None' }]
      const result = { kind: 'tool-result', call, content, isError: false, meta: { card: { rows: [] } } }
      for (const block of [{ phase: 'preparing' }, call, result]) renderSeat('tool.call.toolview', { block })
      expect(Card.mock.calls.map((args: unknown[]) => args[0])).toEqual([
        {},
        { args: { query: 'a' } },
        { args: { query: 'a' }, result: { text: 'None', card: { rows: [] }, failed: false } },
      ])
    })

    test("the header's button is in the main view alone", () => {
      page.mountHeaderButton(() => 'Find')
      const textIn = (sessionId: string) =>
        renderSeat('conversation.session.header.utilities', { sessionId }).container.textContent
      expect([textIn('main'), textIn('run')]).toEqual(['Find', ''])
    })

    test('an error of ours stays in its slot, and can be retried', () => {
      vi.spyOn(console, 'error').mockImplementation(() => undefined)
      const Panel = vi.fn<() => string>(() => {
        throw new Error('broken')
      })
      page.mountOverlay(Panel)
      const { container } = renderSeat('shell.overlay')
      expect(screen.getByRole('alert').textContent).toContain('broken')
      Panel.mockImplementation(() => 'mended')
      fireEvent.click(screen.getByText('Try again'))
      expect(container.textContent).toBe('mended')
      vi.restoreAllMocks()
    })
  })

  describe('what is missing', () => {
    test('a slot that DSH refuses is reported, and reworded when the language changes', async () => {
      const changed = vi.fn()
      page.problems.subscribe(changed)
      dsh.ctx.slots.register = () => {
        throw new Error('key is taken')
      }
      page.mountToolCard('find_sessions', () => null)
      await expect.poll(() => changed).toHaveBeenCalled()
      expect(page.problems.get()).toEqual(['DSH refused a part of the search interface: key is taken'])
      dsh.locale = 'zh'
      expect(page.problems.get()[0]).toContain('拒绝')
    })

    test('without the Highlight API, jumps still work', async () => {
      vi.stubGlobal('Highlight', undefined)
      page = connect()
      expect(page.problems.get()).toEqual([expect.stringContaining('Highlight API')])
      expect(await goTo(early)).toBe('shown')
    })

    test('without any optional service, each feature that needs one says so', async () => {
      for (const name of Object.keys(dsh.services)) dsh.services[name] = undefined
      await expect(page.call('echo', {})).rejects.toThrow('no connection')
      expect(page.mention('other', 'Other')).toBe(false)
      if (!release.sessionsNavigate) {
        await expect(page.openSession({ id: 'other', kind: 'main' }, signal)).rejects.toThrow('does not let plugins')
      }
      if (!release.chatInSession) {
        expect(conversation().history.get()).toMatchObject({ fragments: [], fromSeq: Number.MAX_SAFE_INTEGER })
        expect(page.problems.get()).toEqual([expect.stringContaining('does not expose its messages')])
      }
    })
  })

  test('unloading leaves no style, slot, highlight or listener', () => {
    const cleanUp = vi.fn()
    page.onUnload(cleanUp)
    page.addStyles('a { color: red }')
    page.mountOverlay(() => null)
    const open = conversation()
    open.paint({ hitsIn })
    dsh.unloadPlugin()
    open.paint({ hitsIn })
    expect(cleanUp).toHaveBeenCalledOnce()
    expect([
      document.querySelectorAll('style').length,
      dsh.seats.size,
      highlights.size,
      dsh.listChange.listeners.size,
    ]).toEqual([0, 0, 0, 0])
  })
})
