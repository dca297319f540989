// "What changed on Tuesday?" asks for that day's work, whose sessions need not have the word "change".
import { rootOf } from './word-forms.ts'
import { isKeyword, type Word } from './word.ts'

const ACTIVITIES: ReadonlySet<string> = new Set('change modify accomplish 工作 改动 修改'.split(' ').map(rootOf))

/** Makes intent words of the keywords, if all of them only name activity. */
export function withActivityAsIntent(words: readonly Word[]): Word[] {
  const hasSubject = words.some((word) => isKeyword(word) && !ACTIVITIES.has(rootOf(word.text)))
  return words.map((word) => (isKeyword(word) && !hasSubject ? { text: word.text, kind: 'intent' } : word))
}
