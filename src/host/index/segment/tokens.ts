import { isSpacedLetter } from '../../../core/text/words.ts'

const SPACE = 0x20
const [UNSEEN, LETTER, OTHER] = [0, 1, 2]
const kinds = new Uint8Array(0x10000)

function isLetter(codePoint: number): boolean {
  if (codePoint > 0xffff) return isSpacedLetter(String.fromCodePoint(codePoint))
  if (kinds[codePoint] === UNSEEN) kinds[codePoint] = isSpacedLetter(String.fromCharCode(codePoint)) ? LETTER : OTHER
  return kinds[codePoint] === LETTER
}

/**
 * Cuts folded text into tokens: each run of spaced letters is a word, and each other character but the space
 * stands alone. Nothing is lost, so any substring is the end of a token, some whole ones, and the start of another.
 */
export function forEachToken(folded: string, visit: (start: number, end: number, isWord: boolean) => void): void {
  let wordStart = 0
  for (let at = 0; at < folded.length;) {
    const codePoint = folded.codePointAt(at) ?? 0
    const next = at + (codePoint > 0xffff ? 2 : 1)
    if (!isLetter(codePoint)) {
      if (wordStart < at) visit(wordStart, at, true)
      if (codePoint !== SPACE) visit(at, next, false)
      wordStart = next
    }
    at = next
  }
  if (wordStart < folded.length) visit(wordStart, folded.length, true)
}

/** A token as the vocabulary spells it: its UTF-8 bytes, one to a character, which V8 stores and scans fastest. */
export function toTerm(token: string): string {
  return Buffer.from(token).toString('latin1')
}
