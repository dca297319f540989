// States that a real DSH does not hold still in, or reaches only when something is broken.
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { mountSessionsCard } from '../../src/client/card/card.tsx'
import { createShell } from '../../src/client/panel/shell.ts'
import { createSessionsTab } from '../../src/client/sessions/tab.tsx'
import { UNSEARCHED } from '../../src/core/questions/notes.ts'
import { answerRow } from '../../src/core/sessions/answer-rows.ts'
import { sessionHost } from '../support/session-host.ts'
import { transcript } from '../support/transcripts.ts'

afterEach(() => {
  cleanup()
  localStorage.clear()
})

const PATIENT = { timeout: 20_000 }
const constant = (value) => ({ get: () => value, subscribe: () => () => {} })

function withRows(answer) {
  const results = answer.results.map((result) => ({ alsoIn: [], ...result }))
  return { ...answer, results, rows: results.map((result) => answerRow({ terms: [] }, result, { archivedIds: [] })) }
}

function setUp({ language = 'en', answer = {} } = {}) {
  const host = sessionHost([transcript('s', ['otter'])])
  const empty = { chips: [], relaxed: [], results: [], suggestions: [], sources: [], partial: false, gaps: host.gaps }
  const page = {
    language: constant(language),
    conversation: constant({ sessionId: 'open' }),
    call: async (name, payload) => (name === 'question' ? withRows({ ...empty, ...answer }) : host.call(name, payload)),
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
  expect(screen.getByRole('alert').textContent).toBe('wiki was not searched (rate-limited · HTTP 429).')
  expect(screen.getByText('Too little matched, so this was dropped: last week').className).toBe('seek-hint')
  expect(screen.getByRole('status').textContent).toBe('No results · partial · 9 sessions searched')
})

test('a source that asks for a wait has it shown', async () => {
  const sources = [{ name: 'wiki', state: 'rate-limited', retryAfterSeconds: 90, skipped: [] }]
  setUp({ answer: { sources, partial: true } }).search('what did we migrate last week?')
  const alert = await screen.findByRole('alert', {}, PATIENT)
  expect(alert.textContent).toBe('wiki was not searched (rate-limited · wait 90 s).')
})

test('a chip goes at once, though the next answer is slow', async () => {
  const chips = ['lynx', 'cache'].map((text) => ({ id: `keyword:${text}`, kind: 'keyword', text }))
  const { page, search } = setUp({ answer: { chips } })
  search('what about the lynx cache?')
  const chip = await screen.findByRole('button', { name: /lynx/ }, PATIENT)
  page.call = () => new Promise(() => {})
  fireEvent.click(chip)
  expect(screen.getAllByRole('button', { name: /lynx|cache/ }).map(({ textContent }) => textContent)).toEqual(['cache'])
})

test.each([
  [
    'I suggest that we stop using Redis for the job queue, and keep it all in Postgres',
    '…stop using Redis for the job',
  ],
  ['After the long outage in the spring we moved the job queue to Postgres', '…spring we moved the job'],
  [
    '昨晚故障之后我建议不要再用原来的那一套东西做任务 job 队列，改放到数据库里面',
    '…不要再用原来的那一套东西做任务 job',
  ],
])('a row keeps a denial before its first keyword: %s', async (text, start) => {
  const snippet = { text, marks: [{ start: text.indexOf('job'), end: text.indexOf('job') + 3 }] }
  const evidence = { kind: 'document', path: 'a.md', line: 1, snippet, editors: [] }
  setUp({ answer: { results: [{ evidence, title: 'A', standing: 'document', matched: [] }] } }).search('which job?')
  expect((await screen.findByRole('option', {}, PATIENT)).textContent).toContain(start)
})

test('a dropped phrase is named in Chinese', async () => {
  const relaxed = [{ step: 'all-but-core', dropped: ['the exact wording "helm deploy"'], phrases: ['helm deploy'] }]
  setUp({ answer: { relaxed }, language: 'zh' }).search('"helm deploy" 怎么做的？')
  expect((await screen.findByText(/已放宽/, undefined, PATIENT)).textContent).toBe(
    '匹配太少，已放宽：确切措辞 "helm deploy"',
  )
})

