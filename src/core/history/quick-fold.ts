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

/** By UTF-16 unit, what `fold` makes of it. */
const foldedUnits = new Uint16Array(0x10000)

function learn(unit: number): number {
  const character = String.fromCharCode(unit)
  const folded = fold(character)
  return (foldedUnits[unit] = folded.length !== 1 || DEPENDENT.test(character) ? NEEDS_CONTEXT : folded.charCodeAt(0))
}

/** Gives what `fold` does, in one pass where each character folds by itself to one other. */
export function quickFold(text: string): string {
  if (!BEYOND_LATIN_1.test(text)) return fold(text)
  let folded = ''
  let previous = UNSEEN
  for (let start = 0; start < text.length; start += CHUNK_LENGTH) {
    const end = Math.min(text.length, start + CHUNK_LENGTH)
    const units = new Array<number>(end - start)
    let length = 0
    for (let at = start; at < end; at++) {
      const original = text.charCodeAt(at)
      const unit = foldedUnits[original] || learn(original)
      if (unit === NEEDS_CONTEXT) return fold(text)
      if (unit !== SPACE || previous !== SPACE) units[length++] = unit
      previous = unit
    }
    units.length = length
    folded += String.fromCharCode(...units)
  }
  return folded
}
