import type { Merged } from '../merge.ts'
import { unscored, withQuotesOf } from './unscored.ts'

/** A session that replaces what a result chose comes no lower than just after that result. */
export function withSuccessions(results: readonly Merged[]): Merged[] {
  const byKey = new Map(results.map((result) => [result.key, result]))
  const keys = new Set<string>()
  for (const { key, successor, isElsewhere } of results) {
    keys.add(key)
    if (!successor) continue
    const match = byKey.get(successor.key)
    const result = match ? withQuotesOf(successor, match) : unscored(successor, isElsewhere)
    byKey.set(successor.key, { ...result, replaces: successor.replaces })
    keys.add(successor.key)
  }
  return [...keys].flatMap((key) => byKey.get(key) ?? [])
}
