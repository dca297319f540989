// DSH's registries, as Cordis services, so that what a plugin registers ends with it as it does in DSH.
import { Service, type Context } from './cordis.ts'
import type { Release } from './releases.ts'

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- definitions are checked by calling them
export type Definition = Record<string, any>

/** core/tools/src/index.ts, interaction/commands/src/index.ts and skill/skill/src/index.ts at 0.1.0-rc.8 and 0.2.x. */
export class Registry extends Service {
  readonly entries = new Map<string, Definition>()

  register(definition: Definition): () => void {
    return hold(this.ctx, this.entries, definition.name, definition)
  }
}

function hold<Value>(owner: Context, entries: Map<string, Value>, name: string, value: Value): () => void {
  if (entries.has(name)) throw new Error(`"${name}" is already registered`)
  return owner.effect(() => {
    entries.set(name, value)
    return () => entries.delete(name)
  })
}

/** client/connection/src/rpc-host.ts and client/rpc.ts at 0.1.0-rc.8 and 0.2.x. */
export class Connection extends Service {
  readonly routes = new Map<string, Definition>()
  readonly mechanism: Release['rpc']

  constructor(ctx: Context, mechanism: Release['rpc']) {
    super(ctx, 'connection')
    this.mechanism = mechanism
  }

  get rpc(): object {
    return {
      handle: (channel: string, handler: unknown, options: object) => {
        if (this.mechanism !== 'channel') throw new Error('cannot get property "webServer" without inject')
        return hold(this.ctx, this.routes, channel, { handler, ...options })
      },
    }
  }

  get fetch(): object | undefined {
    if (this.mechanism !== 'routes') return undefined
    return { register: (route: Definition) => hold(this.ctx, this.routes, route.path, route) }
  }

  /** Calls as the page would. Undefined when nothing is routed there. */
  async call(
    channel: string,
    endpoint: string,
    payload: unknown,
    signal: AbortSignal,
  ): Promise<Definition | undefined> {
    if (this.mechanism === 'channel') return this.routes.get(`/${channel}`)?.handler(endpoint, payload, signal)
    const method = `${channel}/${endpoint}`
    const body = JSON.stringify({ type: 'client-request', rpcId: 'rpc-1', method, payload })
    const request = new Request(`http://localhost/api/${method}`, { method: 'POST', body, signal })
    // A Request passes on an abort only for as long as something holds it.
    signal.addEventListener('abort', () => request)
    const envelope = await (await this.routes.get(`/api/${method}`)?.fetch(request))?.json()
    if (envelope && (envelope.type !== 'server-response' || envelope.rpcId !== 'rpc-1')) throw new Error('bad envelope')
    return envelope?.result
  }
}

function mergeLayers(under: Definition, over: Definition): Definition {
  const isMap = (value: unknown): boolean => Object.prototype.toString.call(value) === '[object Object]'
  const merged = Object.entries(over).map(([key, value]) => [
    key,
    isMap(value) && isMap(under[key]) ? mergeLayers(under[key], value) : value,
  ])
  return { ...under, ...Object.fromEntries(merged) }
}

/** settings/settings/src/index.ts at 0.1.0-rc.8. */
export function documentSettings(disk: { settings: object }): object {
  const watchers = new Set<() => void>()
  return {
    register: (_section: string, schema: (value: unknown) => unknown, { base }: { base: Definition }) => ({
      get: () => schema(mergeLayers(base, disk.settings)),
      watch(watcher: () => void) {
        watchers.add(watcher)
        return () => watchers.delete(watcher)
      },
    }),
    async update(_section: string, patch: Definition) {
      disk.settings = mergeLayers(disk.settings, patch)
      for (const watcher of watchers) queueMicrotask(watcher)
    },
  }
}

/** settings/settings/src/index.ts at 0.2.x: it edits the plugin's row, and the real loader takes it from there. */
export function volatileSettings(ctx: Context): object {
  return {
    configure: () => () => {},
    async update(row: string, patch: Definition) {
      const { options, fiber } = ctx.loader.resolve(row)
      const fields = (fiber!.runtime!.Config as Definition).dict
      const fixed = Object.keys(patch).find((name) => !fields[name]?.meta.volatile)
      if (fixed) throw new Error(`Config field "${fixed}" is not volatile`)
      await ctx.loader.update(row, { config: mergeLayers(options.config ?? {}, patch) })
    },
  }
}
