import { messageOf } from '../../core/errors.ts'
import type { Command, Dispose } from '../ports.ts'
import type { Capabilities } from './capabilities.ts'
import { claimLast } from './claim.ts'
import { PLUGIN, type HostContext } from './context.ts'

interface CommandService {
  /** Throws when the name is taken. */
  register(definition: object): Dispose
}

interface Invocation {
  readonly rawInput: string
  readonly signal: AbortSignal
}

function define(name: string, command: Command): object {
  return {
    name,
    description: command.description,
    // Without a hint DSH runs the command as soon as it is picked, and nothing can follow its name.
    input: { hint: command.hint ?? '…' },
    async handler({ rawInput, signal }: Invocation) {
      try {
        return { kind: 'success', text: await command.run(rawInput.trim(), signal) }
      } catch (error) {
        return { kind: 'error', text: messageOf(error) }
      }
    },
  }
}

/** When another plugin has the command's name, it goes by the plugin's. */
export function registerCommand(ctx: HostContext, capabilities: Capabilities, command: Command): void {
  capabilities.use<CommandService>(ctx, {
    feature: 'command',
    service: 'commands',
    without: `there is no /${command.name}`,
    start(service, scope, feature) {
      claimLast(scope, () => {
        for (const name of [command.name, PLUGIN]) {
          try {
            const release = service.register(define(name, command))
            feature.on(`/${name}`)
            return release
          } catch (error) {
            feature.fail(`DSH refused /${name}: ${messageOf(error)}`)
          }
        }
        return () => {}
      })
    },
  })
}
