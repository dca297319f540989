import type { Audience, Corpus } from '../history/corpus.ts'
import type { SessionInfo } from '../history/session.ts'
import { isSameWorkspace } from '../history/workspace.ts'
import { maskSecrets } from '../secrets/mask.ts'
import { catalogOf } from '../topics/catalog.ts'
import type { ToolShapes } from './tool-shapes.ts'

/** The turn that asks, which is no evidence. */
interface Asking {
  readonly sessionId: string
  /** Without a number it is the session's last. */
  readonly turn?: number | undefined
  /** Up to this event it is evidence after all, since the agent no longer sees it. */
  readonly compactedThrough?: number | undefined
}

/** Who asks, and what they may see. */
export interface View {
  readonly audience: Audience
  /** Only sessions of exactly this folder. */
  readonly cwd?: string | undefined
  readonly asking?: Asking | undefined
  readonly archivedIds: readonly string[]
  readonly toolShapes?: ToolShapes | undefined
}

export function isVisible(session: SessionInfo, { cwd }: View): boolean {
  return cwd === undefined || isSameWorkspace(session.cwd, cwd)
}

export function shownTo(audience: Audience, text: string): string {
  return audience === 'agent' ? maskSecrets(text) : text
}

export function shownSession(session: SessionInfo, { audience }: View): SessionInfo {
  return { ...session, title: shownTo(audience, session.title) }
}

export async function folderOfSession(corpus: Corpus, sessionId: string): Promise<string | undefined> {
  return catalogOf(await corpus.sessions()).find(sessionId)?.cwd
}
