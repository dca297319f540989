// A record's file changes whenever it is reformatted or checked out, but its decision is no newer for that.
import { DAY } from '../../query/calendar.ts'
import type { Block } from './outline.ts'

const DATE = String.raw`(20\d\d)[-./年] ?(\d\d?)[-./月] ?(\d\d?)(?!\d)`
const DATE_LINE = new RegExp(
  String.raw`^[| ]{0,3}(?:date|decided|updated|amended|(?:会议|决策|更新)?(?:日期|时间))[ :：|"'\n]{1,9}${DATE}`,
  'gim',
)
const DATED_NAME = new RegExp(String.raw`${DATE}[^/]*$`, 'g')
/** A numbered record holds one decision, where a log gains new ones. */
const NUMBERED_NAME = /(?:^|\/)(?:adr[-_]?)?(?!20\d\d)\d{3,5}[-_. ][^/]*$/i

/** Noon of the latest day that a record gives as its own. That is the same day in nearly every time zone. */
export function statedDate(path: string, blocks: readonly Block[]): number | undefined {
  const dates = [
    ...blocks
      .map(({ text }) => text)
      .join('\n')
      .matchAll(DATE_LINE),
    ...path.matchAll(DATED_NAME),
  ]
  const times = dates.map(([, year, month, day]) => Date.UTC(Number(year), Number(month) - 1, Number(day), 12))
  return times.length > 0 ? times.reduce((a, b) => Math.max(a, b)) : undefined
}

/** When a record's decision was taken, if that was at least a day before its file last changed. */
export function earlierDecision(
  { path, statedAt }: { readonly path: string; readonly statedAt?: number | undefined },
  { time, addedAt }: { readonly time: number; readonly addedAt?: number | undefined },
): number | undefined {
  const decidedAt = statedAt ?? (NUMBERED_NAME.test(path) ? addedAt : undefined)
  return decidedAt !== undefined && decidedAt <= time - DAY ? decidedAt : undefined
}
