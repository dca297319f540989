import type { Needle } from '../../../core/text/match.ts'
import { letterOf } from './letters.ts'
import { forEachToken, toTerm } from './tokens.ts'
import type { Piece } from './vocabulary.ts'

/** A needle as a row of tokens. */
export interface Pattern {
  /** The same for equal needles. */
  readonly key: string
  /** Set when the needle is one letter, anywhere in a word. */
  readonly letter: number | undefined
  readonly pieces: readonly Piece[]
  /** Whether a space comes before each piece, and after the last. At the two ends, false asks for nothing. */
  readonly spaces: readonly boolean[]
}

/** Gives undefined for the odd needle that tokens cannot express: a lone space, half a surrogate pair, unfolded text. */
export function toPattern({ text, edge }: Needle): Pattern | undefined {
  if (text === ' ' || /\n| {2}/.test(text) || !text.isWellFormed()) return undefined
  const pieces: Piece[] = []
  const spaces: boolean[] = []
  forEachToken(text, (start, end, isWord) => {
    spaces.push(text[start - 1] === ' ')
    pieces.push({
      term: toTerm(text.slice(start, end)),
      openStart: isWord && start === 0 && edge === undefined,
      openEnd: isWord && end === text.length && edge !== 'both',
    })
  })
  const letter = edge ? undefined : letterOf(text)
  return { key: `${edge}:${text}`, letter, pieces, spaces: [...spaces, text.endsWith(' ')] }
}
