import { formatTimestamp } from '../export/markdown.ts'

/** As in `2026-03-10`. The page needs no zone but its own, and so none of the calendar's arithmetic. */
export function localDay(time: number): string {
  return formatTimestamp(new Date(time)).slice(0, 10).replaceAll('/', '-')
}
