import { fold } from '../../text/fold.ts'
import { holdsNeedle, type Needle } from '../../text/match.ts'

/** A folded piece of a question. */
export interface Word {
  readonly text: string
  /**
   * A `name` is a keyword written as one: `Redis`, `E_TAIL_77`. A `part` or a `character` is a piece of one, and a `form`
   * is one or more with the marks that they were typed with.
   */
  readonly kind: 'keyword' | 'name' | 'intent' | 'date' | 'part' | 'character' | 'form'
  /** Other ways to write an identifier: `retry_budget` and `retry budget` for `retryBudget`. */
  readonly spellings?: readonly string[] | undefined
  /** What may well stand for it, and counts as an alias does: `2.4` for `v2.4`. */
  readonly otherForms?: readonly Needle[] | undefined
  /** The alias that it is one of the words of. */
  readonly partOf?: string | undefined
  /** It is such as "phase 2". */
  readonly isNumbered?: boolean | undefined
  /** All that finds it, where the forms of a word do not apply. */
  readonly needles?: readonly Needle[] | undefined
}

export function isKeyword({ kind }: Word): boolean {
  return kind === 'keyword' || kind === 'name'
}

export function isPiece({ kind }: Word): boolean {
  return kind === 'part' || kind === 'character' || kind === 'form'
}

/** Whether a text has a folded word, and not only inside another, as "failed" has "ai". */
export function holdsWord(text: string, word: string): boolean {
  return holdsNeedle(fold(text), { text: word, edge: 'both' })
}

/** Needles that find these texts, but not inside a longer word. */
export const wholeWords = (texts: readonly string[]): Needle[] => texts.map((text) => ({ text, edge: 'both' }))

/** Whether another of a folded wording's keywords comes right after this one, as in "the error page". */
export function opensName(keyword: string, wording: string, keywords: readonly string[]): boolean {
  const after = wording.slice(wording.lastIndexOf(keyword) + keyword.length).replace(/^[ _-]/, '')
  return keywords.some((next) => after.startsWith(next))
}
