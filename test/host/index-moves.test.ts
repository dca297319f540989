import { expect, it } from 'vitest'
import { findWords } from '../support/find-words.ts'
import { filesHold, MemoryHost } from '../support/history.ts'
import { transcript } from '../support/index-samples.ts'

it('hides and erases a session once a folder that it moved to is excluded, until that is undone', async () => {
  const host = new MemoryHost([transcript('s', ['narwhal'])])
  const history = host.open()
  await findWords(history, 'narwhal')
  host.emit(transcript('s', ['narwhal'], { movedTo: ['/work/private'] }))
  expect((await findWords(history, 'narwhal')).hits).toEqual({ s: 1 })

  host.exclude('/work/private')
  expect((await findWords(history, 'narwhal', { catchUp: false })).hits).toEqual({})
  await expect.poll(() => filesHold(host.dataDirectory, 'narwhal'), { timeout: 25_000 }).toBe(false)
  expect((await findWords(history, 'narwhal')).gaps).toMatchObject({ excluded: 1, pending: 0 })

  host.exclude()
  expect((await findWords(history, 'narwhal')).hits).toEqual({ s: 1 })
})
