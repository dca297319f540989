import type { Excerpt } from '../../core/sessions/rows.ts'
import { LINE_END, oneLine } from '../../core/text/snippet.ts'
import type { Selection } from './controller.ts'

/**
 * The row's own snippets that the preview shows: the selected one, until the host gives its exchange, and those of an
 * answer that the exchange lacks. They may be turns later, or beyond the cut of a long reply.
 */
export function quotesToAdd({ row, target, exchange }: Selection): Excerpt[] {
  const shown = exchange?.parts.map(({ snippet }) => oneLine(snippet.text)) ?? []
  const { turn = 0, seq, start } = target?.place ?? {}
  return (row?.passages ?? row?.excerpts ?? []).filter(({ snippet, target: own, isOfOtherTurn }) => {
    if (own?.session.id === target?.session.id && own?.place?.seq === seq && own?.place?.start === start)
      return shown.length === 0
    const text = oneLine(snippet.text.replaceAll(LINE_END, ' ')).replace(/^…|…$/g, '')
    const isAhead = isOfOtherTurn ?? (own?.place?.turn ?? 0) >= turn
    return row?.passages && isAhead && !shown.some((part) => part.includes(text))
  })
}
