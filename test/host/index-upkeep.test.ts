import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { setTimeout } from 'node:timers/promises'
import { describe, expect, it, vi } from 'vitest'
import { SOURCES } from '../../src/core/fragment.ts'
import { InputError, LIMITS } from '../../src/core/limits.ts'
import { planQuestion } from '../../src/core/questions/plan/plan.ts'
import { indexPath } from '../../src/host/index/files.ts'
import { findConversations, taskSource } from '../../src/host/questions/history-sources.ts'
import { describeSearched } from '../../src/host/tools/wording.ts'
import { findWords, wordsRequest } from '../support/find-words.ts'
import { filesHold, MemoryHost } from '../support/history.ts'
import { EPOCH, transcript } from '../support/index-samples.ts'

const NO_GAPS = { pending: 0, unreadable: [], clipped: [], excluded: 0 }
const PATIENCE = { timeout: 25_000, interval: 50 }
/** Long enough for a segment, and short once compressed. */
const FILLER = 'lorem ipsum '.repeat(1_500)

function rows<Row>(host: MemoryHost, sql: string): Row[] {
  const database = new DatabaseSync(indexPath(host.dataDirectory), { readOnly: true, timeout: 10_000 })
  try {
    return database.prepare(sql).all() as Row[]
  } finally {
    database.close()
  }
}

const untilIndexed = (host: MemoryHost) =>
  expect.poll(() => rows(host, 'SELECT id FROM parts WHERE segment IS NULL'), PATIENCE).toEqual([])

/** Sessions s0, s1, … of which s0 is the newest. */
const newestFirst = (count: number, text: (index: number) => string) =>
  Array.from({ length: count }, (_, index) =>
    transcript(`s${index}`, [text(index)], { createdAt: EPOCH - index * 1000 }),
  )

describe('a cold index', () => {
  it('is complete on the first tool call', async () => {
    const host = new MemoryHost([
      transcript('a', ['先清缓存', ['tool-result', '缓存 缓存']]),
      transcript('b', ['other']),
    ])
    const history = host.open()
    expect(await findWords(history, '缓存')).toEqual({ hits: { a: 1 }, searched: 2, gaps: NO_GAPS })
    expect((await findWords(history, '缓存', { sources: SOURCES })).hits).toEqual({ a: 3 })
    expect(await history.status()).toEqual({ sessions: 2, gaps: NO_GAPS, indexBytes: expect.any(Number) })
  })

  it('reads the newest first, says how far it is, and resumes after a restart', async () => {
    const host = new MemoryHost(newestFirst(100, (index) => (index === 99 ? 'otter' : 'stoat')).reverse())
    host.beforeRead = (id) => (Number(id.slice(1)) < 40 ? undefined : new Promise(() => {}))
    const stopped = host.open()
    await expect
      .poll(() => findWords(stopped, 'otter', { catchUp: false }), PATIENCE)
      .toEqual({ hits: {}, searched: 40, gaps: { ...NO_GAPS, pending: 60 } })
    expect((await findWords(stopped, 'otter', { catchUp: false, since: EPOCH - 49_500 })).gaps.pending).toBe(10)
    await stopped.close()

    host.beforeRead = () => {}
    host.reads.length = 0
    expect(await findWords(host.open(), 'otter')).toEqual({ hits: { s99: 1 }, searched: 100, gaps: NO_GAPS })
    expect(host.reads).toHaveLength(60)
  })

  it('has prose ready first, and counts tool output as pending until it is indexed', async () => {
    const output = transcript('output', ['an otter', ['tool-result', `${FILLER.repeat(20)} otter`]])
    const host = new MemoryHost([output, transcript('stuck', [])])
    const released = Promise.withResolvers<undefined>()
    host.beforeRead = (id) => (id === 'stuck' ? released.promise : undefined)
    const history = host.open()
    const ask = (options = {}) => findWords(history, 'otter', { catchUp: false, ...options })
    await expect.poll(ask, PATIENCE).toMatchObject({ hits: { output: 1 }, gaps: { pending: 1 } })
    expect(await ask({ sources: SOURCES })).toMatchObject({ hits: { output: 1 }, gaps: { pending: 2, outdated: 1 } })
    expect((await history.status()).gaps.pending).toBe(2)
    released.resolve(undefined)
    await expect.poll(() => ask({ sources: SOURCES }), PATIENCE).toMatchObject({ hits: { output: 2 }, gaps: NO_GAPS })
  })

  it('answers a tool call with its coverage when catching up takes too long', async () => {
    const host = new MemoryHost([transcript('quick', ['otter']), transcript('stuck', ['otter'])])
    host.beforeRead = (id) => (id === 'stuck' ? new Promise(() => {}) : undefined)
    expect(await findWords(host.open(), 'otter')).toMatchObject({ hits: { quick: 1 }, gaps: { pending: 1 } })
  })

  it.skipIf(process.platform === 'win32')('is readable by its owner alone', async () => {
    const host = new MemoryHost([transcript('a', ['private'])])
    await findWords(host.open(), 'private')
    const names = readdirSync(host.dataDirectory)
    expect(names).toContain('index.sqlite-wal')
    for (const name of ['.', ...names]) expect(statSync(join(host.dataDirectory, name)).mode & 0o077, name).toBe(0)
  })
})

