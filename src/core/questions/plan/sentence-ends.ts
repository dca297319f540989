// Many wordings are known by how they end, so the ways to end a question are made one.
import { hasUnspacedScript } from '../../text/words.ts'

const QUOTATION_OR_WIDE_MARK = /"[^"]*"|“[^”]*”|`[^`]*`|([，？！]) ?/g

const ENDINGS: readonly (readonly [typed: RegExp, meant: string])[] = [
  // After a space, `??` is an operator or git's mark.
  [/(?<=[\p{L}\p{N}])(?: ([?？])|([?？])[?？!！]+)$/u, '$1$2'],
  [/(?<=\p{L}{2}) ?(?:来着|呢)[?？]?$/u, '？'],
  [/(?<=\p{L}{2}) ?[啊呀](?=[?？]?$)/u, ''],
  [/,? again(?=\??$)(?<=^(?:what|which|who|where|when|how)\b.+)/i, ''],
]

/** A keyboard that is set for Chinese leaves its marks in an English question too. */
function withNarrowMarks(sentence: string): string {
  return sentence
    .replace(QUOTATION_OR_WIDE_MARK, (whole, mark?: string) => (mark ? `${mark.normalize('NFKC')} ` : whole))
    .trimEnd()
}

export function withPlainEnd(sentence: string): string {
  const ended = ENDINGS.reduce((text, ending) => text.replace(...ending), sentence)
  return hasUnspacedScript(ended) ? ended : withNarrowMarks(ended)
}
