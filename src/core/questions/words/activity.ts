// "What changed on Tuesday?" asks for that day's work, whose sessions need not have the word "change".
import { isActivity } from './generic-words.ts'
import { isKeyword, type Word } from './word.ts'

/** Makes intent words of the keywords, if all of them only name activity. */
export function withActivityAsIntent(words: readonly Word[]): Word[] {
  const hasSubject = words.some((word) => isKeyword(word) && !isActivity(word.text))
  return words.map((word) => (isKeyword(word) && !hasSubject ? { text: word.text, kind: 'intent' } : word))
}

const ASKS_FOR_FIXES =
  /\b(?:what|which) bugs (?:did|have) (?:we|i|you) (?:fix|solve)|(?:修复?|解决)了(?:哪些|什么) ?bug/i

/** For one question, further aliases. A session that fixed a bug says so, but seldom calls it one. */
export function aliasesOfWork(question: string): string[][] {
  return ASKS_FOR_FIXES.test(question) ? [['bug', 'fix', 'solve', '解决', '修复']] : []
}
