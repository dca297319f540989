// A session that replaces what a result chose has no score of its own, so it is placed by that result.
import type { Candidate } from '../../candidate.ts'
import { inTalkOrder, isQuoted } from '../../evidence.ts'
import type { Quote } from '../../protocol.ts'
import type { Merged } from '../merge.ts'

const UNSCORED = {
  score: 0,
  dateGain: 1,
  factors: { keyword: 0, freshness: 0, authority: 0, completeness: 0 },
  inNamedPeriod: false,
  namesDay: false,
  alsoIn: [],
  alsoAt: [],
}

/** A session that matched by its words too keeps its quotes, which may be the better answer. */
function withQuotesOf(successor: Candidate, match: Merged): Merged {
  const { evidence } = match
  if (evidence.kind !== 'conversation' || successor.evidence.kind !== 'conversation') return match
  const shown = [...evidence.quotes, ...evidence.otherPassages]
  const isNew = ({ place }: Quote): boolean => !isQuoted(place.seq, shown)
  const otherPassages = [...evidence.otherPassages, ...successor.evidence.quotes.filter(isNew)].sort(inTalkOrder)
  const [interim, nextTurns] = [evidence.interim, evidence.nextTurns].map((quotes) =>
    quotes?.filter(({ place }) => !isQuoted(place.seq, otherPassages)),
  )
  return { ...match, replaces: successor.replaces, evidence: { ...evidence, interim, otherPassages, nextTurns } }
}

/** Each successor comes no lower than just after the result whose choice it replaces. */
export function withSuccessions(results: readonly Merged[]): Merged[] {
  const byKey = new Map(results.map((result) => [result.key, result]))
  const keys = new Set<string>()
  for (const { key, successor, isElsewhere } of results) {
    keys.add(key)
    if (!successor) continue
    const match = byKey.get(successor.key)
    byKey.set(successor.key, match ? withQuotesOf(successor, match) : { ...successor, ...UNSCORED, isElsewhere })
    keys.add(successor.key)
  }
  return [...keys].flatMap((key) => byKey.get(key) ?? [])
}
