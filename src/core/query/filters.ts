import { PROSE, SOURCES, type Source } from '../fragment.ts'
import type { Period } from '../history/corpus.ts'
import { InputError } from '../limits.ts'
import type { Clock } from './calendar.ts'
import { parseDate } from './dates.ts'
import type { Token } from './parse.ts'

/** A filter whose value cannot be read. It keeps the token, so that the panel can say so in its own language. */
export class FilterError extends InputError {
  readonly token: Token

  constructor(token: Token, allowed: string) {
    super(
      `${token.operator ?? ''}:${token.text} is not a valid filter. Use ${allowed}; to search for this text, put it in quotes.`,
    )
    this.token = token
  }
}

const SOURCE_NAMES = new Map<string, readonly Source[]>([
  ...SOURCES.map((source) => [source, [source]] as const),
  ...['me', 'you', '我', '你', '用户'].map((name) => [name, ['user']] as const),
  ...['agent', 'ai', '助手'].map((name) => [name, ['assistant']] as const),
  ...['thinking', '思考', '推理'].map((name) => [name, ['reasoning']] as const),
  ...['tool', 'tools', '工具'].map((name) => [name, ['tool-call', 'tool-result']] as const),
  ['系统', ['system']],
  ['prose', PROSE],
  ['all', SOURCES],
])

/** The sources that a `from:` value names, if it names any. */
export function sourcesNamed(name: string): readonly Source[] | undefined {
  return SOURCE_NAMES.get(name.toLowerCase())
}

/** The period that all `after:`, `before:` and `on:` filters leave. `after:` includes its day and `before:` does not. */
export function periodOf(tokens: readonly Token[], clock: Clock): Period | undefined {
  let since: number | undefined
  let until: number | undefined
  for (const token of tokens) {
    if (token.operator !== 'after' && token.operator !== 'before' && token.operator !== 'on') continue
    const date = token.negated ? undefined : parseDate(token.text, clock)
    if (!date) throw new FilterError(token, 'a date such as 2026-03-10, 2026-03, yesterday or 7d, without a minus')
    if (token.operator !== 'before') since = Math.max(since ?? -Infinity, date.since)
    if (token.operator !== 'after')
      until = Math.min(until ?? Infinity, token.operator === 'on' ? date.until : date.since)
  }
  return since === undefined && until === undefined ? undefined : { since, until }
}
