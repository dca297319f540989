import { appendFileSync, cpSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { FolderWatch } from '../../src/host/dsh/logs/folder-watch.ts'
import { testFolder } from '../support/history.ts'

function watched(isRecursive?: boolean) {
  const root = join(testFolder(), 'sessions')
  const log = join(root, 'shop', 'one', 'session.jsonl')
  mkdirSync(join(log, '..'), { recursive: true })
  writeFileSync(log, 'header\n')
  const watch = new FolderWatch(root, isRecursive)
  onTestFinished(() => watch.close())
  for (const names of [[], ['shop'], ['shop', 'one']]) watch.cover(...names)
  return { root, log, watch, take: () => watch.take(() => true) }
}

it.each([
  ['as this system is watched', undefined],
  ['by one recursive watch', true],
])('hears of an append %s', async (_, isRecursive) => {
  const { log, take } = watched(isRecursive)
  appendFileSync(log, 'event\n')
  await expect.poll(take).toEqual([['shop', 'one']])
})

it.runIf(process.platform === 'linux')(
  'has lost track when the root is replaced, until it is covered anew',
  async () => {
    const { root, watch, take } = watched()
    renameSync(root, `${root}.old`)
    mkdirSync(root)
    await expect.poll(take).toBe('lost')
    expect(take()).toBe('lost')
    watch.cover()
    expect(take()).toEqual([])
  },
)

it('follows the root after a folder above it was put back from a copy', async () => {
  const { root, log, watch, take } = watched()
  const home = dirname(root)
  renameSync(home, `${home}.old`)
  onTestFinished(() => rmSync(`${home}.old`, { recursive: true }))
  cpSync(`${home}.old`, home, { recursive: true })
  for (const names of [[], ['shop'], ['shop', 'one']]) watch.cover(...names)
  expect(take()).toBe('lost')
  appendFileSync(log, 'event\n')
  await expect.poll(take).toEqual([['shop', 'one']])
})

it.runIf(process.platform === 'linux')('vouches for nothing on a file system that is not a local disk', () => {
  const watch = new FolderWatch('/proc')
  watch.cover()
  expect(watch.take(() => true)).toBe('unwatched')
})
