import { z } from 'zod'
import { flattenSettings, type SettingProblem, type SettingsForm } from '../../../core/settings-form.ts'
import type { Endpoint } from '../../ports.ts'
import type { Fields } from '../values.ts'
import { checkValues, nest } from './check.ts'
import type { LiveSettings } from './live-settings.ts'

/** The settings page saves through us, since DSH's own way differs by release and on some drops the reason for a refusal. */
export function settingsEndpoints(settings: LiveSettings): Endpoint[] {
  const form = (refused: readonly SettingProblem[] = []): SettingsForm => ({
    values: flattenSettings(settings.get()),
    problems: settings.problems(),
    refused,
  })
  const read: Endpoint = { name: 'read', payload: z.unknown(), serve: async () => form() }
  const save: Endpoint<Fields> = {
    name: 'save',
    payload: z.record(z.string(), z.unknown()),
    async serve(changes) {
      const stored = flattenSettings(settings.get())
      // A doubtful value that is kept must not stand in the way of every other change.
      const known = checkValues(stored).problems.map(({ message }) => message)
      const problems = checkValues({ ...stored, ...changes }).problems.filter(({ message }) => !known.includes(message))
      if (problems.length === 0) await settings.save(nest(changes))
      return form(problems)
    },
  }
  return [read, save]
}
