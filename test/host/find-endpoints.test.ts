import { expect, onTestFinished, test, vi } from 'vitest'
import { IDLE_MS } from '../../src/host/find/cache.ts'
import { findHost, transcript } from '../support/find-rig.ts'

const request = (term, more = {}) => ({
  sessionId: 's',
  beforeSeq: 100,
  sources: ['user', 'assistant'],
  query: { terms: [term], matchCase: false, wholeWord: false, regex: false },
  skip: 0,
  ...more,
})

test('an answer is bounded however many hits there are, and the pages hold them all', async () => {
  const host = findHost(transcript('s', [Array.from({ length: 100_000 }, (_, line) => `otter ${line}`).join('\n')]))
  const starts = new Set()
  for (let skip = 0; skip < 100_000; skip += 25_000) {
    const page = await host.call('find.hits', request('otter', { skip }))
    expect(page.total).toBe(100_000)
    expect(JSON.stringify(page).length).toBeLessThan(850_000)
    new Float64Array(new Uint8Array(Buffer.from(page.hits, 'base64')).buffer).forEach(
      (value, index) => index % 3 === 0 && starts.add(value),
    )
  }
  expect(starts.size).toBe(100_000)
})

test('a hit at the end of a huge tool result takes a small answer', async () => {
  const host = findHost(transcript('s', [{ source: 'tool-result', text: `${'log line\n'.repeat(230_000)}E_TAIL_77` }]))
  const page = await host.call('find.hits', request('e_tail_77', { sources: ['tool-result'] }))
  expect(page.snippets[0][1].text).toMatch(/^….* E_TAIL_77$/)
  expect(JSON.stringify(page).length).toBeLessThan(1_000)
})

test('a log is read once for many keystrokes, again when it has grown, and let go when idle', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const session = transcript('s', ['otter', 'an otter'])
  const host = findHost(session)
  const total = async (term, more) => (await host.call('find.hits', request(term, more))).total
  expect(await Promise.all([total('o'), total('ot'), total('an')])).toEqual([2, 2, 1])
  expect(host.reads).toBe(1)

  session.fragments.push({ ...session.fragments[0], seq: 2 })
  host.change('s')
  expect([await total('otter', { beforeSeq: 1 }), host.reads]).toEqual([1, 1])
  expect([await total('otter'), host.reads]).toEqual([3, 2])

  vi.advanceTimersByTime(IDLE_MS)
  expect([await total('otter'), host.reads]).toEqual([3, 3])
})

test('searches of more sessions than are kept all finish', async () => {
  const ids = ['a', 'b', 'c', 'd']
  const host = findHost(...ids.map((id, index) => transcript(id, ['otter '.repeat(index + 1)])))
  const pages = await Promise.all(ids.map((sessionId) => host.call('find.hits', request('otter', { sessionId }))))
  expect(pages.map(({ total }) => total)).toEqual([1, 2, 3, 4])
})

test('bad requests are refused with their cause', async () => {
  const host = findHost(transcript('s', ['otter']))
  const pattern = { query: { ...request('(').query, regex: true } }
  const excerpts = [{ kind: 'row', seq: 7, source: 'user', focus: 0, marks: [] }]
  await expect(host.call('find.hits', request('x', { sessionId: 'gone' }))).rejects.toThrow('no session gone')
  await expect(host.call('find.hits', request('(', pattern))).rejects.toThrow('one valid regular expression')
  await expect(host.call('find.counts', request('x'.repeat(2_001)))).rejects.toThrow('2000')
  await expect(host.call('find.excerpts', request('x', { excerpts }))).rejects.toThrow('Event 7 has no user text')
})

test('the panel gets the shortcuts and the tool names in use, and no other setting', async () => {
  expect(await findHost().call('panel.settings', {})).toEqual({
    findShortcut: 'Mod+F',
    allSessionsShortcut: '',
    toolNames: expect.objectContaining({ session_summary: 'seek_session_summary' }),
  })
})
