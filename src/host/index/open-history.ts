import type { Gaps } from '../../core/history/coverage.ts'
import type { History } from '../history.ts'
import { runSearch } from '../searches.ts'
import { IndexFault } from './fault.ts'
import { bytesOnDisk, indexPath } from './files.ts'
import type { LiveIndex } from './live-index.ts'
import { PlainScan, type Scan } from './plain-scan.ts'
import type { HistoryHost } from './read-session.ts'
import { Supervisor } from './supervisor.ts'

/** Indexing starts once DSH has had time to, or at the first search. */
const START_DELAY_MS = 2_000

export function openHistory(host: HistoryHost): History {
  const lifetime = new AbortController()
  const supervisor = new Supervisor(host)
  const startTimer = setTimeout(() => supervisor.index().catch(() => undefined), START_DELAY_MS).unref()
  let plainScan: PlainScan | undefined

  /** Whatever befalls the index, the caller gets an answer: from the next index, or in the end from the scan. */
  async function answer<Answer extends { gaps: Gaps }>(
    fromIndex: (index: LiveIndex) => Promise<Answer>,
    fromScan: (scan: Scan) => Promise<Answer>,
    signal: AbortSignal,
  ): Promise<Answer> {
    const withNotice = (found: Answer): Answer => ({ ...found, gaps: supervisor.withNotice(found.gaps) })
    for (let index; (index = await supervisor.index());) {
      signal.throwIfAborted()
      try {
        const found = await fromIndex(index)
        plainScan = undefined
        return withNotice(found)
      } catch (error) {
        if (!(error instanceof IndexFault)) throw error
        supervisor.recover(index, error)
      }
    }
    plainScan ??= new PlainScan(host)
    return withNotice(await fromScan(await plainScan.start(AbortSignal.any([signal, lifetime.signal]))))
  }

  return {
    search: (name, request, options) =>
      answer(
        (index) => index.search(name, request, options),
        async (scan) => ({
          value: await runSearch(scan.corpus, name, request),
          gaps: scan.gaps(options.needs),
        }),
        options.signal,
      ),
    async status() {
      const status = await answer(
        (index) => index.status(),
        async (scan) => ({ sessions: (await scan.corpus.sessions()).length, gaps: scan.gaps() }),
        lifetime.signal,
      )
      return { ...status, indexBytes: bytesOnDisk(indexPath(host.dataDirectory)) }
    },
    rebuild: () => supervisor.rebuild(),
    async close() {
      clearTimeout(startTimer)
      lifetime.abort(new Error('dsh-seek was unloaded.'))
      await supervisor.close()
    },
  }
}
