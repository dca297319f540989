import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, chmodSync, mkdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, it, onTestFinished } from 'vitest'
import { benchSessions } from '../../bench/support/corpus.ts'
import { Random } from '../../bench/support/random.ts'
import { sessionId, writeSession } from '../../scripts/sandbox/session-log.ts'
import { SOURCES } from '../../src/core/fragment.ts'
import type { Covered } from '../../src/core/history/coverage.ts'
import type { TopicAnswer } from '../../src/core/topics/types.ts'
import { indexPath } from '../../src/host/index/files.ts'
import { openHistory } from '../../src/host/index/open-history.ts'
import { PlainScan } from '../../src/host/index/plain-scan.ts'
import { runSearch } from '../../src/host/searches.ts'
import { findWords, wordsRequest } from '../support/find-words.ts'
import { fileHost } from '../support/history-process.ts'
import { logDigests } from '../support/log-files.ts'
import { testFolder } from '../support/history.ts'
import { EPOCH } from '../support/index-samples.ts'

const HOST = join(import.meta.dirname, '../support/history-process.ts')
const QUERIES = ['timeout retry', '缓存', 'c++', 'e']
const SLOW = { timeout: 240_000 }

type Answers = Covered<TopicAnswer>[]

/** A home with invented sessions. When the test ends, its logs must be as they were. */
function homeWith(count: number) {
  const dir = testFolder()
  const root = { dir, workspace: (name = 'project') => join(dir, 'work', name) }
  for (const session of benchSessions(count, EPOCH)) writeSession(root, session)
  const before = logDigests(dir)
  onTestFinished(() => expect(logDigests(dir)).toMatchObject(before))
  return { ...root, data: join(dir, 'dsh-seek') }
}

async function scanAnswers(home: string): Promise<Answers> {
  const scan = await new PlainScan(fileHost(home)).start(new AbortController().signal)
  const answers = []
  for (const words of QUERIES) {
    answers.push({ value: await runSearch(scan.corpus, 'topics', wordsRequest(words, SOURCES)), gaps: scan.gaps() })
  }
  expect(answers.every(({ value }) => value.total > 0)).toBe(true)
  return JSON.parse(JSON.stringify(answers))
}

/** `wrapper` is a command that runs the rest of its arguments. */
function startHost(home: string, wrapper: readonly string[] = []) {
  const [command, ...args] = [...wrapper, process.execPath, HOST, home, ...QUERIES]
  const child = spawn(command!, args, { stdio: ['ignore', 'pipe', 'pipe'] })
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr'] as const)
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text))
  const closed = once(child, 'close')
  const kill = async () => void (child.kill('SIGKILL'), await closed)
  onTestFinished(kill)
  return {
    started: Promise.race([once(child.stdout, 'data'), closed]),
    kill,
    async answers(): Promise<Answers> {
      const [code] = await closed
      expect({ code, stderr: output.stderr }).toEqual({ code: 0, stderr: '' })
      return JSON.parse(output.stdout.replace('started', ''))
    },
  }
}

function query(data: string, sql: string): unknown {
  const database = new DatabaseSync(indexPath(data), { readOnly: true, timeout: 10_000 })
  try {
    return Object.values(database.prepare(sql).get()!)[0]
  } finally {
    database.close()
  }
}

function storedSessions(data: string): number {
  try {
    return Number(query(data, 'SELECT count(*) FROM sessions'))
  } catch {
    return 0
  }
}

async function untilStored(data: string, count: number): Promise<void> {
  await expect.poll(() => storedSessions(data), { timeout: 120_000, interval: 10 }).toBeGreaterThanOrEqual(count)
}

describe('a host that is killed', () => {
  it('at random points of a build leaves an index that the next one finishes', SLOW, async () => {
    const home = homeWith(500)
    const random = new Random(7)
    const progress = []
    for (let round = 0; round < 7; round++) {
      const host = startHost(home.dir)
      await host.started
      // The first two die around the creation of the file, and the others some time after a batch.
      if (round >= 2) await untilStored(home.data, Math.min(500, storedSessions(home.data) + 1))
      await sleep(random.between(0, round < 2 ? 400 : 60))
      await host.kill()
      progress.push(storedSessions(home.data))
    }
    expect(progress.some((stored) => stored > 0 && stored < 500)).toBe(true)
    expect(await startHost(home.dir).answers()).toEqual(await scanAnswers(home.dir))
    expect(query(home.data, 'PRAGMA integrity_check')).toBe('ok')
  })

  it('does not hold up a second host on the same home', SLOW, async () => {
    const home = homeWith(300)
    const [doomed, ...survivors] = [startHost(home.dir), startHost(home.dir), startHost(home.dir)]
    await untilStored(home.data, 60)
    await doomed.kill()
    const expected = await scanAnswers(home.dir)
    for (const survivor of survivors) expect(await survivor.answers()).toEqual(expected)
    expect(storedSessions(home.data)).toBe(300)
  })
})

