import { isFlag } from './flags.ts'
import { readTokens, type Token } from './tokens.ts'

/** A query's tokens as a search takes them: a command's flag is text, and no exclusion. */
export function parseQuery<Operator extends string>(text: string, operators: readonly Operator[]): Token<Operator>[] {
  return readTokens(text, operators, isFlag)
}
