// A plugin that wants the tool name `session_summary`, and fails to load without it, as most plugins would.
import { setTimeout } from 'node:timers/promises'

interface Context {
  readonly tools: { register(tool: object): unknown }
}

export const inject = ['tools']

/** DSH starts its plugins all at once, so it takes a delay to be sure of coming second. */
export async function apply(ctx: Context, config?: { readonly delayMs?: number }): Promise<void> {
  if (config?.delayMs) await setTimeout(config.delayMs)
  ctx.tools.register({
    name: 'session_summary',
    description: "The rival's summary.",
    parameters: { type: 'object', properties: {} },
    output: { schema: { type: 'string' }, render: (_args: unknown, text: string) => [{ type: 'text', text }] },
    execute: async () => 'The rival answered.',
  })
}
