// What the capitals of a word say about it, where it stands.
import type { TextRange } from '../../text/range.ts'
import { sentenceAround } from './sentences.ts'

/** More characters than a word has. */
const REACH = 24
/** Other stop words are written in capitals for stress: "why NOT Redis?" */
const ACRONYM = /^(?:IT|US|WHO|LOL)$/
const SQL_COMMAND = /^(?:EXPLAIN|DESCRIBE|SHOW)$/
/** Beside these a verb in capitals is only stressed. */
const AROUND_VERB = { before: /\b(?:we|i|you|please) $/i, after: /^ (?:me|us|the|how|why|what)\b/i }
const CAPITALISED = /^(?!The$|Wh|How$)\p{Lu}\p{Ll}+(?:['’]s)?$/u
const WORD_BEFORE = /(\p{L})\p{L}* +$/u
const WORD_AFTER = /^ +(\p{L})/u

const isCapital = (letter = ''): boolean => /\p{Lu}/u.test(letter)
/** Chinese has no capitals, so one among it is a name's, even at the start of a sentence. */
const isAmongChinese = (before: string, after: string): boolean =>
  /\p{sc=Han} ?$/u.test(before) || /^ ?\p{sc=Han}/u.test(after)

/** Whether a word has a capital that the start of its sentence does not explain. */
export function hasOwnCapital(text: string, range: TextRange): boolean {
  const word = text.slice(range.start, range.end)
  if (!isCapital(word)) return false
  const { before, after } = sentenceAround(text, range, REACH)
  return before.trim() !== '' || isCapital(word.slice(1)) || isAmongChinese(before, after)
}

/** Whether even a stop word is a name here. In a heading or a shouted question, capitals mark nothing. */
export function isSurelyName(text: string, range: TextRange): boolean {
  const word = text.slice(range.start, range.end)
  const isAcronym = ACRONYM.test(word) || SQL_COMMAND.test(word)
  if (!isAcronym && !CAPITALISED.test(word)) return false
  const { before, after } = sentenceAround(text, range, REACH)
  if (isAmongChinese(before, after)) return true
  if (isAcronym) return /\p{Ll}/u.test(before + after) || !/\p{L}/u.test(before + after)
  const [previous, next] = [WORD_BEFORE.exec(before)?.[1], WORD_AFTER.exec(after)?.[1]]
  return previous !== undefined && !(isCapital(previous) && isCapital(next ?? previous))
}

/** Whether a verb is written as a command: in backticks, or in SQL's capitals. */
export function isCommand(text: string, range: TextRange): boolean {
  if (text[range.start - 1] === '`' && /[ `]/.test(text.charAt(range.end))) return true
  if (!SQL_COMMAND.test(text.slice(range.start, range.end))) return false
  const { before, after } = sentenceAround(text, range, REACH)
  return isSurelyName(text, range) && !AROUND_VERB.before.test(before) && !AROUND_VERB.after.test(after)
}
