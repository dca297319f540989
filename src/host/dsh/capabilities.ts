import { messageOf } from '../../core/errors.ts'
import type { Capability } from '../ports.ts'
import { PLUGIN, withService, type HostContext } from './context.ts'

/** DSH's logger keeps warnings in memory and prints none, so ours go to stderr, where its own start-up errors go. */
export function warn(message: string): void {
  console.warn(`${PLUGIN}: ${message}`)
}

/** The state of one thing that we rely on. */
export interface Feature {
  on(detail: string): void
  /** For what is absent by design, as the panel is in a headless run. */
  off(reason: string): void
  /** For what went wrong. It is also logged, once. */
  fail(reason: string): void
}

export interface ServiceUse<Service> {
  readonly feature: string
  readonly service: string
  /** What is lost without it. */
  readonly without: string
  start(service: Service, scope: HostContext, feature: Feature): void
}

export class Capabilities {
  private readonly states = new Map<string, Capability>()

  list(): Capability[] {
    return [...this.states.values()]
  }

  feature(name: string): Feature {
    const set = (available: boolean, detail: string): void => void this.states.set(name, { name, available, detail })
    return {
      on: (detail) => set(true, detail),
      off: (reason) => set(false, reason),
      fail: (reason) => {
        if (this.states.get(name)?.detail !== reason) warn(`${name}: ${reason}`)
        set(false, reason)
      },
    }
  }

  /** Starts a feature whenever its service is there. A service that is missing or refuses turns off that feature alone. */
  use<Service>(ctx: HostContext, { feature: name, service, without, start }: ServiceUse<Service>): void {
    const feature = this.feature(name)
    const missing = (): void => feature.off(`DSH has no ${service} service here, so ${without}`)
    missing()
    withService<Service>(ctx, service, (found, scope) => {
      scope.effect(() => missing)
      try {
        start(found, scope, feature)
      } catch (error) {
        feature.fail(`${without}: ${messageOf(error)}`)
      }
    })
  }
}
