// States that a real DSH does not hold still in, or reaches only when something is broken.
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { mountSessionsCard } from '../../src/client/card/card.tsx'
import { createShell } from '../../src/client/panel/shell.ts'
import { createSessionsTab } from '../../src/client/sessions/tab.tsx'
import { isQuestion } from '../../src/core/questions/protocol.ts'
import { sessionHost } from '../support/session-host.ts'
import { transcript } from '../support/transcripts.ts'

afterEach(() => {
  cleanup()
  localStorage.clear()
})

const PATIENT = { timeout: 20_000 }
const constant = (value) => ({ get: () => value, subscribe: () => () => {} })

function setUp({ language = 'en', answer = {} } = {}) {
  const host = sessionHost([transcript('s', ['otter'])])
  const empty = { chips: [], relaxed: [], results: [], suggestions: [], sources: [], partial: false, gaps: host.gaps }
  const page = {
    language: constant(language),
    conversation: constant({ sessionId: 'open' }),
    call: async (name, payload) => (name === 'question' ? { ...empty, ...answer } : host.call(name, payload)),
    copy: vi.fn(async () => true),
    addStyles() {},
    mountToolCard: vi.fn(() => vi.fn()),
    onUnload: (cleanUp) => onTestFinished(() => void cleanUp()),
  }
  const shell = createShell(page)
  const parts = { page, shell, conversationTab: {} }
  const tab = createSessionsTab(parts)
  function Tab() {
    return (
      <>
        <tab.Filters />
        <p role="status">{tab.useSummary().status}</p>
        <tab.Body />
      </>
    )
  }
  function search(text) {
    shell.setQuery(text)
    shell.open('sessions')
    render(<Tab />)
  }
  return { host, page, shell, parts, tab, search }
}

test('an index that is being rebuilt shows why, and how far it is', async () => {
  const { host, search } = setUp({ language: 'zh' })
  Object.assign(host.gaps, { pending: 3, notice: { kind: 'rebuilding', reason: 'malformed' } })
  search('mink')
  const progress = await screen.findByRole('progressbar', {}, PATIENT)
  expect([progress.value, progress.max]).toEqual([1, 4])
  expect(screen.getByRole('alert').textContent).toBe('正在重建索引：malformed')
  expect(screen.getByRole('status').textContent).toBe('没有结果 · 已搜索 1 个会话 · 3 个待索引')
})

test.each([
  ['en', 'No results · 1 session searched · other DSH processes as of 12 s ago'],
  ['zh', '没有结果 · 已搜索 1 个会话 · 其他 DSH 进程的会话截至 12 秒前'],
])("the status says in %s how old its knowledge of other processes' sessions is", async (language, status) => {
  const { host, search } = setUp({ language })
  host.gaps.listedSecondsAgo = 12
  search('mink')
  await vi.waitFor(() => expect(screen.getByRole('status').textContent).toBe(status), PATIENT)
})

test.each([
  ['', '2 sessions to search · 5 still to index'],
  ['mink', 'No results · 2 sessions searched · 5 still to index'],
])('for %j, the status counts each session once', async (text, status) => {
  const { host, search } = setUp()
  host.transcripts = ['a', 'b', 'c'].map((id) => transcript(id, ['otter']))
  Object.assign(host.gaps, { pending: 5, outdated: 1 })
  search(text)
  const progress = await screen.findByRole('progressbar', {}, PATIENT)
  expect([progress.value, progress.max]).toEqual([2, 7])
  expect(screen.getByRole('status').textContent).toBe(status)
})

test('the offer of other sessions appears once the index has reached them', async () => {
  const { host, page, shell, tab } = setUp()
  const call = vi.spyOn(page, 'call')
  host.gaps.pending = 1
  shell.setQuery('mink')
  render(<tab.Offer />)
  await vi.waitFor(() => expect(call).toHaveResolved(), PATIENT)
  expect(screen.queryByRole('button')).toBeNull()
  host.transcripts = [transcript('late', ['mink']), transcript('open', ['mink'])]
  await screen.findByRole('button', { name: '1 in other sessions' }, PATIENT)
})

