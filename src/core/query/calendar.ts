import { createMemo } from '../memo.ts'

export const DAY = 86_400_000
export const HALF_YEAR = 183 * DAY

/** The moment and the place from which words like "today" are read. */
export interface Clock {
  readonly now: number
  /** An IANA name, such as `Asia/Shanghai`. */
  readonly timeZone: string
}

/** Months and days count from 1. A value out of range carries over, so day 0 is the last of the month before. */
export interface CalendarDay {
  readonly year: number
  readonly month: number
  readonly day: number
}

const formats = new Map<string, Intl.DateTimeFormat>()

function formatIn(timeZone: string): Intl.DateTimeFormat {
  let format = formats.get(timeZone)
  if (!format) {
    format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' })
    formats.set(timeZone, format)
  }
  return format
}

export function isTimeZone(name: string): boolean {
  try {
    formatIn(name)
    return true
  } catch {
    return false
  }
}

/** Asking `Intl` is slow, and a text full of dates asks about the same midnights thousands of times. */
const offsets = createMemo<number>(20_000)

function offsetAt(time: number, timeZone: string): number {
  return offsets(`${time} ${timeZone}`, () => askOffset(time, timeZone))
}

function askOffset(time: number, timeZone: string): number {
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(formatIn(timeZone).format(time)) ?? []
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000
}

/** A Date whose UTC fields read as the wall clock in that zone. */
export function wallClock(time: number, timeZone: string): Date {
  return new Date(time + offsetAt(time, timeZone))
}

export function dayOf(time: number, timeZone: string): CalendarDay {
  const wall = wallClock(time, timeZone)
  return { year: wall.getUTCFullYear(), month: wall.getUTCMonth() + 1, day: wall.getUTCDate() }
}

/** Unlike 30 February, which would carry over into March. */
export function isRealDay({ year, month, day }: CalendarDay): boolean {
  const date = new Date(Date.UTC(year, month - 1, day))
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day
}

/** The first moment of a day, also where a change of clocks skips or repeats midnight. */
export function startOfDay({ year, month, day }: CalendarDay, timeZone: string): number {
  const midnight = Date.UTC(year, month - 1, day)
  const candidates = [midnight - DAY, midnight + DAY].map((near) => midnight - offsetAt(near, timeZone))
  return Math.min(...candidates.filter((time) => wallClock(time, timeZone).getTime() >= midnight))
}

/** The first moment of the day that lies `days` calendar days before today; -1 is tomorrow. */
export function startOfDaysAgo(days: number, { now, timeZone }: Clock): number {
  const today = dayOf(now, timeZone)
  return startOfDay({ ...today, day: today.day - days }, timeZone)
}

/** As in `2026-03-10`. */
export function formatDay(time: number, timeZone: string): string {
  return wallClock(time, timeZone).toISOString().slice(0, 10)
}

/** As in `2026-03-10 00:30`. */
export function formatMinute(time: number, timeZone: string): string {
  return wallClock(time, timeZone).toISOString().slice(0, 16).replace('T', ' ')
}

/** ISO 8601 on the wall clock, as in `2026-03-10T00:30:00+08:00`. */
export function formatTimestamp(time: number, timeZone: string): string {
  const offset = offsetAt(time, timeZone)
  const hoursAndMinutes = new Date(Math.abs(offset)).toISOString().slice(11, 16)
  return `${new Date(time + offset).toISOString().slice(0, 19)}${offset < 0 ? '-' : '+'}${hoursAndMinutes}`
}