describe('changes', () => {
  it('by another process are seen by the next tool call', async () => {
    const host = new MemoryHost([transcript('changed', ['heron']), transcript('deleted', ['heron'])])
    const history = host.open()
    await findWords(history, 'heron')
    host.write(transcript('changed', ['heron', 'heron again']))
    host.write(transcript('added', ['heron']))
    host.delete('deleted')
    expect(await findWords(history, 'heron')).toEqual({ hits: { changed: 2, added: 1 }, searched: 2, gaps: NO_GAPS })
  })

  it('by another process reach the panel, which does not list on each keystroke', async () => {
    const host = new MemoryHost(newestFirst(600, () => 'stoat'))
    const history = host.open()
    await expect.poll(async () => (await findWords(history, 'x')).gaps.pending, PATIENCE).toBe(0)
    const list = vi.spyOn(host.logs, 'list')
    host.write(transcript('added', ['heron']))
    let keystrokes = 0
    const type = async () => (keystrokes++, (await findWords(history, 'heron', { catchUp: false })).hits)
    await expect.poll(type, { ...PATIENCE, interval: 5 }).toEqual({ added: 1 })
    for (let more = 0; more < 50; more++) await type()
    expect(list.mock.calls.length).toBeLessThan(keystrokes / 10)
  })

  it('are all that a restart reads', async () => {
    const host = new MemoryHost(newestFirst(5, () => 'heron'))
    const first = host.open()
    await findWords(first, 'heron')
    await first.close()
    host.write(transcript('s3', ['egret']))
    host.reads.length = 0
    expect((await findWords(host.open(), 'egret')).hits).toEqual({ s3: 1 })
    expect(host.reads).toEqual(['s3'])
  })

  it('in a running session are stored unasked, a burst at a time, and leave its earlier text alone', async () => {
    const earlier = Array.from({ length: 10 }, () => FILLER)
    const host = new MemoryHost([transcript('live', earlier)])
    const history = host.open()
    await findWords(history, 'lorem')
    await untilIndexed(host)
    const before = rows(host, 'SELECT id, segment FROM parts ORDER BY id')
    host.reads.length = 0

    const added = Array.from({ length: 30 }, () => 'kumquat')
    added.forEach((_, last) => host.emit(transcript('live', [...earlier, ...added.slice(0, last + 1)])))
    await expect.poll(() => rows(host, 'SELECT id FROM parts').length, PATIENCE).toBe(before.length + 1)
    expect(host.reads).toEqual(['live'])
    expect(rows(host, 'SELECT id, segment FROM parts ORDER BY id').slice(0, -1)).toEqual(before)
    expect((await findWords(history, 'kumquat', { catchUp: false })).hits).toEqual({ live: 30 })
  })
})

describe('text that must go', () => {
  const kept = transcript('kept', [FILLER, 'wombat'])
  const secret = transcript('secret', [FILLER, 'narwhal'], { cwd: '/work/private/app', title: 'pangolin' })
  const untilErased = (host: MemoryHost) =>
    expect
      .poll(() => ['narwhal', 'pangolin'].filter((word) => filesHold(host.dataDirectory, word)), PATIENCE)
      .toEqual([])

  async function indexed() {
    const host = new MemoryHost([kept, secret])
    const history = host.open()
    await findWords(history, 'narwhal')
    await untilIndexed(host)
    expect(filesHold(host.dataDirectory, 'narwhal')).toBe(true)
    return { host, history }
  }

  it.each([
    ['its session is deleted', (host: MemoryHost) => host.delete('secret')],
    ['its log is rewritten without it', (host: MemoryHost) => host.write(transcript('secret', [FILLER]))],
  ])('leaves the results and every file when %s', async (_, remove) => {
    const { host, history } = await indexed()
    remove(host)
    expect((await findWords(history, 'narwhal')).hits).toEqual({})
    await untilErased(host)
    expect((await findWords(history, 'wombat')).hits).toEqual({ kept: 1 })
  })

  it('is erased before a short run ends', async () => {
    const { host, history } = await indexed()
    host.delete('secret')
    await findWords(history, 'narwhal')
    // The run waits only so long, and on a busy machine leaves the rest to the next.
    await history.close()
    for (let runs = 0; runs < 5 && filesHold(host.dataDirectory, 'narwhal'); runs++) {
      const next = host.open()
      await findWords(next, 'narwhal')
      await next.close()
    }
    expect(filesHold(host.dataDirectory, 'narwhal')).toBe(false)
  })

  it('is purged when its workspace is excluded, and is back when that is undone', async () => {
    const { host, history } = await indexed()
    host.exclude('/work/private')
    expect(await findWords(history, 'narwhal', { catchUp: false })).toEqual({
      hits: {},
      searched: 1,
      gaps: { ...NO_GAPS, excluded: 1 },
    })
    await untilErased(host)
    host.exclude()
    expect(await findWords(history, 'narwhal')).toEqual({ hits: { secret: 1 }, searched: 2, gaps: NO_GAPS })
  })

  it('is never read while its workspace is excluded, even as the session runs', async () => {
    const host = new MemoryHost([kept, secret])
    host.exclude('/work/private')
    const history = host.open()
    await findWords(history, 'narwhal')
    host.emit(secret)
    host.emit(transcript('new', ['narwhal'], { cwd: '/work/private' }))
    expect(await findWords(history, 'narwhal')).toMatchObject({ hits: {}, gaps: { excluded: 2, pending: 0 } })
    expect(host.reads).not.toContain('secret')
    expect(filesHold(host.dataDirectory, 'narwhal')).toBe(false)
  })
})

