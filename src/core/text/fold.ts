import type { TextRange } from './range.ts'

// Combining marks, half-width voicing marks and trailing Hangul jamo all compose with the character before them.
const COMPOSING = String.raw`[\p{M}\uFF9E\uFF9F\u1160-\u11FF]`
// ASCII and common Han are nearly all text and need no normalising, so only the rest is visited one by one.
const UNCOMMON = String.raw`[^\s\0-\x7F\u4E00-\u9FFF]`
const CHARACTER = String.raw`\S?${COMPOSING}+|${UNCOMMON}`

const HAS_UNCOMMON = new RegExp(UNCOMMON)
// Chinese punctuation and full-width ASCII fold to one character each, and nearly every Chinese text has them.
const HAS_RESIZABLE = /[^\s\0-\x7F\u4E00-\u9FFF\uFF01-\uFF5E、。‘’“”]/
const HAS_COMPOSING = new RegExp(COMPOSING, 'u')
const UNCOMMON_CHARACTERS = new RegExp(UNCOMMON, 'gu')
const CHARACTERS = new RegExp(CHARACTER, 'gu')
const UNEVEN_SPACE = /\s{2,}|[^\S ]/g
const SPACE_RUNS = /\s{2,}/g
// Looking ahead spares nearly every place in a text the slow test for a mark.
const MAY_RESIZE = new RegExp(String.raw`${SPACE_RUNS.source}|(?=[^]?[^\0-\x7F])(?:${CHARACTER})`, 'gu')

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

/** Where folding changed the length of a character or of a run of white space. */
interface Resize {
  readonly original: TextRange
  readonly folded: TextRange
}

function findResizes(text: string, keepCase: boolean): Resize[] {
  const resizes: Resize[] = []
  let shift = 0
  for (const { 0: piece, index } of text.matchAll(HAS_RESIZABLE.test(text) ? MAY_RESIZE : SPACE_RUNS)) {
    const length = piece.trim() === '' ? 1 : (keepCase ? foldKeepingCase : foldCharacter)(piece).length
    if (length === piece.length) continue
    resizes.push({
      original: { start: index, end: index + piece.length },
      folded: { start: index - shift, end: index - shift + length },
    })
    shift += piece.length - length
  }
  return resizes
}

/**
 * Gives a function that carries sorted, disjoint ranges of `fold(text)` back to `text`; keep it to unfold again cheaply.
 * A range that covers part of a resized character grows to cover all of it.
 */
export function unfolder(text: string, keepCase = false): (ranges: TextRange[]) => TextRange[] {
  let known: Resize[] | undefined
  return (ranges) => {
    if (ranges.length === 0) return ranges
    const resizes = (known ??= findResizes(text, keepCase))
    if (resizes.length === 0) return ranges
    let next = 0
    let shift = 0
    const unfold = (offset: number, side: keyof TextRange): number => {
      let resize = resizes[next]
      for (; resize && resize.folded.end <= offset; resize = resizes[++next])
        shift = resize.original.end - resize.folded.end
      return resize && resize.folded.start < offset ? resize.original[side] : offset + shift
    }
    return ranges.map(({ start, end }) => ({ start: unfold(start, 'start'), end: unfold(end, 'end') }))
  }
}
