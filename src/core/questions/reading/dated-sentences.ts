// A sentence that says when tells of an event, where others only touch on it.
import { quickFold } from '../../history/quick-fold.ts'
import type { TextRange } from '../../text/range.ts'
import { foldedOf, type Text } from './folded.ts'

const STOPS = '.!?。'
const LINE_BREAK = /(?<!\s)[^\S\n]*\n\s*/g
const ENGLISH_TIME = [
  'yesterday|today|tonight|tomorrow|ago|recently',
  String.raw`just (?:\w+ed|got|had|did|made|came|went)`,
  String.raw`(?:last|next|this) (?:week|month|year|night|weekend|\w+day)`,
].join('|')
const CHINESE_TIME = '[今昨明前][天晚]|[上下本这]周|[上下这]个月|最近|刚'
const TIME_WORD = new RegExp(String.raw`\b(?:${ENGLISH_TIME})\b|${CHINESE_TIME}`, 'g')

function datedSentences(folded: string): TextRange[] {
  const sentences: TextRange[] = []
  TIME_WORD.lastIndex = 0
  for (let word = TIME_WORD.exec(folded); word; word = TIME_WORD.exec(folded)) {
    let [start, end] = [word.index, TIME_WORD.lastIndex]
    while (start > 0 && !STOPS.includes(folded.charAt(start - 1))) start--
    while (end < folded.length && !STOPS.includes(folded.charAt(end))) end++
    sentences.push({ start, end })
    TIME_WORD.lastIndex = end
  }
  return sentences
}

const covers = (ranges: readonly TextRange[], at: number): boolean =>
  ranges.some(({ start, end }) => start <= at && at < end)

/** Tells whether an offset of the folded text lies in such a sentence. */
export function datedTest(part: Text): (at: number) => boolean {
  const acrossLines = datedSentences(foldedOf(part))
  let withinLines = acrossLines.length > 0 && part.text.includes('\n') ? undefined : acrossLines
  // Folding makes one space of a line break, so a full stop in its place moves nothing.
  // Few hits pass the first test, which spares most texts that second folding.
  return (at) =>
    covers(acrossLines, at) &&
    covers((withinLines ??= datedSentences(quickFold(part.text.replace(LINE_BREAK, '.')))), at)
}