describe('a session that moves to another workspace', () => {
  it('is gone from the very next answer if that one is excluded, and back once it has left', async () => {
    const host = new MemoryHost([transcript('s', ['heron'])])
    host.exclude('/work/private')
    const history = host.open()
    for (let round = 0; round < 5; round++) {
      expect((await findWords(history, 'heron')).hits).toEqual({ s: 1 })
      host.write(transcript('s', ['heron'], { cwd: '/work/private' }))
      expect(await findWords(history, 'heron')).toEqual({ hits: {}, searched: 0, gaps: { ...NO_GAPS, excluded: 1 } })
      host.write(transcript('s', ['heron']))
    }
  })
})

describe('a question that is asked just after a change', () => {
  function inquiryIn(turn: number | undefined, question: string) {
    const plan = planQuestion({ question, aliases: [], clock: { now: EPOCH, timeZone: 'UTC' } })
    const view = { audience: 'agent', archivedIds: [], asking: { sessionId: 'asking', turn } } as const
    return { plan, variants: [], view, workspace: undefined, limit: 10, catchUp: true }
  }

  function askIn(history, turn: number | undefined, question: string) {
    const inquiry = inquiryIn(turn, question)
    return findConversations(history, inquiry, inquiry.plan.query, new AbortController().signal)
  }

  it('finds what was indexed before, and what has been added, edited or indexed meanwhile', async () => {
    const host = new MemoryHost(['kept', 'edited'].map((id) => transcript(id, [`heron ${id} ${FILLER}`])))
    const history = host.open()
    const found = async (question: string) =>
      (await askIn(history, 1, question)).candidates.map(({ key }) => key).sort()
    await found('heron')
    await untilIndexed(host)

    host.emit(transcript('edited', ['egret']))
    // Long enough to be given a segment before the search starts.
    host.emit(transcript('added', [`heron ${FILLER.repeat(8)}`]))
    expect(await found('heron')).toEqual(['session:added', 'session:kept'])
    expect(await found('egret')).toEqual(['session:edited'])
  })

  it('does not wait for the turn that asks, once the turns before it are stored', async () => {
    const host = new MemoryHost([transcript('asking', ['a heron', 'what of the heron?'])])
    const history = host.open()
    await findWords(history, 'heron')
    host.beforeRead = () => new Promise(() => {})
    host.emit(transcript('asking', ['a heron', 'what of the heron?', ['tool-call', 'ls']]))
    const { candidates, gaps } = await askIn(history, 2, 'heron')
    expect({ found: candidates.length, gaps }).toEqual({ found: 1, gaps: NO_GAPS })
  })

  it('has the state that the asking turn has just given a to-do', async () => {
    const withTodo = (state, turn) => ({
      ...transcript('asking', ['a heron', 'is it done?']),
      tasks: [{ kind: 'todo', text: 'Ring the heron', state, turn, seq: turn, time: EPOCH + turn }],
    })
    const host = new MemoryHost([withTodo('pending', 1)])
    const history = host.open()
    await findWords(history, 'heron')
    const inquiry = inquiryIn(2, 'What is the status of the heron?')
    const search = await taskSource(history).open(inquiry, new AbortController().signal)
    await search(inquiry.plan.query)
    host.beforeRead = () => setTimeout(300)
    host.emit(withTodo('completed', 2))
    const { candidates } = await search(inquiry.plan.query)
    expect(candidates.map(({ evidence }) => evidence.task.state)).toEqual(['completed'])
  })

  it.each([3, undefined])('waits for the end of the turn before (asking in turn %s)', async (turn) => {
    const host = new MemoryHost([transcript('asking', ['a heron', 'and'])])
    const history = host.open()
    await findWords(history, 'heron')
    host.emit(transcript('asking', ['a heron', 'and an egret', 'what of the egret?']))
    const { candidates, gaps } = await askIn(history, turn, 'egret')
    expect({ found: candidates.length, gaps }).toEqual({ found: 1, gaps: NO_GAPS })
  })
})

