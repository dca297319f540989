import type { ReactNode } from 'react'
import type { Snippet } from '../../core/text/snippet.ts'

interface MarkedProps {
  readonly snippet: Snippet
  /** The index of the mark that is drawn as the current one. */
  readonly current?: number | undefined
}

/** A snippet's text, with its hits marked. */
export function Marked({ snippet: { text, marks }, current }: MarkedProps): ReactNode {
  const parts = marks.flatMap(({ start, end }, index) => [
    text.slice(marks[index - 1]?.end ?? 0, start),
    <mark key={index} className="seek-mark" data-current={index === current || undefined}>
      {text.slice(start, end)}
    </mark>,
  ])
  return [...parts, text.slice(marks.at(-1)?.end ?? 0)]
}
