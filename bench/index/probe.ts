// A DSH plugin that takes measurements from inside the process, so that no network is in them.
import { monitorEventLoopDelay } from 'node:perf_hooks'

interface Context {
  readonly connection: { rpc: { handle(channel: string, handler: Handler, options: object): unknown } }
  readonly tools: { get(name: string): ToolDefinition | undefined }
  readonly sessionPersistence: {
    listSnapshots(): Promise<{ header: { id: string } }[]>
    readFrom(id: string, seq: number): Promise<unknown>
  }
  readonly sessionQuery: { searchSessions(request: { query: string; limit: number }): Promise<unknown> }
}

interface ToolDefinition {
  execute(args: unknown, execution: { signal: AbortSignal }): Promise<unknown>
  readonly output: { render(args: unknown, value: unknown): { text: string }[] }
}

type Handler = (name: string, payload: never, signal: AbortSignal) => Promise<unknown>

export const inject = ['connection', 'tools', 'sessionPersistence', 'sessionQuery']

async function timed<Value>(work: () => Promise<Value>): Promise<{ ms: number; value: Value }> {
  const start = performance.now()
  const value = await work()
  return { ms: performance.now() - start, value }
}

function probes(ctx: Context) {
  const delays = monitorEventLoopDelay({ resolution: 1 })
  return {
    memory: async () => ({ rss: process.memoryUsage.rss(), peak: process.resourceUsage().maxRSS * 1024 }),
    watchLoop: async () => delays.enable(),
    loopDelay: async () => (delays.disable(), { p99: delays.percentile(99) / 1e6, max: delays.max / 1e6 }),
    /** From the arguments to the text that the model reads. */
    tool: ({ name, args }: { name: string; args: unknown }, signal: AbortSignal) =>
      timed(async () => {
        const tool = ctx.tools.get(name)
        if (!tool) throw new Error(`There is no tool ${name}.`)
        return tool.output.render(args, await tool.execute(args, { signal }))[0]?.text ?? ''
      }),
    readLogs: ({ atOnce }: { atOnce: number }) =>
      timed(async () => {
        const snapshots = (await ctx.sessionPersistence.listSnapshots()).values()
        const readOn = async (): Promise<void> => {
          for (const { header } of snapshots) await ctx.sessionPersistence.readFrom(header.id, 0)
        }
        await Promise.all(Array.from({ length: atOnce }, readOn))
      }),
    builtInSearch: ({ query }: { query: string }) =>
      timed(async () => void (await ctx.sessionQuery.searchSessions({ query, limit: 10 }))),
  }
}

export type Probes = ReturnType<typeof probes>

export function apply(ctx: Context): void {
  const byName = probes(ctx)
  const handler: Handler = async (name, payload, signal) => ({
    ok: true,
    value: await byName[name as keyof Probes](payload, signal),
  })
  ctx.connection.rpc.handle('/probe', handler, { authority: 'loopback' })
}
