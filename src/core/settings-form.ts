// What the settings page and the host say to each other.
import type { Settings, ToolId } from './settings.ts'

/** Apart from the panel's channel, because DSH lets fewer callers change settings than read sessions. */
export const SETTINGS_CHANNEL = 'dsh-seek-settings'

/** A setting's path, as it is written in YAML and named in messages. */
export type SettingName =
  | Exclude<keyof Settings, 'toolNames' | 'embeddings'>
  | `toolNames.${ToolId}`
  | `embeddings.${keyof Settings['embeddings']}`

export type SettingValue = string | number | boolean | readonly string[]
export type SettingValues = Readonly<Record<SettingName, SettingValue>>

export interface SettingProblem {
  /** A `SettingName`, unless the problem is that there is no such setting. */
  readonly setting: string
  /** In English. It names the setting and says what is allowed. */
  readonly message: string
}

/** The answer to `read`, and to `save`, whose payload holds the changed values by name. */
export interface SettingsForm {
  /** Those in force. */
  readonly values: SettingValues
  /** Stored values that are wrong, and so not in force. */
  readonly problems: readonly SettingProblem[]
  /** Values that `save` refused. It then saves nothing. */
  readonly refused: readonly SettingProblem[]
}

export function flattenSettings({ toolNames, embeddings, ...plain }: Settings): SettingValues {
  const under = (group: string, values: object): [string, unknown][] =>
    Object.entries(values).map(([key, value]) => [`${group}.${key}`, value])
  const nested = Object.fromEntries([...under('toolNames', toolNames), ...under('embeddings', embeddings)])
  return { ...plain, ...nested } as SettingValues
}