test('in Chinese, so are the reasons for what a source left out', async () => {
  const notes = [
    UNSEARCHED.toolText,
    UNSEARCHED.beyondBest(400, 'sessions', 'filters'),
    UNSEARCHED.furtherRuns(3, false),
  ]
  const skipped = notes.map(({ english }) => english)
  const inChinese = [...notes.map(({ english, chinese }) => [english, chinese]), ['no answer in 5 s', '5 秒内没有结果']]
  const sources = [
    { name: 'conversations', state: 'searched', searched: 9, skipped },
    { name: 'wiki', state: 'timed-out', reason: 'no answer in 5 s', skipped: [] },
  ]
  setUp({ language: 'zh', answer: { sources, inChinese, partial: true } }).search('我们迁移了什么？')
  await screen.findByRole('button', { name: '重试' }, PATIENT)
  expect(screen.getByRole('alert').textContent).toBe('未能搜索wiki（超时 · 5 秒内没有结果）。')
  screen.getByText(
    '对话中未搜索：工具调用及其输出（可用 from:tool 搜索）；最相关的 400 个以外的结果；同一会话中 3 个以外的子代理（可用关键词搜索）',
  )
})

test.each([
  [
    {
      clarify: { subject: 'migration', options: ['cloud', 'email'] },
      narrowed: ['cloud migration', 'email migration'],
    },
    'email migration',
  ],
  [{ suggestions: ['email'] }, 'email'],
])('a follow-up is asked as a question, and removed chips stay so: %j', async (followUps, question) => {
  const chips = [{ id: 'without:ses', kind: 'without', text: 'ses' }]
  const { page, shell, search } = setUp({ answer: { chips, ...followUps } })
  const call = vi.spyOn(page, 'call')
  const isAsked = (payload) =>
    vi.waitFor(() => expect(call.mock.lastCall.slice(0, 2)).toMatchObject(['question', payload]), PATIENT)
  search('how did the migration go -ses?')
  fireEvent.click(await screen.findByRole('button', { name: /-ses/ }, PATIENT))
  await isAsked({ removedChips: ['without:ses'] })
  fireEvent.click(await screen.findByRole('button', { name: 'email' }, PATIENT))
  await isAsked({ question, removedChips: ['without:ses'] })
  expect(shell.state.get().query).toBe(question)
})

test('the status says when no result has every keyword of a question', async () => {
  const evidence = { kind: 'document', path: 'jobs.md', line: 1, snippet: { text: 'Jobs', marks: [] }, editors: [] }
  const results = [{ evidence, title: 'Jobs', standing: 'document', matched: ['jobs'] }]
  setUp({ answer: { mode: 'any', results } }).search('do jobs use Kafka?')
  await screen.findByRole('option', {}, PATIENT)
  expect(screen.getByRole('status').textContent).toBe('1 result with some of the keywords (OR)')
})

test.each([
  ['en', 'May be older'],
  ['zh', '可能更早'],
])('a file whose history git lacks is marked in %s', async (language, mark) => {
  const evidence = { kind: 'document', path: 'jobs.md', line: 1, snippet: { text: 'Jobs', marks: [] }, editors: [] }
  const results = [true, undefined].map((mayBeOlder, line) => ({
    evidence: { ...evidence, line },
    title: 'Jobs',
    standing: 'document',
    matched: ['jobs'],
    mayBeOlder,
  }))
  setUp({ language, answer: { results } }).search('do jobs use Kafka?')
  const rows = await screen.findAllByRole('option', {}, PATIENT)
  expect(rows.map(({ textContent }) => textContent.includes(mark))).toEqual([true, false])
})

test('a file names the others that say the very same', async () => {
  const evidence = { kind: 'document', path: 'pay.md', line: 1, snippet: { text: 'Jobs', marks: [] }, editors: [] }
  const results = [{ evidence, title: 'Pay', standing: 'document', matched: ['jobs'], alsoIn: ['cart.md'] }]
  setUp({ answer: { results } }).search('do jobs use Kafka?')
  expect((await screen.findByRole('option', {}, PATIENT)).textContent).toContain('Also in cart.md')
})

test('a respelling shows its new words alone, and its question is not offered twice', async () => {
  const respellings = [
    { typed: 'postgress', found: 'postgres' },
    { typed: 'replicaton', found: 'replication' },
  ]
  const suggestions = ['is postgres replication on?', 'postgress replicaton from:all']
  const { shell, search } = setUp({ answer: { respellings, suggestions } })
  search('is postgress replicaton on?')
  const chip = await screen.findByRole('button', { name: 'postgres, replication' }, PATIENT)
  expect(screen.getByRole('group', { name: 'Try' }).textContent).toBe('Trypostgress replicaton from:all')
  fireEvent.click(chip)
  expect(shell.state.get().query).toBe('is postgres replication on?')
})

