// The first report calls it "the duplicate emails bug", and later news only "duplicate emails again".
import type { QuestionType } from '../protocol.ts'
import { canName } from '../words/generic-words.ts'
import { isKeyword, type Word } from '../words/word.ts'

const FAULT = /^(?:bug|issue|problem)s?$|^问题$/

/** For a status, such a last word is not required beside those that say which fault is meant. */
export function withFaultAsPart(type: QuestionType, words: Word[]): Word[] {
  const keywords = words.filter(isKeyword)
  const last = keywords.at(-1)
  const isNamed = keywords.slice(0, -1).filter(({ text }) => canName(text)).length > 1
  if (type !== 'status' || !last || !FAULT.test(last.text) || !isNamed) return words
  return words.map((word) => (word === last ? { text: word.text, kind: 'part' } : word))
}
