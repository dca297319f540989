import { scanCorpus } from '../../core/history/scan.ts'
import type { History } from '../history.ts'
import { runSearch } from '../searches.ts'
import { flawGaps } from './flaw-list.ts'
import { isExcludedBy, readSession, type HistoryHost, type Reading } from './read-session.ts'

export function openHistory(host: HistoryHost): History {
  async function readAll(signal: AbortSignal) {
    const readings = new Map<string, Reading>()
    for (const { id, cwd } of await host.logs.list(signal)) {
      readings.set(id, isExcludedBy(host, cwd) ? { cwd } : await readSession(host, id, signal))
    }
    const sessions = [...readings.values()].flatMap(({ transcript }) => transcript?.info ?? [])
    const excluded = [...readings.values()].filter(({ cwd }) => isExcludedBy(host, cwd)).length
    return { readings, sessions, gaps: { pending: 0, excluded, ...flawGaps(readings) } }
  }
  return {
    async search(name, request, { signal }) {
      const { readings, sessions, gaps } = await readAll(signal)
      const corpus = scanCorpus(sessions, (id) => Promise.resolve(readings.get(id)?.transcript))
      return { value: await runSearch(corpus, name, request), gaps }
    },
    async status() {
      const { sessions, gaps } = await readAll(new AbortController().signal)
      return { sessions: sessions.length, gaps, indexBytes: 0 }
    },
    rebuild: () => Promise.resolve(),
    close: () => Promise.resolve(),
  }
}
