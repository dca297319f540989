// What searches make of each release's logs, by the index and by the scan.
import { writeFileSync } from 'node:fs'
import { describe, expect, it, onTestFinished } from 'vitest'
import { sessionId, type SessionSpec } from '../../scripts/sandbox/session-log.ts'
import { PROSE } from '../../src/core/fragment.ts'
import { openHistory } from '../../src/host/index/open-history.ts'
import { findWords, wordsRequest } from '../support/find-words.ts'
import { startHost } from './host/fake-host.ts'
import { RELEASES } from './host/releases.ts'

const AT = Date.UTC(2026, 2, 10)
const SQLITE_RELEASES = RELEASES.filter(({ store }) => store === 'sqlite')
const CASES = SQLITE_RELEASES.flatMap((release) => ['index', 'scan'].map((way) => ({ release, way })))

describe.each(CASES)('on DSH $release.name, the $way', ({ release, way }) => {
  async function start(excludedWorkspaces: string[] = []) {
    const host = await startHost(release, { config: { excludedWorkspaces } })
    // No index can be made where a file is in the way.
    if (way === 'scan') writeFileSync(host.dsh.dataDirectory, '')
    const history = openHistory(host.dsh)
    onTestFinished(() => history.close())
    const rowsFor = async (words: string, forksApart = false) => {
      const options = { signal: new AbortController().signal, catchUp: true, needs: { sources: PROSE } }
      const { value, gaps } = await history.search('topics', { ...wordsRequest(words), forksApart }, options)
      expect(gaps.notice?.kind).toBe(way === 'scan' ? 'scanning' : undefined)
      return value.rows.map(({ head }) => head.session)
    }
    return { ...host, history, rowsFor }
  }

  const root: SessionSpec = { label: 'root', at: AT, turns: [{ user: 'a heron' }, { user: 'a stork' }] }
  const forkOf = (session: SessionSpec, label: string, turns?: number): SessionSpec => ({
    label,
    at: session.at + 60_000,
    turns: [{ user: `about ${label}` }],
    forkOf: { session, turns },
  })
  const child = forkOf(root, 'child')
  const family = [root, child, forkOf(root, 'sibling', 1), forkOf(child, 'offspring')]

  it('finds the parent of a fork, and of a fork of that', async () => {
    const { disk, rowsFor } = await start()
    for (const session of [...family, { ...root, label: 'lookalike' }]) disk.add(session)
    expect((await rowsFor('heron')).map(({ id }) => id).sort()).toEqual(['root', 'lookalike'].map(sessionId).sort())
    expect(await rowsFor('about')).toHaveLength(1)
    expect(await rowsFor('sibling', true)).toMatchObject([{ parentId: sessionId('root') }])
    expect(await rowsFor('offspring', true)).toMatchObject([{ parentId: sessionId('child') }])
  })

  it('keeps a fork with its parent as it grows', async () => {
    const { disk, rowsFor } = await start()
    for (const session of [root, child]) disk.add(session)
    await rowsFor('heron')
    const log = disk.logs.get(sessionId('child'))!
    const data = { source: { kind: 'user' }, content: [{ type: 'text', text: 'an egret' }] }
    const more = { type: 'user/message', seq: log.events.length, time: AT + 90_000, data }
    disk.logs.set(sessionId('child'), { ...log, events: [...log.events, more] })
    expect(await rowsFor('egret', true)).toMatchObject([{ parentId: sessionId('root') }])
  })

  it('reports what a deleted parent said once, under one of its forks', async () => {
    const { disk, rowsFor } = await start()
    for (const session of family) disk.add(session)
    await rowsFor('heron')
    disk.logs.delete(sessionId('root'))
    expect(await rowsFor('heron')).toMatchObject([{ kind: 'fork' }])
    expect(await rowsFor('about')).toHaveLength(1)
  })

  it.each(['working-directory/change', 'workspace-root/change'])(
    'leaves out a session that %s took to an excluded workspace, and keeps the workspace of another',
    async (type) => {
      const move = (cwd: string) => ({ type, data: { cwd } })
      const { disk, history, rowsFor } = await start(['/work/private'])
      const moved = (label: string, ...folders: string[]) =>
        disk.add({ label, at: AT, turns: [{ user: 'a heron', events: folders.map(move) }] })
      moved('there', '/work/private/sub')
      moved('back', '/work/private', disk.workspace())
      const id = moved('elsewhere', '/work/public')
      expect(await rowsFor('heron')).toMatchObject([{ id, cwd: disk.workspace() }])
      expect((await findWords(history, 'heron')).gaps).toMatchObject({ excluded: 2, pending: 0 })
    },
  )

  it('drops a running session as it moves there', async () => {
    const { openSession, rowsFor } = await start(['/work/private'])
    const session = openSession('session-live')
    const content = [{ type: 'text', text: 'a heron' }]
    session.append({ type: 'user/message', data: { source: { kind: 'user' }, content } })
    expect(await rowsFor('heron')).toHaveLength(1)
    session.append({ type: 'working-directory/change', data: { cwd: '/work/private' } })
    expect(await rowsFor('heron')).toEqual([])
  })
})