test('an answer starts at its hit, which leaves room for what was decided', async () => {
  const quote = (text, seq, marks = []) => ({
    place: { sessionId: 's', source: 'assistant', turn: 1, seq, start: 0 },
    snippet: { text, marks },
  })
  const quotes = [quote('Go on.', 0), quote('Jobs need a queue.', 1, [{ start: 0, end: 4 }]), quote('Use Postgres.', 2)]
  const evidence = { kind: 'conversation', session: transcript('s', []).info, quotes, otherPassages: [] }
  setUp({ answer: { results: [{ evidence, title: 'Queue', standing: 'chat', matched: ['jobs'] }] } }).search(
    'where do jobs live?',
  )
  const { textContent } = await screen.findByRole('option', {}, PATIENT)
  expect(textContent).toMatch(/Jobs need a queue.*Use Postgres/)
  expect(textContent).not.toContain('Go on')
})

test('a document has a place to copy and no session to open', async () => {
  const snippet = { text: '<b>Jobs</b> live in Postgres', marks: [{ start: 3, end: 7 }] }
  const evidence = { kind: 'document', path: 'docs/jobs.md', line: 4, snippet, editors: [] }
  const results = [{ evidence, title: 'Jobs', standing: 'decision-record', matched: ['jobs'] }]
  const { page, search } = setUp({ answer: { results } })
  search('where do jobs live?')
  expect((await screen.findByRole('option', {}, PATIENT)).textContent).toMatch(/Decision record.*<b>Jobs<\/b> live/)
  expect(screen.queryByRole('button', { name: 'Open' })).toBeNull()
  fireEvent.click(screen.getByRole('button', { name: 'Copy location' }))
  await screen.findByText('Copied.')
  expect(page.copy).toHaveBeenCalledWith('docs/jobs.md:4')
})

describe('"Search as a question"', () => {
  const offer = { name: 'Search as a question' }

  test.each(['mink', 'otter mink', 'mink from:maria'])(
    'is offered when no session has all of %j, and works',
    async (text) => {
      setUp({ answer: { chips: [{ id: 'mink', kind: 'keyword', text: 'mink' }] } }).search(text)
      fireEvent.click(await screen.findByRole('button', offer, PATIENT))
      await screen.findByRole('button', { name: 'Remove mink' }, PATIENT)
      fireEvent.click(screen.getByRole('button', { name: 'Search as keywords' }))
      await screen.findByRole('button', offer, PATIENT)
    },
  )

  test('is offered for a description, though a session has all its words', async () => {
    const { host, search } = setUp()
    host.transcripts = [transcript('s', ['the otter ate all five fish'])]
    search('otter ate all five fish')
    await screen.findByRole('option', {}, PATIENT)
    expect(screen.queryByRole('button', offer)).not.toBeNull()
  })

  test('is done unasked for a Chinese sentence that no session has, and can be undone', async () => {
    const evidence = { kind: 'document', path: 'a.md', line: 1, editors: [], snippet: { text: '头像', marks: [] } }
    const results = [{ evidence, title: '头像', standing: 'document', matched: ['头像'] }]
    setUp({ answer: { results, chips: [{ id: 'k', kind: 'keyword', text: '头像' }] } }).search(
      '提问后出现两个AI头像的问题',
    )
    await screen.findByRole('button', { name: 'Remove 头像' }, PATIENT)
    fireEvent.click(screen.getByRole('button', { name: 'Search as keywords' }))
    await screen.findByRole('button', offer, PATIENT)
    await vi.waitFor(() => expect(screen.getByRole('status').textContent).toContain('No results'), PATIENT)
  })

  test('is not offered for keywords that match', async () => {
    setUp().search('otter')
    await screen.findByRole('option', {}, PATIENT)
    expect(screen.queryByRole('button', offer)).toBeNull()
  })
})

