import { isDeepStrictEqual } from 'node:util'
import { messageOf } from '../../../core/errors.ts'
import type { SettingProblem } from '../../../core/settings-form.ts'
import type { Settings } from '../../../core/settings.ts'
import type { Dispose } from '../../ports.ts'
import { warn, type Capabilities } from '../capabilities.ts'
import { PLUGIN, type HostContext } from '../context.ts'
import type { Fields } from '../values.ts'
import { checkSettings, type CheckedSettings } from './check.ts'
import { currentValuesOf, DocumentSchema } from './schema.ts'

interface SettingsService {
  /** Before DSH 0.1.7, where settings are a section of `settings.yaml` laid over the plugin's config. */
  register?(section: string, schema: unknown, options: { base: Fields }): Section
  /** Later they are the config itself, and DSH would draw a form for it. */
  configure?(page: { auto: boolean }, owner: unknown): Dispose
  update(section: string, patch: Fields): Promise<void>
}

interface Section {
  get(): unknown
  watch(listener: () => void): Dispose
}

export interface LiveSettings {
  get(): Settings
  problems(): readonly SettingProblem[]
  subscribe(listener: () => void): Dispose
  /** Has DSH store these values. They are in force when it resolves. */
  save(patch: Fields): Promise<void>
}

export function connectSettings(ctx: HostContext, config: unknown, capabilities: Capabilities): LiveSettings {
  const listeners = new Set<() => void>()
  const validity = capabilities.feature('settings')
  let section: Section | undefined
  let store: ((patch: Fields) => Promise<void>) | undefined
  let current = check()

  function check(): CheckedSettings {
    const checked = checkSettings(section?.get() ?? currentValuesOf(config), ctx.fiber.entry?.options.config)
    const messages = checked.problems.map(({ message }) => message)
    if (messages.length > 0)
      validity.fail(`${messages.join('. ')}. Wrong values are ignored in favour of the defaults.`)
    else validity.on('all values are valid')
    return checked
  }

  function refresh(): void {
    const { settings, problems } = check()
    const changed = !isDeepStrictEqual(settings, current.settings)
    current = { settings: changed ? settings : current.settings, problems }
    for (const listener of changed ? [...listeners] : []) {
      try {
        listener()
      } catch (error) {
        warn(`a change of settings was not fully applied: ${messageOf(error)}`)
      }
    }
  }

  ctx.on('loader/volatile-update', refresh)
  capabilities.use<SettingsService>(ctx, {
    feature: 'settings storage',
    service: 'settings',
    without: "settings come from the plugin's config alone",
    start(service, scope, feature) {
      const name = service.register ? PLUGIN : (ctx.fiber.entry?.options.id ?? PLUGIN)
      // The section is kept when the service goes, so that excluded workspaces stay so while DSH shuts down.
      section = service.register?.(name, DocumentSchema, { base: currentValuesOf(config) })
      scope.effect(() => section?.watch(refresh) ?? service.configure?.({ auto: false }, ctx.fiber) ?? (() => {}))
      store = (patch) => service.update(name, patch)
      scope.effect(() => () => (store = undefined))
      feature.on(section ? 'settings.yaml, for every profile' : "this profile's cordis.patch.yml")
      refresh()
    },
  })

  return {
    get: () => current.settings,
    problems: () => current.problems,
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    async save(patch) {
      if (!store) throw new Error("DSH cannot store these settings here. Set them in the plugin's config.")
      await store(patch)
      refresh()
    },
  }
}
