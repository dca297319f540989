import { DAY, dayOf, startOfDay } from '../query/calendar.ts'
import type { HistogramBar } from './types.ts'

const MAX_BARS = 36

/** Counts times in bars of equal numbers of calendar days, from the day of the first to the day of the last. */
export function histogramOf(timeLists: readonly (readonly number[])[], timeZone: string): HistogramBar[] {
  let first = Infinity
  let last = -Infinity
  for (const times of timeLists) {
    for (const time of times) {
      if (time < first) first = time
      if (time > last) last = time
    }
  }
  if (first > last) return []

  const firstDay = dayOf(first, timeZone)
  const origin = startOfDay(firstDay, timeZone)
  const days = Math.round((startOfDay(dayOf(last, timeZone), timeZone) - origin) / DAY) + 1
  const width = Math.ceil(days / MAX_BARS)
  const length = Math.ceil(days / width)
  const edges = Array.from({ length: length + 1 }, (_, bar) =>
    startOfDay({ ...firstDay, day: firstDay.day + bar * width }, timeZone),
  )

  const counts = new Uint32Array(length)
  for (const times of timeLists) {
    for (const time of times) {
      // A change of clocks moves an edge by an hour, so the guess can be one bar off.
      let bar = Math.floor((time - origin) / (width * DAY))
      if (time < (edges[bar] ?? 0)) bar--
      else if (time >= (edges[bar + 1] ?? Infinity)) bar++
      counts[bar] = (counts[bar] ?? 0) + 1
    }
  }
  return Array.from(counts, (count, bar) => ({ since: edges[bar] ?? 0, until: edges[bar + 1] ?? 0, count }))
}
