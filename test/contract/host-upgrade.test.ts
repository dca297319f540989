import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { zstdDecompressSync } from 'node:zlib'
import { expect, it, onTestFinished, vi } from 'vitest'
import { indexPath } from '../../src/host/index/files.ts'
import { openHistory } from '../../src/host/index/open-history.ts'
import { findWords } from '../support/find-words.ts'
import { startHost } from './host/fake-host.ts'
import { RELEASES } from './host/releases.ts'
import { addUpgradeLogs } from './host/upgrade-logs.ts'

const FIXTURE = join(import.meta.dirname, '..', 'fixtures', 'index-first-release.sqlite.zst')

it("answers from the first release's index while it reads each log once more, and then reads none", async () => {
  const release = RELEASES.find(({ format, store }) => format === 0 && store === 'sqlite')!
  const { dsh, disk, warnings } = await startHost(release, { config: { excludedWorkspaces: ['/work/private'] } })
  addUpgradeLogs(disk)
  mkdirSync(dsh.dataDirectory)
  writeFileSync(indexPath(dsh.dataDirectory), zstdDecompressSync(readFileSync(FIXTURE)))

  const mayRead = Promise.withResolvers<undefined>()
  const read = vi.fn((id: string) => mayRead.promise.then(() => dsh.logs.read(id)))
  const takeReads = () =>
    read.mock.calls
      .splice(0)
      .flatMap(([id]) => id)
      .sort()
  const open = () => {
    const history = openHistory({ ...dsh, logs: { ...dsh.logs, read } })
    onTestFinished(() => history.close())
    return history
  }

  const history = open()
  const early = await findWords(history, 'heron', { catchUp: false })
  expect(early).toMatchObject({ hits: { plain: 1, attached: 1, moved: 1 }, gaps: { pending: 4 } })
  expect(early.gaps.notice).toBeUndefined()

  mayRead.resolve(undefined)
  const upToDate = {
    hits: { attached: 2 },
    searched: 2,
    gaps: { pending: 0, excluded: 1, unreadable: [], clipped: [] },
  }
  expect(await findWords(history, 'heron egret')).toEqual(upToDate)
  expect(takeReads()).toEqual(['attached', 'moved', 'plain', 'planned'])
  await history.close()

  expect(await findWords(open(), 'heron egret')).toEqual(upToDate)
  // Nothing is stored of an excluded session, so only its log can tell that it moved.
  expect(takeReads()).toEqual(['moved'])
  expect(warnings).toEqual([])
})