describe('a result', () => {
  const snippet = (text) => ({ text, marks: [] })
  const preview = () => screen.getByRole('region').textContent
  const file = {
    kind: 'document',
    path: 'runbook.md',
    line: 3,
    snippet: snippet('Promote it.'),
    editors: ['Bo', '张伟'],
  }

  async function show(result, { language, transcripts } = {}) {
    const app = setUp({ language, answer: { results: [{ title: 'Title', standing: 'chat', matched: [], ...result }] } })
    if (transcripts) app.host.transcripts = transcripts
    app.search('who wrote the runbook?')
    return { ...app, row: await screen.findByRole('option', {}, PATIENT) }
  }

  test.each([
    ['docs/operations/runbook.md', 'docs/operations/runbook.md:3'],
    ['docs/operations/production/europe/incidents/database/runbook.md', '…/europe/incidents/database/runbook.md:3'],
    [
      '文档/运维手册/生产环境/华东一区/数据库/主从切换与按时间点恢复.md',
      '…/华东一区/数据库/主从切换与按时间点恢复.md:3',
    ],
    [`docs/${'long-'.repeat(12)}name.md`, `…/${'long-'.repeat(12)}name.md:3`],
  ])('keeps the name of %s in its row, and the whole path in its preview', async (path, shown) => {
    const { row } = await show({ evidence: { ...file, path } })
    expect(row.querySelector('.seek-facts').textContent.trim()).toBe(shown)
    expect(preview()).toContain(path)
  })

  test.each([
    ['We decided on a teal and white logo', 'We decided on a teal and white logo'],
    ['After a long debate we decided on a teal and white logo', '…on a teal and white logo'],
    ['Draw it¶Export the logo', 'Draw it·Export the logo'],
  ])('shows %j in its row as %j', async (text, shown) => {
    const snippet = { text, marks: [{ start: text.length - 'logo'.length, end: text.length }] }
    const { row } = await show({ evidence: { ...file, snippet } })
    expect(row.querySelector('.seek-line:last-child .seek-clip:last-child').textContent.trim()).toBe(shown)
  })

  test.each([
    ['en', 'By <i>Ana</i>', 'Edited by Bo, 张伟'],
    ['zh', '作者：<i>Ana</i>', '修改：Bo, 张伟'],
  ])('names its author and editors in %s', async (language, author, editors) => {
    const { row, tab } = await show({ evidence: file, author: '<i>Ana</i>' }, { language })
    expect(row.textContent).toContain(author)
    expect(preview()).toContain(`runbook.md:3 · ${editors}${author}`)
    expect(await tab.toMarkdown(new AbortController().signal)).toContain('Ana')
  })

  test.each([
    ['en', '(superseded) Queue', '(superseded) Queue'],
    ['zh', '(superseded) Queue', '（已被取代） Queue'],
    ['zh', '(rejected) Queue', '（已拒绝） Queue'],
    ['zh', '(old) Queue', '(old) Queue'],
    ['en', '', 'runbook.md:3'],
  ])('in %s, a document titled %j is headed %j', async (language, title, heading) => {
    const { row } = await show({ evidence: file, title }, { language })
    expect(row.querySelector('b').textContent).toBe(heading)
  })

  test.each([
    ['en', 'todo', 'pending', 'To-do', 'To do'],
    ['en', 'goal', 'pending', 'Goal', 'Paused or blocked'],
    ['en', 'plan', 'pending', 'Plan', 'Proposed'],
    ['en', 'goal', 'in-progress', 'Goal', 'In progress'],
    ['zh', 'goal', 'pending', '目标', '暂停或受阻'],
    ['zh', 'todo', 'completed', '待办', '已完成'],
  ])('in %s, a %s that is %s reads %j and %j', async (language, kind, state, label, tag) => {
    const task = { kind, state, seq: 7, turn: 1 }
    const evidence = { kind: 'task', session: transcript('s', []).info, task, snippet: snippet('Ship it') }
    const { row } = await show({ evidence }, { language })
    expect(row.textContent).toMatch(new RegExp(`${tag}.*${label} Ship it`))
    expect(preview()).toMatch(new RegExp(`${label} · .*Ship it`))
  })

  test.each([
    ['https://wiki.example.com/a?b=1', true],
    ['HTTP://wiki.example.com/请假', true],
    ['javascript:alert(1)//https://wiki.example.com', false],
    ['file:///notes.md', false],
    ['//wiki.example.com', false],
    ['https://wiki.example.com/cut-short…', false],
    ['HR-12', false],
  ])('at %s is a link: %s', async (location, isLink) => {
    const open = vi.spyOn(window, 'open').mockReturnValue(null)
    onTestFinished(() => open.mockRestore())
    const { row, page } = await show({ evidence: { kind: 'external', source: 'wiki', location, snippet: snippet('') } })
    const links = screen.queryAllByRole('link').map((link) => [link.getAttribute('href'), link.target, link.rel])
    expect(links).toEqual(isLink ? [[location, '_blank', 'noopener noreferrer']] : [])
    fireEvent.click(row)
    expect(open.mock.calls).toEqual(isLink ? [[location, '_blank', 'noopener,noreferrer']] : [])
    fireEvent.click(screen.getByRole('button', { name: 'Copy location' }))
    await screen.findByText('Copied.')
    expect(page.copy).toHaveBeenCalledWith(isLink ? location : `wiki ${location}`)
  })

  test.each([
    ['turns later', ['Fix it', 'Try this.', 'Still broken', 'Pinned it.']],
    ['at the end of a long reply', ['Fix it', `Try this. ${'And more. '.repeat(200)}Pinned it.`]],
    ["in the passage's own reply", ['Fix it', 'Try this.\n\nPinned it.']],
  ])('is previewed with its last quote, once, when that is %s', async (_, messages) => {
    const thread = transcript('s', messages)
    const quote = ({ source, seq, turn }, text) => ({
      place: { sessionId: 's', source, seq, turn, start: 0 },
      snippet: snippet(text),
    })
    const quotes = [quote(thread.fragments[0], 'Fix it'), quote(thread.fragments.at(-1), '…Pinned it.')]
    await show(
      { evidence: { kind: 'conversation', session: thread.info, quotes, otherPassages: [] } },
      { transcripts: [thread] },
    )
    await vi.waitFor(() => expect(preview()).toContain('Try this.'), PATIENT)
    expect(preview().match(/Fix it|Try this|Pinned it/g)).toEqual(['Fix it', 'Try this', 'Pinned it'])
  })

  test('does not repeat the opening of a long reply, and is exported with its turns', async () => {
    const reply = `Try this. ${Array.from({ length: 200 }, (_, step) => `Step ${step}.`).join(' ')}`
    const thread = transcript('s', ['Fix it', reply])
    const quotes = thread.fragments.map(({ source, seq, turn, text }) => ({
      place: { sessionId: 's', source, seq, turn, start: 0 },
      snippet: snippet(text.slice(0, 900)),
    }))
    const evidence = { kind: 'conversation', session: thread.info, quotes, otherPassages: [] }
    const { tab } = await show({ evidence }, { transcripts: [thread] })
    await vi.waitFor(() => expect(preview()).toMatch(/Turn 1 · .*2026/), PATIENT)
    expect(preview().match(/Fix it|Try this|Step (?:5|95)\./g)).toEqual(['Fix it', 'Try this', 'Step 5.', 'Step 95.'])
    expect(await tab.toMarkdown(new AbortController().signal)).toContain('**Assistant · Turn 1** — Try this.')
  })

  test('has the opening of a long reply before its hit, without the part that they share', async () => {
    const reply = `Try this. ${Array.from({ length: 300 }, (_, step) => `Step ${step}.`).join(' ')}`
    const thread = transcript('s', ['Fix it', reply])
    const place = { sessionId: 's', source: 'assistant', seq: 1, turn: 1 }
    const quotes = [
      { place: { ...place, start: 0 }, snippet: snippet(`${reply.slice(0, 560)}…`) },
      {
        place: { ...place, start: reply.indexOf('Step 80') },
        snippet: { text: '…Step 80.', marks: [{ start: 1, end: 8 }] },
      },
    ]
    await show(
      { evidence: { kind: 'conversation', session: thread.info, quotes, otherPassages: [] } },
      { transcripts: [thread] },
    )
    await vi.waitFor(() => expect(preview()).toContain('Fix it'), PATIENT)
    expect(preview().match(/Try this|Step (?:50|80)\./g)).toEqual(['Try this', 'Step 50.', 'Step 80.'])
  })

  test('is previewed with its other passages', async () => {
    const thread = transcript('s', ['Set a limit', 'It is 100.', 'Raise the limit', 'It is 600.'])
    const [first, , , last] = thread.fragments.map(({ source, seq, turn, text }) => ({
      place: { sessionId: 's', source, seq, turn, start: 0 },
      snippet: snippet(text),
    }))
    const evidence = { kind: 'conversation', session: thread.info, quotes: [first], otherPassages: [last] }
    await show({ evidence }, { transcripts: [thread] })
    await vi.waitFor(() => expect(preview()).toMatch(/It is 100.*Also matches.*It is 600/s), PATIENT)
  })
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

test.each([
  [{}, 'timeout redis "valkey cluster"'],
  [{ alternatives: [[['timeout'], ['redis', 'valkey cluster']]] }, 'timeout (redis OR "valkey cluster")'],
  [{ alternatives: [[['timeout'], ['redis']], [['valkey cluster']]] }, 'timeout redis OR "valkey cluster"'],
])("a card's search is repeated in the panel: %j", (more, query) => {
  const { page, shell, parts } = setUp()
  mountSessionsCard(parts)
  const Card = page.mountToolCard.mock.calls[0][1]
  const card = { keywords: ['timeout', 'redis', 'valkey cluster'], sources: ['user', 'assistant'], total: 0, rows: [] }
  render(<Card args={null} result={{ text: '', card: { ...card, ...more } }} />)
  fireEvent.click(screen.getByRole('button', { name: 'Search in the panel' }))
  expect(shell.state.get().query).toBe(query)
})
