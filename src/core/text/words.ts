/** For use inside a character class: the scripts that are written without spaces between words. */
export const UNSPACED_SCRIPTS = String.raw`\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\u30FC`

const UNSPACED = new RegExp(`[${UNSPACED_SCRIPTS}]`, 'u')
const SPACED_LETTER = new RegExp(String.raw`(?![${UNSPACED_SCRIPTS}])[\p{L}\p{M}\p{N}]`, 'u')
/** Characters on each side that the segmenter sees; more than any word, so that its cost stays flat. */
const SEGMENT_CONTEXT = 16
const ASCII_END = 0x80

let segmenter: Intl.Segmenter | undefined

/** Splits text as the platform does, with its dictionary for Chinese. */
export function segmentWords(text: string): Intl.Segments {
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' })
  return segmenter.segment(text)
}

/** A test by Unicode property is slow, and this one block has nearly all Chinese. */
function isCommonHan(unit: number): boolean {
  return unit >= 0x4e00 && unit <= 0x9fff
}

/** Digits count as letters. */
function isAsciiLetter(unit: number): boolean {
  const lower = unit | 0x20
  return (lower >= 0x61 && lower <= 0x7a) || (unit >= 0x30 && unit <= 0x39)
}

export function hasUnspacedScript(text: string): boolean {
  return isCommonHan(text.charCodeAt(0)) || UNSPACED.test(text)
}

/** A letter, mark or digit of a script that separates its words by spaces. */
export function isSpacedLetter(character: string): boolean {
  return SPACED_LETTER.test(character)
}

function neighbours(text: string, offset: number): [before: string, after: string] {
  const wide = (at: number): boolean => (text.codePointAt(at) ?? 0) > 0xffff
  return [
    text.slice(Math.max(0, offset - (wide(offset - 2) ? 2 : 1)), offset),
    text.slice(offset, offset + (wide(offset) ? 2 : 1)),
  ]
}

/** Whether `offset` lies inside a run of spaced letters. */
export function splitsLetters(text: string, offset: number): boolean {
  const before = text.charCodeAt(offset - 1)
  const after = text.charCodeAt(offset)
  if ((before | after) < ASCII_END) return isAsciiLetter(before) && isAsciiLetter(after)
  return !isCommonHan(after) && neighbours(text, offset).every(isSpacedLetter)
}

/** Whether a word may start or end at `offset`. Underscores join, as in editors; a change of script separates. */
export function isWordBoundary(text: string, offset: number): boolean {
  const sides = neighbours(text, offset)
  if (!sides.every(hasUnspacedScript)) return !sides.every((side) => side === '_' || isSpacedLetter(side))
  const from = Math.max(0, offset - SEGMENT_CONTEXT)
  const word = segmentWords(text.slice(from, offset + SEGMENT_CONTEXT)).containing(offset - from)
  return word?.index === offset - from
}
