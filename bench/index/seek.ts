// The packed plugin in a real DSH.
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import type { Home } from '../../scripts/sandbox/index.ts'
import type { Gaps } from '../../src/core/history/coverage.ts'
import { bytesOnDisk, claimFile, indexPath } from '../../src/host/index/files.ts'
import { Database } from '../../src/host/index/store/database.ts'
import { IndexCorpus } from '../../src/host/index/store/index-corpus.ts'
import { Snapshot } from '../../src/host/index/store/snapshot.ts'
import { medianMs, SOURCES_OF, type Case, type Material, type Outcomes } from './cases.ts'
import { ProbedDsh } from './probed-dsh.ts'

const ROUNDS = 21
const POLL_MS = 250

export const QUESTION = {
  text: 'What did we decide about the redis timeout?',
  keywords: ['decide', 'redis', 'timeout'],
}

export interface SeekFigures {
  readonly outcomes: Outcomes
  readonly buildMs: number
  /** The panel's search for a word, each time that the build's progress was polled. */
  readonly msWhileBuilding: readonly number[]
  readonly loopDelay: { readonly p99: number; readonly max: number }
  readonly indexBytes: number
  readonly memory: { readonly building: number; readonly afterBuild: number; readonly afterRestart: number }
  readonly firstAnswerMs: number
  readonly questionMs: number
}

async function panelSearch(dsh: ProbedDsh, text: string): Promise<{ ms: number; pending: number }> {
  const start = performance.now()
  const payload = { text, timeZone: 'UTC', sort: 'relevance', offset: 0, limit: 10 }
  const { page } = (await dsh.call('dsh-seek', 'sessions.search', payload)) as { page: { gaps: Gaps } }
  if (page.gaps.notice) throw new Error(`The index is not in use: ${page.gaps.notice.reason}`)
  return { ms: performance.now() - start, pending: page.gaps.pending }
}

/** It ends when a search of all sources reports nothing pending. */
async function build(dsh: ProbedDsh): Promise<Pick<SeekFigures, 'buildMs' | 'msWhileBuilding' | 'loopDelay'>> {
  await dsh.probe('watchLoop')
  const start = performance.now()
  const times = []
  for (let pending = Infinity; pending > 0;) {
    const search = await panelSearch(dsh, 'timeout')
    times.push(search.ms)
    pending = search.pending || (await panelSearch(dsh, 'timeout from:all')).pending
    if (pending > 0) await sleep(POLL_MS)
  }
  const buildMs = performance.now() - start
  // The first search waited for the listing of the logs.
  return { buildMs, msWhileBuilding: times.slice(1), loopDelay: await dsh.probe('loopDelay') }
}

async function timeTool(dsh: ProbedDsh, name: string, args: object): Promise<number> {
  const { ms, value } = await dsh.probe('tool', { name, args })
  if (/Not searched yet|logs were scanned/.test(value)) throw new Error(`The answer is not the index's:\n${value}`)
  return ms
}

function findSessions(dsh: ProbedDsh, { typed, scope }: Pick<Case, 'typed' | 'scope'>): Promise<number> {
  return timeTool(dsh, 'find_sessions', { query: typed, days: 0, limit: 10, sources: [scope] })
}

/** A tool shows one page, so misses are counted in the file itself. A session with a wrong count is a miss too. */
async function countMisses(path: string, cases: readonly Case[]): Promise<number[]> {
  const snapshot = new Snapshot(new Database(claimFile(path), 'read'))
  const missesOf = async ({ needles, scope, truth }: Case): Promise<number> => {
    const options = { sessions: snapshot.catalog.visible([]), scanBudget: Infinity, checkCancelled() {} }
    const { counts, inherited } = await new IndexCorpus(snapshot, options).table({
      groups: needles.map((needle) => [needle]),
      sources: SOURCES_OF[scope],
      audience: 'person',
    })
    const right = options.sessions.list.filter(({ id }, row) =>
      isDeepStrictEqual(
        truth.get(id),
        needles.map((_, at) => (counts[row * needles.length + at] ?? 0) + (inherited.get(row)?.[at] ?? 0)),
      ),
    )
    return truth.size - right.length
  }
  return snapshot.database
    .read(() => (snapshot.refresh(), Promise.all(cases.map(missesOf))))
    .finally(() => snapshot.database.close())
}

export async function measureSeek(home: Home, { cases }: Material, idleMs: number): Promise<SeekFigures> {
  const path = indexPath(join(home.dir, 'dsh-seek'))
  const { afterBuild, ...built } = await ProbedDsh.during(home, async (dsh) => {
    const figures = await build(dsh)
    await sleep(idleMs)
    return { ...figures, afterBuild: await dsh.probe('memory'), indexBytes: bytesOnDisk(path) }
  })

  const { times, afterRestart, ...answered } = await ProbedDsh.during(home, async (dsh) => {
    const firstAnswerMs = await findSessions(dsh, { typed: 'timeout', scope: 'prose' })
    const times = []
    for (const one of cases) times.push(await medianMs(ROUNDS, () => findSessions(dsh, one)))
    const questionMs = await medianMs(ROUNDS, () => timeTool(dsh, 'search_history', { question: QUESTION.text }))
    await sleep(idleMs)
    return { firstAnswerMs, times, questionMs, afterRestart: (await dsh.probe('memory')).rss }
  })

  const misses = await countMisses(path, cases)
  return {
    ...built,
    ...answered,
    outcomes: new Map(cases.map((one, at) => [one, { ms: times[at], missed: misses[at] ?? NaN }])),
    memory: { building: afterBuild.peak, afterBuild: afterBuild.rss, afterRestart },
  }
}
