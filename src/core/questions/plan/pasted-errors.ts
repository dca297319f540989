// An error quotes its own value, as in `No module named 'yaml'`. The same fault with another value is the answer too.
import type { Token } from '../../query/tokens.ts'

/** Right after a plain "error:" a person may quote the error itself. */
const MESSAGE_SO_FAR =
  /(?:[a-zA-Z](?:Error|Exception):|\b(?:error|Error|ERROR|fatal|FATAL)(?: [A-Z]+\d+)?: +\w)(?:(?![.?!] )[^\n。？！])*$/
const ONE_WORD = /^[!-~]+$/

export function isErrorValue(question: string, { text, start }: Token): boolean {
  return ONE_WORD.test(text) && MESSAGE_SO_FAR.test(question.slice(0, start))
}