describe('coverage', () => {
  it('counts a session that is behind its log as pending, and not as searched too', async () => {
    const inShop = (id: string) => transcript(id, ['heron'], { cwd: '/work/shop' })
    const host = new MemoryHost([inShop('current'), inShop('behind'), transcript('elsewhere', ['heron'])])
    const history = host.open()
    await findWords(history, 'heron')
    host.beforeRead = () => new Promise(() => {})
    for (const session of [inShop('behind'), inShop('new'), transcript('elsewhere', ['egret'])]) host.emit(session)

    const options = { signal: new AbortController().signal, catchUp: false, needs: { sources: SOURCES } }
    const clock = { now: EPOCH, timeZone: 'UTC' }
    const { query } = planQuestion({ question: 'heron', aliases: [], clock })
    // The session elsewhere is pending in either scope, but only one of them had counted it as searched.
    for (const cwd of [undefined, '/work/shop']) {
      const view = { audience: 'agent', archivedIds: [], cwd } as const
      for (const { value, gaps } of [
        await history.search('topics', { ...wordsRequest('heron'), cwd }, options),
        await history.search('conversations', { query, view, limit: 10 }, options),
      ]) {
        expect(describeSearched(value.searched, gaps)).toBe('1 of 4 sessions searched')
      }
    }
    expect(await history.status()).toMatchObject({ sessions: 3, gaps: { pending: 3, outdated: 2 } })
  })

  it('names logs that are unreadable or damaged, also after a restart, until they are sound again', async () => {
    const host = new MemoryHost([{ ...transcript('cut', ['heron']), damage: 'cut short' }])
    host.ruin('ruined', 'no header')
    const unreadable = [
      { sessionId: 'cut', reason: 'cut short' },
      { sessionId: 'ruined', reason: 'no header' },
    ]
    const first = host.open()
    expect(await findWords(first, 'heron')).toEqual({ hits: { cut: 1 }, searched: 1, gaps: { ...NO_GAPS, unreadable } })
    await first.close()
    const history = host.open()
    expect((await findWords(history, 'heron')).gaps.unreadable).toEqual(unreadable)
    for (const id of ['cut', 'ruined']) host.write(transcript(id, ['heron']))
    expect((await findWords(history, 'heron')).gaps).toEqual(NO_GAPS)
  })

  it('names a fragment that is over the limit, and searches it up to there', async () => {
    const text = `${' '.repeat(LIMITS.fragmentLength - 'inside'.length)}insideoutside`
    const history = new MemoryHost([transcript('huge', [['tool-result', text]])]).open()
    await expect
      .poll(() => findWords(history, 'inside', { sources: SOURCES }), PATIENCE)
      .toMatchObject({
        hits: { huge: 1 },
        gaps: {
          pending: 0,
          clipped: [{ sessionId: 'huge', reason: expect.stringContaining('tool-result in turn 1') }],
        },
      })
    expect((await findWords(history, 'outside', { sources: SOURCES })).hits).toEqual({})
  })

  it('fails rather than call a history empty that cannot be listed', async () => {
    const host = new MemoryHost([transcript('a', ['heron'])])
    const list = vi.spyOn(host.logs, 'list').mockRejectedValue(new Error('no storage'))
    const history = host.open()
    await expect(findWords(history, 'heron')).rejects.toThrow('no storage')
    list.mockRestore()
    expect((await findWords(history, 'heron')).hits).toEqual({ a: 1 })
  })
})

describe('calls', () => {
  it('pass on an InputError as one', async () => {
    const history = new MemoryHost([transcript('a', ['heron'])]).open()
    const request = { period: {}, sessionId: 'a', turn: 9, sources: SOURCES, maxMessages: 5, skip: 0, timeZone: 'UTC' }
    const options = { signal: new AbortController().signal, catchUp: true, needs: { sources: SOURCES, sessionId: 'a' } }
    await expect(history.search('summary', { ...request, bytes: 999 }, options)).rejects.toBeInstanceOf(InputError)
  })

  it('empty the index and fill it again on a rebuild', async () => {
    const host = new MemoryHost(newestFirst(3, () => 'heron'))
    const history = host.open()
    await findWords(history, 'heron')
    await history.rebuild()
    expect(await findWords(history, 'heron')).toMatchObject({ searched: 3, gaps: NO_GAPS })
    expect(host.reads).toHaveLength(6)
  })
})
