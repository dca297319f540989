import type { Gaps } from '../../src/core/history/coverage.ts'
import type { Transcript } from '../../src/core/history/session.ts'
import { DEFAULT_SETTINGS, type Settings } from '../../src/core/settings.ts'
import type { Tool } from '../../src/host/ports.ts'
import { runSearch } from '../../src/host/searches.ts'
import { CLOCK, corpusOf } from './transcripts.ts'

/** Calls a tool over a plain scan of the transcripts, as the session `caller` in `/projects/shop`. */
export async function callOver(
  createTool: (dsh: object, history: object) => Tool,
  transcripts: readonly Transcript[],
  args: object,
  {
    settings,
    gaps,
    archivedIds = [],
    sessionId = 'caller',
  }: { settings?: Partial<Settings>; gaps?: Partial<Gaps>; archivedIds?: string[]; sessionId?: string } = {},
): Promise<{ value: unknown; text: string }> {
  const dsh = { settings: () => ({ ...DEFAULT_SETTINGS, ...settings }), archivedSessionIds: () => archivedIds }
  const history = {
    search: async (name, request) => ({
      value: await runSearch(corpusOf(transcripts), name, structuredClone(request)),
      gaps: { pending: 0, unreadable: [], clipped: [], excluded: 0, ...gaps },
    }),
  }
  const tool = createTool(dsh, history)
  const caller = { sessionId, cwd: '/projects/shop', clock: CLOCK, signal: new AbortController().signal }
  const value = await tool.run(tool.parameters.parse(args), caller, DEFAULT_SETTINGS.toolNames)
  return { value, text: tool.render(value, DEFAULT_SETTINGS.toolNames) }
}
