// In a table, the name of a secret stands far from it: at the head of its column.
import type { TextRange } from '../text/range.ts'
import { isValue } from './values.ts'

const NAME = '(?:pass(?:word|wd)|pwd|密[码碼]|口令)'
/** Markdown and database clients part cells by bars. A reply's table is stored with tabs. */
const HEAD = new RegExp(
  String.raw`${NAME}(?:(?<=[|\t] {0,40}${NAME}) {0,80}(?:[|\t]|$)|(?<=^ {0,40}${NAME}) {0,80}[|\t])`,
  'gim',
)
const CELL_END = /[|\t]/
const RULE = /^[\s|:+=-]*-[\s|:+=-]*$/
const CELL_VALUE = /(?<=^\s*)[!-~]{4,500}(?=\s*$)/

function lineEnd(text: string, from: number): number {
  const end = text.indexOf('\n', from)
  return end < 0 ? text.length : end
}

/** The values in the rows below a head, for as long as they have as many cells. */
export function findInColumns(text: string): TextRange[] {
  const found: TextRange[] = []
  let done = 0
  for (const { index } of text.matchAll(HEAD)) {
    if (index < done) continue
    const start = text.lastIndexOf('\n', index) + 1
    done = lineEnd(text, index)
    const width = text.slice(start, done).split(CELL_END).length
    const column = text.slice(start, index).split(CELL_END).length - 1
    const above = text.slice(text.lastIndexOf('\n', start - 2) + 1, Math.max(0, start - 1))
    // In a table of fields, "password" names a row.
    if (above.split(CELL_END).length === width) continue
    while (done < text.length) {
      const row = text.slice(done + 1, lineEnd(text, done + 1))
      const cells = row.split(CELL_END)
      if (!RULE.test(row) && cells.length !== width) break
      const value = RULE.test(row) ? null : CELL_VALUE.exec(cells[column] ?? '')
      const at = done + 1 + cells.slice(0, column).join('|').length + Math.min(1, column) + (value?.index ?? 0)
      if (value && isValue(value[0])) found.push({ start: at, end: at + value[0].length })
      done += row.length + 1
    }
  }
  return found
}
