import type { Source } from '../../core/fragment.ts'
import { LINE_END, oneLine, snippetFrom, type Snippet } from '../../core/text/snippet.ts'
import type { Selection } from './controller.ts'
import { captionOf, joinFacts, type Words } from './wording.ts'

export interface PreviewMessage {
  readonly order: number
  readonly source: Source | undefined
  readonly caption: string
  readonly snippet: Snippet
  readonly hitMark?: number | undefined
}

/** Enough characters to tell where a part starts or ends within a quote. */
const EDGE_LENGTH = 40

const bare = (text: string): string => oneLine(text.replaceAll(LINE_END, ' ')).replace(/^…|…$/g, '')

/** What a part of the same message leaves of a quote: nothing, its start, its end, or all of it. */
function beyond(part: Snippet | undefined, quote: Snippet): Snippet | undefined {
  if (!part) return quote
  const { text, marks } = quote
  const shown = bare(part.text)
  if (shown.includes(bare(text))) return undefined
  const spaced = text.replaceAll(LINE_END, ' ')
  const headAt = spaced.indexOf(shown.slice(0, EDGE_LENGTH))
  if (headAt > 1) return { text: `${text.slice(0, headAt)}…`, marks: marks.filter(({ end }) => end <= headAt) }
  const tailAt = part.text.endsWith('…') ? spaced.indexOf(shown.slice(-EDGE_LENGTH)) : -1
  return tailAt < 0 ? quote : snippetFrom(quote, tailAt + EDGE_LENGTH)
}

/**
 * The host's exchange, and in their places an answer's quotes that it lacks. Until it comes, the row's own snippets
 * stand in for it.
 */
export function previewMessages({ row, target, exchange }: Selection, words: Words): PreviewMessage[] {
  if (!row) return []
  const parts = exchange?.parts ?? []
  const quotes = row.passages ?? row.excerpts.filter((own) => own.target === target && parts.length === 0)
  return [
    ...parts.map((part, index) => ({
      ...part,
      order: part.seq,
      caption: joinFacts(
        words.sources[part.source],
        index === 0 && joinFacts(words.turn(part.turn), words.minutes.format(part.time)),
      ),
    })),
    ...quotes.flatMap((quote) => {
      const { seq = 0, source } = quote.target?.place ?? {}
      const rest = beyond(parts.find((part) => part.seq === seq)?.snippet, quote.snippet)
      if (!rest) return []
      return {
        // A message's opening comes before the exchange's part of it.
        order: quote.isOfOtherTurn ? Number.MAX_VALUE : seq - (rest.text.startsWith('…') ? 0 : 0.5),
        source: row.passages && source,
        caption: captionOf(quote, row, words),
        snippet: { ...rest, text: rest.text.replaceAll(LINE_END, '\n') },
      }
    }),
  ].sort((a, b) => a.order - b.order)
}
