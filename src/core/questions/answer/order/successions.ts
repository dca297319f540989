import { mayBeOutdated, seeksDecision } from '../../asked.ts'
import type { Candidate } from '../../candidate.ts'
import { holdsAll } from '../../matching.ts'
import type { Query } from '../../query.ts'
import type { Merged } from '../merge.ts'
import { unscored, withQuotesOf } from './unscored.ts'

/** A session may have the keywords anywhere, and a record names the one before it, so neither is enough. */
function leads(query: Query, { evidence, together }: Candidate): boolean {
  const wantsPresent = seeksDecision(query) && mayBeOutdated(query) && !query.isOfFormer
  return wantsPresent && evidence.kind === 'conversation' && holdsAll(query, together)
}

/** What replaces a result's choice or record comes just after it, or just before if it says so of the very subject. */
export function withSuccessions(query: Query, results: readonly Merged[]): Merged[] {
  const byKey = new Map(results.map((result) => [result.key, result]))
  const keys = results.flatMap(({ key, successor, isElsewhere }) => {
    if (!successor) return key
    const match = byKey.get(successor.key)
    const result = match ? withQuotesOf(successor, match) : unscored(successor, isElsewhere)
    // Several records may lead to one, which is marked for the best of them.
    const marked = result.evidence.kind === 'document' ? match?.replaces : undefined
    byKey.set(successor.key, { ...result, replaces: marked ?? successor.replaces })
    return leads(query, successor) ? [successor.key, key] : [key, successor.key]
  })
  return [...new Set(keys)].flatMap((key) => byKey.get(key) ?? [])
}
