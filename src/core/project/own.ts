import { FALLBACK_PREFIX, TOOL_IDS, type ToolNames } from '../settings.ts'

/** Whether a logged call was one of ours, under its default name, its name in `names`, or the fallback of either. */
export function isOwnTool(name: string, names?: ToolNames): boolean {
  return TOOL_IDS.some((id) => [id, names?.[id] ?? id].some((own) => name === own || name === FALLBACK_PREFIX + own))
}
