import { fold, unfolder } from './fold.ts'
import { mergeRanges, type TextRange } from './range.ts'
import { spacingsOf } from './spacings.ts'
import { isWordBoundary, splitsLetters } from './words.ts'

/** Folded text to look for. */
export interface Needle {
  readonly text: string
  /** Refuses a hit inside a longer run of letters: at its start (a stem) or at both ends (a word). */
  readonly edge?: 'start' | 'both'
}

export interface MatchOptions {
  readonly matchCase?: boolean
  readonly wholeWord?: boolean
}

/**
 * Finds sorted, disjoint ranges in the original text.
 * A caller that keeps `fold(text, matchCase)` between searches passes it as `folded`.
 */
export type Matcher = (text: string, folded?: string) => TextRange[]

/** Whether the needle's text, found at `at`, has the edges that it asks for. */
export function keepsEdges(folded: string, { text, edge }: Needle, at: number): boolean {
  return !edge || !(splitsLetters(folded, at) || (edge === 'both' && splitsLetters(folded, at + text.length)))
}

/** The start of the first hit at or after `from`, or -1. */
function indexOfNeedle(folded: string, needle: Needle, from: number): number {
  const { text } = needle
  if (text === '') return -1
  let at = folded.indexOf(text, from)
  while (at >= 0 && !keepsEdges(folded, needle, at)) at = folded.indexOf(text, at + 1)
  return at
}

export function holdsNeedle(folded: string, needle: Needle): boolean {
  return indexOfNeedle(folded, needle, 0) >= 0
}

/** Hits are counted from the left and never overlap: `aa` is in `aaa` once. */
export function countNeedle(folded: string, needle: Needle): number {
  let count = 0
  for (
    let at = indexOfNeedle(folded, needle, 0);
    at >= 0;
    at = indexOfNeedle(folded, needle, at + needle.text.length)
  ) {
    count++
  }
  return count
}

/** What finds a keyword as a person types it. */
export function toNeedles(keyword: string, matchCase = false): Needle[] {
  return spacingsOf(fold(keyword, matchCase)).map((text) => ({ text }))
}

/** Every hit of any of the needles, as ranges of the folded text. Where hits of two needles overlap, they become one. */
export function findNeedles(folded: string, needles: readonly Needle[], wholeWord = false): TextRange[] {
  const found: TextRange[] = []
  for (const needle of needles) {
    for (let start = indexOfNeedle(folded, needle, 0); start >= 0;) {
      const range = { start, end: start + needle.text.length }
      const accepted = !wholeWord || isWholeWord(folded, range)
      if (accepted) found.push(range)
      start = indexOfNeedle(folded, needle, accepted ? range.end : start + 1)
    }
  }
  return needles.length > 1 && found.length > 1 ? mergeRanges(found) : found
}

export function needleMatcher(needles: readonly Needle[], { matchCase, wholeWord }: MatchOptions = {}): Matcher {
  return (text, folded = fold(text, matchCase)) => unfolder(text, matchCase)(findNeedles(folded, needles, wholeWord))
}

export function keywordMatcher(keywords: readonly string[], options: MatchOptions = {}): Matcher {
  return needleMatcher(
    keywords.flatMap((keyword) => toNeedles(keyword, options.matchCase)),
    options,
  )
}

/**
 * Matches the text as written, skipping empty hits. Throws a SyntaxError for an invalid pattern.
 * The result can run for ever, so call it only where it can be stopped.
 */
export function patternMatcher(pattern: string, { matchCase, wholeWord }: MatchOptions = {}): Matcher {
  const expression = compile(pattern, matchCase ? 'gm' : 'gmi')
  return (text) => {
    const found: TextRange[] = []
    for (const { 0: hit, index } of text.matchAll(expression)) {
      const range = { start: index, end: index + hit.length }
      if (hit !== '' && (!wholeWord || isWholeWord(text, range))) found.push(range)
    }
    return found
  }
}

/** A regular expression's source that matches just this text. */
export function literalPattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
}

function compile(pattern: string, flags: string): RegExp {
  try {
    return new RegExp(pattern, `${flags}u`)
  } catch {
    // Unicode mode refuses harmless escapes that people write, such as `\-`.
    return new RegExp(pattern, flags)
  }
}

function isWholeWord(text: string, { start, end }: TextRange): boolean {
  return isWordBoundary(text, start) && isWordBoundary(text, end)
}
