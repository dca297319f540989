// A month, a season or a year may only say which thing is meant: "in march branch", 在夏天主题里. The preposition that
// made it a date then belongs to the noun. In doubt it stays a date, since a verb may look like a noun.
import { fold } from '../../text/fold.ts'
import type { TextRange } from '../../text/range.ts'
import { chineseSegments } from '../words/chinese-segments.ts'
import { canName, isUndertaking } from '../words/generic-words.ts'
import { isIntentWord } from '../words/intent.ts'
import { sentenceAround } from '../words/sentences.ts'
import { isStopWord } from '../words/stop-words.ts'
import { isIrregularForm } from '../words/word-forms.ts'

const REACH = 48
/** One word, without a day or a qualifier. */
const BARE = /^(?:after |before )?(?!\w*day)([a-z]+|q\d|\d{4}|(?![上本这今昨去前])\p{sc=Han}{2,3})\.?$/iu
/** "The March builds" are those of March, where "the march branch" is only called so. */
const WRITTEN_MONTH = /^(?:Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)[a-z]* $/
/** These take places and things as well as times, unlike "during" and "since". */
const PREPOSITION = /\b(?:in|on|at|of|after|before) (?<article>the )?$/i
const NEXT_WORDS = /^(?<joint>[-./ ])(?<noun>[a-z]+)(?: (?<next>[a-z]+))?/
/** A verb comes next: "which tests in March fail?" */
const AWAITS_VERB = /\b(?:which|how many) (?:\w+ )?\w{2,}[^aiu]s \w+ $/i
const DETERMINER = /^(?:the|an?|my|our|your|any|all|some|it|us|them)$/
/** These follow a date, and are neither stop words nor nouns. */
const FOLLOWS_DATE = /^(?:vs|versus|besides|except|despite|alone|total|overall|anyway|onwards?|\w+where)$/
const CHINESE_PLACE = /^(?:里.?|[上中]面?)$/
/** What takes place has the date that it is named for. */
const OCCASION = /^(?:holiday|vacation|break|eve|sprint|deploy)s?$|[会假]|部署|上线/
const NAMES_A_VIEW = /^(?:today|this (?:week|month))[ -](?:widget|view|tab|button|filter)\b/i

function mayBeThing(word: string): boolean {
  const isVerb = word.endsWith('ing') || isIrregularForm(word) || isIntentWord(word)
  const isGrammar = isStopWord(word) || FOLLOWS_DATE.test(word)
  return canName(word) && !isVerb && !isGrammar && !isUndertaking(word) && !OCCASION.test(word)
}

function namesInEnglish(before: string, after: string): boolean {
  const preposition = PREPOSITION.exec(before.trimStart())
  const { joint, noun, next } = NEXT_WORDS.exec(after)?.groups ?? {}
  if (!preposition || noun === undefined || !mayBeThing(noun)) return false
  if (joint !== ' ' || preposition.groups?.article) return true
  if (AWAITS_VERB.test(before)) return false
  if (next === undefined) return true
  // The word may open a clause, "In March deploys were slow", or be a verb, "do commits in March touch the API?"
  return preposition.index > 0 && !DETERMINER.test(next) && !mayBeThing(next)
}

function namesInChinese(before: string, name: string, after: string): boolean {
  const words = chineseSegments(/^\p{sc=Han}+/u.exec(after)?.[0] ?? '')
  const place = words.findIndex((word) => CHINESE_PLACE.test(word))
  // 中 also means "during", which is the likelier sense after a month.
  const isDuring = name.endsWith('月') && words[place] === '中'
  return before.endsWith('在') && place > 0 && !isDuring && words.slice(0, place).every(mayBeThing)
}

/** Part of a path, a file's name or an expression: `release/2026-03`, `yesterday.csv`, `Date.today`, `today()`. */
function isInCode(text: string, { start, end }: TextRange): boolean {
  const [before, date, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)]
  // In "yesterday.and then" only a space is missing.
  const extension = /(?<=^\.)[a-z]{2,4}\b/.exec(after)?.[0]
  const hasExtension = extension !== undefined && !isStopWord(extension)
  if (/^[\d-]+$/.test(date))
    return hasExtension || /[a-z](?<!\bpre|\bpost)[-/_]$/i.test(before) || /^[-/_][a-z]/.test(after)
  return /^[a-z]+$/.test(date) && (hasExtension || /(?:\$|[A-Z][a-z]+\.)$/.test(before) || after.startsWith('()'))
}

export function isPartOfName(text: string, date: TextRange): boolean {
  const typed = text.slice(date.start, date.end)
  if (isInCode(text, date) || NAMES_A_VIEW.test(text.slice(date.start))) return true
  const name = BARE.exec(typed)?.[1]
  if (name === undefined) return false
  const start = date.start + typed.lastIndexOf(name)
  if (WRITTEN_MONTH.test(text.slice(start, start + name.length + 1))) return false
  const { before, after } = sentenceAround(text, { start, end: start + name.length }, REACH)
  return namesInEnglish(before, fold(after)) || namesInChinese(before, name, after)
}
