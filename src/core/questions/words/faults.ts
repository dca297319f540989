// People remember "the upload bug", where at the time they wrote that uploads fail.
import type { Needle } from '../../text/match.ts'
import { wholeWords } from './word.ts'

const ANY_FAULT = /^(?:(?:bug|error|issue|problem)s?|报错|出错|错误|故障|问题)$/

/** The plain ways to say that something went wrong. */
export const TELLS_OF_FAULT: readonly Needle[] = wholeWords(
  'bug error fail fails failed failing broke broken 报错 出错 失败'.split(' '),
)

/** Whether a word of a folded wording only says that its subject went wrong, unlike in "the error page" or alone. */
export function isFaultOfSubject(word: string, wording: string, keywords: readonly string[]): boolean {
  if (!ANY_FAULT.test(word) || keywords.every((other) => ANY_FAULT.test(other))) return false
  const after = wording.slice(wording.lastIndexOf(word) + word.length).replace(/^[ -]/, '')
  return !keywords.some((next) => after.startsWith(next))
}
