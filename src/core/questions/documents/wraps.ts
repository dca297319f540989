// Chinese has no spaces to wrap at, so a line may end in the middle of a word.
import { UNSPACED_SCRIPTS } from '../../text/words.ts'

const OPEN_END = new RegExp(`[${UNSPACED_SCRIPTS}，、]$`, 'u')
const GOES_ON = new RegExp(String.raw`^[\s>]*[${UNSPACED_SCRIPTS}，、。]`, 'u')
/** A label such as 结论：, an item such as 二、, or a table's row. */
const STANDS_APART = /^[\s>]*(?:[^，。]{1,6}[:：]|[一二三四五六七八九十]{1,3}、)|\S[ ]*[|\t]/
/** A shorter line is a heading or an entry. */
const SHORTEST = 10

/** Ask this of a line's text too, which unlike the raw line ends with the targets of its links. */
export const hasOpenEnd = (line: string): boolean => OPEN_END.test(line)

/** Whether `raw` goes on from the line above it with no space between them. */
export function isWrapped(above: string, raw: string, isMarkdown: boolean): boolean {
  const isLong = above.trim().length >= SHORTEST
  const asksForBreak = isMarkdown && above.endsWith('  ')
  return isLong && !asksForBreak && GOES_ON.test(raw) && hasOpenEnd(above.trimEnd()) && !STANDS_APART.test(raw)
}
