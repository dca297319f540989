import { fromMarkdown } from 'mdast-util-from-markdown'
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { createShell } from '../../src/client/panel/shell.ts'
import { createSessionsController } from '../../src/client/sessions/controller.ts'
import { exportOutcome } from '../../src/client/sessions/export.ts'
import { handleKey } from '../../src/client/sessions/keys.ts'
import { statusOf, wordsIn } from '../../src/client/sessions/wording.ts'
import { answerRow } from '../../src/core/sessions/answer-rows.ts'
import { sessionHost } from '../support/session-host.ts'
import { transcript } from '../support/transcripts.ts'

beforeEach(() => {
  localStorage.clear()
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
})
afterEach(() => vi.useRealTimers())

const rest = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds)
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index))

const NO_ANSWER = {
  chips: [],
  relaxed: [],
  results: [],
  rows: [],
  suggestions: [],
  sources: [],
  partial: false,
  isAimless: true,
  gaps: { pending: 0, unreadable: [], clipped: [], excluded: 0 },
}

function setUp(transcripts, options) {
  const host = sessionHost(transcripts, options)
  const returnToBookmark = vi.fn(async () => {})
  const page = {
    conversation: { get: () => undefined, subscribe: vi.fn(() => () => {}) },
    call: vi.fn((name, payload) => (name === 'question' ? Promise.resolve(NO_ANSWER) : host.call(name, payload))),
    openSession: vi.fn(async () => ({})),
    bookmark: () => returnToBookmark,
    mention: vi.fn(() => true),
    copy: vi.fn(async () => true),
    onUnload: (cleanUp) => onTestFinished(() => void cleanUp()),
  }
  const shell = createShell(page)
  const land = vi.fn(() => shell.open('conversation'))
  const controller = createSessionsController({ page, shell, conversationTab: { land } })
  shell.open()
  const state = () => controller.search.state.get()
  return {
    ...{ host, page, shell, land, controller, returnToBookmark, state },
    keys: () => state().rows.map(({ key }) => key),
    selected: () => controller.selection.get(),
    status: (language = 'en') => statusOf(state().outcome, wordsIn(language)),
    calls: (name) => page.call.mock.calls.filter(([called]) => called === name).map(([, payload]) => payload),
    press: (key, from = 'input') => handleKey(controller, { key }, from),
    async type(text) {
      shell.setQuery(text)
      await rest()
    },
    /** Holds back the answer to the next call until the result is called. It ignores the signal, as a slow host may. */
    holdNextAnswer() {
      const held = Promise.withResolvers()
      page.call.mockImplementationOnce((name, payload) => held.promise.then(() => host.call(name, payload)))
      return held.resolve
    },
  }
}

const BIRDS = [
  transcript('puffins', ['puffin puffin', 'Two puffins.'], { title: 'Census', daysAgo: 90 }),
  transcript('both', ['A heron?', 'No, a puffin.'], { daysAgo: 80 }),
  transcript('herons', ['heron heron heron', 'Three.'], { daysAgo: 100 }),
]

