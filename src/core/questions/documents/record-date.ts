// A record's file changes whenever it is reformatted or checked out, but its decision is no newer for that.
import { DAY } from '../../query/calendar.ts'
import type { Block } from './outline.ts'

const DATE = String.raw`(20\d\d)[-./年] ?(\d\d?)[-./月] ?(\d\d?)(?!\d)`
const DATE_LINE = new RegExp(
  String.raw`^[| ]{0,3}(?:date|decided|(?:会议|决策)?(?:日期|时间))[ :：|"'\n]{1,9}${DATE}`,
  'gim',
)
const DATED_NAME = new RegExp(String.raw`${DATE}[^/]*$`, 'g')
/** A numbered record holds one decision, where a log gains new ones. */
const NUMBERED_NAME = /(?:^|\/)(?:adr[-_]?)?(?!20\d\d)\d{3,5}[-_. ][^/]*$/i
const ANY_DATE = new RegExp(DATE, 'g')

/** Each is noon of its day, which is the same day in nearly every time zone. */
export interface RecordDates {
  /** The first that is given as the record's own. */
  readonly stated: number | undefined
  /** The latest anywhere in its text. */
  readonly mentioned: number | undefined
}

function inOrder(dates: readonly RegExpExecArray[]): number[] {
  const times = dates.map(([, year, month, day]) => Date.UTC(Number(year), Number(month) - 1, Number(day), 12))
  return times.sort((a, b) => a - b)
}

export function recordDates(path: string, blocks: readonly Block[]): RecordDates {
  const text = blocks.map((block) => block.text).join('\n')
  return {
    stated: inOrder([...text.matchAll(DATE_LINE), ...path.matchAll(DATED_NAME)]).at(0),
    mentioned: inOrder([...text.matchAll(ANY_DATE)]).at(-1),
  }
}

/** When a record's decision was taken, if that was surely a day or more before its file last changed. */
export function earlierDecision(
  { path, dates }: { readonly path: string; readonly dates?: RecordDates },
  { time, addedAt }: { readonly time: number; readonly addedAt?: number | undefined },
): number | undefined {
  const decidedAt = dates?.stated ?? (NUMBERED_NAME.test(path) ? addedAt : undefined)
  if (!dates || decidedAt === undefined || decidedAt > time - DAY) return undefined
  // A later date in its text may be that of an amendment, or of another entry.
  return (dates.mentioned ?? 0) < decidedAt + DAY ? decidedAt : undefined
}
