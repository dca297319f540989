// The other unit tests import the client's source, and so miss what only the build does.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { runInNewContext } from 'node:vm'
import * as React from 'react'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { buildClient } from '../../scripts/build/client.ts'
import { makeTempDir, removeTempDir } from '../../scripts/sandbox/temp-dir.ts'
import { keyOf } from '../../src/core/find/found.ts'
import { createScanThread } from '../../src/core/find/scan-thread.ts'

const folder = makeTempDir('client')
let script: string

beforeAll(async () => {
  await buildClient(folder)
  script = readFileSync(join(folder, 'client.js'), 'utf8')
}, 60_000)
afterAll(() => removeTempDir(folder))

test('the bundle exports what client.ts does, and nothing else', () => {
  const load = vi.fn()
  runInNewContext(script, { window: { __ModuleLoader__: { load } } })
  const exports = load.mock.calls[0]![0].factory((id) => (id === 'react' ? React : {}))
  const source = readFileSync(new URL('../../client.ts', import.meta.url), 'utf8')
  const names = Array.from(source.matchAll(/^export (?:\{ |function |const )(\w+)/gm), ([, name]) => name)
  expect(Object.keys(exports).sort()).toEqual(names.sort())
  expect(exports.__esModule).toBe(true)
})

test.each([
  { terms: ['缓存', 'fi'], wholeWord: false, regex: false },
  { terms: ['缓存', 'file'], wholeWord: true, regex: false },
  { terms: ['f\\w+'], wholeWord: false, regex: true },
])('the embedded worker needs nothing of the page to find %j', (query) => {
  const [embedded = ''] = /"\("\+function\(\)\{.*?\}\+"\)\(\)"/s.exec(script) ?? []
  const [addEventListener, postMessage] = [vi.fn(), vi.fn()]
  runInNewContext(runInNewContext(embedded), { addEventListener, postMessage })

  const text = { source: 'user', turn: 1, seq: 1, time: 0, text: '先清缓存，  ﬁle Fine' } as const
  const data = { texts: [text], keys: new Float64Array([keyOf(text)]), query, countOnly: false }
  addEventListener.mock.calls[0]![1]({ data })
  const expected = [...createScanThread()(data).hits]
  expect(expected).not.toEqual([])
  expect([...postMessage.mock.calls[0]![0].hits]).toEqual(expected)
})
