// One limit is 10000 in the code, 10,000 in the reply and 10k in the request.
import type { TextRange } from '../../text/range.ts'
import { wholeWords, type Word } from './word.ts'

/** A pattern's source. "200,404" may be two numbers, so it must be money, have one digit first or end in three zeros. */
export const GROUPED_NUMBER = String.raw`(?<![\w,.])(?:(?<=[$€£¥])\d{1,3}(?:,\d{3})+|[1-9](?:,\d{3})+|\d{2,3}(?:,\d{3})*,000)(?![\w]|[,.]\d)`

const NUMBER = /^([1-9](?:\d*|\d{0,2}(?:[,_]\d{3})+))(k?)$/
const THOUSANDS = /\B(?=(?:\d{3})+$)/g
const MOST_DIGITS = 12

/** 4000 is mostly a port, and 4k a screen. */
function shortForms(digits: string): string[] {
  return [
    ...(/\d\d000$/.test(digits) ? [`${digits.slice(0, -3)}k`] : []),
    ...(digits.endsWith('0000') ? ['万', ' 万'].map((unit) => digits.slice(0, -4) + unit) : []),
  ]
}

/** Undefined unless the folded text is a whole number of a thousand or more. */
export function numberWord(text: string): Word | undefined {
  const [, written = '', thousands] = NUMBER.exec(text) ?? []
  const digits = written.replace(/\D/g, '') + (thousands ? '000' : '')
  if (digits.length < 4 || digits.length > MOST_DIGITS) return undefined
  // A list may be typed without its spaces.
  const forms = [
    text.replaceAll(',', ', '),
    digits,
    digits.replace(THOUSANDS, ','),
    digits.replace(THOUSANDS, '_'),
    ...shortForms(digits),
  ]
  return { text, kind: 'name', otherForms: wholeWords(forms.filter((form) => form !== text)) }
}

export const isNumber = (text: string): boolean => text.length > 1 && NUMBER.test(text)

/** Whether a short or grouped form is part of another number, as 5k is of 1.5k and 10,000 of 10,000,000. */
export function isInsideNumber(folded: string, { start, end }: TextRange): boolean {
  const hit = folded.slice(start, end)
  const lead = /^\d{3}/.test(hit) ? /\d[.,_]$/ : /\d\.$/
  const goesOn =
    lead.test(folded.slice(Math.max(0, start - 2), start)) || /^\d[,_]\d{3}/.test(folded.slice(end - 1, end + 4))
  return goesOn && /\D/.test(hit)
}
