import { z } from 'zod'
import { InputError } from '../../core/limits.ts'
import type { Settings } from '../../core/settings.ts'
import type { Caller } from '../ports.ts'

export const scopeParameter = z
  .enum(['owner', 'workspace', 'platform'])
  .optional()
  .describe('"owner" (default): every workspace. "workspace": this one only; "platform" means the same.')

/** The one folder that a call may search, or undefined for all. The user's setting overrides the argument. */
export function scopedFolder(
  scope: z.output<typeof scopeParameter>,
  caller: Caller,
  settings: Settings,
): string | undefined {
  if (settings.agentSearchesAllWorkspaces && (scope ?? 'owner') === 'owner') return undefined
  if (!caller.cwd) throw new InputError('This search is limited to the workspace, but the calling session has none.')
  return caller.cwd
}

/** How an answer names its scope, when that is not every workspace. */
export function describeScope(folder: string | undefined, settings: Settings): string | undefined {
  if (folder === undefined) return undefined
  return settings.agentSearchesAllWorkspaces ? 'this workspace only' : 'this workspace only by the user’s setting'
}
