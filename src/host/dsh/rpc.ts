// Serves the page. Both of DSH's mechanisms sit behind its own check of who may call.
import { z } from 'zod'
import { messageOf } from '../../core/errors.ts'
import { InputError } from '../../core/limits.ts'
import type { Endpoint } from '../ports.ts'
import type { Capabilities } from './capabilities.ts'
import type { HostContext } from './context.ts'

/** The codes and details are among those that the oldest client accepts. */
type Result =
  | { readonly ok: true; readonly value: unknown }
  | {
      readonly ok: false
      readonly error: { readonly code: string; readonly message: string; readonly details: object }
    }

type Handler = (endpoint: string, payload: unknown, signal: AbortSignal) => Promise<Result>

interface FetchRoute {
  readonly path: string
  readonly methods: readonly string[]
  readonly requestBody: 'buffered'
  fetch(request: Request): Promise<Response>
}

interface Connection {
  /** Still there from DSH 0.1.5, but no longer usable by a plugin. */
  readonly rpc: { handle(channel: string, handler: Handler, options: { authority: Channel['authority'] }): unknown }
  readonly fetch?: { register(route: FetchRoute): unknown }
}

export interface Channel {
  readonly name: string
  /** Who may call on the releases that have no login. The others admit the owner alone. */
  readonly authority: 'trusted-host' | 'loopback'
  readonly feature: string
  readonly without: string
}

const PAYLOAD_LENGTH = 1_000_000

const Envelope = z.object({ type: z.literal('client-request'), rpcId: z.string(), payload: z.unknown().optional() })

function failure(code: 'bad-request' | 'cancelled' | 'internal', message: string): Result {
  return { ok: false, error: { code, message, details: code === 'bad-request' ? { issues: [] } : {} } }
}

function parsePayload({ name, payload: schema }: Endpoint, payload: unknown): unknown {
  if ((JSON.stringify(payload) ?? '').length > PAYLOAD_LENGTH) {
    throw new InputError(`The request to ${name} is over ${PAYLOAD_LENGTH.toLocaleString('en')} characters.`)
  }
  const result = schema.safeParse(payload)
  if (result.success) return result.data
  const problems = result.error.issues.map(({ path, message }) => `${path.join('.') || 'payload'}: ${message}`)
  throw new InputError(`Bad request to ${name}. ${problems.join('; ')}`)
}

function handlerOf(endpoints: readonly Endpoint[], unloaded: AbortSignal): Handler {
  return async (name, payload, cancelled) => {
    const signal = AbortSignal.any([cancelled, unloaded])
    try {
      const endpoint = endpoints.find((candidate) => candidate.name === name)
      if (!endpoint) throw new InputError(`There is no endpoint ${name}. Reload the page if the plugin was updated.`)
      return { ok: true, value: (await endpoint.serve(parsePayload(endpoint, payload), signal)) ?? null }
    } catch (error) {
      if (signal.aborted) return failure('cancelled', 'The request was cancelled.')
      return failure(error instanceof InputError ? 'bad-request' : 'internal', messageOf(error))
    }
  }
}

/** A route gets the bare request, so it unwraps and wraps the envelope that DSH's client uses. */
function routeOf(channel: string, endpoint: string, handle: Handler): FetchRoute {
  return {
    path: `/api/${channel}/${endpoint}`,
    methods: ['POST'],
    requestBody: 'buffered',
    async fetch(request) {
      const { data } = Envelope.safeParse(await request.json().catch(() => undefined))
      if (!data) return new Response('The body is not a client-request message.', { status: 400 })
      const result = await handle(endpoint, data.payload, request.signal)
      return Response.json({ type: 'server-response', rpcId: data.rpcId, result })
    },
  }
}

export interface RpcOptions {
  readonly capabilities: Capabilities
  readonly unloaded: AbortSignal
}

/** Returns the function that adds endpoints to the channel. It may be called any number of times. */
export function openChannel(
  ctx: HostContext,
  { name, authority, feature, without }: Channel,
  { capabilities, unloaded }: RpcOptions,
): (endpoints: readonly Endpoint[]) => void {
  const endpoints: Endpoint[] = []
  const handle = handlerOf(endpoints, unloaded)
  let addRoute: ((endpoint: Endpoint) => void) | undefined

  capabilities.use<Connection>(ctx, {
    feature,
    service: 'connection',
    without,
    start({ rpc, fetch }, scope, state) {
      if (!fetch) {
        rpc.handle(`/${name}`, handle, { authority })
        return state.on(`channel /${name}`)
      }
      state.on(`routes under /api/${name}`)
      addRoute = (endpoint) => {
        try {
          fetch.register(routeOf(name, endpoint.name, handle))
        } catch (error) {
          state.fail(`${endpoint.name} is not served: ${messageOf(error)}`)
        }
      }
      scope.effect(() => () => (addRoute = undefined))
      endpoints.forEach(addRoute)
    },
  })

  return (added) => {
    endpoints.push(...added)
    if (addRoute) added.forEach(addRoute)
  }
}
