import type { Period } from '../history/corpus.ts'
import { InputError } from '../limits.ts'
import type { Clock } from './calendar.ts'
import { parseDate } from './dates.ts'
import type { Token } from './tokens.ts'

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
