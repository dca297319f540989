import { mayBeOutdated } from '../../asked.ts'
import { holdsAll } from '../../matching.ts'
import type { Query } from '../../query.ts'
import type { Merged } from '../merge.ts'
import { unscored, withQuotesOf } from './unscored.ts'

/**
 * What replaces a result's choice or record comes no lower than just after it. With every keyword it is surely on the
 * subject, and then goes ahead, unless the question is about the past.
 */
export function withSuccessions(query: Query, results: readonly Merged[]): Merged[] {
  const byKey = new Map(results.map((result) => [result.key, result]))
  const keys = results.flatMap(({ key, successor, isElsewhere }) => {
    if (!successor) return key
    const match = byKey.get(successor.key)
    const result = match ? withQuotesOf(successor, match) : unscored(successor, isElsewhere)
    byKey.set(successor.key, { ...result, replaces: successor.replaces })
    return mayBeOutdated(query) && holdsAll(query, result.counts) ? [successor.key, key] : [key, successor.key]
  })
  return [...new Set(keys)].flatMap((key) => byKey.get(key) ?? [])
}
