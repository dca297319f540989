import { messageOf } from '../../core/errors.ts'
import type { Dispose, Skill } from '../ports.ts'
import type { Capabilities } from './capabilities.ts'
import type { HostContext } from './context.ts'
import type { ToolRegistry } from './tools/registry.ts'

const WITHOUT = 'the skill is not offered'

/** The tools get their names only once the settings and all plugins have loaded, so the skill is worded anew then. */
export function registerSkill(ctx: HostContext, capabilities: Capabilities, tools: ToolRegistry, skill: Skill): void {
  capabilities.use<{ register(skill: object): Dispose }>(ctx, {
    feature: `skill ${skill.name}`,
    service: 'skills',
    without: WITHOUT,
    start(skills, scope, feature) {
      let release: Dispose | undefined
      function offer(): void {
        try {
          release?.()
          release = skills.register({ name: skill.name, ...skill.wording(tools.names()), source: 'runtime' })
          feature.on('registered')
        } catch (error) {
          feature.fail(`${WITHOUT}: ${messageOf(error)}`)
        }
      }
      offer()
      scope.effect(() => tools.onRegistered(offer))
    },
  })
}