describe.skipIf(process.platform === 'win32')('a disk that takes no index', () => {
  async function expectScanned(home: string, wrapper: readonly string[], cause: RegExp): Promise<void> {
    const notice = { kind: 'scanning', reason: expect.stringMatching(cause) }
    const expected = await scanAnswers(home)
    expect(await startHost(home, wrapper).answers()).toEqual(
      expected.map(({ value, gaps }) => ({ value, gaps: { ...gaps, notice } })),
    )
  }

  /** Root gives up the capability by which it ignores permission bits. */
  const withoutPrivilege =
    process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-all'] : []

  function makeReadOnly(path: string): void {
    const { mode } = statSync(path)
    chmodSync(path, mode & 0o555)
    onTestFinished(() => chmodSync(path, mode))
  }

  it('because it is read-only gives way to the scan', SLOW, async () => {
    const home = homeWith(40)
    makeReadOnly(home.dir)
    await expectScanned(home.dir, withoutPrivilege, /cannot be stored \(EACCES/)
  })

  it('because it has turned read-only gives way to the scan, and not to the stale index', SLOW, async () => {
    const home = homeWith(40)
    await startHost(home.dir).answers()
    writeSession(home, { label: 'later', at: EPOCH, turns: [{ user: 'timeout retry 缓存' }] })
    for (const path of [indexPath(home.data), home.data]) makeReadOnly(path)
    await expectScanned(home.dir, withoutPrivilege, /cannot be stored/)
  })

  it('because it refuses a write in mid-build gives way to the scan', SLOW, async () => {
    const home = homeWith(100)
    await expectScanned(
      home.dir,
      ['sh', '-c', 'ulimit -f 1800 && exec "$@"', 'sh'],
      /cannot be stored \(disk I\/O error/,
    )
    expect(await startHost(home.dir).answers()).toEqual(await scanAnswers(home.dir))
  })

  /** Gives the process a small file system of its own, which not every system allows. */
  const withDisk = (kilobytes: number, folder: string) =>
    ['unshare', '-rm', 'sh', '-c', `mount -t tmpfs -o size=${kilobytes}k tmpfs "$0" && exec "$@"`, folder] as const
  const [probe, ...probeArgs] = [...withDisk(4, tmpdir()), 'true']

  it.skipIf(spawnSync(probe, probeArgs).status !== 0).each([
    ['is full', 100, /database or disk is full/],
    ['would fill up', 66_500, /the disk is nearly full/],
  ])('because it %s gives way to the scan', SLOW, async (_, kilobytes, cause) => {
    const home = homeWith(100)
    mkdirSync(home.data)
    await expectScanned(home.dir, withDisk(kilobytes, home.data), cause)
  })
})

describe('logs', () => {
  const heron = (label: string) => ({
    label,
    at: EPOCH,
    turns: [{ user: 'a heron' }, { user: new Random(1).hex(400_000) }, { user: 'an egret' }],
  })

  it('that are cut short or ruined are searched as far as they can be, and named', SLOW, async () => {
    const home = homeWith(40)
    const [, cut, ruined] = ['sound', 'cut', 'ruined'].map((label) => writeSession(home, heron(label)))
    truncateSync(cut!, statSync(cut!).size - 1_000)
    writeFileSync(ruined!, readFileSync(ruined!).fill(0xff, 0, 64))
    const before = logDigests(home.dir)

    const answers = await startHost(home.dir).answers()
    expect(answers).toEqual(await scanAnswers(home.dir))
    expect(answers[0]!.gaps.unreadable.map(({ sessionId }) => sessionId)).toEqual(
      ['cut', 'ruined'].map(sessionId).sort(),
    )
    expect(logDigests(home.dir)).toEqual(before)
  })

  it('that are being written are followed piece by piece, and end up whole', SLOW, async () => {
    const home = homeWith(0)
    const path = writeSession(home, heron('growing'))
    const whole = readFileSync(path)
    truncateSync(path, 0)
    const history = openHistory(fileHost(home.dir))
    onTestFinished(() => history.close())

    const step = Math.ceil(whole.length / 3)
    for (let written = 0; written < whole.length; written += step) {
      const searching = findWords(history, 'egret')
      appendFileSync(path, whole.subarray(written, written + step))
      await searching
    }
    await expect
      .poll(() => findWords(history, 'heron egret'), { timeout: 60_000 })
      .toMatchObject({ hits: { [sessionId('growing')]: 2 }, gaps: { pending: 0, unreadable: [] } })
  })
})
