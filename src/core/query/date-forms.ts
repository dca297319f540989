// What the wordings of absolute and of relative dates have in common.
import type { CalendarDay } from './calendar.ts'

export type Days = readonly [first: CalendarDay, afterLast: CalendarDay]
export type Today = CalendarDay & { readonly daysSinceMonday: number }
export type Parts = Partial<Record<'year' | 'month' | 'day' | 'weekday' | 'count' | 'unit' | 'which', string>>

/** A pattern, and what reads its named groups. That gives nothing for a date that does not exist. */
export type DateForm = readonly [pattern: string, read: (parts: Parts, today: Today) => Days | undefined]

const UNITS_AGO: Readonly<Record<string, number>> = {
  last: 1,
  yesterday: 1,
  'before last': 2,
  'day before yesterday': 2,
  上: 1,
  昨: 1,
  去: 1,
  上上: 2,
  前: 2,
  大前: 3,
}

/** How many days, weeks, months or years a word such as "last" goes back. "This" and 今 go back none. */
export function unitsAgo(which = ''): number {
  return UNITS_AGO[which.toLowerCase()] ?? 0
}
