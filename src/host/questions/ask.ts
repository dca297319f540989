import type { Gaps } from '../../core/history/coverage.ts'
import { conclude } from '../../core/questions/answer/conclude.ts'
import { searchRelaxing } from '../../core/questions/answer/relax.ts'
import type { QuestionAnswer } from '../../core/questions/protocol.ts'
import { SourceRun, type Inquiry, type QuestionSource } from './source.ts'

const NO_GAPS: Gaps = { pending: 0, unreadable: [], clipped: [], excluded: 0 }

export type Ask = (inquiry: Inquiry, signal: AbortSignal) => Promise<QuestionAnswer>

/** Searches the sources side by side. Rejects only when the signal aborts. */
export async function ask(
  sources: readonly QuestionSource[],
  inquiry: Inquiry,
  signal: AbortSignal,
): Promise<QuestionAnswer> {
  signal.throwIfAborted()
  const runs = sources.map((source) => new SourceRun(source, inquiry, signal))
  const attempt = await searchRelaxing(inquiry.plan, async (query) =>
    (await Promise.all(runs.map((run) => run.find(query)))).flat(),
  )
  const reports = runs.map((run) => run.report(attempt.query))
  return {
    ...conclude(inquiry.plan, attempt, inquiry.limit, inquiry.workspace),
    sources: reports,
    partial: reports.some(({ state }) => state !== 'searched'),
    gaps: runs.map((run) => run.gaps(attempt.query)).find(Boolean) ?? NO_GAPS,
  }
}
