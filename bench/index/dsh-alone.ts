// DSH without dsh-seek: its memory, how fast it reads its logs, and its own search.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Home } from '../../scripts/sandbox/index.ts'
import { READS_AT_ONCE } from '../../src/host/index/feeder.ts'
import { bytesOnDisk } from '../../src/host/index/files.ts'
import { figure } from '../support/report.ts'
import { countMissed, type Material, type Outcomes } from './cases.ts'
import { ProbedDsh } from './probed-dsh.ts'

const CAP_SECONDS = { build: 270, queries: 60 }
const HEAP_CAP = '--max-old-space-size=4096'

export interface Baseline {
  readonly idleBytes: number
  readonly readMs: number
}

export function measureBaseline(home: Home, idleMs: number): Promise<Baseline> {
  return ProbedDsh.during(home, async (dsh) => {
    await sleep(idleMs)
    const { rss } = await dsh.probe('memory')
    return { idleBytes: rss, readMs: (await dsh.probe('readLogs', { atOnce: READS_AT_ONCE })).ms }
  })
}

function switchSearchOn(home: Home, path: string): void {
  const file = join(home.dir, 'cordis.patch.yml')
  const patches = JSON.parse(readFileSync(file, 'utf8')) as object[]
  writeFileSync(file, JSON.stringify([...patches, { id: 'session-query-sqlite', config: { path, openAt: 'startup' } }]))
}

/** It searches all sources, and takes a query as one phrase. */
export async function measureBuiltIn(home: Home, { cases }: Material): Promise<{ outcomes: Outcomes; note: string }> {
  const path = join(home.dir, 'built-in-search.sqlite')
  switchSearchOn(home, path)
  const inScope = cases.filter(({ scope }) => scope === 'all')
  const queries = inScope.map(({ keywords }) => keywords.join(' '))

  const measured = await ProbedDsh.during({ ...home, env: { ...home.env, NODE_OPTIONS: HEAP_CAP } }, async (dsh) => {
    const time = (query: string, signal: AbortSignal): Promise<number | undefined> =>
      dsh.probe('builtInSearch', { query }, signal).then(
        ({ ms }) => ms,
        (error: unknown) => (signal.aborted ? undefined : Promise.reject(error)),
      )
    const buildMs = await time('first', AbortSignal.timeout(CAP_SECONDS.build * 1000))
    if (buildMs === undefined) return undefined
    const allowance = AbortSignal.timeout(CAP_SECONDS.queries * 1000)
    const times = []
    for (const query of queries) times.push(await time(query, allowance))
    return { buildMs, times }
  })
  if (!measured)
    return { outcomes: new Map(), note: `its first search was stopped at the cap of ${CAP_SECONDS.build} s` }

  // Paging through its answers would take a listing of all logs for each page, so its misses come from its table.
  using table = new DatabaseSync(path)
  const matching = table.prepare('SELECT DISTINCT session_id AS id FROM persisted_docs WHERE persisted_docs MATCH ?')
  const outcomes: Outcomes = new Map(
    inScope.map((one, at) => {
      const found = matching.all(`"${queries[at]}"`).map(({ id }) => String(id))
      return [one, { ms: measured.times[at], missed: countMissed(one, found) }]
    }),
  )
  const built = `built in ${figure(measured.buildMs / 1000)} s, ${figure(bytesOnDisk(path) / 1e6)} MB on disk`
  return { outcomes, note: `${built}; each query was timed once, within ${CAP_SECONDS.queries} s for all` }
}
