// Many wordings are known by how they end, so the ways to end a question are made one.
import { LIMITS } from '../../limits.ts'
import { hasUnspacedScript } from '../../text/words.ts'
import { tokensOf } from './typed-syntax.ts'

const WIDE_MARK = /(?<=[\p{L}\p{N}])([，？！]) ?/gu

const ENDINGS: readonly (readonly [typed: RegExp, meant: string])[] = [
  // After a space, `??` is an operator or git's mark.
  [/(?<=[\p{L}\p{N}])(?: ([?？])|([?？])[?？!！]+)$/u, '$1$2'],
  [/(?<=\p{L}{2}) ?(?:来着|呢)[?？]?$/u, '？'],
  [/(?<=\p{L}{2}) ?[啊呀](?=[?？]?$)/u, ''],
  [/(?<!\b(?:try|yet|once|and|over)),? again(?=\??$)(?<=^(?:what|which|who|where|when|how)\b.+)/i, ''],
]

/** A keyboard that is set for Chinese leaves its marks in an English question too. */
function withNarrowMarks(sentence: string): string {
  const quotations = tokensOf(sentence).filter(({ quoted }) => quoted)
  const narrow = sentence.replace(WIDE_MARK, (typed, mark: string, at: number) =>
    quotations.some(({ start, end }) => start <= at && at < end) ? typed : `${mark.normalize('NFKC')} `,
  )
  // The limit is on what was typed.
  return narrow.length > LIMITS.queryLength ? sentence : narrow.trimEnd()
}

export function withPlainEnd(sentence: string): string {
  const ended = ENDINGS.reduce((text, ending) => text.replace(...ending), sentence)
  return hasUnspacedScript(ended) ? ended : withNarrowMarks(ended)
}
