// `fold` is small enough for the browser, but takes several passes over a text and a call for each Chinese comma.
import { fold } from '../text/fold.ts'

const SPACE = 0x20
const UNSEEN = 0
/** No unit folds to it, since it is half a surrogate pair. */
const NEEDS_CONTEXT = 0xd800
/** Surrogates, and whatever may compose with the character before it. */
const DEPENDENT = /[\p{Cs}\p{M}\uFF9E\uFF9F\u1160-\u11FF]/u
/** On other text, `fold` is the faster. */
const BEYOND_LATIN_1 = /[\u0100-\uFFFF]/
/** Few enough to be the arguments of one call. */
const CHUNK_LENGTH = 4_096
/** Where more of a text needs context, as in Hindi, one call of `fold` is the faster. */
const PIECES = { atFirst: 32, apart: 16 }

/** By UTF-16 unit, what `fold` makes of it. */
const foldedUnits = new Uint16Array(0x10000)
const chunk = new Array<number>(CHUNK_LENGTH).fill(UNSEEN)

const chunkText = (length: number): string => String.fromCharCode(...chunk.slice(0, length))

function learn(unit: number): number {
  const character = String.fromCharCode(unit)
  const folded = fold(character)
  return (foldedUnits[unit] = folded.length !== 1 || DEPENDENT.test(character) ? NEEDS_CONTEXT : folded.charCodeAt(0))
}

function foldedUnitAt(text: string, at: number): number {
  const unit = text.charCodeAt(at)
  return foldedUnits[unit] || learn(unit)
}

/** Gives what `fold` does, in one pass. Only an emoji, a ligature or a letter with its marks is handed to `fold`. */
export function quickFold(text: string): string {
  if (!BEYOND_LATIN_1.test(text)) return fold(text)
  let folded = ''
  let previous = UNSEEN
  let length = 0
  let pieces = 0
  for (let at = 0; at < text.length; at++) {
    const unit = foldedUnitAt(text, at)
    if (unit === NEEDS_CONTEXT) {
      if (++pieces > PIECES.atFirst + at / PIECES.apart) return fold(text)
      // It may compose with the character before it, which is taken back.
      const before = previous === UNSEEN || previous === SPACE ? 0 : 1
      const start = at - before
      while (at + 1 < text.length && foldedUnitAt(text, at + 1) === NEEDS_CONTEXT) at++
      folded += chunkText(length - before) + fold(text.slice(start, at + 1))
      length = 0
    } else if (unit !== SPACE || previous !== SPACE) {
      if (length === CHUNK_LENGTH) {
        folded += chunkText(length)
        length = 0
      }
      chunk[length++] = unit
    }
    previous = unit
  }
  return folded + chunkText(length)
}
