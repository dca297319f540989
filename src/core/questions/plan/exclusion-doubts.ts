// "Deploy not docker" cannot be told from "build not green", so it excludes nothing. Its word is then sought, which
// may be the opposite of what was meant, and the answer has to say so.
import { fold } from '../../text/fold.ts'
import { blankRanges } from '../../text/range.ts'
import { canName } from '../words/generic-words.ts'
import { isStopWord } from '../words/stop-words.ts'
import { holdsWord } from '../words/word.ts'
import { adjoinsEpisodes, compares, describesProblem, endsClause, type Context } from './negation-contexts.ts'
import { candidatesOf, contextOf } from './negations.ts'
import type { QuestionSyntax } from './syntax.ts'
import { tokensOf } from './typed-syntax.ts'

const CUE = /\b(?:not(?: from| by)?|no|without) (?!(?:found|set|null|enough|sure|\w+(?:ed|ing|ly|ble|ive))\b)/gi
/** More words than one are mostly an error's text, as in "no space left". */
const WORD_OR_NAME = /^(?:\S+|\p{Lu}\S*(?: \p{Lu}\S*)+)$/u

function isLikelyExclusion(context: Context): boolean {
  if (!endsClause(context) || describesProblem(context) || compares(context)) return false
  // Elsewhere it tells the conditions of a fault: "tests fail without Docker".
  if (/^without/i.test(context.wording)) return adjoinsEpisodes(context)
  // Without a comma, "no" tells a symptom: "curl no response".
  if (/^no /i.test(context.wording) && !/,\s*$/.test(context.before)) return false
  const previous = fold(context.before).trim().split(' ').at(-1) ?? ''
  // An opening "not green" has nothing to narrow.
  if (previous === '') return /^not (?:from|by) /i.test(context.wording)
  // After "is", "it" or "error:", something is denied.
  return !isStopWord(previous) && !previous.endsWith(':')
}

/** The words, as typed, that are sought though the question seems to rule them out. */
export function doubtfulExclusions({ rest }: QuestionSyntax, keywords: readonly string[]): string[] {
  const quotations = tokensOf(rest).filter(({ quoted }) => quoted)
  const text = blankRanges(rest, quotations)
  return candidatesOf(text, CUE)
    .filter((negation) => isLikelyExclusion(contextOf(text, negation)))
    .flatMap(({ subjects }) => subjects)
    .filter(
      (subject) =>
        WORD_OR_NAME.test(subject) && keywords.some((keyword) => canName(keyword) && holdsWord(subject, keyword)),
    )
}
