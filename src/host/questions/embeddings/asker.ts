import { realpath } from 'node:fs/promises'
import { foldersOf } from '../../../core/history/session.ts'
import { isAnyExcluded } from '../../../core/history/workspace.ts'
import type { History } from '../../history.ts'
import type { Dsh } from '../../ports.ts'
import type { Inquiry } from '../source.ts'

/** Whether the asking session is, or has been, in an excluded workspace. Its question is then as private as its text. */
export async function isAskerExcluded(
  dsh: Pick<Dsh, 'settings' | 'logs'>,
  history: History,
  { workspace, sessionId }: Inquiry,
  signal: AbortSignal,
): Promise<boolean> {
  const excluded = dsh.settings().excludedWorkspaces
  if (excluded.length === 0) return false
  if (workspace && isAnyExcluded([workspace, await realpath(workspace).catch(() => workspace)], excluded)) return true
  if (sessionId === undefined) return false
  const options = { signal, catchUp: false, needs: { sources: [], sessionId } }
  if ((await history.search('folder', sessionId, options)).value !== undefined) return false
  // The index knows neither an excluded session nor a new one, so only the log tells them apart.
  const transcript = await dsh.logs.read(sessionId, signal)
  return transcript !== undefined && isAnyExcluded(foldersOf(transcript.info), excluded)
}
