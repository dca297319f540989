// People remember "the upload bug", where at the time they wrote that uploads fail.
import { opensName, wholeWords, type Word } from './word.ts'

const ANY_FAULT = /^(?:(?:bug|error|issue|problem)s?|报错|出错|错误|故障)$/
const FAILURES = 'fail fails failed failing broke broken 失败'.split(' ')

/** It counts a little, and is not required. */
export const ANY_FAILURE: Word = { text: 'fails', kind: 'intent', spellings: FAILURES, needles: wholeWords(FAILURES) }

/** The keywords of a folded wording that only say that its subject went wrong, unlike in "the error page" or alone. */
export function faultsOfSubject(wording: string, keywords: readonly string[]): string[] {
  const faults = keywords.filter((keyword) => ANY_FAULT.test(keyword))
  return faults.length < keywords.length ? faults.filter((fault) => !opensName(fault, wording, keywords)) : []
}
