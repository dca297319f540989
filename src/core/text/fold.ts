import type { TextRange } from './range.ts'

// Combining marks, half-width voicing marks and trailing Hangul jamo all compose with the character before them.
const COMPOSING = String.raw`[\p{M}\uFF9E\uFF9F\u1160-\u11FF]`
// ASCII and common Han are nearly all text and need no normalising, so only the rest is visited one by one.
const UNCOMMON = String.raw`[^\s\0-\x7F\u4E00-\u9FFF]`
const CHARACTER = String.raw`\S?${COMPOSING}+|${UNCOMMON}`

const HAS_UNCOMMON = new RegExp(UNCOMMON)
const HAS_COMPOSING = new RegExp(COMPOSING, 'u')
const UNCOMMON_CHARACTERS = new RegExp(UNCOMMON, 'gu')
const CHARACTERS = new RegExp(CHARACTER, 'gu')
const UNEVEN_SPACE = /\s{2,}|[^\S ]/g
const MAY_RESIZE = new RegExp(String.raw`\s{2,}|${CHARACTER}`, 'gu')

const PLAIN_FORMS: Readonly<Record<string, string>> = { '‘': "'", '’': "'", '“': '"', '”': '"' }
const PLAIN_LOWER_FORMS: Readonly<Record<string, string>> = { ς: 'σ', 'i\u0307': 'i' }

function evenWidth(character: string): string {
  const normal = character.normalize('NFKC')
  // Ligatures open into their letters, but "…" must not turn into three hits for ".".
  const usable = normal.length <= character.length || /^[\p{L}\p{M}\p{N}]+$/u.test(normal)
  return PLAIN_FORMS[character] ?? (usable && !/\s/.test(normal) ? normal : character)
}

function evenWidthAndCase(character: string): string {
  const lower = evenWidth(character).toLowerCase()
  return PLAIN_LOWER_FORMS[lower] ?? lower
}

function remembered(convert: (character: string) => string): (character: string) => string {
  const known = new Map<string, string>()
  return (character) => {
    let converted = known.get(character)
    if (converted === undefined) {
      converted = convert(character)
      if (character.length <= 2) known.set(character, converted)
    }
    return converted
  }
}

const foldKeepingCase = remembered(evenWidth)
const foldCharacter = remembered(evenWidthAndCase)

/**
 * The form in which texts are compared: one case, one width, composed accents, straight quotes,
 * and a single space for any run of white space.
 */
export function fold(text: string, keepCase = false): string {
  const even = HAS_UNCOMMON.test(text)
    ? text.replace(
        HAS_COMPOSING.test(text) ? CHARACTERS : UNCOMMON_CHARACTERS,
        keepCase ? foldKeepingCase : foldCharacter,
      )
    : text
  return (keepCase ? even : even.toLowerCase()).replace(UNEVEN_SPACE, ' ')
}

/**
 * Carries ranges of `fold(text)` back to `text`. They must be sorted and must not overlap.
 * A range that covers part of a resized character grows to cover all of it.
 */
export function unfoldRanges(text: string, ranges: readonly TextRange[], keepCase = false): TextRange[] {
  const pieces = resizedPieces(text, keepCase)
  let piece = pieces.next().value
  let shift = 0
  const unfold = (offset: number, side: keyof TextRange): number => {
    while (piece && piece.folded.end <= offset) {
      shift = piece.original.end - piece.folded.end
      piece = pieces.next().value
    }
    return piece && piece.folded.start < offset ? piece.original[side] : offset + shift
  }
  return ranges.map(({ start, end }) => ({ start: unfold(start, 'start'), end: unfold(end, 'end') }))
}

function* resizedPieces(
  text: string,
  keepCase: boolean,
): Generator<{ original: TextRange; folded: TextRange }, undefined> {
  let shift = 0
  for (const { 0: piece, index } of text.matchAll(MAY_RESIZE)) {
    const length = piece.trim() === '' ? 1 : (keepCase ? foldKeepingCase : foldCharacter)(piece).length
    if (length === piece.length) continue
    yield {
      original: { start: index, end: index + piece.length },
      folded: { start: index - shift, end: index - shift + length },
    }
    shift += piece.length - length
  }
}
