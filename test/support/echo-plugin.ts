// The smallest DSH plugin with a tool: it shows that the sandbox loads local plugins.
interface Context {
  readonly tools: { register(tool: object): unknown }
}

export const inject = ['tools']

export function apply(ctx: Context): void {
  ctx.tools.register({
    name: 'echo',
    description: 'Returns its text.',
    parameters: { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] },
    output: { schema: { type: 'string' }, render: (_args: unknown, text: string) => [{ type: 'text', text }] },
    execute: async ({ text }: { text: string }) => text,
  })
}
