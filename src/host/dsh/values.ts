// Reads values whose shape is not ours to trust: logs, settings, a model's arguments.

const SHOWN_VALUE_LENGTH = 60

export type Fields = Readonly<Record<string, unknown>>

export function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? (value as Fields) : {}
}

export function stringOf(value: unknown): string {
  return typeof value === 'string' ? value : ''
}

export function listOf(value: unknown): Fields[] {
  return Array.isArray(value) ? value.map(fieldsOf) : []
}

export function parsed(json: string): unknown {
  try {
    return JSON.parse(json)
  } catch {
    return undefined
  }
}

/** For an error message. */
export function showValue(value: unknown): string {
  const json = JSON.stringify(value) ?? String(value)
  return json.length > SHOWN_VALUE_LENGTH ? `${json.slice(0, SHOWN_VALUE_LENGTH).toWellFormed()}…` : json
}
