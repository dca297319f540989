// A DSH plugin for the demo alone. The sidebar takes titles from a cache that fills as sessions run;
// the samples never ran, so without this they would all be listed by the name of their folder.

interface Services {
  readonly sessionPersistence: { list(): Promise<readonly { readonly id: string }[]> }
  readonly sessionProjectionCache: { coldSnapshot(id: string): Promise<unknown> }
}

interface Context {
  inject(names: readonly (keyof Services)[], callback: (services: Services) => Promise<void>): unknown
}

export function apply(ctx: Context): void {
  ctx.inject(['sessionPersistence', 'sessionProjectionCache'], async (services) => {
    // Titles are a nicety: on a release that caches them differently, the demo still has to start.
    await fillCache(services).catch((error: unknown) => console.warn('The samples keep their folder names:', error))
  })
}

async function fillCache({ sessionPersistence, sessionProjectionCache }: Services): Promise<void> {
  for (const { id } of await sessionPersistence.list()) await sessionProjectionCache.coldSnapshot(id)
}
