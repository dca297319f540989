import { mkdirSync } from 'node:fs'
import { DatabaseSync } from 'node:sqlite'
import { expect, it } from 'vitest'
import { PROSE } from '../../src/core/fragment.ts'
import { PGPASS_ENTRY } from '../../src/core/secrets/pgpass.ts'
import { SECRET_RULES, type SecretRule } from '../../src/core/secrets/rules.ts'
import { claimFile, indexPath } from '../../src/host/index/files.ts'
import { Database } from '../../src/host/index/store/database.ts'
import { IndexWriter } from '../../src/host/index/store/writer.ts'
import { wordsRequest } from '../support/find-words.ts'
import { MemoryHost } from '../support/history.ts'
import { transcript } from '../support/index-samples.ts'

const padding = 'lorem ipsum '.repeat(5_000)
const SESSIONS = [
  transcript('plain', [`heron ${padding}`]),
  transcript('secret', [`heron password is now Hunter2x9 ${padding}`]),
]

/** By default as a release would that knew no secret, and did not mark its parts. */
async function writeByOlderRules(
  path: string,
  sessions = SESSIONS,
  known: SecretRule[] = [],
  mark = '',
): Promise<void> {
  const rules = (SECRET_RULES as SecretRule[]).splice(0, Infinity, ...known)
  const database = await Database.prepare(claimFile(path))
  try {
    const writer = new IndexWriter(database, console.error)
    await writer.apply(
      sessions.map((content) => ({ id: content.info.id, record: { info: content.info, revision: 'old' }, content })),
    )
    await writer.settle()
    database.run('UPDATE parts SET digest = substr(digest, 1, 16) || ?', mark)
  } finally {
    database.close()
    ;(SECRET_RULES as SecretRule[]).splice(0, Infinity, ...rules)
  }
}

it('masks stored text by newer rules, and leaves the parts without a secret where they are', async () => {
  const host = new MemoryHost(SESSIONS)
  mkdirSync(host.dataDirectory)
  const path = indexPath(host.dataDirectory)
  await writeByOlderRules(path)

  const history = host.open()
  const options = { signal: new AbortController().signal, catchUp: true, needs: { sources: PROSE } }
  const rowsFor = async (word, audience) =>
    (await history.search('topics', { ...wordsRequest(word), audience }, options)).value.rows
  expect(await rowsFor('hunter2', 'agent')).toEqual([])
  expect(await rowsFor('hunter2', 'person')).toHaveLength(1)
  expect(JSON.stringify(await rowsFor('password', 'agent'))).toContain('password is now [redacted]')

  await history.close()
  using database = new DatabaseSync(path, { readOnly: true })
  expect(
    database
      .prepare('SELECT id FROM parts ORDER BY id')
      .all()
      .map(({ id }) => id),
  ).toEqual([1, 3])
})

it('opens whole an index from before a .pgpass line was a secret, and masks that', async () => {
  const sessions = [...SESSIONS, transcript('pgpass', [`heron db:5432:shop:app:Egret7x9 ${padding}`])]
  const host = new MemoryHost(sessions)
  mkdirSync(host.dataDirectory)
  const known = SECRET_RULES.filter(({ pattern }) => pattern !== PGPASS_ENTRY)
  await writeByOlderRules(indexPath(host.dataDirectory), sessions, known, '/3')

  const history = host.open()
  const options = { signal: new AbortController().signal, catchUp: true, needs: { sources: PROSE } }
  const search = (word, audience) => history.search('topics', { ...wordsRequest(word), audience }, options)
  const { value, gaps } = await search('heron', 'agent')
  expect([value.rows.length, gaps.pending, gaps.notice, host.warnings]).toEqual([3, 0, undefined, []])
  expect(JSON.stringify(value.rows)).toContain('shop:app:[redacted]')
  expect((await search('egret7', 'agent')).value.rows).toEqual([])
  expect((await search('egret7', 'person')).value.rows).toHaveLength(1)
})

it('masks each message at its own places, search after search and once it is rewritten', async () => {
  const host = new MemoryHost([transcript('one', ['heron password=Hunter2x9', 'the heron has the password=Egret7x9'])])
  const history = host.open()
  const options = { signal: new AbortController().signal, catchUp: true, needs: { sources: PROSE } }
  const shown = async () => {
    const { value } = await history.search('chunks', ['one'], options)
    return value.flat().map(({ text }) => text)
  }
  const masked = ['heron password=[redacted]', 'the heron has the password=[redacted]']
  expect([await shown(), await shown()]).toEqual([masked, masked])

  host.emit(transcript('one', ['password=Stork5x99 for the heron']))
  expect(await shown()).toEqual(['password=[redacted] for the heron'])
})

it("names no other workspace's session among the gaps of a search that keeps to one", async () => {
  const damaged = (id, cwd) => ({ ...transcript(id, ['heron'], { cwd }), damage: 'the log is cut short' })
  const host = new MemoryHost([damaged('own', '/work/shop'), damaged('other', '/work/client')])
  host.ruin('unknown', 'no header')
  const options = { signal: new AbortController().signal, catchUp: true, needs: { sources: PROSE, cwd: '/work/shop' } }
  const { gaps } = await host.open().search('topics', { ...wordsRequest('heron'), cwd: '/work/shop' }, options)
  expect(gaps.unreadable.map(({ sessionId }) => sessionId)).toEqual(['own', 'unknown'])
})
