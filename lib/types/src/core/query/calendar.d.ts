export declare const DAY = 86400000;
export declare const HALF_YEAR: number;
/** The moment and the place from which words like "today" are read. */
export interface Clock {
    readonly now: number;
    /** An IANA name, such as `Asia/Shanghai`. */
    readonly timeZone: string;
}
/** Months and days count from 1. A value out of range carries over, so day 0 is the last of the month before. */
export interface CalendarDay {
    readonly year: number;
    readonly month: number;
    readonly day: number;
}
export declare function isTimeZone(name: string): boolean;
/** A Date whose UTC fields read as the wall clock in that zone. */
export declare function wallClock(time: number, timeZone: string): Date;
export declare function dayOf(time: number, timeZone: string): CalendarDay;
/** Unlike 30 February, which would carry over into March. */
export declare function isRealDay({ year, month, day }: CalendarDay): boolean;
/** The first moment of a day, also where a change of clocks skips or repeats midnight. */
export declare function startOfDay({ year, month, day }: CalendarDay, timeZone: string): number;
/** The first moment of the day that lies `days` calendar days before today; -1 is tomorrow. */
export declare function startOfDaysAgo(days: number, { now, timeZone }: Clock): number;
/** As in `2026-03-10`. */
export declare function formatDay(time: number, timeZone: string): string;
/** As in `2026-03-10 00:30`. */
export declare function formatMinute(time: number, timeZone: string): string;
/** ISO 8601 on the wall clock, as in `2026-03-10T00:30:00+08:00`. */
export declare function formatTimestamp(time: number, timeZone: string): string;
