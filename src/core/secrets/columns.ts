// In a table, the name of a secret stands far from it: at the head of its column.
import type { TextRange } from '../text/range.ts'
import { isValue, looksLikePassword } from './values.ts'

const NAME = '(?:pass(?:word|wd)|pwd|密[码碼]|口令)'
/** Markdown and database clients part cells by bars. A reply's table is stored with tabs. */
const HAS_NAME_CELL = new RegExp(String.raw`${NAME}(?: {0,80}[|\t]|(?<=[|\t] {0,40}${NAME}) {0,80}$)`, 'im')
const IS_NAME = new RegExp(`^${NAME}$`)
const COLUMN_NAME = /^\p{L}[\p{L}\d_]*$/u
const CELL_END = /(?<!\\)\||\t/
const ONE_WORD = /^[!-~]{4,500}$/

const isRule = (line: string): boolean => line.includes('-') && /^[\s|:+=-]+$/.test(line)

/** By column, the test of whether a cell is a secret. */
type Head = readonly (((value: string) => boolean) | undefined)[]

/** `pwd` also heads a column of working directories. */
const isFolder = (value: string): boolean => /^(?:[/~]|\.\.?\/|[A-Za-z]:[/\\])/.test(value)

function readHead(line: string): Head {
  const names = line.split(CELL_END).map((cell) => cell.trim().toLowerCase())
  // A lone word after a tab is only indented.
  const isHead = line.startsWith('|') || names.filter(Boolean).length > 1
  // And it is a command, in a line such as `pwd || exit 1`.
  const isSurelyHead = line.startsWith('|') || names.every((name) => COLUMN_NAME.test(name))
  const isUnderPwd = (value: string): boolean => !isFolder(value) && (isSurelyHead ? isValue : looksLikePassword)(value)
  return names.map((name) => (!isHead || !IS_NAME.test(name) ? undefined : name === 'pwd' ? isUnderPwd : isValue))
}

/** A table is a run of lines with as many cells. Only its first is a head: in a list of fields, "password" is a row. */
export function findInColumns(text: string): TextRange[] {
  const found: TextRange[] = []
  let next = 0
  let head: Head = []
  let wasRule = false
  for (const line of HAS_NAME_CELL.test(text) ? text.split('\n') : []) {
    const lineStart = next
    next += line.length + 1
    if (isRule(line)) {
      // One box ends, and the next begins.
      if (wasRule && line.startsWith('+')) head = []
      wasRule = true
      continue
    }
    wasRule = false
    const cells = line.split(CELL_END)
    if (cells.length !== head.length) {
      head = readHead(line)
      continue
    }
    let cellStart = lineStart
    for (const [column, cell] of cells.entries()) {
      const value = cell.trim()
      const start = cellStart + cell.indexOf(value)
      if (ONE_WORD.test(value) && head[column]?.(value)) found.push({ start, end: start + value.length })
      cellStart += cell.length + 1
    }
  }
  return found
}
