// The part of DSH's plugin context (Cordis) that we use. It is described here, not imported, because the plugin
// serves several releases; each service is described in the file that talks to it.
import type { Dispose } from '../ports.ts'

/** One running plugin, or one scope within it. */
export interface Fiber {
  /** Null once it is disposed. */
  readonly uid: number | null
  readonly parent: { readonly fiber: Fiber }
  /** The row of the profile that loaded it. */
  readonly entry?: {
    readonly options: { readonly id: string; readonly config?: unknown }
    readonly parent: { readonly tree: unknown }
  }
}

export interface HostContext {
  readonly fiber: Fiber
  get(service: string): unknown
  inject(services: string[], run: (scope: HostContext) => void): unknown
  on<Args extends unknown[]>(event: string, listener: (...args: Args) => void): Dispose
  effect(start: () => () => void | Promise<void>): unknown
  provide(name: string, value: unknown): unknown
}

/** The plugin's name in profiles, settings, routes and tool results. */
export const PLUGIN = 'dsh-seek'

/** Runs `use` whenever DSH has that service. What it registers through `scope` ends with the service, or with us. */
export function withService<Service>(
  ctx: HostContext,
  name: string,
  use: (service: Service, scope: HostContext) => void,
): void {
  ctx.inject([name], (scope) => use(scope.get(name) as Service, scope))
}

/** Resolves once no plugin is loading. Awaiting it inside `apply` would wait for ever. */
export async function pluginsLoaded(ctx: HostContext): Promise<void> {
  const loader = ctx.get('loader') as { await(): Promise<void> } | undefined
  // The loader learns of a plugin that has just been announced only when the announcement returns.
  await Promise.resolve()
  // Another plugin's failure is DSH's to report.
  await loader?.await().catch(() => {})
}