test('an answer says what was dropped and which source did not answer', async () => {
  const sources = [
    { name: 'conversations', state: 'searched', searched: 9, skipped: [] },
    { name: 'wiki', state: 'rate-limited', reason: 'HTTP 429', skipped: [] },
  ]
  const answer = { relaxed: [{ step: 'dates', dropped: ['last week'] }], sources, partial: true }
  setUp({ answer }).search('what did we migrate last week?')
  await screen.findByRole('button', { name: 'Try again' }, PATIENT)
  expect(screen.getAllByRole('alert').map((notice) => notice.textContent)).toEqual([
    'Too little matched, so this was dropped: last week',
    'wiki was not searched (rate-limited · HTTP 429).',
  ])
  expect(screen.getByRole('status').textContent).toBe('No results · partial · 9 sessions searched')
})

test('in Chinese, so are the reasons for what a source left out', async () => {
  const skipped = [
    'tool calls and their output, which from:tool searches',
    'all but the best 400 sessions, for these filters',
  ]
  const sources = [
    { name: 'conversations', state: 'searched', searched: 9, skipped },
    { name: 'wiki', state: 'timed-out', reason: 'no answer in 5 s', skipped: [] },
  ]
  setUp({ language: 'zh', answer: { sources, partial: true } }).search('我们迁移了什么？')
  await screen.findByRole('button', { name: '重试' }, PATIENT)
  expect(screen.getAllByRole('alert').map((notice) => notice.textContent)).toEqual([
    '对话已略过：工具调用及其输出（可用 from:tool 搜索）；最相关的 400 个以外的会话',
    '未能搜索wiki（超时 · 5 秒内没有结果）。',
  ])
})

test.each(['migration status?', '迁移做完了吗'])(
  'a clarifying option narrows %s, which stays a question',
  async (text) => {
    const { shell, search } = setUp({ answer: { clarify: { subject: 'migration', options: ['database', 'email'] } } })
    search(text)
    fireEvent.click(await screen.findByRole('button', { name: 'email' }, PATIENT))
    const { query } = shell.state.get()
    expect([query.includes(' email'), isQuestion(query)]).toEqual([true, true])
  },
)

test('an answer starts at its hit, which leaves room for what was decided', async () => {
  const quote = (text, seq, marks = []) => ({
    place: { sessionId: 's', source: 'assistant', turn: 1, seq, start: 0 },
    snippet: { text, marks },
  })
  const quotes = [quote('Go on.', 0), quote('Jobs need a queue.', 1, [{ start: 0, end: 4 }]), quote('Use Postgres.', 2)]
  const evidence = { kind: 'conversation', session: transcript('s', []).info, quotes }
  setUp({ answer: { results: [{ evidence, title: 'Queue', standing: 'chat', matched: ['jobs'] }] } }).search(
    'where do jobs live?',
  )
  const { textContent } = await screen.findByRole('option', {}, PATIENT)
  expect(textContent).toMatch(/Jobs need a queue.*Use Postgres/)
  expect(textContent).not.toContain('Go on')
})

test('a document has a place to copy and no session to open', async () => {
  const snippet = { text: '<b>Jobs</b> live in Postgres', marks: [{ start: 3, end: 7 }] }
  const evidence = { kind: 'document', path: 'docs/jobs.md', line: 4, snippet }
  const results = [{ evidence, title: 'Jobs', standing: 'decision-record', matched: ['jobs'] }]
  const { page, search } = setUp({ answer: { results } })
  search('where do jobs live?')
  expect((await screen.findByRole('option', {}, PATIENT)).textContent).toMatch(/Decision record.*<b>Jobs<\/b> live/)
  expect(screen.queryByRole('button', { name: 'Open' })).toBeNull()
  fireEvent.click(screen.getByRole('button', { name: 'Copy location' }))
  await screen.findByText('Copied.')
  expect(page.copy).toHaveBeenCalledWith('docs/jobs.md:4')
})

test("the card follows the tool's name, and shows the text of a result that has no card", () => {
  const { page, shell, parts } = setUp()
  mountSessionsCard(parts)
  const { settings } = shell.state.get()
  act(() => shell.setSettings({ ...settings, toolNames: { ...settings.toolNames, find_sessions: 'seek_find' } }))
  expect(page.mountToolCard.mock.calls.map(([name]) => name)).toEqual(['find_sessions', 'seek_find'])
  expect(page.mountToolCard.mock.results[0].value).toHaveBeenCalledOnce()

  const Card = page.mountToolCard.mock.calls[1][1]
  render(<Card args={null} result={{ text: 'Error: days must be a number', card: { rows: 7 }, failed: true }} />)
  expect(screen.getByText('Error: days must be a number').closest('details').open).toBe(true)
})
