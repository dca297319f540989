import type { Quote } from '../../core/questions/protocol.ts'
import type { Excerpt, ResultRow } from '../../core/sessions/rows.ts'
import { oneLine } from '../../core/text/snippet.ts'
import type { Selection } from './controller.ts'

/**
 * The row's own snippets that the preview shows: the selected one, until the host gives its exchange, and an answer's
 * last, which tells how the thread ended. That may be turns later, or beyond the cut of a long reply.
 */
export function quotesToAdd({ row, target, exchange }: Selection): Excerpt[] {
  const parts = exchange?.parts ?? []
  return (row?.excerpts ?? []).filter(({ snippet, target: own }, index) => {
    if (own === target) return parts.length === 0
    const isAhead = (own?.place?.seq ?? 0) >= (target?.place?.seq ?? 0)
    const text = oneLine(snippet.text).replace(/^…|…$/g, '')
    return row?.answer && index > 0 && isAhead && !parts.some((part) => oneLine(part.snippet.text).includes(text))
  })
}

export function otherPassagesOf({ answer }: ResultRow): readonly Quote[] {
  return answer?.evidence.kind === 'conversation' ? answer.evidence.otherPassages : []
}
