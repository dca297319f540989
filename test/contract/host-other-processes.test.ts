// The real adapter and the real index over log files that this test writes, as another process would.
import { rmSync } from 'node:fs'
import { dirname } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { SMALL_HISTORY } from '../../src/host/index/listing.ts'
import { openHistory } from '../../src/host/index/open-history.ts'
import { describeGaps } from '../../src/host/tools/wording.ts'
import { findWords } from '../support/find-words.ts'
import { stopClock } from '../support/history.ts'
import { startHost } from './host/fake-host.ts'
import { RELEASES, type Release } from './host/releases.ts'

const NO_GAPS = { pending: 0, unreadable: [], clipped: [], excluded: 0 }
const PATIENCE = { timeout: 25_000, interval: 50 }

async function largeHistory(release: Release) {
  const host = await startHost(release)
  const write = (label: string, user: string, workspace?: string): string =>
    host.disk.add({ label, workspace, at: Date.UTC(2026, 2, 10), turns: [{ user }] })
  const ids = Array.from({ length: SMALL_HISTORY + 20 }, (_, index) => write(`old ${index}`, 'a stoat'))
  const history = openHistory(host.dsh)
  onTestFinished(() => history.close())
  await expect.poll(() => findWords(history, 'heron'), PATIENCE).toMatchObject({ gaps: { pending: 0 } })
  const remove = (id: string): void => {
    rmSync(dirname(host.disk.logs.get(id)!.path), { recursive: true })
    host.disk.logs.delete(id)
  }
  stopClock()
  await findWords(history, 'heron')
  return { ...host, history, ids, write, remove, list: vi.spyOn(host.dsh.logs, 'list') }
}

describe.each(RELEASES.filter(({ store }) => store === 'jsonl'))('a large history in files on DSH $name', (release) => {
  it('has what was added, changed or deleted in the next tool call, without a listing', async () => {
    const { history, ids, write, remove, list } = await largeHistory(release)
    const [added, changed] = [write('new', 'a heron'), write('old 3', 'a heron')]
    const hits = { [added]: 1, [changed]: 1 }
    expect(await findWords(history, 'heron')).toEqual({ hits, searched: ids.length + 1, gaps: NO_GAPS })

    write('new', 'heron, heron')
    remove(changed)
    const answers = await Promise.all([findWords(history, 'heron'), findWords(history, 'heron')])
    for (const answer of answers) expect(answer).toEqual({ hits: { [added]: 2 }, searched: ids.length, gaps: NO_GAPS })

    for (const count of [1, 2]) {
      if (count === 1) remove(added)
      write('new', 'egret '.repeat(count))
      expect((await findWords(history, 'egret')).hits).toEqual({ [added]: count })
    }
    expect(list).not.toHaveBeenCalled()
  })
})

describe('a large history', () => {
  const files = RELEASES[0]!

  it('is listed anew for a new workspace or a flood of changes, and then followed again', async () => {
    const { history, ids, write, list } = await largeHistory(files)
    const far = write('far', 'a heron', 'elsewhere')
    expect(await findWords(history, 'heron')).toMatchObject({ hits: { [far]: 1 }, gaps: NO_GAPS })
    for (const word of ['ibis', 'crane']) ids.forEach((_, index) => write(`old ${index}`, word))
    await expect
      .poll(async () => Object.keys((await findWords(history, 'crane')).hits).length, PATIENCE)
      .toBe(ids.length)
    expect(list).toHaveBeenCalledTimes(2)

    const hits = { [write('far', 'an egret', 'elsewhere')]: 1, [write('old 1', 'an egret')]: 1 }
    expect((await findWords(history, 'egret')).hits).toEqual(hits)
    expect(list).toHaveBeenCalledTimes(2)
  })

  it('tells the panel its age while that listing is under way', async () => {
    const { history, write, list } = await largeHistory(files)
    list.mockReturnValue(new Promise(() => {}))
    write('far', 'a heron', 'elsewhere')
    await expect
      .poll(() => findWords(history, 'heron', { catchUp: false }), PATIENCE)
      .toMatchObject({ hits: {}, gaps: { listedSecondsAgo: expect.any(Number) } })
  })

  it("does not take this process's writes for another's", async () => {
    const { dsh, ids, write, openSession } = await largeHistory(files)
    const session = openSession(ids[0]!)
    write('old 0', 'mine')
    write('old 1', 'theirs')
    await expect.poll(() => dsh.logs.changedElsewhere!()).toEqual([ids[1]])
    session.close()
    expect(await dsh.logs.changedElsewhere!()).toEqual([ids[0]])
  })
})

describe.each(RELEASES.filter(({ store }) => store === 'sqlite'))('a large history on DSH $name', (release) => {
  it("says as of when it has other processes' sessions", async () => {
    const { history, write } = await largeHistory(release)
    write('new', 'a heron')
    const { hits, gaps } = await findWords(history, 'heron')
    expect(hits).toEqual({})
    expect(describeGaps(gaps).join()).toMatch(/^Sessions of other DSH processes are covered as of \d+ s ago\.$/)
  })
})
