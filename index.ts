import { connectDsh, type HostContext } from './src/host/dsh/connect.ts'
import { createFind } from './src/host/find/find.ts'
import { openHistory } from './src/host/index/open-history.ts'
import { createSessionEndpoints } from './src/host/sessions/endpoints.ts'
import { statusCommand } from './src/host/status.ts'
import { findSessionsTool } from './src/host/tools/find-sessions.ts'
import { sessionSummaryTool } from './src/host/tools/session-summary.ts'

export { Config, inject } from './src/host/dsh/connect.ts'

export const name = 'dsh-seek'

export function apply(ctx: HostContext, config: unknown): void {
  const dsh = connectDsh(ctx, config)
  const history = openHistory(dsh)
  dsh.onUnload(() => history.close())

  dsh.registerTools([findSessionsTool(dsh, history), sessionSummaryTool(dsh, history)])
  dsh.serve([...createFind({ dsh }), ...createSessionEndpoints({ dsh, history })])
  dsh.registerCommand(statusCommand(dsh, history))
}
