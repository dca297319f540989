// In a table, the name of a secret stands far from it: at the head of its column.
import type { TextRange } from '../text/range.ts'
import { isPath, isValue } from './values.ts'

const NAME = '(?:pass(?:word|wd)|密[码碼]|口令)'
/** Markdown and database clients part cells by bars. A reply's table is stored with tabs. */
const HAS_NAME_CELL = new RegExp(String.raw`${NAME}(?: {0,80}[|\t]|(?<=[|\t] {0,40}${NAME}) {0,80}$)`, 'im')
const IS_NAME = new RegExp(`^${NAME}$`, 'i')
const CELL_END = /(?<!\\)\||\t/
const ONE_WORD = /^[!-~]{4,500}$/

const isRule = (line: string): boolean => line.includes('-') && /^[\s|:+=-]+$/.test(line)

/** -1 unless the cells are a head with such a column. */
function secretColumn(cells: readonly string[]): number {
  const names = cells.map((cell) => cell.trim())
  return names.filter(Boolean).length > 1 ? names.findIndex((name) => IS_NAME.test(name)) : -1
}

/** A table is a run of lines with as many cells. Only its first is a head: in a list of fields, "password" is a row. */
export function findInColumns(text: string): TextRange[] {
  const found: TextRange[] = []
  let next = 0
  let table = { width: 0, column: -1 }
  for (const line of HAS_NAME_CELL.test(text) ? text.split('\n') : []) {
    const lineStart = next
    next += line.length + 1
    if (isRule(line)) continue
    const cells = line.split(CELL_END)
    if (cells.length !== table.width) {
      table = { width: cells.length, column: secretColumn(cells) }
      continue
    }
    const value = cells[table.column]?.trim() ?? ''
    if (!ONE_WORD.test(value) || !isValue(value) || isPath(value)) continue
    const cellStart = cells.slice(0, table.column).reduce((sum, { length }) => sum + length + 1, 0)
    const start = lineStart + line.indexOf(value, cellStart)
    found.push({ start, end: start + value.length })
  }
  return found
}
