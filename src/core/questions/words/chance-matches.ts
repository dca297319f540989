// Chinese has no spaces, so a pattern may match the end of one word and the start of the next: 现状 in 实现状态管理.
import type { TextRange } from '../../text/range.ts'
import { chineseSegments } from './chinese-segments.ts'
import { isStopWord } from './stop-words.ts'

/** Characters on each side that the dictionary sees; more than any word has. */
const REACH = 6
const HAN_BEFORE = /\p{sc=Han}+$/u
const HAN_AFTER = /^\p{sc=Han}+/u

/** The words that end and start at an offset. They are one and the same if it lies inside that word. */
function wordsAt(text: string, offset: number): string[] {
  const before = HAN_BEFORE.exec(text.slice(Math.max(0, offset - REACH), offset))?.[0]
  const after = HAN_AFTER.exec(text.slice(offset, offset + REACH))?.[0]
  if (!before || !after) return []
  const touching = []
  let start = 0
  for (const word of chineseSegments(before + after)) {
    if (start <= before.length && before.length <= start + word.length) touching.push(word)
    start += word.length
  }
  return touching
}

const isLoose = (word: string): boolean => word.length === 1 && !isStopWord(word)

/** Whether both its ends lie inside words. The last may be one that the dictionary leaves in halves, as it does 端口. */
export function isChanceMatch(text: string, { start, end }: TextRange): boolean {
  if (wordsAt(text, start).length !== 1) return false
  const atEnd = wordsAt(text, end)
  return atEnd.length === 1 || (atEnd.length === 2 && atEnd.every(isLoose))
}

/** The pattern's matches, without those of chance. */
export function* trueMatches(pattern: RegExp, text: string): Generator<TextRange> {
  // Most texts have none, and `matchAll` begins by copying its pattern.
  if (text.search(pattern) < 0) return
  const everywhere = pattern.global ? pattern : new RegExp(pattern, `${pattern.flags}g`)
  for (const { 0: match, index } of text.matchAll(everywhere)) {
    const range = { start: index, end: index + match.length }
    if (!isChanceMatch(text, range)) yield range
  }
}

export function trulyMatches(pattern: RegExp, text: string): boolean {
  return !trueMatches(pattern, text).next().done
}
