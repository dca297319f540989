// "What changed on Tuesday?" asks for that day's work, whose sessions need not have the word "change".
import { rootOf } from './word-forms.ts'
import { isKeyword, type Word } from './word.ts'

const ACTIVITIES: ReadonlySet<string> = new Set(
  'change accomplish bug 工作 改动 修改 修 周报 日报 月报 总结'.split(' ').map(rootOf),
)

export function namesOnlyActivity(words: readonly Word[]): boolean {
  return words.filter(isKeyword).every(({ text }) => ACTIVITIES.has(rootOf(text)))
}

/** They still count a little, as intent words do. */
export function withoutKeywords(words: readonly Word[]): Word[] {
  return words.map((word) => (isKeyword(word) ? { text: word.text, kind: 'intent' } : word))
}
