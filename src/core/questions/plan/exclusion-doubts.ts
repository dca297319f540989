// "Deploy not docker" cannot be told from "build not green", so it excludes nothing. Its word is then sought, which
// may be the opposite of what was meant, and the answer has to say so.
import { fold } from '../../text/fold.ts'
import { blankRanges } from '../../text/range.ts'
import { canName } from '../words/generic-words.ts'
import { isStopWord } from '../words/stop-words.ts'
import { holdsWord } from '../words/word.ts'
import { adjoinsEpisodes, compares, describesProblem, endsClause, type Context } from './negation-contexts.ts'
import { candidatesOf, contextOf, NON_NAME } from './negations.ts'
import type { QuestionSyntax } from './syntax.ts'
import { tokensOf } from './typed-syntax.ts'

const CUE = /\b(?:not(?: from| by)?|no|without) (?!(?:found|set|null|enough|sure|\w+(?:ed|ing|ly|ble|ive))\b)/gi
const NOT_THERE = /\bnot (?:on|in) /gi
const ALL_BUT = [
  /\boutside (?:of )?|(?<=\b(?:options|alternatives) )(?:other than|apart from|besides) /gi,
  /(?<![\w.+#-])([A-Z][\w.+#-]{0,39}(?: [A-Z]\w{0,39})?|[a-z][\w.+#-]{0,39}) ?[以之]外的/g,
]
/** Before a name, as in "non-Docker deploys" and 不用 Docker 的部署. Their answer often says "without Docker" itself. */
const DOES_WITHOUT = [
  NON_NAME,
  /\b(?:without(?: using)?|(?:that|which) do(?:es)?(?:n't| not) use) ([A-Z][a-z]\w*)(?=\W*$)/g,
  /(?:(?<![除并是])非|不使?用|别给我看?) ?([A-Z][a-z]\w*) ?的/g,
]
const TELLS_OUTCOME = /\b(?:work|pass|fail|error|crash|hang|break|broke|slow|can(?:not|'t))|报错|失败|无法|不能/i
/** More words than one are mostly an error's text, as in "no space left". */
const WORD_OR_NAME = /^(?:\S+|\p{Lu}\S*(?: \p{Lu}\S*)+)$/u

const wordBefore = ({ before }: Context): string => fold(before).trim().split(' ').at(-1) ?? ''

function isLikelyExclusion(context: Context): boolean {
  if (!endsClause(context) || describesProblem(context) || compares(context)) return false
  // Elsewhere it tells the conditions of a fault: "tests fail without Docker".
  if (/^without/i.test(context.wording)) return adjoinsEpisodes(context)
  // Without a comma, "no" tells a symptom: "curl no response".
  if (/^no /i.test(context.wording) && !/,\s*$/.test(context.before)) return false
  const previous = wordBefore(context)
  // An opening "not green" has nothing to narrow.
  if (previous === '') return /^not (?:from|by) /i.test(context.wording)
  // After "is", "it" or "error:", something is denied.
  return !isStopWord(previous) && !previous.endsWith(':')
}

/** "Errors not in Railway" and "works locally but not on Railway", unlike "ffmpeg not in PATH" and "it is not in Git". */
function mayRuleOutPlace(context: Context): boolean {
  if (!endsClause(context) || compares(context)) return false
  if (adjoinsEpisodes(context)) return true
  const previous = wordBefore(context)
  if (/^but$|,$/.test(previous)) return /^not \w+ \p{Lu}/u.test(context.wording)
  return /^not \w+ \p{Lu}\p{Ll}/u.test(context.wording) && previous !== '' && !isStopWord(previous)
}

/** "Errors outside Railway" and Supabase 以外的方案, unlike "click outside the modal". */
function mayAskForOthers(context: Context): boolean {
  if (describesProblem(context) || compares(context)) return false
  return !/^outside /i.test(context.wording) || (adjoinsEpisodes(context) && endsClause(context))
}

/** Unlike "tests fail without Docker", which tells a condition. */
function namesNoFault(context: Context): boolean {
  return !compares(context) && !TELLS_OUTCOME.test(`${context.before} ${context.after}`)
}

function subjectsOf(quoting: string, cue: RegExp, isLikely: (context: Context) => boolean): string[] {
  const quotations = tokensOf(quoting).filter(({ quoted }) => quoted)
  const text = blankRanges(quoting, quotations)
  return candidatesOf(text, cue)
    .filter((negation) => isLikely(contextOf(text, negation)))
    .flatMap(({ subjects }) => subjects)
}

/** The words, as typed, that are sought though the question seems to rule them out. */
export function doubtfulExclusions({ sentence, rest }: QuestionSyntax, keywords: readonly string[]): string[] {
  return [
    ...subjectsOf(rest, CUE, isLikelyExclusion),
    ...subjectsOf(rest, NOT_THERE, mayRuleOutPlace),
    ...DOES_WITHOUT.flatMap((cue) => subjectsOf(sentence, cue, namesNoFault)),
    // These cues are no keywords, and so are gone from the rest.
    ...ALL_BUT.flatMap((cue) => subjectsOf(sentence, cue, mayAskForOthers)),
  ].filter(
    (subject) =>
      WORD_OR_NAME.test(subject) && keywords.some((keyword) => canName(keyword) && holdsWord(subject, keyword)),
  )
}
