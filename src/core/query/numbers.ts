const ENGLISH = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve']
const CHINESE = '零一二三四五六七八九'

/** A pattern for a small count, in digits or in English or Chinese words. */
export const COUNT = String.raw`(?:[\d０-９]{1,5}|\b(?:${ENGLISH.join('|')}|an?)\b|[一二两三四五六七八九十]{1,3}|半)`

/** The value of text that matches `COUNT`. */
export function readCount(text: string): number {
  const word = text.normalize('NFKC').toLowerCase().replace('两', '二')
  if (/^\d+$/.test(word)) return Number(word)
  if (/^[a-z]+$/.test(word)) return Math.max(1, ENGLISH.indexOf(word) + 1)
  if (word === '半') return 0.5
  const [tens = '', ones] = word.split('十')
  const digit = (character: string): number => Math.max(0, CHINESE.indexOf(character.charAt(0)))
  return ones === undefined ? digit(tens) : (digit(tens) || 1) * 10 + digit(ones)
}

/** A pattern for a unit of time. */
export const UNIT = String.raw`(?:(?:day|week|month|year)s?\b|天|日|个?(?:星期|礼拜)|周|个?月|年)`

export type Unit = 'day' | 'week' | 'month' | 'year'

export function readUnit(text: string): Unit {
  if (/^w|周|星期|礼拜/i.test(text)) return 'week'
  if (/^m|月/i.test(text)) return 'month'
  return /^y|年/i.test(text) ? 'year' : 'day'
}

const DAYS_IN: Readonly<Record<Unit, number>> = { day: 1, week: 7, month: 30, year: 365 }

/** The days in a span such as "2 weeks" or "半年". */
export function readDays(count: string, unit: string): number {
  return Math.ceil(readCount(count) * DAYS_IN[readUnit(unit)])
}
