const ONES = `one two three four five six seven eight nine ten eleven twelve
thirteen fourteen fifteen sixteen seventeen eighteen nineteen`.split(/\s/)
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ')
const CHINESE_DIGITS = '零一二三四五六七八九'

const ENGLISH_COUNT = String.raw`\b(?:(?:${TENS.join('|')})(?:[ -](?:${ONES.slice(0, 9).join('|')}))?|${ONES.join('|')}|an?)\b`
const CHINESE_COUNT = '(?:[一二两三四五六七八九]百零?[一二三四五六七八九十]{0,3}|[一二两三四五六七八九十]{1,3}|半)'

/** A pattern for a small count, in digits or in English or Chinese words. */
export const COUNT = String.raw`(?:[\d０-９]{1,5}|${ENGLISH_COUNT}|${CHINESE_COUNT})`
/** For rare wordings, since each pattern with a `COUNT` takes milliseconds to compile. */
export const SMALL_COUNT = String.raw`(?:\d{1,3}|\b(?:${ONES.slice(0, 6).join('|')}|a)\b|[一二两三四五六七八九十]{1,3}|半)`

function readEnglish(words: string): number {
  const value = (word: string): number => (TENS.includes(word) ? 10 * (TENS.indexOf(word) + 2) : ONES.indexOf(word) + 1)
  return words.split(/[ -]/).reduce((sum, word) => sum + value(word), 0) || 1
}

function readChinese(characters: string): number {
  const [, hundreds = '', tens, ones = ''] = /^(?:(.)百零?)?(?:(.?)十)?(.?)/.exec(characters.replace('两', '二')) ?? []
  const digit = (character: string): number => Math.max(0, CHINESE_DIGITS.indexOf(character))
  return 100 * digit(hundreds) + (tens === undefined ? 0 : 10 * (digit(tens) || 1)) + digit(ones)
}

/** The value of text that matches `COUNT`. */
export function readCount(text: string): number {
  const word = text.normalize('NFKC').toLowerCase()
  if (/^\d+$/.test(word)) return Number(word)
  if (word === '半' || word === 'half') return 0.5
  return /^[a-z]/.test(word) ? readEnglish(word) : readChinese(word)
}

/** A pattern for a vague count. */
export const SOME = '(?:(?:a )?(?:few|couple(?: of)?)|several|好?几)'

/** The most that a vague count may mean. */
export function readSome(text: string): number {
  return /couple|两/i.test(text) ? 3 : 6
}

/** A pattern for a unit of time. */
export const UNIT = String.raw`(?:(?:day|week|wk|month|mth|(?<=\d ?)mo|year|yr)s?\b|天|日|个?(?:星期|礼拜)|周|个?月|年)`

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
