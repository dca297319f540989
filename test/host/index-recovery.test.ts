import { mkdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { DatabaseSync } from 'node:sqlite'
import type { Worker } from 'node:worker_threads'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { planQuestion } from '../../src/core/questions/plan/plan.ts'
import { indexPath } from '../../src/host/index/files.ts'
import { SMALL_HISTORY } from '../../src/host/index/listing.ts'
import { FORMAT, TEXT_RULES } from '../../src/host/index/store/schema.ts'
import { findWords } from '../support/find-words.ts'
import { MemoryHost, stopClock } from '../support/history.ts'
import { EPOCH, transcript } from '../support/index-samples.ts'

const NO_GAPS = { pending: 0, unreadable: [], clipped: [], excluded: 0 }
const PATIENCE = { timeout: 25_000, interval: 50 }
const SESSIONS = [transcript('a', ['ibis ibis', 'lorem ipsum '.repeat(1_500)]), transcript('b', ['an ibis'])]
const FOUND = { hits: { a: 2, b: 1 }, searched: 2 }

function withFile<Result>(path: string, work: (database: DatabaseSync) => Result): Result {
  const database = new DatabaseSync(path, { timeout: 10_000 })
  try {
    return work(database)
  } finally {
    database.close()
  }
}

const running = (sql: string) => (path: string) => withFile(path, (database) => database.exec(sql))

/** A host whose index is built, with a segment, and closed. */
async function builtHost() {
  const host = new MemoryHost(SESSIONS)
  const path = indexPath(host.dataDirectory)
  const history = host.open()
  await findWords(history, 'ibis')
  await expect
    .poll(() => withFile(path, (database) => database.prepare('SELECT 1 FROM segments').get()), PATIENCE)
    .toBeDefined()
  await history.close()
  host.reads.length = 0
  return { host, path }
}

/** The worker threads that are alive, among those started from now on. */
function watchWorkers(onStart: (worker: Worker) => void = () => {}): Set<Worker> {
  const alive = new Set<Worker>()
  const listener = (worker: Worker) => {
    alive.add(worker.once('exit', () => alive.delete(worker)))
    onStart(worker)
  }
  process.on('worker', listener)
  onTestFinished(() => void process.off('worker', listener))
  return alive
}

/** Makes reads wait until `release` is called. */
function holdReads(host: MemoryHost) {
  const [reached, released] = [Promise.withResolvers<undefined>(), Promise.withResolvers<undefined>()]
  host.beforeRead = () => (reached.resolve(undefined), released.promise)
  return { reached: reached.promise, release: () => released.resolve(undefined) }
}

describe('a damaged index', () => {
  it.each([
    ['is no database', (path: string) => writeFileSync(path, 'not a database, '.repeat(999))],
    ['is cut short', (path: string) => truncateSync(path, 50_000)],
    ['has zeroed pages', (path: string) => writeFileSync(path, readFileSync(path).fill(0, 60_000))],
    ['has lost a table', running('DROP TABLE pages')],
    ['has lost a text', running('DELETE FROM texts')],
    ['has a changed record', running(`UPDATE sessions SET record = replace(record, 'main', 'fork')`)],
    ['has changed positions', running('UPDATE pages SET data = zeroblob(length(data))')],
    ['has half a vocabulary', running('UPDATE segments SET head = substr(head, 1, length(head) / 2)')],
  ])(
    'that %s is rebuilt, and the answer says so',
    async (_, damage) => {
      const { host, path } = await builtHost()
      damage(path)
      const history = host.open()
      const notice = { kind: 'rebuilding', reason: expect.stringContaining('damaged') }
      expect(await findWords(history, 'ibis')).toEqual({ ...FOUND, gaps: { ...NO_GAPS, notice } })
      expect(await findWords(history, 'ibis')).toEqual({ ...FOUND, gaps: NO_GAPS })
      expect(host.warnings).toHaveLength(1)
    },
    60_000,
  )

  it('or one that is deleted under a running host, is made anew', async () => {
    const host = new MemoryHost(SESSIONS)
    const history = host.open()
    await findWords(history, 'ibis')
    rmSync(host.dataDirectory, { recursive: true })
    expect(await findWords(history, 'ibis')).toEqual({ ...FOUND, gaps: NO_GAPS })
    expect((await history.status()).indexBytes).toBeGreaterThan(0)
  })
})

describe('an index of another release', () => {
  it.each([
    ['format', `PRAGMA user_version = ${FORMAT + 1}`],
    ['text rules', `UPDATE state SET text_rules = ${TEXT_RULES + 1}`],
  ])(
    'with newer %s is left untouched, even by a rebuild',
    async (_, sql) => {
      const { host, path } = await builtHost()
      running(sql)(path)
      const before = readFileSync(path)
      const history = host.open()
      const notice = { kind: 'scanning', reason: expect.stringContaining('newer release') }
      expect(await findWords(history, 'ibis')).toEqual({ ...FOUND, gaps: { ...NO_GAPS, notice } })
      await expect(history.rebuild()).rejects.toThrow('newer release')
      await history.close()
      expect(readFileSync(path).equals(before)).toBe(true)
    },
    60_000,
  )

  it('with older text rules is built again from the logs', async () => {
    const { host, path } = await builtHost()
    running(`UPDATE state SET text_rules = ${TEXT_RULES - 1}`)(path)
    expect(await findWords(host.open(), 'ibis')).toEqual({ ...FOUND, gaps: NO_GAPS })
    expect(host.reads.toSorted()).toEqual(['a', 'b'])
  })
})

describe('the scan that stands in', () => {
  function hostWithoutRoom(): MemoryHost {
    const host = new MemoryHost([...SESSIONS, transcript('private', ['ibis'], { cwd: '/private' })])
    host.exclude('/private')
    mkdirSync(indexPath(host.dataDirectory), { recursive: true })
    return host
  }

  it('follows changes, keeps to the exclusions and names what it cannot read', async () => {
    const host = hostWithoutRoom()
    const history = host.open()
    expect(await findWords(history, 'ibis')).toMatchObject({
      ...FOUND,
      gaps: { excluded: 1, notice: { kind: 'scanning' } },
    })
    host.write(transcript('a', ['ibis']))
    host.ruin('b', 'no header')
    expect(await findWords(history, 'ibis')).toMatchObject({
      hits: { a: 1 },
      gaps: { unreadable: [{ sessionId: 'b', reason: 'no header' }] },
    })
    expect(host.reads).not.toContain('private')
  })

  it('gives way to the index once the cause has passed', async () => {
    const host = hostWithoutRoom()
    const history = host.open()
    await findWords(history, 'ibis')
    rmSync(host.dataDirectory, { recursive: true })
    const now = performance.now.bind(performance)
    const later = vi.spyOn(performance, 'now').mockImplementation(() => now() + 60_000)
    onTestFinished(() => later.mockRestore())
    expect(await findWords(history, 'ibis')).toEqual({ ...FOUND, gaps: { ...NO_GAPS, excluded: 1 } })
  })
})

describe('a worker that dies', () => {
  it.each(['reader', 'writer'])('is replaced, and the call that waited on the %s is answered', async (role) => {
    const workers = watchWorkers()
    const host = new MemoryHost(SESSIONS)
    const reads = holdReads(host)
    const finding = findWords(host.open(), 'ibis')
    await reads.reached
    await [...workers][role === 'reader' ? 0 : 1]!.terminate()
    reads.release()
    expect(await finding).toEqual({ ...FOUND, gaps: NO_GAPS })
    expect(workers.size).toBe(2)
  })

  it('again and again gives way to the scan', async () => {
    watchWorkers((worker) => void worker.terminate())
    const notice = { kind: 'scanning', reason: expect.stringContaining('worker stopped') }
    expect(await findWords(new MemoryHost(SESSIONS).open(), 'ibis')).toEqual({ ...FOUND, gaps: { ...NO_GAPS, notice } })
  })
})

describe('the worker that searches tasks', () => {
  const withTodo = (state) => ({
    ...transcript('list', ['plan the day']),
    tasks: [{ kind: 'todo', text: 'Ring the ibis', state, turn: 1, seq: 1, time: EPOCH }],
  })

  async function searchTasks(history, catchUp) {
    const { query } = planQuestion({ question: 'ibis', aliases: [], clock: { now: EPOCH, timeZone: 'UTC' } })
    const request = { query, view: { audience: 'agent', archivedIds: [] }, limit: 10 }
    const options = { signal: new AbortController().signal, catchUp, needs: { sources: ['user'] } }
    const { value, gaps } = await history.search('tasks', request, options)
    return { states: value.candidates.map(({ evidence }) => evidence.task.state), behind: gaps.pending }
  }

  async function statesOfTasks(history) {
    const { states, behind } = await searchTasks(history, true)
    expect(behind).toBe(0)
    return states
  }

  it('answers while another search is under way, also just after a change', async () => {
    const workers = watchWorkers()
    // A listing takes its turn among the searches, and a small history is listed for each call.
    stopClock()
    const others = Array.from({ length: SMALL_HISTORY }, (_, at) => transcript(`other-${at}`, ['hello']))
    const host = new MemoryHost([withTodo('pending'), ...others])
    const history = host.open()
    await findWords(history, 'day')
    host.emit(withTodo('pending'))
    await findWords(history, 'day')
    const reader = [...workers][0]!
    const send = reader.postMessage.bind(reader)
    const held = Promise.withResolvers()
    vi.spyOn(reader, 'postMessage').mockImplementation((call) => (call.method === 'search' ? held.resolve : send)(call))
    const finding = findWords(history, 'day')
    const call = await held.promise
    expect(await statesOfTasks(history)).toEqual(['pending'])
    host.emit(withTodo('completed'))
    expect(await statesOfTasks(history)).toEqual(['completed'])
    send(call)
    expect((await finding).hits).toEqual({ list: 1 })
  })

  it('counts a session as pending that caught up too late for its answer', async () => {
    const workers = watchWorkers()
    const host = new MemoryHost([withTodo('pending')])
    const history = host.open()
    await statesOfTasks(history)
    const reader = [...workers][2]!
    const reply = Promise.withResolvers()
    vi.spyOn(reader, 'emit').mockImplementationOnce((...event) => reply.resolve(event))
    const reads = holdReads(host)
    host.emit(withTodo('completed'))
    const searching = searchTasks(history, false)
    const event = await reply.promise
    reads.release()
    expect((await findWords(history, 'day')).gaps).toEqual(NO_GAPS)
    reader.emit(...event)
    expect(await searching).toEqual({ states: ['pending'], behind: 1 })
  })

  it('follows changes, deletions and exclusions', async () => {
    const host = new MemoryHost([withTodo('pending')])
    const history = host.open()
    expect(await statesOfTasks(history)).toEqual(['pending'])
    host.emit(withTodo('completed'))
    expect(await statesOfTasks(history)).toEqual(['completed'])
    host.exclude('/work/project')
    expect(await statesOfTasks(history)).toEqual([])
    host.exclude()
    expect(await statesOfTasks(history)).toEqual(['completed'])
    host.delete('list')
    expect(await statesOfTasks(history)).toEqual([])
  })

  it('is started by the first question, replaced if it dies, and ended on unloading', async () => {
    const workers = watchWorkers()
    const history = new MemoryHost([withTodo('pending')]).open()
    await findWords(history, 'day')
    expect(workers.size).toBe(2)
    await statesOfTasks(history)
    await [...workers][2]!.terminate()
    expect(await statesOfTasks(history)).toEqual(['pending'])
    await history.close()
    expect(workers.size).toBe(0)
  })
})

describe('a cancelled call', () => {
  it('ends at once, and the build goes on', async () => {
    const host = new MemoryHost(SESSIONS)
    const reads = holdReads(host)
    const history = host.open()
    const caller = new AbortController()
    const finding = findWords(history, 'ibis', { signal: caller.signal })
    await reads.reached
    caller.abort(new Error('never mind'))
    await expect(finding).rejects.toThrow('never mind')
    reads.release()
    expect(await findWords(history, 'ibis')).toEqual({ ...FOUND, gaps: NO_GAPS })
  })

  it('never reaches the worker if it was still waiting', async () => {
    const workers = watchWorkers()
    const history = new MemoryHost(SESSIONS).open()
    await findWords(history, 'ibis')
    const sent = vi.spyOn([...workers][0]!, 'postMessage')
    const callers = Array.from({ length: 50 }, () => new AbortController())
    const superseded = callers.map(({ signal }) => findWords(history, 'i', { catchUp: false, signal }))
    const settled = Promise.allSettled(superseded)
    const searchesSent = () => sent.mock.calls.filter(([{ method }]) => method === 'search').length
    sent.mockImplementation((message) => {
      if (message.method === 'search') for (const caller of callers) caller.abort()
      Object.getPrototypeOf([...workers][0]).postMessage.call([...workers][0], message)
    })
    expect((await settled).map(({ status }) => status)).toEqual(callers.map(() => 'rejected'))
    expect(await findWords(history, 'ibis', { catchUp: false })).toMatchObject(FOUND)
    expect(searchesSent()).toBe(2)
  })
})

describe('unloading in mid-build', () => {
  it('ends calls, workers and listeners, and the next load finishes the build', async () => {
    const workers = watchWorkers()
    const host = new MemoryHost(SESSIONS)
    const reads = holdReads(host)
    const history = host.open()
    const refused = expect(findWords(history, 'ibis')).rejects.toThrow('unloaded')
    await reads.reached
    await history.close()
    await refused
    await expect(findWords(history, 'ibis')).rejects.toThrow('unloaded')
    expect({ workers: workers.size, listeners: host.listeners, warnings: host.warnings }).toEqual({
      workers: 0,
      listeners: 0,
      warnings: [],
    })
    reads.release()
    expect(await findWords(host.open(), 'ibis')).toEqual({ ...FOUND, gaps: NO_GAPS })
  })
})
