// A bot says the same in one channel many times a day. One such message stands for all that a query may see.
import { itemsInScope, type Item } from '../../core/questions/items.ts'
import type { Query } from '../../core/questions/query.ts'
import { fallsIn } from '../../core/questions/timeliness.ts'
import type { SourceResult } from './api.ts'

/**
 * `items` are those of the `results`, in their order. It keeps those that pass the dates and filters, and of the same
 * ones the latest of the named dates.
 */
export function withoutRepeats(query: Query, results: readonly SourceResult[], items: readonly Item[]): Item[] {
  const direction = query.occasion === 'earliest' ? 1 : -1
  const isOfDates = ({ time = NaN }: Item): number => Number(fallsIn(query.namedPeriods, time))
  const byWording = Map.groupBy(itemsInScope(query, items), (item) => {
    const { location, title, author, text } = results[items.indexOf(item)] ?? {}
    return JSON.stringify([location, title, author, text])
  })
  return [...byWording.values()].flatMap((same) =>
    same.sort((a, b) => isOfDates(b) - isOfDates(a) || direction * ((a.time ?? 0) - (b.time ?? 0))).slice(0, 1),
  )
}
