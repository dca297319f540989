import Schema from '@deepseek-ai/schemastery'
import { DEFAULT_SETTINGS, type Settings } from '../../../core/settings.ts'
import { fieldsOf, type Fields } from '../values.ts'

const DESCRIPTIONS: Readonly<Record<keyof Settings, string>> = {
  excludedWorkspaces: 'Folders whose sessions are never indexed or searched.',
  agentSearchesAllWorkspaces: 'Whether the agent may search beyond its own workspace.',
  defaultDays: 'How many days back the agent searches unless it is told otherwise; 0 is all time.',
  findShortcut: 'Opens find in this conversation.',
  allSessionsShortcut: 'Opens the search of all sessions.',
  toolNames: 'The names under which the tools are offered to the model.',
  aliases: 'Each entry lists words that mean the same, separated by commas.',
  embeddings: 'An OpenAI-compatible API for semantic search: url, model and apiKeyEnv.',
}

/** DSH does not boot with a config that fails its schema. So this one admits anything, and `checkSettings` judges. */
function schemaOf(mark: (field: Schema) => Schema): Schema {
  const fields = Object.entries(DEFAULT_SETTINGS).map(([name, value]): [string, Schema] => {
    const field = Schema.any()
      .default(value)
      .description(DESCRIPTIONS[name as keyof Settings])
    return [name, mark(field)]
  })
  return Schema.object(Object.fromEntries(fields)).loose()
}

/** The plugin's config. From DSH 0.1.7 the settings are its volatile fields, which change without a reload. */
export const Config: Schema = schemaOf((field) => ('volatile' in field ? (field.volatile() as Schema) : field))

/** For the settings document of earlier releases. */
export const DocumentSchema: Schema = schemaOf((field) => field)

/** A volatile field is a reference to its value. */
export function currentValuesOf(config: unknown): Fields {
  const current = (field: unknown): unknown => {
    const { get } = fieldsOf(field)
    return typeof get === 'function' ? get.call(field) : field
  }
  return Object.fromEntries(Object.entries(fieldsOf(config)).map(([name, field]) => [name, current(field)]))
}
