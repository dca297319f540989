import { mountSessionsCard } from './src/client/card/card.tsx'
import { type ClientContext, connectPage } from './src/client/dsh/connect.ts'
import { mountSettings } from './src/client/dsh/settings.tsx'
import { createConversationTab } from './src/client/find/tab.tsx'
import { mountPanel } from './src/client/panel/mount.tsx'
import { followSettings } from './src/client/panel/settings.ts'
import { createShell } from './src/client/panel/shell.ts'
import { createSessionsTab } from './src/client/sessions/tab.tsx'

export { inject } from './src/client/dsh/connect.ts'

export function apply(ctx: ClientContext): void {
  const page = connectPage(ctx)
  const shell = createShell(page)
  const conversationTab = createConversationTab(page, shell)
  const parts = { page, shell, conversationTab }
  mountPanel({ page, shell, tabs: { conversation: conversationTab, sessions: createSessionsTab(parts) } })
  mountSessionsCard(parts)
  mountSettings(ctx, page, followSettings(page, shell))
}
