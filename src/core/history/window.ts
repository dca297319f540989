import { startOfDaysAgo, type Clock } from '../query/calendar.ts'
import type { Period } from './corpus.ts'

/** The longest window that `session_summary` lists, and the step by which a topic search widens. */
export const SLICE_DAYS = 30

/** `days` calendar days that end `offsetDays` ago. */
export interface Slice {
  readonly days: number
  readonly offsetDays: number
}

/** A slice that ends today has no end, so that a session stamped by a fast clock is not lost. */
export function slicePeriod({ days, offsetDays }: Slice, clock: Clock): Period & { readonly since: number } {
  return {
    since: startOfDaysAgo(offsetDays + days - 1, clock),
    until: offsetDays > 0 ? startOfDaysAgo(offsetDays - 1, clock) : undefined,
  }
}

/** The start of the last `days` calendar days; 0 is all time. */
export function windowStart(days: number, clock: Clock): number {
  return days === 0 ? -Infinity : slicePeriod({ days, offsetDays: 0 }, clock).since
}

/** The last `days` days as slices, newest first: 45 days are one of 30 and one of 15. */
export function slicesOf(days: number): Slice[] {
  return Array.from({ length: Math.ceil(days / SLICE_DAYS) }, (_, index) => ({
    days: Math.min(SLICE_DAYS, days - index * SLICE_DAYS),
    offsetDays: index * SLICE_DAYS,
  }))
}