describe('typing', () => {
  test('selects the best row and reads its exchange', async () => {
    const tab = setUp(BIRDS)
    await tab.type('puffin')
    expect(tab.keys()).toEqual(['puffins', 'both'])
    expect(tab.status()).toBe('2 results · 3 sessions searched')
    expect(tab.selected().exchange.parts.map(({ snippet }) => snippet.text)).toEqual(['puffin puffin', 'Two puffins.'])
  })

  test('never lets a stale answer replace a newer one', async () => {
    const tab = setUp(BIRDS)
    const release = tab.holdNextAnswer()
    await tab.type('puffin')
    await tab.type('heron')
    release()
    await rest()
    expect(tab.keys()).toEqual(['herons', 'both'])
  })

  test('never shows the exchange of a row that was left', async () => {
    const tab = setUp(BIRDS)
    await tab.type('puffin')
    const release = tab.holdNextAnswer()
    tab.press('ArrowDown')
    tab.press('ArrowUp')
    await rest()
    release()
    await rest()
    expect(tab.selected().exchange.parts[0].snippet.text).toBe('puffin puffin')
  })

  test('labels a fallback to OR, and only that', async () => {
    const tab = setUp(BIRDS)
    await tab.type('puffin albatross')
    expect([tab.status(), tab.status('zh')]).toEqual([expect.stringContaining('(OR)'), expect.stringContaining('OR')])
    await tab.type('puffin heron')
    expect(tab.status()).toBe('1 result · 3 sessions searched')
  })

  test('reports a host that fails, and recovers when asked again', async () => {
    const tab = setUp(BIRDS)
    tab.page.call.mockRejectedValueOnce(new Error('Failed to fetch'))
    await tab.type('puffin')
    expect([tab.status(), tab.state().outcome.message]).toEqual(['Not searched', 'Failed to fetch'])
    tab.controller.search.start('puffin')
    await rest()
    expect(tab.selected().row.key).toBe('puffins')
  })

  test('asks nothing of the host while another tab is shown', async () => {
    const tab = setUp(BIRDS)
    tab.host.gaps.pending = 5
    await tab.type('puffin')
    tab.shell.showTab('conversation')
    tab.page.call.mockClear()
    await tab.type('heron')
    await rest(60_000)
    expect(tab.page.call).not.toHaveBeenCalled()
  })
})

describe('a half-built index', () => {
  test('says what is missing, and the results catch up by themselves', async () => {
    const all = many(100, (index) => transcript(`s${index}`, [index === 99 ? 'otter' : 'mink']))
    const tab = setUp(all.slice(0, 40))
    tab.host.gaps.pending = 60
    await tab.type('otter')
    expect(tab.status()).toBe('No results · 40 sessions searched · 60 still to index')

    Object.assign(tab.host, { transcripts: all, gaps: { ...tab.host.gaps, pending: 0 } })
    await rest(1_000)
    expect([tab.status(), tab.selected().row.key]).toEqual(['1 result · 100 sessions searched', 's99'])
    tab.page.call.mockClear()
    await rest(60_000)
    expect(tab.page.call).not.toHaveBeenCalled()
  })

  test('keeps the row that the person chose when better ones arrive', async () => {
    const tab = setUp(BIRDS)
    tab.host.gaps.pending = 1
    await tab.type('puffin')
    tab.press('ArrowDown')
    tab.host.transcripts = [...BIRDS, transcript('flock', ['puffin '.repeat(50)])]
    await rest(1_000)
    expect(tab.selected()).toMatchObject({ index: 2, row: { key: 'both' } })
  })
})

