import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { figure } from '../support/report.ts'
import { countMissed, SCOPES, type Material, type Outcomes } from './cases.ts'
import type { MiniSearchJob, MiniSearchReport } from './minisearch.worker.ts'

const CAP = { seconds: 120, heapMb: 4_096 }

export async function measureMiniSearch({ ids, cases, text }: Material): Promise<{ outcomes: Outcomes; note: string }> {
  const outcomes: Outcomes = new Map()
  const notes = []
  for (const scope of SCOPES) {
    const inScope = cases.filter((one) => one.scope === scope)
    const queries = inScope.map(({ keywords }) => keywords.join(' '))
    const workerData: MiniSearchJob = { folder: text[scope].folder, ids, queries }
    const resourceLimits = { maxOldGenerationSizeMb: CAP.heapMb }
    const worker = new Worker(new URL('./minisearch.worker.ts', import.meta.url), { workerData, resourceLimits })
    try {
      const signal = AbortSignal.timeout(CAP.seconds * 1000)
      const [{ buildMs, heapBytes, answers }] = (await once(worker, 'message', { signal })) as [MiniSearchReport]
      inScope.forEach((one, at) =>
        outcomes.set(one, { ms: answers[at]?.ms, missed: countMissed(one, answers[at]?.found ?? []) }),
      )
      notes.push(`${scope}: built in ${figure(buildMs / 1000)} s, ${figure(heapBytes / 1e6)} MB of heap`)
    } catch (error) {
      const cap = { ABORT_ERR: `${CAP.seconds} s`, ERR_WORKER_OUT_OF_MEMORY: `${CAP.heapMb} MB` }[
        String((error as NodeJS.ErrnoException).code)
      ]
      if (!cap) throw error
      notes.push(`${scope}: stopped at the cap of ${cap}`)
    } finally {
      await worker.terminate()
    }
  }
  return { outcomes, note: notes.join('; ') }
}
