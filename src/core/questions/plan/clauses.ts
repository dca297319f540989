import { fold } from '../../text/fold.ts'

const QUOTATION = /"[^"]*"|“[^”]*”|「[^」]*」|『[^』]*』|‘[^’]*’|`[^`]*`|(?<!\w)'[^']*'(?!\w)/g
const BETWEEN_CLAUSES =
  /[,;.!?:]+(?=\s|$)|[，；。！？]+|(?<=\p{sc=Han})[：,;!?]|\s[-–—]\s|\sand(?= (?:answer|be|cite|give|include|keep|say|tell) )|(?<=\p{sc=Han})(?:\s+(?=\p{sc=Han})|并且?(?=[注标带附给用按]))|[()（）]|$/gu
const OPEN_END = /(?:[,;:，；：(（\s]|\s[-–—]|\sand|并且?){1,4}$/

export interface Clause {
  readonly start: number
  /** After the marks that close it. */
  readonly end: number
  /** Folded, and without those marks. */
  readonly text: string
  readonly asks: boolean
}

/** Nothing in quotes is taken apart. */
export function clausesOf(message: string): Clause[] {
  const unquoted = message.replace(QUOTATION, (quotation) => '"'.padEnd(quotation.length, 'x'))
  let start = 0
  return [...unquoted.matchAll(BETWEEN_CLAUSES)].flatMap(({ 0: marks, index }) => {
    const text = fold(unquoted.slice(start, index)).trim()
    const clause = { start, end: index + marks.length, text, asks: /[?？]/.test(marks) }
    start = clause.end
    return text === '' ? [] : clause
  })
}

/** As typed, without a mark or a word that leads on to the next clause. */
export function textOf(message: string, first: Clause, last: Clause): string {
  return message.slice(first.start, last.end).replace(OPEN_END, '').trim()
}
