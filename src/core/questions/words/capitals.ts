// What the capitals of a word say about it, where it stands.
import type { TextRange } from '../../text/range.ts'
import { sentenceAround } from './sentences.ts'

/** More characters than a word has. */
const REACH = 24
/** Other stop words are written in capitals for stress: "why NOT Redis?" */
const ACRONYM = /^(?:IT|US|WHO|LOL)$/
const CAPITALISED = /^(?!The$|Wh|How$)\p{Lu}\p{Ll}+(?:['’]s)?$/u
const WORD_BEFORE = /(\p{L})\p{L}* +$/u
const WORD_AFTER = /^ +(\p{L})/u

const isCapital = (letter = ''): boolean => /\p{Lu}/u.test(letter)
/** Chinese has no capitals, so one among it is a name's, even at the start of a sentence. */
export const isAmongChinese = (before: string, after: string): boolean =>
  /\p{sc=Han} ?$/u.test(before) || /^ ?\p{sc=Han}/u.test(after)

/** Whether the text around a word has letters, and all of them are capitals. */
export const isShouted = (around: string): boolean => /\p{Lu}/u.test(around) && !/[\p{Ll}\p{sc=Han}]/u.test(around)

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
  const isAcronym = ACRONYM.test(word)
  if (!isAcronym && !CAPITALISED.test(word)) return false
  const { before, after } = sentenceAround(text, range, REACH)
  if (isAmongChinese(before, after)) return true
  if (isAcronym) return !isShouted(before + after)
  const [previous, next] = [WORD_BEFORE.exec(before)?.[1], WORD_AFTER.exec(after)?.[1]]
  return previous !== undefined && !(isCapital(previous) && isCapital(next ?? previous))
}
