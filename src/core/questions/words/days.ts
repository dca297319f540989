// A day is written in many ways, and a text that names it seldom uses that of the question.
import { MONTHS } from '../../query/absolute-dates.ts'
import type { CalendarDay } from '../../query/calendar.ts'
import { fold } from '../../text/fold.ts'
import { holdsNeedle } from '../../text/match.ts'
import { wholeWords, type Word } from './word.ts'

const ORDINAL_RULES = new Intl.PluralRules('en', { type: 'ordinal' })
const ORDINAL_ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' }

const padded = (number: number): string => String(number).padStart(2, '0')

function inEnglish({ month, day }: CalendarDay): string[] {
  const name = MONTHS[month - 1] ?? ''
  const shortNames = name === 'may' ? [] : [name.slice(0, 3), ...(name === 'september' ? ['sept'] : [])]
  const ordinal = `${day}${ORDINAL_ENDINGS[ORDINAL_RULES.select(day)] ?? 'th'}`
  const numbers = [`${day}`, padded(day), ordinal]
  // "Step 3 may fail" names no day.
  const leading = [...(name === 'may' ? [ordinal] : numbers), `${ordinal} of`]
  const names = [name, ...shortNames]
  return [
    ...[...names, ...shortNames.map((short) => `${short}.`)].flatMap((one) => numbers.map((at) => `${one} ${at}`)),
    ...names.flatMap((one) => leading.map((at) => `${at} ${one}`)),
  ]
}

function inChinese({ month, day }: CalendarDay): string[] {
  return ['日', '号'].flatMap((unit) => [
    `${month}月${day}${unit}`,
    `${month}月${padded(day)}${unit}`,
    `${padded(month)}月${padded(day)}${unit}`,
    `${month} 月 ${day} ${unit}`,
  ])
}

/** Only with the year first, since `11/03` may be a fraction or in either order. */
function inDigits({ month, day }: CalendarDay, year: number): string[] {
  return ['-', '/'].flatMap((joint) => [[year, padded(month), padded(day)].join(joint), [year, month, day].join(joint)])
}

/** One word for a day in all its spellings. `years` are those that it may be of. */
export function dayWord(typed: string, day: CalendarDay, years: readonly number[]): Word {
  const text = fold(typed)
  const usual = [...new Set([...inEnglish(day), ...inChinese(day), ...years.flatMap((year) => inDigits(day, year))])]
  const spellings = wholeWords(usual).some((needle) => holdsNeedle(text, needle)) ? usual : [text, ...usual]
  return { text, kind: 'part', spellings, needles: wholeWords(spellings) }
}

/** "May" is a verb too, and 1月 ends 11月. */
const MONTH_OR_QUARTER = new RegExp(
  `^(?:${MONTHS.filter((name) => name !== 'may').join('|')}|q[1-4]|\\d\\d?月)(?=份?$)`,
)

/** The word for a date that is just a month or a quarter. What happened in one is often told in the next. */
export function monthWord(typed: string): Word | undefined {
  const [text] = MONTH_OR_QUARTER.exec(fold(typed)) ?? []
  return text === undefined ? undefined : { text, kind: 'date', needles: [{ text, edge: 'both' }] }
}
