// The real endpoints of the "All sessions" tab over transcripts in memory.
import type { Gaps } from '../../src/core/history/coverage.ts'
import type { Transcript } from '../../src/core/history/session.ts'
import { runSearch } from '../../src/host/searches.ts'
import { createSessionEndpoints } from '../../src/host/sessions/endpoints.ts'
import { corpusOf } from './transcripts.ts'

/** Change its fields to change what the next call sees. */
export interface SessionHost {
  transcripts: readonly Transcript[]
  archived: readonly string[]
  gaps: Gaps
  call(name: string, payload: unknown): Promise<unknown>
}

export function sessionHost(transcripts: readonly Transcript[], { archived = [] } = {}): SessionHost {
  const host = {
    transcripts,
    archived,
    gaps: { pending: 0, unreadable: [], clipped: [], excluded: 0 },
    async call(name, payload) {
      const endpoint = endpoints.find((each) => each.name === name)
      const value = await endpoint.serve(endpoint.payload.parse(payload), new AbortController().signal)
      return JSON.parse(JSON.stringify(value))
    },
  }
  const endpoints = createSessionEndpoints({
    dsh: { archivedSessionIds: () => host.archived },
    history: {
      search: async (name, request) => ({
        value: await runSearch(corpusOf(host.transcripts), name, request),
        gaps: host.gaps,
      }),
      status: async () => ({ sessions: host.transcripts.length, gaps: host.gaps, indexBytes: 0 }),
    },
  })
  return host
}
