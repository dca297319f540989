import { connectDsh, type HostContext } from './src/host/dsh/connect.ts'
import { createFind } from './src/host/find/find.ts'
import { openHistory } from './src/host/index/open-history.ts'
import { createQuestions } from './src/host/questions/questions.ts'
import { createSessionEndpoints } from './src/host/sessions/endpoints.ts'
import { statusCommand } from './src/host/status.ts'
import { findSessionsTool } from './src/host/tools/find-sessions.ts'
import { sessionSummaryTool } from './src/host/tools/session-summary.ts'

export { Config, inject } from './src/host/dsh/connect.ts'
export type { DshSeek, SearchSource, SourceQuery, SourceResult } from './src/host/questions/api.ts'

export const name = 'dsh-seek'

export function apply(ctx: HostContext, config: unknown): void {
  const dsh = connectDsh(ctx, config)
  const history = openHistory(dsh)
  dsh.onUnload(() => history.close())

  const questions = createQuestions({ dsh, history })
  dsh.registerTools([findSessionsTool(dsh, history), sessionSummaryTool(dsh, history), questions.tool])
  dsh.serve([...createFind({ dsh }), ...createSessionEndpoints({ dsh, history }), questions.endpoint])
  if (questions.skill) dsh.registerSkill(questions.skill)
  dsh.provide('dshSeek', questions.api)
  dsh.registerCommand(statusCommand(dsh, history))
}
