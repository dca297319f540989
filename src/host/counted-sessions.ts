import { scanCorpus } from '../core/history/scan.ts'
import type { SessionInfo } from '../core/history/session.ts'
import { windowStart } from '../core/history/window.ts'
import { SessionScope } from '../core/questions/scope/session-scope.ts'
import { searchedFilter } from '../core/topics/candidates.ts'
import type { SearchName, SearchRequest, SearchResult } from './searches.ts'

type Counted<Name extends SearchName> = (
  sessions: readonly SessionInfo[],
  request: SearchRequest<Name>,
  result: SearchResult<Name>,
) => Promise<readonly SessionInfo[]>

const COUNTED: { [Name in SearchName]?: Counted<Name> } = {
  topics: async (sessions, request, { days }) =>
    sessions.filter(searchedFilter(request, windowStart(days, request.clock))),
  async conversations(sessions, { query, view }) {
    const withoutText = scanCorpus(sessions, async () => undefined)
    const { all, rows } = await SessionScope.open(withoutText, query, view)
    return rows.flatMap((row) => all[row] ?? [])
  },
}

/** Those of the sessions that a result's `searched` counts. */
export async function countedAmong<Name extends SearchName>(
  sessions: readonly SessionInfo[],
  name: Name,
  request: SearchRequest<Name>,
  result: SearchResult<Name>,
): Promise<readonly SessionInfo[]> {
  return sessions.length === 0 ? [] : ((await COUNTED[name]?.(sessions, request, result)) ?? [])
}
