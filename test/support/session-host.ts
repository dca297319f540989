// The real endpoints of the "All sessions" tab over transcripts in memory.
import { runSearch } from '../../src/host/searches.ts'
import { createSessionEndpoints } from '../../src/host/sessions/endpoints.ts'
import { corpusOf } from './transcripts.ts'

/** Change the result's `transcripts`, `archived` and `gaps` to change what the next call sees. */
export function sessionHost(transcripts, { archived = [] } = {}) {
  const host = {
    transcripts,
    archived,
    gaps: { pending: 0, unreadable: [], clipped: [], excluded: 0 },
    async call(name, payload, signal = new AbortController().signal) {
      const endpoint = endpoints.find((each) => each.name === name)
      const value = await endpoint.serve(endpoint.payload.parse(payload), signal)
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
