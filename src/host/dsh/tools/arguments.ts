import { z } from 'zod'
import { InputError } from '../../../core/limits.ts'
import { fieldsOf, showValue } from '../values.ts'

type JsonSchema = z.core.JSONSchema.JSONSchema

function schemaOf(parameters: z.ZodObject): JsonSchema {
  return z.toJSONSchema(parameters, { io: 'input' })
}

function childOf(schema: unknown): JsonSchema {
  return fieldsOf(schema) as JsonSchema
}

function bounds(least: number | undefined, most: number | undefined): string | undefined {
  // zod bounds every integer by what JavaScript can hold.
  const [from, to] = [least, most].map((bound) => (Math.abs(bound ?? 0) < Number.MAX_SAFE_INTEGER ? bound : undefined))
  if (from === undefined) return to === undefined ? undefined : `at most ${to}`
  return to === undefined ? `at least ${from}` : `${from} to ${to}`
}

/** What a schema accepts, as in `a whole number (1 to 30)`. */
function allowedBy(schema: JsonSchema): string {
  const within = (kind: string, range: string | undefined, unit = ''): string =>
    range ? `${kind} (${range}${unit})` : kind
  const choices = schema.enum ?? (schema.const === undefined ? undefined : [schema.const])
  if (choices) return `one of ${choices.map((choice) => JSON.stringify(choice)).join(', ')}`
  if (schema.anyOf) return schema.anyOf.map(allowedBy).join(', or ')
  switch (schema.type) {
    case 'integer':
      return within('a whole number', bounds(schema.minimum, schema.maximum))
    case 'number':
      return within('a number', bounds(schema.minimum, schema.maximum))
    case 'boolean':
      return 'true or false'
    case 'string':
      if (schema.minLength === 1) return within('non-empty text', bounds(undefined, schema.maxLength), ' characters')
      return within('text', bounds(schema.minLength, schema.maxLength), ' characters')
    case 'array':
      return `${within('a list', bounds(schema.minItems, schema.maxItems))}, each ${allowedBy(childOf(schema.items))}`
    default:
      return `a JSON ${schema.type ?? 'value'}`
  }
}

/** DSH knows no keyword for a bound, so the range of a number goes into its description. */
function toSubset(schema: JsonSchema): object {
  const { type, properties, required, items, anyOf } = schema
  const range = bounds(schema.minimum, schema.maximum)
  const description = [schema.description, range && `Allowed: ${range}.`].filter(Boolean).join(' ')
  return {
    ...(type && { type }),
    ...(description && { description }),
    ...(schema.enum && { enum: schema.enum }),
    ...(schema.const !== undefined && { const: schema.const }),
    ...(schema.default !== undefined && { default: schema.default }),
    ...(anyOf && { oneOf: anyOf.map(toSubset) }),
    ...(items && { items: toSubset(childOf(items)) }),
    ...(required && { required }),
    ...(properties && {
      properties: Object.fromEntries(Object.entries(properties).map(([key, item]) => [key, toSubset(childOf(item))])),
      additionalProperties: false,
    }),
  }
}

/** The parameters in the subset of JSON Schema that DSH accepts. */
export function describeParameters(parameters: z.ZodObject): object {
  return toSubset(schemaOf(parameters))
}

function parsedOrAsIs(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return text
  }
}

/** Models write `"7"` for 7, 429 for `"429"`, and one item, or a list's JSON, for a list. */
function asMeant(value: unknown, { type }: JsonSchema): unknown {
  if (type === 'string') return typeof value === 'number' ? String(value) : value
  if (typeof value !== 'string' || type === undefined) return value
  const parsed = parsedOrAsIs(value)
  return type === 'array' && !Array.isArray(parsed) ? [value] : parsed
}

/** Checks a model's arguments. The error names every wrong one and says what is allowed, so that one retry will do. */
export function parseArguments<Schema extends z.ZodObject>(parameters: Schema, args: unknown): z.output<Schema> {
  const names = Object.keys(parameters.shape)
  const known = `The arguments are ${names.join(', ')}.`
  if (typeof args !== 'object' || Array.isArray(args)) throw new InputError(`Expected a JSON object. ${known}`)

  // Models write null for an argument that they mean to leave out.
  const given = Object.fromEntries(Object.entries(args ?? {}).filter(([, value]) => value !== null))
  const unknown = Object.keys(given).filter((name) => !names.includes(name))
  const { properties = {} } = schemaOf(parameters)
  const meant = Object.entries(given).map(([name, value]) => [name, asMeant(value, childOf(properties[name]))])
  const result = parameters.safeParse(Object.fromEntries(meant))
  if (result.success && unknown.length === 0) return result.data

  const problems = new Set<string>()
  for (const { code, path, message } of result.error?.issues ?? []) {
    const name = String(path[0] ?? '')
    const allowed = allowedBy(childOf(properties[name]))
    if (code === 'custom') problems.add(name ? `${name}: ${message}` : message)
    else if (name in given) problems.add(`${name} must be ${allowed}; got ${showValue(given[name])}.`)
    else if (name) problems.add(`${name} is required: ${allowed}.`)
  }
  if (unknown.length > 0) problems.add(`Unknown argument ${unknown.map(showValue).join(', ')}. ${known}`)
  throw new InputError([...problems].join(' '))
}
