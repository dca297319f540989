// The words by which a question asks what changed, or when.
import { seeksCall } from '../asked.ts'
import { askedPeriods, hasAskedWord, ownKeywords, type Query } from '../query.ts'
import { foldedOf } from '../reading/folded.ts'
import type { Block } from './outline.ts'

const CHANGES = /^chang|^ship(?:ped)?$|^改动?$/
const FIXING = /^(?:fix(?:e[sd])?|修[了过复好]了?)$/
const RECENTLY = /^(?:recent(?:ly)?|lately|最近)$/
const LAST = /^(?:last|最后|上次)$/
const TELLS_OF_FIX = /\b(?:bug ?|hot)?fix(?:e[sd])?(?![\w-])|修复|修正/
const CHANGING = /^(?:(?:chang|updat)e[sd]?|modif(?:y|ied)|edit(?:ed)?|修?改|改动|更[新改]|变[化更动])$/

/** "Which bugs did we fix this week?", unlike "how did we fix it?" and "what is left to fix?". */
export function asksForFixes(query: Query): boolean {
  if (query.type !== 'factual' || query.isOfMethod || !hasAskedWord(query, FIXING)) return false
  return askedPeriods(query).length > 0 || hasAskedWord(query, RECENTLY)
}

export function tellsOfFix(block: Block): boolean {
  return TELLS_OF_FIX.test(`${block.section?.trail ?? ''} ${foldedOf(block)}`)
}

/** For a question without a subject. Files and commands are in the sessions' calls. */
export function asksForChanges(query: Query): boolean {
  return !seeksCall(query) && query.terms.some(({ text }) => CHANGES.test(text))
}

export function wordsForChanging({ terms }: Query): string[] {
  return terms.map(({ text }) => text).filter((text) => CHANGING.test(text))
}

/** Whether it asks only when the file with these names changed, which the file's date answers. */
export function asksWhenChanged(query: Query, names: readonly string[]): boolean {
  if (query.type !== 'temporal' || names.length === 0) return false
  // "When is prices.md updated?" asks for what the file says.
  if (query.occasion !== 'latest' && !hasAskedWord(query, LAST)) return false
  const others = ownKeywords(query)
    .map((term) => query.terms[term]?.text ?? '')
    .filter((word) => !names.some((name) => name.endsWith(word)))
  return others.length > 0 && others.every((word) => CHANGING.test(word))
}
