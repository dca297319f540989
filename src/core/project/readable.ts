import type { ReadableText, Source } from '../fragment.ts'
import { markdownText } from './markdown.ts'

// The length keeps short examples, which people do search for.
const INLINE_FILE = /(data:[\w.+-]{1,40}\/[\w.+-]{1,80};base64,)[A-Za-z\d+/]{256}[A-Za-z\d+/]*=*/g
// eslint-disable-next-line no-control-regex -- terminal colours start with the escape character
const TERMINAL_CODES = /\u001B\[[\d;?]*[A-Za-z]/g
const MENTION = /@\[((?:[^\]\\\n]|\\.){0,500})\]\(dsh-session:[\w-]+\)/g

/**
 * What a person reads of the raw text of one source; several blocks are first joined by line breaks.
 * DSH draws Markdown for the assistant and for a compaction summary, so pass `assistant` for either.
 */
export function readableText(source: Source, raw: string): ReadableText {
  const text = raw.replace(INLINE_FILE, '$1…').toWellFormed()
  if (source === 'assistant') return markdownText(text)
  return { text: source === 'user' ? text.replace(MENTION, '@$1') : text.replace(TERMINAL_CODES, '') }
}

/** The tool's name, then a line for each argument. Names stay beside their values, which is how secrets are told. */
export function toolCallText(name: string, argumentsJson: string): ReadableText {
  return readableText('tool-call', [name, ...argumentLines(argumentsJson)].join('\n'))
}

function argumentLines(json: string): string[] {
  try {
    return valueLines('', JSON.parse(json))
  } catch {
    // Arguments that are cut off or malformed are still text that someone may look for.
    return json === '' ? [] : [json]
  }
}

function valueLines(name: string, value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap((item, index) => valueLines(index === 0 ? name : '', item))
  if (typeof value !== 'object' || value === null) return [name === '' ? String(value) : `${name}: ${String(value)}`]
  const lines = Object.entries(value).flatMap(([key, item]) => valueLines(key, item))
  return name === '' ? lines : [`${name}:`, ...lines]
}
