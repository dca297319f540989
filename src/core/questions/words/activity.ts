// "What changed on Tuesday?" asks for that day's work, whose sessions need not have the word "change".
import { isActivity } from './generic-words.ts'
import { isKeyword, type Word } from './word.ts'

/** Makes intent words of the keywords, if all of them only name activity. */
export function withActivityAsIntent(words: readonly Word[]): Word[] {
  const hasSubject = words.some((word) => isKeyword(word) && !isActivity(word.text))
  return words.map((word) => (isKeyword(word) && !hasSubject ? { text: word.text, kind: 'intent' } : word))
}