describe('many rows', () => {
  const sessions = many(450, (index) => transcript(`s${index}`, ['tern'], { daysAgo: index, title: `Day ${index}` }))

  test('page in to the last one, each once', async () => {
    const tab = setUp(sessions)
    await tab.type('tern')
    expect(tab.keys().length).toBeLessThan(50)
    for (let page = 0; page < 12; page++) {
      tab.controller.search.loadMore()
      tab.controller.search.loadMore()
      await rest()
    }
    expect(tab.keys()).toEqual(sessions.map(({ info }) => info.id))
  })

  test('are all exported, loaded or not', async () => {
    const tab = setUp(sessions)
    await tab.type('tern')
    const outcome = await tab.controller.search.complete(new AbortController().signal)
    const headings = exportOutcome('tern', outcome, wordsIn('en')).match(/^### .*/gm)
    expect([headings.length, headings.at(-1)]).toEqual([450, '### 450. Day 449'])
  })
})

test('the export keeps text that looks like Markdown or HTML as text', async () => {
  const text = '<img src=x> **tern** [a](b) `c` | d'
  const tab = setUp([transcript('s', [text], { title: '# <b>Terns</b>' })])
  await tab.type('tern')
  const tree = fromMarkdown(exportOutcome('*tern*', tab.state().outcome, wordsIn('zh')))
  const leaves = (node) => node.children?.flatMap(leaves) ?? [node]
  expect(new Set(leaves(tree).map(({ type }) => type))).toEqual(new Set(['text']))
  const texts = leaves(tree).map(({ value }) => value)
  expect(texts).toEqual(expect.arrayContaining(['搜索：*tern*', '1. # <b>Terns</b>', '你', ` — ${text}`]))
})

describe('subagent runs', () => {
  const run = (index) =>
    transcript(`run${index}`, ['go', index === 7 ? 'deploy ok, quota 429' : 'deploy ok'], {
      kind: 'subagent',
      parentId: 'parent',
    })
  const family = [transcript('parent', ['Ship it']), ...many(400, run), transcript('s1', ['why did deploy break'])]

  test("take their parent's row, from which all of them unfold", async () => {
    const tab = setUp(family)
    await tab.type('deploy')
    expect(tab.keys().toSorted()).toEqual(['parent', 's1'])
    tab.controller.select(tab.keys().indexOf('parent'))
    tab.press('ArrowRight', 'list')
    await rest()
    expect(new Set(tab.keys()).size).toBe(402)

    tab.press('ArrowDown')
    tab.press('ArrowLeft', 'list')
    expect([tab.keys().length, tab.selected().row.key]).toEqual([2, 'parent'])
  })

  test('are what opens when the hit is theirs', async () => {
    const tab = setUp(family)
    await tab.type('quota 429')
    expect(tab.keys()).toEqual(['parent'])
    await tab.controller.open()
    expect(tab.page.openSession.mock.calls[0][0]).toMatchObject({ id: 'run7', kind: 'subagent', parentId: 'parent' })
  })
})

describe('Enter', () => {
  test('waits for the results of what was typed', async () => {
    const tab = setUp(BIRDS)
    await tab.type('puffin')
    const release = tab.holdNextAnswer()
    await tab.type('heron')
    tab.press('Enter')
    await rest()
    expect(tab.page.openSession).not.toHaveBeenCalled()
    release()
    await rest()
    expect(tab.land.mock.calls).toMatchObject([
      [{ place: { sessionId: 'herons', seq: 0, start: 0 }, keywords: ['heron'] }],
    ])
  })

  test('is forgotten when the typing goes on', async () => {
    const tab = setUp(BIRDS)
    const release = tab.holdNextAnswer()
    await tab.type('puffin')
    tab.press('Enter')
    await tab.type('puffins')
    release()
    await rest()
    expect(tab.page.openSession).not.toHaveBeenCalled()
  })

  test('leaves a way back to the same query, row and place', async () => {
    const tab = setUp(BIRDS)
    await tab.type('puffin')
    tab.press('ArrowDown')
    await tab.controller.open()
    await tab.type('something else')
    tab.land.mock.calls[0][0].back()
    await rest()
    expect(tab.shell.state.get()).toMatchObject({ tab: 'sessions', query: 'puffin' })
    expect(tab.selected().row.key).toBe('both')
    expect(tab.returnToBookmark).toHaveBeenCalledOnce()
  })

  test('asks again for the session that was left, on the way back, whatever was searched since', async () => {
    const tab = setUp(BIRDS)
    tab.page.conversation.get = () => ({ sessionId: 'home' })
    const row = { key: 'a', own: { session: BIRDS[0].info }, excerpts: [], keywords: ['puffin'] }
    tab.page.call.mockResolvedValue({ ...NO_ANSWER, isAimless: false, rows: [row] })
    await tab.type('where is the puffin?')
    await tab.controller.open()
    tab.page.conversation.get = () => ({ sessionId: 'puffins' })
    tab.controller.search.start('where is the puffin?')
    tab.land.mock.calls[0][0].back()
    await rest()
    expect(tab.calls('question').map(({ sessionId }) => sessionId)).toEqual(['home', 'puffins', 'home'])
  })

  test('asks again when the person goes to another session, but not when a row leads there', async () => {
    const tab = setUp(BIRDS)
    const [[notify]] = tab.page.conversation.subscribe.mock.calls
    const goTo = (sessionId) => {
      tab.page.conversation.get = () => ({ sessionId })
      notify()
    }
    const row = { key: 'a', own: { session: BIRDS[0].info }, excerpts: [], keywords: [] }
    tab.page.call.mockResolvedValue({ ...NO_ANSWER, isAimless: false, rows: [row] })
    goTo('blog')
    await tab.type('where is the runbook?')
    await rest(250)
    goTo('shop')
    goTo('shop')
    await rest()
    tab.page.openSession.mockImplementation(async () => goTo('puffins'))
    await tab.controller.open()
    goTo('puffins')
    await rest()
    expect(tab.calls('question').map(({ sessionId }) => sessionId)).toEqual(['blog', 'shop'])
  })

  test.each([
    ['opens', ({ open }) => open()],
    ['copies', ({ copyId }) => copyId()],
    ['narrows', ({ askInstead }) => askInstead('where is the failover runbook?')],
  ])('keeps a question in the history once the person %s a document', async (_, act) => {
    const tab = setUp(BIRDS)
    const row = { key: 'a', location: 'runbook.md:3', excerpts: [], keywords: [] }
    tab.page.call.mockResolvedValue({ ...NO_ANSWER, isAimless: false, rows: [row] })
    await tab.type('where is the runbook?')
    await rest(250)
    await act(tab.controller)
    expect(tab.shell.state.get().history).toEqual(['where is the runbook?'])
  })

  test('exports which chips were removed', async () => {
    const tab = setUp(BIRDS)
    await tab.type('what broke last month?')
    tab.controller.search.refine({ removedChips: ['date:last month'] })
    await rest()
    expect(exportOutcome('', tab.state().outcome, wordsIn('en'))).toContain('> Taken out of the plan: last month')
  })

  test.each([
    ['puffins', 1],
    ['elsewhere', 0],
  ])('returns from a session that fails to load only if it is on screen: %s', async (sessionId, returns) => {
    const tab = setUp(BIRDS)
    await tab.type('puffin')
    tab.page.conversation.get = () => ({ sessionId })
    tab.page.openSession.mockRejectedValueOnce(new Error('It was deleted.'))
    await tab.controller.open()
    expect(tab.returnToBookmark).toHaveBeenCalledTimes(returns)
  })

  test('pressed twice opens once', async () => {
    const tab = setUp(BIRDS)
    const opening = Promise.withResolvers()
    tab.page.openSession.mockReturnValue(opening.promise)
    await tab.type('puffin')
    for (let presses = 0; presses < 2; presses++) {
      tab.press('Enter')
      await rest()
    }
    opening.resolve({})
    await rest()
    expect([tab.page.openSession.mock.calls.length, tab.land.mock.calls.length]).toEqual([1, 1])
  })

  test('says why a session does not open', async () => {
    const tab = setUp(BIRDS, { archived: ['herons'] })
    await tab.type('heron')
    await tab.controller.open()
    expect(tab.selected().feedback).toEqual({ kind: 'archived' })

    tab.page.openSession.mockRejectedValueOnce(new Error('It was deleted.'))
    tab.press('ArrowDown')
    await tab.controller.open()
    expect(tab.selected().feedback).toEqual({ kind: 'notOpened', reason: 'It was deleted.' })
    expect(tab.land).not.toHaveBeenCalled()
  })
})

describe('a question', () => {
  test('is asked once, after a pause in the typing or at Enter', async () => {
    const tab = setUp(BIRDS)
    await tab.type('how many puffins were')
    await tab.type('how many puffins were there')
    await rest(1_000)
    await tab.type('how many herons were there')
    await tab.controller.open()
    expect(tab.calls('question').map(({ question }) => question)).toEqual([
      'how many puffins were there',
      'how many herons were there',
    ])
  })

  test('loses a removed chip until the text changes', async () => {
    const tab = setUp(BIRDS)
    await tab.type('how many puffins were there')
    tab.controller.search.refine({ removedChips: ['type'] })
    await tab.type('how many puffins were there?')
    await rest(1_000)
    expect(tab.calls('question').map(({ removedChips }) => removedChips)).toEqual([['type'], []])
  })

  test('is looked up as a phrase when its words lead nowhere, unless the person insists', async () => {
    const tab = setUp([transcript('said', ['And who is it for, then?']), transcript('apart', ['Is it? For who?'])])
    await tab.type('who is it for?')
    await rest(1_000)
    expect(tab.keys()).toEqual(['said'])
    tab.controller.search.refine({ readAs: 'question' })
    await rest(1_000)
    expect(tab.state().outcome.kind).toBe('question')
  })

  test('that the person made of keywords stays one until the text is replaced', async () => {
    const tab = setUp(BIRDS)
    await tab.type('puffin count last month')
    tab.controller.search.refine({ readAs: 'question' })
    const kinds = []
    for (const text of ['puffin count last months', 'puffin count last month', 'heron']) {
      await tab.type(text)
      await rest(1_000)
      kinds.push(tab.state().outcome.kind)
    }
    expect(kinds).toEqual(['question', 'question', 'keywords'])
  })

  test('that the person searched as keywords stays so while it is edited, but not when another is pasted', async () => {
    const tab = setUp(BIRDS)
    await tab.type('why did the puffin leave?')
    tab.controller.search.refine({ readAs: 'keywords' })
    const readings = []
    for (const text of ['why did the puffins leave?', 'why has the puffins leave?', 'why did we count herons?']) {
      await tab.type(text)
      readings.push(tab.state().readAs)
    }
    expect(readings).toEqual(['keywords', 'keywords', undefined])
  })

  test.each([
    ['a tool result has', '数据库连接池已耗尽'],
    ['has a filter', '订单状态同步失败告警 after:7d'],
  ])('is not made of a Chinese sentence that %s', async (_, text) => {
    const tab = setUp([transcript('s', ['Run it', { source: 'tool-result', text: '数据库连接池已耗尽' }])])
    await tab.type(text)
    await rest(1_000)
    expect([tab.state().outcome.kind, tab.calls('question')]).toEqual(['keywords', []])
  })

  test.each(['提问后出现两个头像，欢迎语', '提问后出现两个 AI 头像'])(
    'is made of %s, though a piece matches',
    async (text) => {
      const tab = setUp([transcript('s', ['欢迎语 again'])])
      await tab.type(text)
      await rest(1_000)
      expect(tab.calls('question').map(({ question }) => question)).toEqual([text])
    },
  )

  test.each(['订单状态同步失败告警', '订单状态同步为什么失败'])(
    'is called slow only once it was asked: %s',
    async (text) => {
      const tab = setUp(BIRDS)
      const call = tab.page.call.getMockImplementation()
      tab.page.call.mockImplementation((name, payload) =>
        name === 'question' ? new Promise(() => {}) : call(name, payload),
      )
      await tab.type(text)
      await rest(500)
      expect([tab.state().phase, tab.calls('question').length]).toEqual(['searching', 1])
      await rest(100)
      expect(tab.state().phase).toBe('slow')
    },
  )

  test('that was made of a Chinese sentence and failed leaves the keyword search', async () => {
    const tab = setUp(BIRDS)
    const call = tab.page.call.getMockImplementation()
    tab.page.call.mockImplementation((name, payload) =>
      name === 'question' ? Promise.reject(new Error('down')) : call(name, payload),
    )
    await tab.type('订单状态同步失败告警')
    await rest(1_000)
    expect([tab.state().outcome.kind, tab.calls('question').length]).toEqual(['keywords', 1])
  })

  test('does not open a web page for an Enter that came before the results', async () => {
    const open = vi.spyOn(window, 'open').mockReturnValue(null)
    onTestFinished(() => open.mockRestore())
    const tab = setUp(BIRDS)
    const evidence = { kind: 'external', location: 'https://wiki.example.com', snippet: { text: '', marks: [] } }
    const result = { evidence, matched: [] }
    tab.page.call.mockResolvedValueOnce({
      ...NO_ANSWER,
      results: [result],
      rows: [answerRow({ terms: [] }, result, { archivedIds: [] })],
    })
    await tab.type('how long is leave?')
    await tab.controller.open()
    expect(open).not.toHaveBeenCalled()
    await tab.controller.open()
    expect(open).toHaveBeenCalledOnce()
  })

  test('can be searched as keywords', async () => {
    const tab = setUp([transcript('s', ['Error: what is this option?'])])
    await tab.type('what is this option?')
    tab.controller.search.refine({ readAs: 'keywords' })
    await rest(1_000)
    expect([tab.keys(), tab.calls('question')]).toEqual([['s'], []])
  })
})

test('the order survives a reload', async () => {
  setUp(BIRDS).controller.search.refine({ sort: 'date' })
  const tab = setUp(BIRDS)
  await tab.type('puffin')
  expect(tab.keys()).toEqual(['both', 'puffins'])
})
