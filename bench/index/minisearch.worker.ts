// MiniSearch as its README sets it up, with prefix search on, and a document for each session.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parentPort, workerData } from 'node:worker_threads'
import MiniSearch from 'minisearch'
import { medianMs } from './cases.ts'

export interface MiniSearchJob {
  readonly folder: string
  readonly ids: readonly string[]
  readonly queries: readonly string[]
}

export interface MiniSearchReport {
  readonly buildMs: number
  readonly heapBytes: number
  readonly answers: readonly { readonly ms: number; readonly found: readonly string[] }[]
}

const ROUNDS = 5
const { folder, ids, queries } = workerData as MiniSearchJob

const start = performance.now()
const index = new MiniSearch({ fields: ['text'], searchOptions: { prefix: true, combineWith: 'AND' } })
for (const id of ids) index.add({ id, text: readFileSync(join(folder, id), 'utf8').replaceAll('\x1E', ' ') })
const buildMs = performance.now() - start

const answers = []
for (const query of queries) {
  const ms = await medianMs(ROUNDS, () => {
    const asked = performance.now()
    index.search(query)
    return performance.now() - asked
  })
  answers.push({ ms, found: index.search(query).map(({ id }) => id as string) })
}
parentPort?.postMessage({ buildMs, heapBytes: process.memoryUsage().heapUsed, answers } satisfies MiniSearchReport)
