import { messageOf } from '../../../core/errors.ts'
import { FALLBACK_PREFIX, type ToolId, type ToolNames } from '../../../core/settings.ts'
import type { Caller, Dispose, Tool } from '../../ports.ts'
import { warn, type Capabilities, type Feature } from '../capabilities.ts'
import { claimLast } from '../claim.ts'
import { PLUGIN, type HostContext } from '../context.ts'
import type { LiveSettings } from '../settings/live-settings.ts'
import { describeParameters, parseArguments } from './arguments.ts'
import { trackCallers, type Execution } from './caller.ts'

interface ToolService {
  /** Throws when the name is taken, which on newer releases is the only way to learn that. */
  register(definition: object): Dispose
}

export interface ToolRegistry {
  register(tools: readonly Tool[]): void
  names(): ToolNames
  /** Calls the listener each time that the tools have been registered, perhaps under other names. */
  onRegistered(listener: () => void): Dispose
}

export interface ToolOptions {
  readonly capabilities: Capabilities
  readonly settings: LiveSettings
  readonly unloaded: AbortSignal
}

/** DSH refuses a value that JSON would change, such as one with an undefined field. */
function asJson(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value) ?? 'null')
}

/** DSH cancels a call with a plain object for its reason, which it would tell the model as "[object Object]". */
function throwAsError(reason: unknown): never {
  throw reason instanceof Error ? reason : new Error('The call was cancelled.', { cause: reason })
}

/** What DSH's `defineTool` would make. Importing that would tie the plugin to how each release resolves packages. */
function define(tool: Tool, names: ToolNames, callerOf: (execution: Execution) => Caller): object {
  return {
    name: names[tool.id],
    description: tool.describe(names),
    parameters: describeParameters(tool.parameters),
    isConcurrencySafe: () => true,
    execute: async (args: unknown, execution: Execution) =>
      asJson(await tool.run(parseArguments(tool.parameters, args), callerOf(execution), names).catch(throwAsError)),
    output: {
      schema: {},
      render: (_args: unknown, value: unknown) => [{ type: 'text', text: tool.render(value, names) }],
      presentationMeta: (_args: unknown, value: unknown) =>
        asJson({ plugin: PLUGIN, tool: tool.id, card: tool.card?.(value) }),
    },
  }
}

interface Registration {
  readonly names: ToolNames
  /** Tools that DSH refused under both names, with its reason. */
  readonly refused: ReadonlyMap<ToolId, string>
  readonly release: Dispose
}

/** Descriptions mention the other tools, so all are registered anew whenever one has to change its name. */
function registerAll(
  tools: readonly Tool[],
  wanted: ToolNames,
  register: (tool: Tool, names: ToolNames) => Dispose,
): Registration {
  const refused = new Map<ToolId, string>()
  const disposers: Dispose[] = []
  const release = (): void => disposers.splice(0).forEach((dispose) => dispose())
  let names = wanted

  const accepts = (tool: Tool): boolean => {
    try {
      if (!refused.has(tool.id)) disposers.push(register(tool, names))
      return true
    } catch (error) {
      if (names[tool.id] === wanted[tool.id]) names = { ...names, [tool.id]: FALLBACK_PREFIX + wanted[tool.id] }
      else refused.set(tool.id, messageOf(error))
      return false
    }
  }
  while (!tools.every(accepts)) release()
  return { names, refused, release }
}

export function connectTools(ctx: HostContext, { capabilities, settings, unloaded }: ToolOptions): ToolRegistry {
  const callerOf = trackCallers(ctx)
  const announced = new Set<string>()
  const listeners = new Set<() => void>()
  let registered: ToolNames | undefined

  function report(tools: readonly Tool[], wanted: ToolNames, { names, refused }: Registration, feature: Feature): void {
    const states = tools.map(({ id }) => {
      if (refused.has(id)) return `${wanted[id]} is off (${refused.get(id)})`
      if (names[id] === wanted[id]) return names[id]
      const line = `the tool name ${wanted[id]} is taken, so ours is ${names[id]}`
      if (!announced.has(line)) warn(line)
      announced.add(line)
      return `${names[id]} (${wanted[id]} is taken)`
    })
    if (refused.size > 0) feature.fail(states.join(', '))
    else feature.on(states.join(', '))
  }

  return {
    names: () => registered ?? settings.get().toolNames,
    onRegistered(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
    register(tools) {
      capabilities.use<ToolService>(ctx, {
        feature: 'tools',
        service: 'tools',
        without: 'the agent cannot search',
        start(service, scope, feature) {
          let wanted = settings.get().toolNames
          const claimAgain = claimLast(scope, () => {
            wanted = settings.get().toolNames
            const registration = registerAll(tools, wanted, (tool, names) =>
              service.register(define(tool, names, (execution) => callerOf(execution, unloaded))),
            )
            registered = registration.names
            report(tools, wanted, registration, feature)
            for (const listener of listeners) listener()
            return registration.release
          })
          scope.effect(() =>
            settings.subscribe(() => {
              if (tools.some(({ id }) => wanted[id] !== settings.get().toolNames[id])) claimAgain()
            }),
          )
        },
      })
    },
  }
}
