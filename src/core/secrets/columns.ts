// In a table, the name of a secret stands far from it: at the head of its column.
import type { TextRange } from '../text/range.ts'
import { isPath, isValue } from './values.ts'

const NAME = '(?:pass(?:word|wd)|pwd|密[码碼]|口令)'
/** Markdown and database clients part cells by bars. A reply's table is stored with tabs. */
const HAS_NAME_CELL = new RegExp(String.raw`${NAME}(?: {0,80}[|\t]|(?<=[|\t] {0,40}${NAME}) {0,80}$)`, 'im')
const IS_NAME = new RegExp(`^${NAME}$`)
const CELL_END = /(?<!\\)\||\t/
const ONE_WORD = /^[!-~]{4,500}$/

const isRule = (line: string): boolean => line.includes('-') && /^[\s|:+=-]+$/.test(line)

interface Table {
  readonly width: number
  /** -1 without a column of secrets. */
  readonly column: number
  /** `pwd` also heads a column of working directories. */
  readonly mayHoldPaths?: boolean
}

const NO_TABLE: Table = { width: 0, column: -1 }

function readHead(line: string): Table {
  const names = line.split(CELL_END).map((cell) => cell.trim().toLowerCase())
  // A lone word after a tab is only indented.
  const isHead = line.startsWith('|') || names.filter(Boolean).length > 1
  const column = isHead ? names.findIndex((name) => IS_NAME.test(name)) : -1
  return { width: names.length, column, mayHoldPaths: names[column] === 'pwd' }
}

/** A table is a run of lines with as many cells. Only its first is a head: in a list of fields, "password" is a row. */
export function findInColumns(text: string): TextRange[] {
  const found: TextRange[] = []
  let next = 0
  let table = NO_TABLE
  let wasRule = false
  for (const line of HAS_NAME_CELL.test(text) ? text.split('\n') : []) {
    const lineStart = next
    next += line.length + 1
    if (isRule(line)) {
      // One box ends, and the next begins.
      if (wasRule && line.startsWith('+')) table = NO_TABLE
      wasRule = true
      continue
    }
    wasRule = false
    const cells = line.split(CELL_END)
    if (cells.length !== table.width) {
      table = readHead(line)
      continue
    }
    const value = cells[table.column]?.trim() ?? ''
    if (!ONE_WORD.test(value) || !isValue(value) || (table.mayHoldPaths && isPath(value))) continue
    const cellStart = cells.slice(0, table.column).reduce((sum, { length }) => sum + length + 1, 0)
    const start = lineStart + line.indexOf(value, cellStart)
    found.push({ start, end: start + value.length })
  }
  return found
}
