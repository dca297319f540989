import type { Source } from '../../core/fragment.ts'
import type { Excerpt } from '../../core/sessions/rows.ts'
import { LINE_END, oneLine, type Snippet } from '../../core/text/snippet.ts'
import type { Selection } from './controller.ts'
import { captionOf, joinFacts, type Words } from './wording.ts'

export interface PreviewMessage {
  readonly seq: number
  readonly source: Source | undefined
  readonly caption: string
  readonly snippet: Snippet
  readonly hitMark?: number | undefined
}

function holds(part: Snippet, quote: Snippet): boolean {
  return oneLine(part.text).includes(oneLine(quote.text.replaceAll(LINE_END, ' ')).replace(/^…|…$/g, ''))
}

/**
 * The host's exchange, and in their places an answer's quotes that it lacks. Until it comes, the row's own snippets
 * stand in for it.
 */
export function previewMessages({ row, target, exchange }: Selection, words: Words): PreviewMessage[] {
  if (!row) return []
  const passages = row.passages ?? []
  const seqOf = (quote: Excerpt): number => quote.target?.place?.seq ?? 0
  const parts = (exchange?.parts ?? []).filter(({ seq, snippet, hitMark }) => {
    const own = passages.flatMap((quote) => (seqOf(quote) === seq ? quote.snippet : []))
    // A long reply gives way to its quotes if they show its opening, which would otherwise come twice.
    const givesWay = own.some(({ text }) => !text.startsWith('…')) && own.some((quote) => !holds(snippet, quote))
    return hitMark !== undefined || !givesWay
  })
  const quotes = row.passages ?? row.excerpts.filter((own) => own.target === target && parts.length === 0)
  const added = quotes.filter(
    (quote) => !parts.some(({ seq, snippet }) => seq === seqOf(quote) && holds(snippet, quote.snippet)),
  )
  return [
    ...parts.map((part, index) => ({
      ...part,
      caption: joinFacts(
        words.sources[part.source],
        index === 0 && joinFacts(words.turn(part.turn), words.minutes.format(part.time)),
      ),
    })),
    ...added.map((quote) => ({
      seq: quote.isOfOtherTurn ? Number.MAX_VALUE : seqOf(quote),
      source: row.passages && quote.target?.place?.source,
      caption: captionOf(quote, row, words),
      snippet: { ...quote.snippet, text: quote.snippet.text.replaceAll(LINE_END, '\n') },
    })),
  ].sort((a, b) => a.seq - b.seq)
}
