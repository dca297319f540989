import type { Page } from '../ports.ts'
import type { Say } from './messages.ts'
import type { ClientContext } from './services.ts'

/** The host half has a channel of its own in 0.1.0, and paths under DSH's `/api` where that can be had. */
function routesTo(name: string): { channel: string; prefix: string }[] {
  return [
    { channel: `/${name}`, prefix: '' },
    { channel: '/api', prefix: `${name}/` },
  ]
}

/** Nothing handled such a request, so it is safe to send again. */
function isUnrouted(error: unknown): boolean {
  return error instanceof Error && /HTTP 40[45]\b/.test(error.message)
}

/** The page cannot see which route the host took, so it tries both and then starts with the one that answered. */
export function channelCaller(ctx: ClientContext, name: string, say: Say): Page['call'] {
  let routes = routesTo(name)
  return async (endpoint, payload, signal) => {
    const rpc = ctx.get('connection')?.rpc
    if (!rpc) throw new Error(say('noConnection'))
    let failure: unknown
    for (const route of routes) {
      const result = await rpc.call(route.channel, route.prefix + endpoint, payload, signal).catch((error: unknown) => {
        if (!isUnrouted(error)) throw error
        failure ??= error
      })
      if (!result) continue
      routes = [route, ...routes.filter((other) => other !== route)]
      if (result.ok) return result.value
      throw new Error(result.error.message)
    }
    throw failure
  }
}
